"""Picks the solver and the coach for a position, by its class."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.rules import Blockade, Carpet, FourByTen, Move, State, Status
from game.solver import four_by_ten
from game.solver.answers import Advice, Answer, Line, Odds, Tip, Verdict
from game.solver.blockade import advice as blockade_advice
from game.solver.blockade import search as blockade
from game.solver.blockade.review import review as blockade_review
from game.solver.carpet import advice as carpet_advice
from game.solver.carpet import search as carpet
from game.solver.carpet.review import review as carpet_review
from game.solver.carpet.tips import tip as carpet_tip
from game.solver.carpet.winnable import fair_odds as carpet_odds
from game.solver.jobs import Job, finish
from game.solver.reasons import because
from game.solver.reviews import Review, exact_review

DEFAULT_BUDGET = 50_000


class Method(NamedTuple):
    """All that the solver can do for one game."""

    search: Callable[[Any, int], Job[Answer]]
    advise: Callable[[Any, Line], Job[Advice]]
    exact: bool = True  # if not, it may answer "unknown"
    any_deal: bool = False  # whether new deals go unproved, because all win or none can be proved
    deal_list: str | None = None  # a file of proved deals, where proving one takes too long
    odds: Callable[[State, State | None], Job[Odds]] | None = None  # where cards are hidden
    tip: Callable[[State, State | None], Job[Tip | None]] | None = None
    review: Callable[[Sequence[State], Sequence[Move], bool], Job[Review]] | None = None


def _read_status(state: State, budget: int) -> Job[Answer]:
    yield from ()
    if state.is_won:
        return Answer(Verdict.WINNABLE, ())
    return Answer(Verdict.UNWINNABLE if state.status is Status.LOST else Verdict.UNKNOWN)


def _follow_line(state: State, solution: Line) -> Job[Advice]:
    yield from ()
    return because(solution, "line")


METHODS: dict[type[State], Method] = {
    Carpet: Method(
        carpet.search, carpet_advice.advise, odds=carpet_odds, tip=carpet_tip, review=carpet_review
    ),
    FourByTen: Method(four_by_ten.search, four_by_ten.advise, any_deal=True),
    Blockade: Method(
        blockade.search,
        blockade_advice.advise,
        exact=False,
        deal_list="blockade/deals.txt",
        review=blockade_review,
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


def has_odds(rules: type[State]) -> bool:
    return method_for(rules).odds is not None


def odds(state: State) -> Job[Odds]:
    """Each move's chance to win. It knows which cards are unseen, but never their order."""
    return fair_odds(state, None)


def fair_odds(state: State, proved_from: State | None) -> Job[Odds]:
    """`odds`, given that the game was chosen for being winnable from its start, `proved_from`."""
    if job := method_for(type(state)).odds:
        return job(state, proved_from)
    raise ValueError(f"odds are for Carpet only, not {type(state).__name__}")


def tip(state: State, proved_from: State | None = None) -> Job[Tip | None]:
    """The move with the best odds and why, or None if no order of the stock can win."""
    if job := method_for(type(state)).tip:
        return job(state, proved_from)
    raise ValueError(f"tips are for Carpet only, not {type(state).__name__}")


def has_review(rules: type[State]) -> bool:
    return method_for(rules).review is not None


def review(
    states: Sequence[State], moves: Sequence[Move], open_stock: bool = False, proved: bool = False
) -> Job[Review]:
    """`moves` lead from each of `states` to the next. An open stock leaves nothing to luck."""
    method = method_for(type(states[0]))
    if method.review is None:
        raise ValueError(f"{type(states[0]).__name__} has no review")
    if open_stock and method.odds:
        return exact_review(method.search, states, moves)
    return method.review(states, moves, proved)
