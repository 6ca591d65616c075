"""A move that gave up a win."""

from dataclasses import dataclass

from game.rules import Move, State
from game.solver.answers import Line


@dataclass(frozen=True, slots=True)
class Slip:
    """A move from a position that `win` wins, to one that is proved lost."""

    before: State
    move: Move
    after: State
    win: Line


def played(state: State, line: Line) -> State:
    for move in line:
        state = state.apply(move)[0]
    return state
