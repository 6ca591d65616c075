"""One exhaustive search, for any small table that has no solver of its own. It sees the stock."""

from collections.abc import Sequence

from game.rules import DRAW, Move, State
from game.rules.jobs import Job
from game.rules.moves import WordMove
from game.solver.answers import Advice, Answer, Line, Verdict
from game.solver.reasons import because
from game.solver.reviews import Review, exact_review

_POSITIONS_A_SLICE = 8


def search(start: State, budget: int, lost: set[State] | None = None) -> Job[Answer]:
    """Depth first. `budget` counts the positions that it may reach.

    Searches of one game can share `lost`, the positions that have been tried in vain.
    """
    if start.is_won:
        return Answer(Verdict.WINNABLE, ())
    lost, seen = set() if lost is None else lost, {start}
    path: list[tuple[State, list[Move], Line]] = [(start, plainest_first(start)[::-1], ())]
    tried = 0
    while path:
        state, untried, line = path[-1]
        if not untried:
            lost.add(state)
            path.pop()
            continue
        if len(seen) > budget:
            return Answer(Verdict.UNKNOWN)
        move = untried.pop()
        after, _ = state.apply(move)
        if after.is_won:
            return Answer(Verdict.WINNABLE, (*line, move))
        if after not in lost and after not in seen:
            seen.add(after)
            path.append((after, plainest_first(after)[::-1], (*line, move)))
        tried += 1
        if tried % _POSITIONS_A_SLICE == 0:
            yield
    return Answer(Verdict.UNWINNABLE)


def plainest_first(state: State) -> list[Move]:
    """Cards, the draw and then a mode's own moves, so that a line has no needless flourish."""
    return sorted(state.legal_moves(), key=lambda move: (isinstance(move, WordMove), move == DRAW))


def advise(state: State, solution: Line) -> Job[Advice]:
    yield from ()
    return because(solution, "line")


def review(states: Sequence[State], moves: Sequence[Move], proved: bool) -> Job[Review]:
    return exact_review(search, states, moves)
