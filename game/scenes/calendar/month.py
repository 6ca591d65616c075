"""A month as a wall of niches, and its trophy."""

from calendar import Calendar
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial

from pygame import Rect

from game.progress import dailies
from game.progress.career import Mark
from game.progress.dailies import Month
from game.scenes.base.daily_ticket import win_star
from game.text import _, ngettext, pgettext
from game.text.formats import first_weekday, long_date, weekday_name
from game.ui import theme
from game.ui.button import Button, readout
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT
from game.ui.theme import BUTTON, GAP, GOLD, ICON, MIST, NOTE, NUMBER, TAG, TIGHT
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget, unsaid

# Widths to heights, as the sprites are drawn
_NICHE, _PIN, _ALCOVE, _CUP = 100 / 96, 56 / 74, 372 / 470, 240 / 300
_CUP_SHARE = 0.62  # of the alcove
_NUMBER, _WEEKDAY = NUMBER.sized(40), TAG.sized(theme.SMALL)


def _niche(ui: UiContext, button: Button) -> None:
    if light := 1 if button.chosen else max(0, button.glow) / 2:
        ui.halo(Box(button.rect, ui.unit).pad(-theme.HAIR), GOLD, light)
    with ui.canvas.faded(theme.HALF if button.disabled_reason else 1):
        button.draw_face(ui)


def _day(box: Box, day: date, months: Sequence[Month], today: date) -> Iterator[Widget]:
    """Any win lights it, and each deal won is a star."""
    won = any(month.marks[day] >= Mark.LATE for month in months)
    yield Picture(box, "calendar/day-won" if won else "calendar/day")
    top, number, pips = box.pad(TIGHT).column(FILL, share(3), share(2), gap=0)
    ink = theme.IVORY if won else theme.TURQUOISE if day == today else MIST
    yield Label(number, str(day.day), _NUMBER.coloured(ink))
    if day == today:
        yield Picture(top.sized(height=ICON, at=At.BOTTOM).shaped(_PIN), "journey/pin")
    if not dailies.is_playable(day, today):
        return
    for month, place in zip(months, pips.grid(len(months), 1, 0), strict=True):
        pip, mark = place.square(), month.marks[day]
        if mark >= Mark.LATE:
            yield Picture(pip, win_star(day in month.assisted))
        elif mark is Mark.LOST:
            yield Picture(pip.pad(TIGHT), "icons/close", MIST)
        else:
            yield Picture(pip.pad(TIGHT), "icons/star", theme.SHADE)


def wall(
    box: Box, months: Sequence[Month], chosen: date, today: date, choose: Callable[[date], None]
) -> Iterator[Widget]:
    """`months` has the same month for each daily."""
    first, weeks = months[0].first, Calendar(first_weekday())
    rows, weekdays = weeks.monthdayscalendar(first.year, first.month), list(weeks.iterweekdays())
    heading, days, key = box.column(_WEEKDAY.line, FILL, ICON)
    for weekday, place in zip(weekdays, heading.grid(len(weekdays), 1), strict=True):
        yield unsaid(Label(place, weekday_name(weekday, short=True).upper(), _WEEKDAY))
    cells = days.grid(len(weekdays), len(rows))[rows[0].index(1) :]
    size = (
        min(cells, key=lambda cell: cell.size).shaped(_NICHE).units
    )  # the cells may differ by a pixel
    for day, cell in zip(months[0].marks, cells, strict=False):
        place, won = cell.sized(*size), sum(month.marks[day] >= Mark.LATE for month in months)
        reason = "" if dailies.is_playable(day, today) else _("That day is yet to come.")
        wins = ngettext(
            "{won} of {count} deal won", "{won} of {count} deals won", len(months), won=won
        )
        label, face = f"{long_date(day)}\n{reason or wins}", list(_day(place, day, months, today))
        yield Button(
            f"day/{day}",
            place,
            partial(choose, day),
            label,
            skin=_niche,
            content=face,
            about=label,
            chosen=day == chosen,
            disabled_reason=reason,
        )
    marks = (
        (win_star(False), pgettext("a daily deal", "Won")),
        (win_star(True), _("Assisted win")),
    )
    for (sprite, meaning), place in zip(marks, key.row(FILL, FILL, FILL, FILL)[1:], strict=False):
        star, words = place.row(ICON, FILL)
        yield from (Picture(star.square(), sprite), Label(words, meaning, NOTE, LEFT))


def trophy(ui: UiContext, box: Box, month: Month, earned: int) -> Iterator[Widget]:
    """The cup turns to gold from its foot, a day at a time. `earned` counts every month's."""
    days = len(month.marks)

    def paint(cup: Rect) -> None:
        if month.is_full:
            light = alcove.square().pad(-GAP).move_to(center=cup.center)
            ui.canvas.draw(ui.art.light("fx/glow", light.width), light, tint=theme.EMBER)
        ui.sprite("calendar/trophy-dark", cup)
        dark = round(cup.height * (1 - month.won / days))
        part = (0, dark, cup.width, cup.height - dark)
        gold = ui.art.sprite("calendar/trophy", *cup.size)
        ui.canvas.draw(gold, (cup.left, cup.top + dark, *part[2:]), part=part)

    top, count, rule = box.pad(theme.MARGIN - TIGHT).column(
        FILL, BUTTON.line, NOTE.lines(3), gap=TIGHT
    )
    alcove = top.shaped(_ALCOVE)
    cup = alcove.scale_by(_CUP_SHARE).shaped(_CUP).move_to(bottom=alcove.pad(GAP).bottom)
    yield from (
        Panel(box),
        Picture(alcove, "calendar/alcove"),
        Drawing(cup, paint, label=_("The month’s trophy")),
    )
    words = ngettext("{won} of {count} day won", "{won} of {count} days won", days, won=month.won)
    yield Label(count, words, BUTTON.coloured(GOLD))
    words = _("Win one deal for each day to earn the trophy. You can still play missed days.")
    yield Label(rule, _("This month's trophy is yours.") if month.is_full else words, NOTE)
    if earned:
        shelf = top.sized(theme.LARGE_ICON, theme.LARGE_ICON + _WEEKDAY.line, At.BOTTOM_RIGHT)
        small, times = shelf.column(FILL, _WEEKDAY.line, gap=0)
        yield from (
            Picture(small.shaped(_CUP), "calendar/trophy"),
            Label(times, f"×{earned}", _WEEKDAY),
        )
        words = ngettext(
            "You have earned {count} trophy.", "You have earned {count} trophies.", earned
        )
        yield readout("trophies", shelf, words, words)
