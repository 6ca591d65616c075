"""The title: logo, lanterns, a fan of cards and the way in."""

import math
from collections.abc import Callable, Iterator

from game.engine.easing import overshoot, phase
from game.engine.input import Input
from game.engine.rasteriser import ImageSource
from game.engine.timeline import STEP
from game.rules import MODES, parse_card
from game.scenes.base.context import Context
from game.scenes.base.screen import Screen
from game.table.cards.painter import Painter, card_source
from game.table.cards.pose import Pose
from game.table.games import mode_title
from game.text import _
from game.ui import motion
from game.ui.art import sprite_source
from game.ui.backdrop import backdrop_sources
from game.ui.context import unit_for
from game.ui.lanterns import Hook, Lanterns
from game.ui.theme import BUTTON, INK, TAG
from game.ui.widgets import Button, Label, Picture, Widget

_LOGO = (1048, 400)
_FAN = [parse_card(name) for name in ("JC", "QD", "KC", "JH", "KS", "QH", "AS")]
_FAN_HEIGHT = 266
_FAN_DEGREES = 7.5
_FAN_OPENS = 0.9
# From the middle, in design units. The outer ones show only in a wide window.
_HOOKS = (
    Hook(-632, 190, 230, 1),
    Hook(632, 150, 230, 3),
    Hook(-830, 60, 190, 2),
    Hook(835, 250, 180, 2),
    Hook(-1090, 200, 210, 3),
    Hook(1100, 90, 210, 1),
)


def logo_source(size: tuple[int, int]) -> ImageSource:
    return sprite_source("title/logo", *(round(side * unit_for(size)) for side in _LOGO))


class Title(Screen):
    name = "title"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._unfinished = self.store.saves.unfinished()
        self.default = "continue" if self._unfinished else "play"
        self._lanterns = Lanterns(self.ui)
        self._began = self.ui.timeline.now
        self._alone = 0.0
        self.ui.timeline.request_redraw(self._began + _FAN_OPENS)

    def build(self) -> Iterator[Widget]:
        box, routes, game = self.box, self.routes, self._unfinished
        self._hang_lanterns()
        yield Picture(box(196, 22, *_LOGO), "title/logo")
        if game:
            content: list[Widget] = [
                Label(box(380, 826, 330, 48), _("Continue"), BUTTON.sized(38).coloured(INK)),
                Label(box(380, 872, 330, 28), mode_title(game.mode).upper(), TAG.coloured(INK)),
            ]
            place = box(370, 816, 350, 96)
            yield Button(
                "continue", place, lambda: routes.resume(game), primary=True, content=content
            )
        place = box(736, 816, 334, 96) if game else box(540, 816, 360, 96)
        yield Button("play", place, routes.select, _("Play"), "play", primary=not game)
        yield Button("journey", box(540, 730, 360, 76), routes.journey, _("Journey"), "map")
        mode = game.mode if game else next(iter(MODES.values()))
        for index, (name, label, action) in enumerate(
            (
                ("help", _("How to play"), lambda: routes.help(mode)),
                ("stats", _("Statistics"), lambda: routes.statistics(mode)),
                ("settings", _("Settings"), routes.settings),
                ("quit", _("Quit"), self.shell.quit),
            )
        ):
            place = box(433 + index * 146, 930, 136, 88)
            yield Button(name, place, action, label.upper(), name, stacked=True)

    def arrange(self) -> None:
        super().arrange()
        theme, height = self.context.theme, self.ui.px(_FAN_HEIGHT)
        fan = [card_source(theme.face_sprite(card), height) for card in _FAN]
        self.ui.images.preload([logo_source(self.ui.size), *fan, *backdrop_sources(self.ui.size)])

    def _hang_lanterns(self) -> None:
        unit, middle = self.ui.unit, self.ui.size[0] / 2
        top = self.box(0, 0, 1, 1).top
        self._lanterns.hooks = [
            Hook(middle + x * unit, top + drop * unit, height * unit, kind)
            for x, drop, height, kind in _HOOKS
            if (abs(x) + 70) * unit < middle
        ]

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {"f1": lambda: self.activate("help")}

    def back(self) -> None:
        self.focus.spot = self.buttons["quit"].rect.center

    def handle(self, event: Input) -> None:
        self._alone = 0.0
        super().handle(event)

    def update(self) -> None:
        timeline = self.ui.timeline
        if not self.ui.focused:
            return
        if timeline.tick % 60 == 0:
            self._lanterns.nudge()
        self._alone += STEP
        if self._alone > motion.ATTRACT_AFTER:
            self.routes.attract()

    def paint(self) -> None:
        self._lanterns.draw()
        self._paint_fan()
        super().paint()

    def _paint_fan(self) -> None:
        ui = self.ui
        age = ui.timeline.shown - self._began
        if age <= 0.05:
            return  # the first frame doesn't wait for the cards
        height, radius = ui.px(_FAN_HEIGHT), 980 * ui.unit
        painter = Painter(ui, self.context.theme, height)
        spread = 1 if ui.reduced_motion else phase(age, 0.1, _FAN_OPENS - 0.1, overshoot)
        x, y = self.box(720, 580, 0, 0).topleft
        for index, card in enumerate(_FAN):
            degrees = (index - 3) * _FAN_DEGREES * spread
            across, up = math.sin(math.radians(degrees)), 1 - math.cos(math.radians(degrees))
            pose = Pose(x + radius * across, y + radius * up, height, degrees)
            painter.draw(card, pose._replace(alpha=phase(age, 0.05, 0.2)))
