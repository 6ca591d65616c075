"""The slow, obviously right answer that the solvers are checked against."""

from game.rules import State
from game.solver import Verdict, solve
from tests.positions import after


def can_be_won(state: State, lost: set[State] | None = None) -> bool:
    lost = set() if lost is None else lost
    if state.is_won:
        return True
    if state in lost:
        return False
    lost.add(state)
    return any(can_be_won(state.apply(move)[0], lost) for move in reversed(state.legal_moves()))


def assert_solver_agrees(state: State) -> bool:
    """Also replays the solver's line. Returns whether the position can be won."""
    answer = solve(state)
    if can_be_won(state):
        assert answer.verdict is Verdict.WINNABLE
        assert after(state, answer.solution).is_won
        return True
    assert (answer.verdict, answer.solution) == (Verdict.UNWINNABLE, None)
    return False
