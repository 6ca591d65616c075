"""Deal numbers that are sure to be winnable."""

from __future__ import annotations

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules import LAST_DEAL, Mode
from game.rules.jobs import Job, within
from game.solver.answers import Verdict
from game.solver.methods import method_for, search, solve

if TYPE_CHECKING:
    from datetime import date
    from random import Random

# Starting afresh is quicker than seeing a stubborn candidate through.
_SLICES_PER_CANDIDATE = 3
_CANDIDATES_PER_DOUBLING = 50  # of those slices, for a mode in which no search is that quick
_MOST_OPENINGS = 1000  # Carpet takes about six, but another mode's deals may all be easy
_FOLDER = Path(__file__).parent
# Proved deals, for the modes in which proving one takes too long. The dailies are a list of their
# own, because a better search would prove other deals, and so change past dates.
DEAL_LISTS = {"four-by-ten/blockade": _FOLDER / "blockade" / "deals.txt"}
_DAILY_LISTS = {"four-by-ten/blockade": _FOLDER / "blockade" / "dailies.txt"}


def winnable_deal(mode: Mode, rng: Random) -> Job[int]:
    """A random deal that the solver proves winnable within its default budget.

    A game with no solver gets any number that gives it a fair start.
    """
    if mode.key in DEAL_LISTS:
        return int(rng.choice(DEAL_LISTS[mode.key].read_text("ascii").split()))
    slices = _SLICES_PER_CANDIDATE
    for tried in count(1):
        number = rng.randint(1, mode.deals.count)
        state = mode.deal(number)
        method = method_for(state)
        if method.any_deal(state):
            if (yield from method.starts_fairly(state)):
                break
            continue
        answer = yield from within(slices, search(state))
        if answer and answer.verdict is Verdict.WINNABLE:
            break
        if tried % _CANDIDATES_PER_DOUBLING == 0:
            slices *= 2
        yield
    return number


def deal_with_choices(mode: Mode, rng: Random) -> Job[int]:
    """A testing deal: a winnable one whose opening promises real choices, where that can be told.

    The odds allow for a deal's being winnable and for nothing else, so nothing else about its stock
    may count. That is why a slow proof is seen through here.
    """
    if promises_choices := method_for(mode.deal(1)).promises_choices:
        for _ in range(_MOST_OPENINGS):
            number = rng.randint(1, mode.deals.count)
            state = mode.deal(number)
            if (yield from promises_choices(state)):
                answer = yield from search(state)
                if answer.verdict is Verdict.WINNABLE:
                    return number
    return (yield from winnable_deal(mode, rng))


def is_easy(mode: Mode, deal: int) -> Job[bool]:
    """Whether `deal_with_choices` passes over this deal for its opening."""
    state = mode.deal(deal)
    promises_choices = method_for(state).promises_choices
    return promises_choices is not None and not (yield from promises_choices(state))


def daily_deal(mode: Mode, day: date) -> int:
    """The deal of a calendar date, the same for everyone. This can never change.

    It is winnable, except in a game with no solver.
    """
    if mode.key in _DAILY_LISTS:
        proved = _DAILY_LISTS[mode.key].read_text("ascii").split()
        return int(proved[day.toordinal() % len(proved)])
    name = f"{mode.key}/{day:%Y-%m-%d}"
    if not mode.rules.can_be_searched:
        return _number(name)
    numbers = (_number(f"{name}/{n}") for n in count())
    return next(n for n in numbers if solve(mode.deal(n)).verdict is Verdict.WINNABLE)


def _number(name: str) -> int:
    from hashlib import sha256  # loading OpenSSL would slow every launch

    return int.from_bytes(sha256(name.encode()).digest()[:8], "big") % LAST_DEAL + 1
