"""The rockets and bursts of a show, planned ahead and drawn for any moment."""

import random

from game.engine.easing import clamp, ease_out
from game.engine.graphics.canvas import Colour
from game.engine.input import Point
from game.engine.particles import Burst, Spray
from game.ui.context import UiContext
from game.ui.theme import FESTIVE

_EMBERS = Spray(count=60, reach=330, size=42, seconds=1.6, gravity=110, hollow=0.5, drag=5)
_CLIMB_SECONDS = 0.6
_BLOOM_SECONDS = 1.0
_BLOOM_SIZE = 620
_BLOOM_DETAIL = 0.3


class Fireworks:
    def __init__(self, ui: UiContext, rng: random.Random) -> None:
        self._ui = ui
        self._random = rng
        self._bursts: list[tuple[float, str, Burst]] = []
        self._rockets: list[tuple[float, Point, Colour]] = []
        self.sounds: list[tuple[float, str]] = []

    def burst(self, t: float, spray: Spray, at: Point, colour: Colour, sprite: str) -> None:
        self._bursts.append((t, sprite, Burst(spray, at, self._ui.unit, colour, self._random)))

    def volley(self, first: float, last: float, gap: float) -> None:
        """Keep `gap` over a third of a second, so that nothing flashes too often."""
        width, height = self._ui.size
        for index in range(int((last - first) / gap) + 1):
            t = first + index * gap
            across = 0.5 + (-1) ** index * self._random.uniform(0.16, 0.4)
            at = (width * across, height * self._random.uniform(0.16, 0.42))
            colour = FESTIVE[index % len(FESTIVE)]
            self._rockets.append((t, at, colour))
            self.burst(t, _EMBERS, at, colour, "fx/spark")
            self.sounds += [(t - _CLIMB_SECONDS, "launch"), (t, "firework")]

    def draw(self, t: float) -> None:
        ui = self._ui
        for when, at, colour in self._rockets:
            if -_CLIMB_SECONDS < t - when < 0:
                self._draw_climb(1 + (t - when) / _CLIMB_SECONDS, at, colour)
            elif 0 <= t - when < _BLOOM_SECONDS and ui.detail.level > _BLOOM_DETAIL:
                self._draw_bloom((t - when) / _BLOOM_SECONDS, at, colour)
        for when, sprite, burst in self._bursts:
            if 0 <= t - when < burst.seconds:
                image = ui.art.light(sprite, ui.px(48))
                burst.draw(ui.canvas, image, t - when, ui.detail.level)

    def _draw_climb(self, done: float, at: Point, colour: Colour) -> None:
        ui, size = self._ui, self._ui.px(48)
        tail = []
        for spark in range(7):
            side = size * (0.8 - spark * 0.09)
            below = (1 - max(0, done - spark * 0.025)) ** 2
            tail.append((at[0] - side / 2, at[1] + (ui.size[1] - at[1]) * below, side, side))
        ui.canvas.stamp(ui.art.light("fx/spark", size), tail, tint=colour)

    def _draw_bloom(self, spent: float, at: Point, colour: Colour) -> None:
        ui = self._ui
        side = ui.px(_BLOOM_SIZE) * (0.1 + 0.9 * ease_out(spent))
        box = (at[0] - side / 2, at[1] - side / 2 + ui.px(50) * spent**2, side, side)
        image = ui.art.light("fx/bloom", min(512, ui.px(384)))
        ui.canvas.draw(image, box, 0, clamp(1.7 * (1 - spent)), colour)
