"""The three daily deals, and their calendar. No date's deal can ever change."""

from calendar import monthrange
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date

from game.progress.career import Career, Mark, Result
from game.progress.occasion import FreePlay, Occasion
from game.rules import MODES, Mode
from game.session.session import Session
from game.solver import daily_deal
from game.text import _, ngettext
from game.text.formats import clock, short_date

_BLOCKADE, _HAGGLE = "four-by-ten/blockade", "four-by-ten/haggle"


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


@dataclass(frozen=True)
class DailyDeal(Occasion):
    """The occasion of playing one day's deal, on that day or later."""

    _mode: Mode
    day: date

    kind = "daily"
    icon = "calendar"
    is_recorded = True

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def key(self) -> str:
        return key_of(self.day)

    @property
    def date(self) -> date:
        return self.day

    def subtitle(self, deal: int) -> str:
        return _("Daily · {day}", day=short_date(self.day))

    def start(self) -> Session:
        session = Session(self.mode, daily_deal(self.mode, self.day), self.key)
        session.winnable = session.proved = True
        return session

    def following(self, career: Callable[[], Career]) -> Occasion:
        return FreePlay(self.mode)


def key_of(day: date) -> str:
    """Of the occasions of a day's deals."""
    return f"{DailyDeal.kind}/{day.isoformat()}"


@dataclass(frozen=True, slots=True)
class Month:
    marks: Mapping[date, Mark]  # for each of its days, in order
    assisted: frozenset[date] = frozenset()  # the days whose every win had help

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
    # Along a streak, the day less its place in the list stays the same.
    streaks = Counter(number - place for place, number in enumerate(numbers))
    return max(streaks.values(), default=0)


def result_text(daily: DailyDeal, result: Result, title: str, streak: int = 0) -> str:
    """A finished daily deal, to paste to a friend. `title` names its mode. It spoils no move."""
    mode, score, time = daily.mode, result.score, clock(result.ms)
    stars = mode.stars(score) if result.won else 0
    lines = [
        _("Night Bazaar daily deal, {day}", day=daily.day.isoformat()),
        f"{title} {'★' * stars}{'☆' * (3 - stars)}",
        ngettext("{count} point in {time}", "{count} points in {time}", score, time=time),
    ]
    if result.assisted:
        lines.append(_("Played with help"))
    if result.untimed:
        lines.append(_("Played untimed"))
    if streak > 1:
        lines.append(ngettext("{count} day in a row", "{count} days in a row", streak))
    return "\n".join([*lines, mode.code(result.deal)])


def _length(year: int, month: int) -> int:
    return monthrange(year, month)[1]
