"""Short-lived decoration: sparks, rings and rising numbers. Nothing depends on it."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.easing import clamp, ease_out, overshoot
from game.engine.graphics.canvas import Colour
from game.engine.input import Point
from game.engine.particles import Burst, Spray
from game.ui import motion
from game.ui.context import UiContext
from game.ui.theme import GOLD, Style

SPARKS = Spray(count=14, reach=190, size=28, seconds=0.6, gravity=420, hollow=0.45)
FLOURISH = Spray(count=44, reach=340, size=34, seconds=1.0, gravity=300)


class _Effect(NamedTuple):
    start: float
    end: float
    draw: Callable[[float], None]  # given the share of its life that has passed


class Effects:
    """A layer of effects, each a function of its age."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self._effects: list[_Effect] = []
        self._popups: dict[Point, list[float]] = {}  # when those at each spot start

    def add(self, delay: float, seconds: float, draw: Callable[[float], None]) -> None:
        timeline = self._ui.timeline
        effect = _Effect(timeline.after(delay), timeline.after(delay + seconds), draw)
        self._effects = [kept for kept in self._effects if kept.end > timeline.shown] + [effect]
        timeline.request_redraw(effect.end)

    def clear(self) -> None:
        self._effects, self._popups = [], {}

    def draw(self) -> None:
        now = self._ui.timeline.shown
        for start, end, draw in self._effects:
            if start <= now < end:
                draw((now - start) / (end - start))

    def burst(
        self,
        spray: Spray,
        at: Point,
        colour: Colour = GOLD,
        delay: float = 0.0,
        sprite: str = "fx/star",
    ) -> None:
        ui = self._ui
        if ui.reduced_motion:
            return
        burst = Burst(spray, at, ui.unit, colour, ui.random)

        def draw(spent: float) -> None:
            # Not additive: added light can't be seen over ivory cards.
            image = ui.art.sprite(sprite, ui.px(48), ui.px(48))
            burst.draw(ui.canvas, image, spent * spray.seconds, ui.detail.level)

        self.add(delay, spray.seconds, draw)

    def ring(self, at: Point, size: float, colour: Colour = GOLD, delay: float = 0.0) -> None:
        ui = self._ui

        def draw(spent: float) -> None:
            side = size * (0.35 + 0.65 * ease_out(spent))
            box = (at[0] - side / 2, at[1] - side / 2, side, side)
            ui.canvas.draw(ui.art.light("fx/ring", ui.px(256)), box, 0, 1 - spent, colour)

        if not ui.reduced_motion:
            self.add(delay, motion.MEDAL, draw)

    def popup(self, text: str, style: Style, at: Point, delay: float = 0.0) -> None:
        """Text that pops, rises and fades, and stays inside the window."""
        ui = self._ui
        starts = self._popups.setdefault(at, [])
        starts.append(ui.timeline.after(delay))
        following = len(starts)

        def draw(spent: float) -> None:
            if following < len(starts) and starts[following] <= ui.timeline.shown:
                return  # a later one has taken this spot
            image = ui.text.image(text, style)
            grown = 1.0 if ui.reduced_motion else overshoot(clamp(spent * 5))
            width, height = image.width * grown, image.height * grown
            x = clamp(at[0] - width / 2, 0, ui.size[0] - width)
            y = max(0.0, at[1] - height / 2 - ui.px(64) * ease_out(spent))
            ui.canvas.draw(image, (x, y, width, height), alpha=clamp((1 - spent) * 3))

        self.add(delay, motion.POPUP, draw)
