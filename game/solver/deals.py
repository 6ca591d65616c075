"""Deal numbers that are sure to be winnable."""

from __future__ import annotations

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules import LAST_DEAL, Mode
from game.solver.answers import Verdict
from game.solver.jobs import Job, within
from game.solver.methods import method_for, search, solve

if TYPE_CHECKING:
    from datetime import date
    from random import Random

# Starting afresh is quicker than seeing a stubborn candidate through.
_SLICES_PER_CANDIDATE = 3


def winnable_deal(mode: Mode, rng: Random) -> Job[int]:
    """A random deal that the solver proves winnable within its default budget.

    A game with no solver gets any number.
    """
    method = method_for(mode.rules)
    if method.deal_list:
        return int(rng.choice(proved_deals_file(mode).read_text("ascii").split()))
    while True:
        number = rng.randint(1, LAST_DEAL)
        if method.any_deal:
            return number
        answer = yield from within(_SLICES_PER_CANDIDATE, search(mode.deal(number)))
        if answer and answer.verdict is Verdict.WINNABLE:
            return number
        yield


def proved_deals_file(mode: Mode) -> Path:
    return Path(__file__).parent / str(method_for(mode.rules).deal_list)


def daily_deal(mode: Mode, day: date) -> int:
    """The deal of a calendar date, the same for everyone. This can never change.

    It is winnable, except in a game with no solver.
    """
    method, name = method_for(mode.rules), f"{mode.key}/{day:%Y-%m-%d}"
    if not method.exact and method.any_deal:
        return _number(name)
    if not method.exact:
        # A better search would prove other candidates, and so change past dates.
        raise ValueError(f"{mode.key} has no daily deal")
    numbers = (_number(f"{name}/{n}") for n in count())
    return next(n for n in numbers if solve(mode.deal(n)).verdict is Verdict.WINNABLE)


def _number(name: str) -> int:
    from hashlib import sha256  # loading OpenSSL would slow every launch

    return int.from_bytes(sha256(name.encode()).digest()[:8], "big") % LAST_DEAL + 1
