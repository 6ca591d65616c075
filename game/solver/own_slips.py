"""The move of a reviewed game that is worth meeting again as a puzzle."""

from collections.abc import Sequence

from game.rules import State
from game.rules.jobs import Job
from game.solver.answers import Verdict
from game.solver.methods import odds, search
from game.solver.reviews import Review

COSTLY = 0.1  # of the chance to win
_IN_SIGHT = 30  # positions: a loss that takes more to prove is too deep to have been seen


def costliest_step(review: Review, states: Sequence[State]) -> Job[int | None]:
    """Face down it goes by the odds of any shuffle, since a puzzle is judged by those."""
    costs = {}
    for mistake in review.mistakes:
        if review.by_odds:
            plain = yield from odds(states[mistake.step])
            costs[mistake.step] = plain.chance - plain.moves[mistake.move]
        elif (yield from search(states[mistake.step + 1], _IN_SIGHT)).verdict is Verdict.UNWINNABLE:
            costs[mistake.step] = 1.0
    return max(
        (step for step in costs if costs[step] >= COSTLY), key=costs.__getitem__, default=None
    )
