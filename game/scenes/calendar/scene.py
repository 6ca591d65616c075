"""The calendar: a month of daily deals, its trophy, and the deals of one day."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from game.engine.actions import Action
from game.progress import dailies
from game.scenes.base.context import Context
from game.scenes.base.daily_ticket import Ticket, copy_result
from game.scenes.base.screen import Screen, Shortcuts
from game.scenes.calendar.month import trophy, wall
from game.text import _
from game.text.formats import long_date, month_and_year
from game.text.titles import daily_title
from game.ui.button import icon_button
from game.ui.layout import FILL, Box
from game.ui.theme import DISPLAY, GAP, HEADING, MARGIN, PAD, SMALL_BUTTON, TIGHT, TITLE
from game.ui.widgets import Label, Panel, Picture, Widget

FIRST_DAY = date(2020, 1, 1)  # the pages end here, unless the player has a win from before
_WALL, _GARLAND = (900, 970), (820, 68)  # as they are drawn
_SIDE, _DEALS, _TROPHY = 476, 420, 550  # the panels' width, and their heights
_MONTH = TITLE.sized(DISPLAY)


class Calendar(Screen):
    name = "calendar"
    tall_size = 940, 1560
    music = "map"
    dimming = 0.6

    def __init__(self, context: Context, day: date | None) -> None:
        super().__init__(context)
        self._today, won = self.shell.today(), self.store.records.days_won()
        self.day = min(day or self._today, self._today)
        self._first, self._trophies = min([FIRST_DAY, *won]), len(dailies.full_months(won))

    def build(self) -> Iterator[Widget]:
        room = self.ui.window.pad(GAP)
        if self.is_tall:
            month, rest = room.sized(_WALL[0]).column(_WALL[1], _TROPHY)
            cup, deals = rest.row(FILL, _SIDE)
        elif room.units[0] > _WALL[0] + 2 * (_SIDE + GAP):
            cup, month, deals = room.sized(None, _TROPHY).row(_SIDE, _WALL[0], _SIDE)
        else:
            month, rest = room.sized(height=_WALL[1]).row(_WALL[0], _SIDE)
            cup, deals = rest.column(FILL, _DEALS)
        yield from self._month(month.sized(*_WALL))
        yield from trophy(self.ui, cup, self.store.records.month(self.day), self._trophies)
        yield from self._deals(deals)

    def _month(self, box: Box) -> Iterator[Widget]:
        top, garland, days = box.pad(MARGIN).column(_MONTH.line, _GARLAND[1], FILL, gap=0)
        _left, middle, back = top.row(SMALL_BUTTON, FILL, SMALL_BUTTON, gap=2 * MARGIN)
        earlier, title, later = middle.row(SMALL_BUTTON, FILL, SMALL_BUTTON)
        yield from (Picture(box, "calendar/wall"), Picture(garland, "calendar/garland"))
        yield Label(title, month_and_year(self.day), _MONTH)
        start, *_days, end = dailies.days_of_month(self.day)
        reason = _("The calendar goes back no further.") if start <= self._first else ""
        turn = partial(self._turn, start, -1)
        yield icon_button("earlier", earlier, turn, _("The month before"), "back", reason)
        reason = _("That month is yet to come.") if end >= self._today else ""
        turn = partial(self._turn, end, 1)
        yield icon_button("later", later, turn, _("The month after"), "next", reason)
        yield icon_button("back", back, self.back, _("Close"), "close")
        months = [self.store.records.month(self.day, daily) for daily in dailies.DAILIES]
        yield from wall(days, months, self.day, self._today, self._choose)

    def _deals(self, box: Box) -> Iterator[Widget]:
        modes = dailies.modes(self.day)
        heading, *rows = box.pad(PAD + TIGHT).column(HEADING.line, *[FILL] * len(modes))
        yield from (Panel(box), Label(heading, long_date(self.day), HEADING))
        self.default = ""
        for (daily, mode), row in zip(modes.items(), rows, strict=True):
            deal = dailies.DailyDeal(mode, self.day)
            result = self.store.records.daily_result(deal)
            ticket = Ticket(self.context, deal, result)
            self.default = self.default or ("" if ticket.won else ticket.name)
            place, beside = row.row(FILL, SMALL_BUTTON if result else 0, gap=TIGHT)
            yield ticket.button(place, daily_title(mode), lit=ticket.name == self.default)
            if result:
                copy = partial(copy_result, self.context, deal, result)
                yield icon_button(f"copy/{daily.id}", beside, copy, _("Copy result"), "copy")

    def _choose(self, day: date) -> None:
        self.day = day
        self.refresh()

    def _turn(self, edge: date, step: int) -> None:
        beyond = edge + timedelta(step)
        self.ui.audio.play("page")
        self._choose(self._today if beyond.replace(day=1) == self._today.replace(day=1) else beyond)

    def shortcuts(self) -> Shortcuts:
        return {
            Action.PAGE_BACK: "earlier",
            Action.PAGE_ON: "later",
            Action.MENU: self.routes.settings,
        }

    def update(self) -> None:
        if (today := self.shell.today()) != self._today:
            following = self.day == self._today
            self._today = today
            self._choose(today if following else min(self.day, today))

    def back(self) -> None:
        self.routes.title()
