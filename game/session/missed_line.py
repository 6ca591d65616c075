"""A line that would have met a price which the player missed."""

from collections.abc import Iterator, Sequence

from game.rules import Move
from game.rules.haggle import Haggle
from game.rules.jobs import Job
from game.rules.run import PointsScored
from game.session.story import Turn
from game.solver.haggle import line_to_the_price

_BEAMS = 16, 64  # every position gets the narrow one before any gets the wide


def missed_line(positions: Sequence[Haggle]) -> Job[tuple[Turn, ...]]:
    """From the latest position where the search finds one. Finding none is no proof."""
    for widest in _BEAMS:
        for run in reversed(positions):
            if moves := (yield from line_to_the_price(run, widest)):
                return tuple(_played(run, moves))
    return ()


def _played(run: Haggle, moves: Sequence[Move]) -> Iterator[Turn]:
    for move in moves:
        after, events = run.apply(move)
        assert isinstance(after, Haggle)
        scores = (event.score for event in events if isinstance(event, PointsScored))
        yield Turn(run, move, next(scores, None))
        run = after
