"""When Carpet offers Finish, and what it scores: `python -m tests.benchmarks.finish [DEALS]`.

Figures are medians over the patient player's wins.
"""

import sys
from statistics import median

from game.rules import MODES, Mode
from game.rules.planning import patient_move
from game.session.coach import Coach
from game.session.session import Session


def measure(mode: Mode, deal: int) -> tuple[int, ...] | None:
    """For a patient player's win: moves until the offer, an empty stock and the end; scores."""
    by_hand, offered = Session(mode, deal), None
    while by_hand.state.legal_moves():
        if offered is None and any(Coach(by_hand).sure_finish()):
            offered = by_hand.cursor
        by_hand.play(patient_move(by_hand.state))
    if not by_hand.state.is_won:
        return None
    finished = by_hand.fresh()
    for move in by_hand.moves[:offered]:
        finished.play(move)
    for move in Coach(finished).sure_finish():
        finished.play(move)
    assert finished.state.is_won
    empty = next(at for at, step in enumerate(by_hand.steps) if not step.state.stock)
    return offered or 0, empty, by_hand.cursor, by_hand.score, finished.score


def main(deals: int = 1000) -> None:
    print("mode, wins, and medians: offered after, stock empty after, moves, by hand, by Finish")
    for mode in (mode for mode in MODES.values() if mode.game == "carpet"):
        wins = [row for deal in range(1, deals + 1) if (row := measure(mode, deal))]
        at_once = sum(row[0] == 0 for row in wins)
        print(mode.name, len(wins), *map(median, zip(*wins, strict=True)), f"({at_once} at once)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
