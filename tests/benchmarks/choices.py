"""The choices that each model player finds: `python -m tests.benchmarks.choices [DEALS]`."""

import sys

from game.rules import MODES, Mode
from game.solver import finish
from game.solver.methods import review
from game.tools.players import steady
from game.tools.players.player import Player, is_won

DEALS = 300
CARPET_PLAYERS = {
    "careless": steady.CARELESS,
    "by the book": steady.BY_THE_BOOK,
    "patient": steady.PATIENT,
    "coach": steady.COACH,
}


def measure(mode: Mode, player: Player, deals: int) -> str:
    found = count = empty = wins = flawless = 0
    for deal in range(1, deals + 1):
        game = player.play_deal(mode, deal)
        tally = finish(review([step.state for step in game.steps], game.moves)).tally
        found, count = found + tally.found, count + tally.choices
        empty += not tally.choices
        wins += is_won(game)
        flawless += is_won(game) and tally.is_flawless
    return (
        f"found {found / count:4.0%}  choices a game {count / deals:3.1f}"
        f"  games with none {empty / deals:4.0%}  flawless wins {flawless} of {wins}"
    )


def main() -> None:
    deals = int(sys.argv[1]) if sys.argv[1:] else DEALS
    for key in ("carpet/classic", "carpet/runner", "carpet/doormat"):
        for name, player in CARPET_PLAYERS.items():
            print(f"{key:15} {name:12} {measure(MODES[key], player, deals)}", flush=True)


if __name__ == "__main__":
    main()
