"""Why a move was wrong. Every cause is proved, or says that it shows one try among many."""

from game.rules import Carpet, FourByTen, Move, State
from game.rules.cause import Cause
from game.rules.jobs import Job
from game.solver.answers import Line, Verdict
from game.solver.causes import carpet, odds, tens
from game.solver.causes.slip import Slip
from game.solver.methods import DEFAULT_BUDGET, has_odds, search

__all__ = ["Cause", "cause_of"]


def cause_of(
    before: State, move: Move, open_stock: bool, *, win: Line = (), proved_from: State | None = None
) -> Job[Cause | None]:
    """None unless the move is proved to give up a win or, with the stock face down, some odds.

    A known `win` from `before` saves a search. `proved_from` is as in `fair_odds`.
    """
    if has_odds(before) and not open_stock:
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
