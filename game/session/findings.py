"""What is worth keeping of a finished game's review."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Mode, Move, State
from game.rules.jobs import Job
from game.session.session import Session
from game.solver import Verdict, odds, search
from game.solver.methods import has_review, review
from game.solver.reviews import Review

_COSTLY = 0.1  # of the chance to win
_IN_SIGHT = 30  # positions: a loss that takes more to prove is too deep to have been seen


class Findings(NamedTuple):
    found: int = 0
    choices: int = 0
    opening: tuple[Move, ...] | None = None  # from the deal to a move that is worth meeting again


def is_reviewed(mode: Mode) -> bool:
    return has_review(mode.deal(1))


def findings(session: Session) -> Job[Findings]:
    states, moves = [step.state for step in session.steps[: session.cursor + 1]], session.moves
    found = yield from review(states, moves, session.open_stock, session.proved)
    step = yield from _costliest_step(found, states)
    return Findings(*found.tally, None if step is None else (*session.opening, *moves[:step]))


def _costliest_step(found: Review, states: Sequence[State]) -> Job[int | None]:
    """Face down it goes by the odds of any shuffle, since the umpire judges by those."""
    costs = {}
    for mistake in found.mistakes:
        if found.by_odds:
            plain = yield from odds(states[mistake.step])
            costs[mistake.step] = plain.chance - plain.moves[mistake.move]
        elif (yield from search(states[mistake.step + 1], _IN_SIGHT)).verdict is Verdict.UNWINNABLE:
            costs[mistake.step] = 1.0
    costly = (step for step in costs if costs[step] >= _COSTLY)
    return max(costly, key=costs.__getitem__, default=None)
