"""After the last price is met: retire, or stay till dawn. Any later shop lets the player retire."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.events import Event
from game.rules.moves import IllegalMove, WordMove
from game.rules.run.moves import RETIRE, STAY
from game.rules.run.position import P, Stage
from game.rules.run.steps import shop


def moves(run: P) -> Iterator[WordMove]:
    if run.has_won:
        yield RETIRE
    if run.stage is Stage.CLOSING:
        yield STAY


def apply(run: P, move: WordMove) -> tuple[P, list[Event]]:
    if move not in moves(run):
        raise too_soon(run)
    return shop.opened(run) if move == STAY else (replace(run, retired=True), [])


def too_soon(run: P) -> IllegalMove:
    if run.has_won:
        return IllegalMove("you are staying, and can retire in any shop", code="staying")
    return IllegalMove(f"that choice comes after round {run.rounds}", code="not-closing")
