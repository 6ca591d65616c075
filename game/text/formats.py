"""Figures and dates as the current language writes them."""

import re
from datetime import date

from game.text.languages import current_language


def number(value: float, places: int | None = None) -> str:
    """With no `places`, as many as it needs, up to two."""
    text = f"{value:.2f}".rstrip("0").rstrip(".") if places is None else f"{value:.{places}f}"
    if isinstance(value, int) and not places:
        text = f"{value:d}"  # a float would round a very large one
    language, (whole, point, part) = current_language(), text.partition(".")
    gaps = rf"(?<=\d)(?=(\d{{{language.group_size}}})*\d{{3}}$)"
    return re.sub(gaps, language.group_mark, whole) + (point and language.decimal_mark) + part


def percent(share: float) -> str:
    return current_language().percent.format(number(round(100 * share)))


def share_percent(share: float) -> str:
    """A part that is too small to round to 1% is still not nothing."""
    return f"<{percent(0.01)}" if 0 < share <= 0.005 else percent(share)


def out_of(count: int, total: int) -> str:
    return f"{number(count)} / {number(total)}"


def clock(ms: float) -> str:
    minutes, seconds = divmod(int(ms // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def month_name(day: date, short: bool = False) -> str:
    language = current_language()
    return (language.short_months if short else language.months)[day.month - 1]


def weekday_name(weekday: int, short: bool = False) -> str:
    """Monday is 0."""
    language = current_language()
    return (language.short_weekdays if short else language.weekdays)[weekday]


def first_weekday() -> int:
    """The day on which a calendar's rows begin. Monday is 0."""
    return current_language().first_weekday


def short_date(day: date, year: bool = False) -> str:
    """26 Dec, or 26 Dec 2026."""
    return _date("yMMMd" if year else "MMMd", day)


def long_date(day: date, year: bool = False) -> str:
    """26 December, or 26 December 2026."""
    return _date("yMMMMd" if year else "MMMMd", day)


def month_and_year(day: date) -> str:
    """December 2026, with a capital, as a heading."""
    text = _date("yMMMM", day)
    return text[:1].upper() + text[1:]


def _date(skeleton: str, day: date) -> str:
    return (
        current_language()
        .dates[skeleton]
        .format(
            day=day.day,
            month=month_name(day),
            short_month=month_name(day, short=True),
            month_number=day.month,
            year=day.year,
        )
    )
