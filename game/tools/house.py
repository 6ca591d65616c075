"""Plays the house's scores for the top tens: `python -m game.tools.house`.

Three model players of rising skill play the same deals. Each score is one of their games, taken
at a fixed rank among those that could enter a top ten.
"""

import json

from game.progress.house import DATA_FILE
from game.rules import MODES, Mode
from game.tools.pars import CARPET_PLAYERS, PAIR_PLAYERS, Ladder
from game.tools.players import hagglers, shoppers
from game.tools.players.hagglers import Haggler

RANKS = ((0.1, 0.5, 0.8), (0.45, 0.7, 0.9), (0.55, 0.75, 0.9, 0.98))  # for each player
MANY_DEALS, FEW_DEALS = 600, 100

_HAGGLERS: Ladder = {
    "at_random": Haggler(hagglers.at_random, shoppers.spendthrift),
    "greedy": Haggler(hagglers.greedy, shoppers.spendthrift),
    "planner": Haggler(hagglers.planner, shoppers.spendthrift),
}
# For each mode, how many deals are played, and by whom.
HOUSES: dict[str, tuple[int, Ladder]] = {
    "carpet/classic": (MANY_DEALS, CARPET_PLAYERS),
    "carpet/runner": (MANY_DEALS, CARPET_PLAYERS),
    "carpet/doormat": (MANY_DEALS, CARPET_PLAYERS),
    "four-by-ten/classic": (FEW_DEALS, PAIR_PLAYERS),
    "four-by-ten/blockade": (MANY_DEALS, PAIR_PLAYERS),
    "four-by-ten/rush": (FEW_DEALS, PAIR_PLAYERS),
    "four-by-ten/haggle": (FEW_DEALS, _HAGGLERS),
    "four-by-ten/haggle-2": (FEW_DEALS, _HAGGLERS),
    "four-by-ten/haggle-3": (FEW_DEALS, _HAGGLERS),
    "four-by-ten/traders": (FEW_DEALS, _HAGGLERS),
}


def ten_games(mode: Mode) -> list[tuple[int, str, int]]:
    """As score, player and deal, the best first, and with no score twice."""
    deals, players = HOUSES[mode.key]
    chosen: dict[int, tuple[int, str, int]] = {}
    for (name, player), ranks in zip(players.items(), RANKS, strict=True):
        played = (player.play_deal(mode, deal) for deal in range(1, deals + 1))
        games = sorted((game.score, game.deal) for game in played if game.is_ranked)
        for rank in ranks:
            places = sorted(range(len(games)), key=lambda at: abs(at - rank * len(games)))
            score, deal = next(games[at] for at in places if games[at][0] not in chosen)
            chosen[score] = score, name, deal
    return sorted(chosen.values(), reverse=True)


def main() -> None:
    lines = []
    for key in HOUSES:
        lines.append(f"{json.dumps(key)}: {json.dumps(ten_games(MODES[key]))}")
        print(lines[-1], flush=True)
    DATA_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
