"""One exhaustive search, for any small table that has no solver of its own. It sees the stock."""

from collections.abc import Sequence

from game.rules import Move, State
from game.rules.jobs import Job
from game.solver.answers import Advice, Answer, Line, Verdict
from game.solver.reasons import because
from game.solver.reviews import Review, exact_review

_POSITIONS_A_SLICE = 16


def search(start: State, budget: int) -> Job[Answer]:
    """Depth first. `budget` counts the positions that it may reach."""
    if start.is_won:
        return Answer(Verdict.WINNABLE, ())
    seen = {start}
    path: list[tuple[State, list[Move], Line]] = [(start, [*reversed(start.legal_moves())], ())]
    tried = 0
    while path:
        state, untried, line = path[-1]
        if not untried:
            path.pop()
            continue
        if len(seen) > budget:
            return Answer(Verdict.UNKNOWN)
        move = untried.pop()
        after, _ = state.apply(move)
        if after.is_won:
            return Answer(Verdict.WINNABLE, (*line, move))
        if after not in seen:
            seen.add(after)
            path.append((after, [*reversed(after.legal_moves())], (*line, move)))
        tried += 1
        if tried % _POSITIONS_A_SLICE == 0:
            yield
    return Answer(Verdict.UNWINNABLE)


def advise(state: State, solution: Line) -> Job[Advice]:
    yield from ()
    return because(solution, "line")


def review(states: Sequence[State], moves: Sequence[Move], proved: bool) -> Job[Review]:
    return exact_review(search, states, moves)
