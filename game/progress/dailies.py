"""The three daily deals, and their calendar. No date's deal can ever change."""

from calendar import monthrange
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from pathlib import Path

from game.rules import MODES, Mode, Status
from game.session.session import Session
from game.solver import daily_deal
from game.text import _, ngettext
from game.text.formats import clock

_BLOCKADE, _HAGGLE = "four-by-ten/blockade", "four-by-ten/haggle"
# The first 1,000 deals that the solver proved. A copy, because its own list may grow or change.
_BLOCKADES = Path(__file__).with_name("daily-blockades.txt")


@dataclass(frozen=True, slots=True)
class Daily:
    """One series of daily deals, with a streak of its own."""

    id: str
    keys: tuple[str, ...]  # of its modes, from Monday to Sunday

    def mode(self, day: date) -> Mode | None:
        return MODES.get(self.keys[day.weekday()])


CARPET = Daily("carpet", ("carpet/classic",) * 7)
FOUR_BY_TEN = Daily("four-by-ten", ("four-by-ten/classic",) * 7)
ROTATING = Daily(
    "rotating",
    ("carpet/runner", "carpet/doormat", _BLOCKADE, "four-by-ten/rush", _HAGGLE, _BLOCKADE, _HAGGLE),
)
DAILIES = (CARPET, FOUR_BY_TEN, ROTATING)


def modes(day: date) -> dict[Daily, Mode]:
    return {daily: mode for daily in DAILIES if (mode := daily.mode(day))}


def series(mode: Mode) -> Daily:
    return next((daily for daily in DAILIES if mode.key in daily.keys), ROTATING)


def deal(mode: Mode, day: date) -> int:
    if mode.key == _BLOCKADE:
        proved = _BLOCKADES.read_text("ascii").split()
        return int(proved[day.toordinal() % len(proved)])
    return daily_deal(mode, day)


def game(mode: Mode, day: date) -> Session:
    session = Session(mode, deal(mode, day), day)
    session.winnable = session.proved = True
    return session


class Mark(IntEnum):
    """How a day went. Of several tries, the greatest stands."""

    UNPLAYED = 0
    LOST = 1
    LATE = 2  # won after its day, which counts for the month but not for a streak
    ON_THE_DAY = 3


@dataclass(frozen=True, slots=True)
class Month:
    marks: Mapping[date, Mark]  # for each of its days, in order

    @property
    def first(self) -> date:
        return min(self.marks)

    @property
    def won(self) -> int:
        return sum(mark >= Mark.LATE for mark in self.marks.values())

    @property
    def is_full(self) -> bool:
        """Whether it has earned its trophy."""
        return self.won == len(self.marks)

    @property
    def weeks(self) -> list[list[date | None]]:
        """Rows of seven from Monday, with None outside the month."""
        cells: list[date | None] = [*[None] * self.first.weekday(), *self.marks]
        cells += [None] * (-len(cells) % 7)
        return [cells[start : start + 7] for start in range(0, len(cells), 7)]


def is_playable(day: date, today: date) -> bool:
    return day <= today


def days_of_month(day: date) -> list[date]:
    return [day.replace(day=number) for number in range(1, _length(day.year, day.month) + 1)]


def full_months(days: Mapping[date, Mark]) -> list[date]:
    """The first day of each month that has a win for every day, oldest first."""
    won = Counter((day.year, day.month) for day, mark in days.items() if mark >= Mark.LATE)
    return sorted(date(*month, 1) for month, count in won.items() if count == _length(*month))


def longest_streak(days: Mapping[date, Mark]) -> int:
    numbers = sorted(day.toordinal() for day, mark in days.items() if mark is Mark.ON_THE_DAY)
    # Along a run of days, the day less its place in the list stays the same.
    runs = Counter(number - place for place, number in enumerate(numbers))
    return max(runs.values(), default=0)


def result_text(session: Session, title: str, streak: int = 0) -> str:
    """A finished daily deal, to paste to a friend. `title` names its mode. It spoils no move."""
    if session.daily is None:
        raise ValueError("this game is not a daily deal")
    mode, score, time = session.mode, session.score, clock(session.clock_ms)
    stars = mode.stars(score) if session.status is Status.WON else 0
    lines = [
        _("Night Bazaar daily deal, {day}", day=session.daily.isoformat()),
        f"{title} {'★' * stars}{'☆' * (3 - stars)}",
        ngettext("{count} point in {time}", "{count} points in {time}", score, time=time),
    ]
    if session.assisted:
        lines.append(_("Played with help"))
    if streak > 1:
        lines.append(ngettext("{count} day in a row", "{count} days in a row", streak))
    return "\n".join([*lines, mode.code(session.deal)])


def _length(year: int, month: int) -> int:
    return monthrange(year, month)[1]
