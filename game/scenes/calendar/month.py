"""A month as a wall of niches, and its trophy."""

from calendar import Calendar
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import Rect

from game.progress import dailies
from game.progress.career import Mark
from game.progress.dailies import Month
from game.scenes.base.daily_ticket import win_star
from game.text import _, ngettext, pgettext
from game.text.formats import first_weekday, weekday_name
from game.ui.context import UiContext
from game.ui.text import LEFT
from game.ui.theme import EMBER, GOLD, IVORY, MIST, NOTE, NUMBER, SHADE, TAG, TURQUOISE
from game.ui.widgets import Button, Drawing, Label, Picture, Widget

_KEY_HEIGHT = 44


@dataclass
class Day(Button):
    """A day. Any win lights it, and each deal won is a star."""

    number: int = 0
    marks: Sequence[Mark] = ()
    assisted: Sequence[bool] = ()
    chosen: bool = False
    is_today: bool = False

    def draw(self, ui: UiContext) -> None:
        box, won = self.rect, max(self.marks) >= Mark.LATE
        hover = 0 if self.disabled_reason else max(0.0, self.hover)
        if self.chosen or hover:
            ui.halo(box.inflate(ui.px(4), ui.px(6)), GOLD, 1 if self.chosen else hover / 2)
        with ui.canvas.faded(0.55 if self.disabled_reason else 1):
            ui.sprite("calendar/day-won" if won else "calendar/day", box)
            style = NUMBER.sized(40).coloured(
                IVORY if won else TURQUOISE if self.is_today else MIST
            )
            ui.text.draw(str(self.number), style, (box.centerx, box.top + box.height * 0.46))
        if self.disabled_reason:
            return
        if self.is_today:
            pin = Rect(0, 0, ui.px(30), ui.px(40))
            ui.sprite("journey/pin", pin.move_to(midbottom=(box.centerx, box.top + ui.px(26))))
        for index, mark in enumerate(self.marks):
            across = (index - (len(self.marks) - 1) / 2) * box.width * 0.27
            pip = Rect(0, 0, box.width // 4, box.width // 4)
            pip.center = round(box.centerx + across), round(box.top + box.height * 0.79)
            if mark >= Mark.LATE:
                ui.sprite(win_star(self.assisted[index]), pip.scale_by(1.1))
            elif mark is Mark.LOST:
                ui.sprite("icons/close", pip.scale_by(0.66), tint=MIST)
            else:
                ui.sprite("icons/star", pip.scale_by(0.55), tint=SHADE)


def wall(
    ui: UiContext,
    box: Rect,
    months: Sequence[Month],
    chosen: date,
    today: date,
    choose: Callable[[date], None],
) -> Iterator[Widget]:
    """`months` has the same month for each daily."""
    box = box.move_to(height=box.height - ui.px(_KEY_HEIGHT))
    yield from _key(ui, box.move_to(top=box.bottom, height=ui.px(_KEY_HEIGHT)))
    first, weeks = months[0].first, Calendar(first_weekday())
    rows, heading = weeks.monthdayscalendar(first.year, first.month), ui.px(44)
    across, down = box.width / 7, (box.height - heading) / len(rows)
    side = round(min(across - ui.px(12), down - ui.px(8)))
    for column, weekday in enumerate(weeks.iterweekdays()):
        place = Rect(box.left + column * across, box.top, across, heading - ui.px(8))
        yield Label(place, weekday_name(weekday, short=True).upper(), TAG.sized(24))
    for cell, day in enumerate(months[0].marks, rows[0].index(1)):
        row, column = divmod(cell, 7)
        x, y = box.left + (column + 0.5) * across, box.top + heading + (row + 0.5) * down
        yield Day(
            f"day/{day.isoformat()}",
            Rect(0, 0, side, round(side * 0.96)).move_to(center=(x, y)),
            partial(choose, day),
            disabled_reason=""
            if dailies.is_playable(day, today)
            else _("That day is yet to come."),
            number=day.day,
            marks=[month.marks[day] for month in months],
            assisted=[day in month.assisted for month in months],
            chosen=day == chosen,
            is_today=day == today,
        )


def _key(ui: UiContext, box: Rect) -> Iterator[Widget]:
    """What the two stars mean."""
    for assisted, share, words in (
        (False, 0.27, pgettext("a daily deal", "Won")),
        (True, 0.5, _("Assisted win")),
    ):
        star = Rect(0, 0, ui.px(36), ui.px(36))
        star.midleft = round(box.left + share * box.width), box.centery
        yield Picture(star, win_star(assisted))
        place = Rect(star.right + ui.px(10), box.top, box.width * (share - 0.1), box.height)
        yield Label(place, words, NOTE, LEFT)


def trophy(ui: UiContext, box: Rect, month: Month) -> Iterator[Widget]:
    """The cup turns to gold from its foot, a day at a time."""
    days = len(month.marks)

    def paint(cup: Rect) -> None:
        if month.is_full:
            light = cup.inflate(cup.height * 1.3 - cup.width, cup.height * 0.3)
            ui.canvas.draw(ui.art.light("fx/glow", light.width), light, tint=EMBER)
        ui.sprite("calendar/trophy-dark", cup)
        dark = round(cup.height * (1 - month.won / days))
        part = (0, dark, cup.width, cup.height - dark)
        gold = ui.art.sprite("calendar/trophy", *cup.size)
        ui.canvas.draw(gold, (cup.left, cup.top + dark, *part[2:]), part=part)

    yield Picture(box, "calendar/alcove")
    cup = Rect(0, 0, box.width * 0.62, box.width * 0.775)
    yield Drawing(cup.move_to(midbottom=(box.centerx, box.bottom - box.height * 0.035)), paint)


def trophy_words(month: Month) -> tuple[str, str]:
    days = len(month.marks)
    count = ngettext("{won} of {count} day won", "{won} of {count} days won", days, won=month.won)
    if month.is_full:
        return count, _("This month's trophy is yours.")
    return count, _("Win one deal for each day to earn the trophy. You can still play missed days.")
