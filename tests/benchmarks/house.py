"""Plays the house's scores for the top tens: `python -m tests.benchmarks.house`.

Three model players of rising skill play the same deals. Each score is one of their games, taken
at a fixed rank among those that could enter a top ten.
"""

import json
from functools import partial

from game.progress.house import DATA_FILE
from game.rules import MODES
from tests.benchmarks import pars, players
from tests.benchmarks.haggle import players as hagglers
from tests.benchmarks.haggle import runs, shoppers
from tests.rules.haggle.boards import LEVELS

RANKS = ((0.1, 0.5, 0.8), (0.45, 0.7, 0.9), (0.55, 0.75, 0.9, 0.98))  # for each player
DEALS, RUNS = 600, 100


def _game(mode, player, deal):
    outcome = players.play(mode, deal, player)
    return outcome.score if outcome.won or mode.countdown else 0


def _haggle(level, player, deal):
    return runs.play(level, deal, player, shoppers.spendthrift).total


def houses():
    """For each mode, how many deals are played, and its players as functions from deal to score."""
    found = {}
    for key, trial in pars.TRIALS.items():
        mode = MODES[key]
        weakest = pars.CARELESS if mode.game == "carpet" else pars.BEGINNER
        three = (weakest, trial.decent, trial.very_good)
        found[key] = (
            RUNS if mode.is_timed else DEALS,
            {p.name: partial(_game, mode, p) for p in three},
        )
    for level, name in zip(LEVELS, ("haggle", "haggle-2", "haggle-3"), strict=True):
        three = (hagglers.at_random, hagglers.greedy, hagglers.planner)
        found[f"four-by-ten/{name}"] = RUNS, {p.__name__: partial(_haggle, level, p) for p in three}
    return found


def ten_games(deals, house):
    """As score, player and deal, the best first, and with no score twice."""
    chosen = {}
    for (name, play), ranks in zip(house.items(), RANKS, strict=True):
        games = sorted((score, deal) for deal in range(1, deals + 1) if (score := play(deal)))
        for rank in ranks:
            places = sorted(range(len(games)), key=lambda at: abs(at - rank * len(games)))
            score, deal = next(games[at] for at in places if games[at][0] not in chosen)
            chosen[score] = score, name, deal
    return sorted(chosen.values(), reverse=True)


def main():
    lines = []
    for key, (deals, house) in houses().items():
        lines.append(f"{json.dumps(key)}: {json.dumps(ten_games(deals, house))}")
        print(lines[-1], flush=True)
    DATA_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
