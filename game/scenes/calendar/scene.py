"""The calendar: a month of daily deals, its trophy, and the deals of one day."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial

from game.progress import dailies
from game.scenes.base.context import Context
from game.scenes.base.daily_ticket import copy_result, daily_ticket
from game.scenes.base.screen import Screen
from game.scenes.calendar.month import trophy, trophy_words, wall
from game.text import _
from game.text.formats import long_date, month_and_year
from game.ui.theme import BUTTON, GOLD, HEADING, NOTE, TAG, TITLE
from game.ui.widgets import Button, Label, Panel, Picture, Widget


class Calendar(Screen):
    name = "calendar"
    tall_size = 940, 1560
    music = "map"
    dimming = 0.6

    def __init__(self, context: Context, day: date | None) -> None:
        super().__init__(context)
        self._today = self.shell.today()
        self.day = min(day or self._today, self._today)

    def arrange(self) -> None:
        super().arrange()
        self.caption_area.bottom = self.ui.size[1] - self.ui.px(6)

    def build(self) -> Iterator[Widget]:
        tall = self.is_tall
        yield from self._month(*((270, -220) if tall else (24, 30)))
        yield from self._trophy(*((270, 764) if tall else (940, 30)))
        yield from self._deals(*((694, 764) if tall else (940, 570)))

    def _month(self, left: float, top: float) -> Iterator[Widget]:
        box, day = self.box, self.day
        yield Picture(box(left, top, 900, 970), "calendar/wall")
        yield Picture(box(left + 40, top + 104, 820, 68), "calendar/garland")
        yield Button("back", box(left + 800, top + 38, 60, 60), self.back, icon="close")
        yield Label(box(left + 250, top + 28, 400, 76), month_and_year(day), TITLE.sized(54))
        for name, x, step, icon in (("earlier", 180, -1, "back"), ("later", 660, 1, "next")):
            latest = step > 0 and day.replace(day=1) == self._today.replace(day=1)
            reason = _("That month is yet to come.") if latest else ""
            place, turn = box(left + x, top + 38, 60, 60), partial(self._turn, step)
            yield Button(name, place, turn, icon=icon, disabled_reason=reason)
        months = [self.store.records.month(day, daily) for daily in dailies.DAILIES]
        area = box(left + 36, top + 170, 828, 764)
        yield from wall(self.ui, area, months, day, self._today, self._choose)

    def _trophy(self, left: float, top: float) -> Iterator[Widget]:
        box, width = self.box, 410 if self.is_tall else 476
        month, middle = self.store.records.month(self.day), left + width / 2
        yield Panel(box(left, top, width, 526))
        yield from trophy(self.ui, box(middle - 135, top + 34, 270, 341), month)
        count, rule = trophy_words(month)
        yield Label(box(left + 30, top + 382, width - 60, 44), count, BUTTON.coloured(GOLD))
        yield Label(box(left + 36, top + 426, width - 72, 68), rule, NOTE)
        if won := len(dailies.full_months(self.store.records.days_won())):
            yield Picture(box(left + width - 66, top + 290, 40, 50), "calendar/trophy")
            yield Label(box(left + width - 72, top + 342, 52, 30), f"×{won}", TAG.sized(26))

    def _deals(self, left: float, top: float) -> Iterator[Widget]:
        box, day, height = self.box, self.day, 526 if self.is_tall else 430
        pitch = (height - 118) / 3
        yield Panel(box(left, top, 476, height))
        yield Label(box(left + 36, top + 24, 404, 56), long_date(day), HEADING.sized(34))
        self.default = ""
        for row, (daily, mode) in enumerate(dailies.modes(day).items()):
            deal = dailies.DailyDeal(mode, day)
            y, result = top + 88 + row * pitch, self.store.records.daily_result(deal)
            place = box(left + 28, y, 324 if result else 420, pitch - 8)
            ticket = daily_ticket(self.context, daily, mode, day, place, result)
            yield ticket
            self.default = self.default or ("" if result else ticket.name)
            if result:
                place = box(left + 358, y, 90, pitch - 8)
                copy = partial(copy_result, self.context, deal, result)
                yield Button(
                    f"copy/{daily.id}", place, copy, _("Copy").upper(), "copy", stacked=True
                )

    def _choose(self, day: date) -> None:
        self.day = day
        self.refresh()

    def _turn(self, step: int) -> None:
        days = dailies.days_of_month(self.day)
        beyond = days[-1 if step > 0 else 0] + timedelta(step)
        self.ui.audio.play("page")
        self._choose(self._today if beyond.replace(day=1) == self._today.replace(day=1) else beyond)

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {
            "page up": partial(self.activate, "earlier"),
            "page down": partial(self.activate, "later"),
        }

    def update(self) -> None:
        if (today := self.shell.today()) != self._today:
            following = self.day == self._today
            self._today = today
            self._choose(today if following else min(self.day, today))

    def back(self) -> None:
        self.routes.title()
