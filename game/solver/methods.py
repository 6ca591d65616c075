"""Picks the solver and the coach for a position, by its class."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.rules import DECK, Blockade, Carpet, FourByTen, Move, State, twists
from game.rules.haggle import Haggle
from game.rules.jobs import Job, finish
from game.solver import four_by_ten, plain
from game.solver.answers import Advice, Answer, Line, Odds, Tip
from game.solver.blockade import advice as blockade_advice
from game.solver.blockade import search as blockade
from game.solver.blockade.review import review as blockade_review
from game.solver.carpet import advice as carpet_advice
from game.solver.carpet import search as carpet
from game.solver.carpet.opening import promises_choices
from game.solver.carpet.review import is_obvious
from game.solver.carpet.review import review as carpet_review
from game.solver.carpet.sure import sure_move as carpet_sure_move
from game.solver.carpet.tips import tip as carpet_tip
from game.solver.carpet.winnable import fair_odds as carpet_odds
from game.solver.haggle import has_fair_start
from game.solver.reviews import Review, Search, exact_review
from game.solver.small import carpet as small_carpet
from game.solver.small import tens as small_tens
from game.solver.small.review import review_carpet, review_tens

DEFAULT_BUDGET = 50_000


def _always(state: State) -> Job[bool]:
    yield from ()
    return True


class Method(NamedTuple):
    """All that the solver can do for one game."""

    search: Callable[[Any, int], Job[Answer]]
    advise: Callable[[Any, Line], Job[Advice]]
    suits: Callable[[State], bool] = lambda state: True  # whether it can take this position
    # Whether new deals like this go unproved, because all win or none can be proved.
    any_deal: Callable[[State], bool] = lambda state: False
    starts_fairly: Callable[[Any], Job[bool]] = _always  # of such a deal
    # Whether an opening promises real choices, if its cards in view can tell.
    promises_choices: Callable[[State], Job[bool]] | None = None
    odds: Callable[[State, State | None], Job[Odds]] | None = None  # where cards are hidden
    tip: Callable[[State, State | None], Job[Tip | None]] | None = None
    review: Callable[[Sequence[State], Sequence[Move], bool], Job[Review]] | None = None
    sure_move: Callable[[State], Move | None] = lambda state: (
        None
    )  # toward a win that luck can't stop
    # Why to make a line's own first move, where `advise` may choose another.
    explain: Callable[[Any, Line], Job[Advice]] | None = None


def _read_status(state: State, budget: int) -> Job[Answer]:
    return plain.search(state, budget=0)


def _has_whole_deck(state: State) -> bool:
    in_play = len(state.cells) - state.cells.count(None) + len(state.stock) + len(state.waste)
    return in_play + len(state.removed) + sum(top.rank for top in state.foundations) == len(DECK)


def _cant_be_lost(state: State) -> bool:
    """A table of Four by Ten with no move holds at most 29 cards."""
    return len(state.cells) > 29 and _has_whole_deck(state)


_NO_SOLVER = Method(_read_status, plain.advise, any_deal=lambda state: True)
_SMALL_CARPET = Method(plain.search, small_carpet.advise, review=review_carpet)
_SMALL_TENS = Method(plain.search, small_tens.advise, review=review_tens)
METHODS: dict[type[State], Method] = {
    Carpet: Method(
        carpet.search,
        carpet_advice.advise,
        suits=_has_whole_deck,
        promises_choices=promises_choices,
        odds=carpet_odds,
        tip=carpet_tip,
        review=carpet_review,
        sure_move=carpet_sure_move,
        explain=partial(carpet_advice.explain, carpet.search),
    ),
    FourByTen: Method(
        four_by_ten.search, four_by_ten.advise, any_deal=_cant_be_lost, explain=four_by_ten.explain
    ),
    Blockade: Method(blockade.search, blockade_advice.advise, review=blockade_review),
    **dict.fromkeys((twists.SmallCarpet, twists.Jar, twists.Swap, twists.Turn), _SMALL_CARPET),
    **dict.fromkeys((twists.SmallBlockade, twists.Tiles, twists.Hammer), _SMALL_TENS),
    **dict.fromkeys((twists.Blend, twists.Mirrors, twists.Comets), _SMALL_TENS),
    Haggle: _NO_SOLVER._replace(starts_fairly=has_fair_start),
}
_PLAIN = Method(plain.search, plain.advise, review=plain.review)


def method_for(state: State) -> Method:
    """A tuned solver knows its own rules alone, so a subclass gets the plain search."""
    method = METHODS.get(type(state))
    if method and method.suits(state):
        return method
    return _PLAIN if state.can_be_searched else _NO_SOLVER


def search(state: State, budget: int = DEFAULT_BUDGET) -> Job[Answer]:
    """Decides a position in slices. The budget counts positions, and Carpet needs none."""
    return method_for(state).search(state, budget)


def solve(state: State, budget: int = DEFAULT_BUDGET) -> Answer:
    """Decides a position in one go."""
    return finish(search(state, budget))


def advise(state: State, solution: Sequence[Move]) -> Job[Advice]:
    """The move to show in a position, given any line that wins from it."""
    if not solution:
        raise ValueError("advice needs a winning line with at least one move")
    return method_for(state).advise(state, tuple(solution))


def explain(state: State, line: Line) -> Job[Advice]:
    """Like `advise`, but it keeps to the line, which may be for more than the win."""
    method = method_for(state)
    return (method.explain or method.advise)(state, line)


def is_small(state: State) -> bool:
    """Whether every line is simply tried."""
    return method_for(state).search is plain.search


def prober(state: State) -> Search:
    """A search for many positions of one game, of which only the lost ones matter."""
    method = method_for(state)
    if method.any_deal(state):
        return _read_status
    return partial(plain.search, lost=set()) if is_small(state) else method.search


def has_odds(state: State) -> bool:
    return method_for(state).odds is not None


def is_by_odds(state: State, open_stock: bool) -> bool:
    """Whether some cards are hidden, so that only the odds can judge a move fairly."""
    return has_odds(state) and not open_stock


def odds(state: State) -> Job[Odds]:
    """Each move's chance to win. It knows which cards are unseen, but never their order."""
    return fair_odds(state, None)


def fair_odds(state: State, proved_from: State | None) -> Job[Odds]:
    """`odds`, given that the game was chosen for being winnable from its start, `proved_from`."""
    if job := method_for(state).odds:
        return job(state, proved_from)
    raise ValueError(f"odds are for Carpet only, not {type(state).__name__}")


def tip(state: State, proved_from: State | None = None) -> Job[Tip | None]:
    """The move with the best odds and why, or None if no order of the stock can win."""
    if job := method_for(state).tip:
        return job(state, proved_from)
    raise ValueError(f"tips are for Carpet only, not {type(state).__name__}")


def has_review(state: State) -> bool:
    return method_for(state).review is not None


def review(
    states: Sequence[State], moves: Sequence[Move], open_stock: bool = False, proved: bool = False
) -> Job[Review]:
    """`moves` lead from each of `states` to the next. An open stock leaves nothing to luck."""
    method = method_for(states[0])
    if method.review is None:
        raise ValueError(f"{type(states[0]).__name__} has no review")
    if open_stock and method.odds:
        return exact_review(method.search, states, moves, is_obvious)
    return method.review(states, moves, proved)
