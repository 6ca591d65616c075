"""Picks the solver and the coach for a position, by its class."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.rules import Blockade, Carpet, FourByTen, Move, State
from game.solver import blockade, blockade_advice, carpet, carpet_advice, four_by_ten
from game.solver.answers import Advice, Answer, Line
from game.solver.jobs import Job, finish

DEFAULT_BUDGET = 50_000


class Method(NamedTuple):
    search: Callable[[Any, int], Job[Answer]]
    advise: Callable[[Any, Line], Job[Advice]]
    exact: bool = True  # if not, it may answer "unknown", and new deals come from a proved list
    always_winnable: bool = False


METHODS: dict[type[State], Method] = {
    Carpet: Method(carpet.search, carpet_advice.advise),
    FourByTen: Method(four_by_ten.search, four_by_ten.advise, always_winnable=True),
    Blockade: Method(blockade.search, blockade_advice.advise, exact=False),
}


def search(state: State, budget: int = DEFAULT_BUDGET) -> Job[Answer]:
    """Decides a position in slices. Only Blockade needs the budget, which counts positions."""
    return METHODS[type(state)].search(state, budget)


def solve(state: State, budget: int = DEFAULT_BUDGET) -> Answer:
    """Decides a position in one go."""
    return finish(search(state, budget))


def advise(state: State, solution: Sequence[Move]) -> Job[Advice]:
    """The move to show in a position, given any line that wins from it."""
    if not solution:
        raise ValueError("advice needs a winning line with at least one move")
    return METHODS[type(state)].advise(state, tuple(solution))
