"""When one of the player's own costly moves comes back as a puzzle."""

from collections.abc import Iterable
from datetime import date, timedelta

MOST_WAITING = 20
_DAY, _WEEK, _MONTH = timedelta(1), timedelta(7), timedelta(30)


def due_day(played: date, tries: Iterable[tuple[date, bool]]) -> date | None:
    """None once it is solved for good. `tries` are in order, and say if each was solved unaided.

    Only the first try of a visit counts: the next ones come before it is due again.
    """
    due, wait = played + _DAY, _WEEK
    for day, solved in tries:
        if day >= due:
            if solved:
                return None
            due, wait = day + wait, _MONTH
    return due
