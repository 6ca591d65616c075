"""All that can still happen on a small table."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules import Move, State, Status
from game.rules.jobs import Job
from game.solver.answers import Line

_MOVES_A_SLICE = 12


class Futures(NamedTuple):
    lines: dict[State, Line]  # every position that can be reached, and a shortest way there
    moves: set[Move]  # that can be made in any of them

    def best(self, left: Callable[[State], int]) -> Line:
        """The shortest line to an end with the least left."""
        ends = (state for state in self.lines if state.status is Status.LOST)
        return self.lines[min(ends, key=left)]


def futures(start: State, most: int) -> Job[Futures | None]:
    """None if there are more than `most` positions."""
    found, waiting, tried = Futures({start: ()}, set()), [start], 0
    for state in waiting:
        if len(waiting) > most:
            return None
        for move in state.legal_moves():
            found.moves.add(move)
            if (after := state.apply(move)[0]) not in found.lines:
                found.lines[after] = (*found.lines[state], move)
                waiting.append(after)
            if (tried := tried + 1) % _MOVES_A_SLICE == 0:
                yield
    return found
