"""The title: logo, lanterns, a fan of cards and the way in."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from game.engine.easing import overshoot, phase
from game.engine.input import Input
from game.engine.timeline import STEP
from game.rules import parse_card
from game.scenes.base.context import Context
from game.scenes.base.screen import Screen
from game.scenes.title.buttons import daily_deals, small_buttons, ways_in
from game.scenes.title.festival import Festival
from game.scenes.title.heading import TALL_SIZE, Heading, logo_source
from game.table.cards.painter import Painter, card_source
from game.table.cards.pose import Pose
from game.table.themes import Theme
from game.ui import motion
from game.ui.backdrop import backdrop_sources
from game.ui.widgets import Widget

_FAN = [parse_card(name) for name in ("JC", "QD", "KC", "JH", "KS", "QH", "AS")]
_FAN_HEIGHT = 228
_FAN_DEGREES = 5.5
_FAN_OPENS = 0.9


class _Rows(NamedTuple):
    """The tops of the rows under the logo, and the middle of the fan."""

    fan: float
    ways_in: float
    dailies: float
    small: float


_WIDE = _Rows(468, 656, 824, 928)
_TALL = _Rows(280, 480, 668, 896)


class Title(Screen):
    name = "title"
    tall_size = TALL_SIZE
    music = "map"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = self.shell.today()
        self._heading = Heading(self.ui)
        self._began = math.inf
        self._alone = 0.0
        self.reread()

    def reread(self) -> None:
        self._unfinished = self.store.saves.unfinished()
        self._earned = self.store.records.earned()
        self.default = "continue" if self._unfinished else "journey"
        self._festival = Festival(self.ui, self._earned)

    @property
    def _theme(self) -> Theme:
        """The fan is there for its portraits, and would cut the Bold deck's letters in half."""
        return replace(self.context.theme, faces="")

    @property
    def _rows(self) -> _Rows:
        return _TALL if self.is_tall else _WIDE

    def build(self) -> Iterator[Widget]:
        context, rows = self.context, self._rows
        yield from ways_in(context, rows.ways_in, self._earned, self._unfinished)
        yield from daily_deals(context, rows.dailies, self._today, rows is _TALL)
        yield from small_buttons(context, rows.small, self._unfinished)

    def enter(self) -> None:
        self._began = self.ui.timeline.now
        self.ui.timeline.request_redraw(self._began + _FAN_OPENS)

    def hovered(self, name: str) -> None:
        if name == "journey":
            self.routes.preload_journey()

    def uncover(self) -> None:
        self.refresh()

    def arrange(self) -> None:
        super().arrange()
        self._heading.arrange()
        self.caption_area.bottom = self.ui.size[1] - self.ui.px(6)
        height = round(_FAN_HEIGHT * self.unit)
        fan = [card_source(self._theme.face_sprite(card), height) for card in _FAN]
        self.ui.images.preload([logo_source(self.ui.size), *fan, *backdrop_sources(self.ui.size)])

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {"f1": lambda: self.activate("help")}

    def back(self) -> None:
        self.focus.spot = self.buttons["quit"].rect.center

    def handle(self, event: Input) -> None:
        self._alone = 0.0
        super().handle(event)

    def update(self) -> None:
        timeline = self.ui.timeline
        if (today := self.shell.today()) != self._today:
            self._today = today
            self.refresh()
        if not self.ui.focused:
            return
        if timeline.now - STEP <= self._began + _FAN_OPENS < timeline.now:
            self.hovered(self.default)
        if timeline.tick % 60 == 0:
            self._heading.lanterns.nudge()
        self._alone += STEP
        if self._alone > motion.ATTRACT_AFTER:
            self.routes.attract()

    def draw(self, opacity: float) -> None:
        if self.ui.timeline.shown > self._began + _FAN_OPENS / 2:
            self._festival.draw(opacity)
        super().draw(opacity)

    def paint(self) -> None:
        self._heading.draw()
        self._paint_fan()
        super().paint()

    def _paint_fan(self) -> None:
        ui = self.ui
        age = ui.timeline.shown - self._began
        if age <= 0.05:
            return  # the first frame doesn't wait for the cards
        height, radius = ui.px(_FAN_HEIGHT), 1120 * ui.unit
        painter = Painter(ui, self._theme, height)
        spread = 1 if ui.reduced_motion else phase(age, 0.1, _FAN_OPENS - 0.1, overshoot)
        x, y = self.box(720, self._rows.fan, 0, 0).topleft
        for index, card in enumerate(_FAN):
            degrees = (index - 3) * _FAN_DEGREES * spread
            across, up = math.sin(math.radians(degrees)), 1 - math.cos(math.radians(degrees))
            pose = Pose(x + radius * across, y + radius * up, height, degrees)
            painter.draw(card, pose._replace(alpha=phase(age, 0.05, 0.2)))
