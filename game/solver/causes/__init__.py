"""Why a move was wrong. Every cause is proved, or says that it shows one try among many."""

from dataclasses import replace

from game.rules import Carpet, FourByTen, Move, State
from game.rules.cause import Cause
from game.rules.jobs import Job
from game.solver.answers import Line, Verdict
from game.solver.causes import carpet, odds, tens
from game.solver.causes.slip import Slip
from game.solver.methods import DEFAULT_BUDGET, is_by_odds, search
from game.solver.reviews import Review

__all__ = ["Cause", "cause_of", "with_one_culprit"]


def cause_of(
    before: State, move: Move, open_stock: bool, *, win: Line = (), proved_from: State | None = None
) -> Job[Cause | None]:
    """None unless the move is proved to give up a win or, with the stock face down, some odds.

    A known `win` from `before` saves a search. `proved_from` is as in `fair_odds`.
    """
    if is_by_odds(before, open_stock):
        return (yield from odds.cause(before, move, proved_from))
    after = before.apply(move)[0]
    if (yield from search(after, DEFAULT_BUDGET)).verdict is not Verdict.UNWINNABLE:
        return None
    if not (win := win or (yield from search(before, DEFAULT_BUDGET)).solution or ()):
        return None
    if isinstance(before, Carpet):
        return (yield from carpet.cause(Slip(before, move, after, win)))
    if isinstance(before, FourByTen):
        return (yield from tens.cause(Slip(before, move, after, win)))
    return None


def with_one_culprit(review: Review, cause: Cause) -> Review:
    """A review that blames its mistake for walled-in cards then names the cause's, or none."""
    mistake, culprit = review.mistakes[0], cause.cards[0]
    if culprit in mistake.cards:
        return review.blaming(review.code.removesuffix("_one"), (culprit,))
    if mistake.cards:
        return replace(review, code="losing_move", mistakes=(replace(mistake, cards=()),))
    return review
