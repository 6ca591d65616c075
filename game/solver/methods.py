"""Picks the solver and the coach for a position, by its class."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.rules import Blockade, Carpet, FourByTen, Move, State, Status
from game.solver import four_by_ten
from game.solver.answers import Advice, Answer, Line, Verdict
from game.solver.blockade import advice as blockade_advice
from game.solver.blockade import search as blockade
from game.solver.carpet import advice as carpet_advice
from game.solver.carpet import search as carpet
from game.solver.jobs import Job, finish
from game.solver.reasons import because

DEFAULT_BUDGET = 50_000


class Method(NamedTuple):
    search: Callable[[Any, int], Job[Answer]]
    advise: Callable[[Any, Line], Job[Advice]]
    exact: bool = True  # if not, it may answer "unknown"
    any_deal: bool = False  # whether new deals go unproved, because all win or none can be proved
    deal_list: str | None = None  # a file of proved deals, where proving one takes too long


def _read_status(state: State, budget: int) -> Job[Answer]:
    yield from ()
    if state.is_won:
        return Answer(Verdict.WINNABLE, ())
    return Answer(Verdict.UNWINNABLE if state.status is Status.LOST else Verdict.UNKNOWN)


def _follow_line(state: State, solution: Line) -> Job[Advice]:
    yield from ()
    return because(solution, "line")


METHODS: dict[type[State], Method] = {
    Carpet: Method(carpet.search, carpet_advice.advise),
    FourByTen: Method(four_by_ten.search, four_by_ten.advise, any_deal=True),
    Blockade: Method(
        blockade.search, blockade_advice.advise, exact=False, deal_list="blockade/deals.txt"
    ),
}
_NO_SOLVER = Method(_read_status, _follow_line, exact=False, any_deal=True)


def method_for(rules: type[State]) -> Method:
    """That of the nearest base class. A game with no solver is `unknown` until it is over."""
    return next((METHODS[base] for base in rules.__mro__ if base in METHODS), _NO_SOLVER)


def search(state: State, budget: int = DEFAULT_BUDGET) -> Job[Answer]:
    """Decides a position in slices. Only Blockade needs the budget, which counts positions."""
    return method_for(type(state)).search(state, budget)


def solve(state: State, budget: int = DEFAULT_BUDGET) -> Answer:
    """Decides a position in one go."""
    return finish(search(state, budget))


def advise(state: State, solution: Sequence[Move]) -> Job[Advice]:
    """The move to show in a position, given any line that wins from it."""
    if not solution:
        raise ValueError("advice needs a winning line with at least one move")
    return method_for(type(state)).advise(state, tuple(solution))
