"""The rockets and bursts of a show, planned ahead and drawn for any moment."""

import random

from game.engine.easing import clamp, ease_out
from game.engine.graphics.canvas import Colour
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.engine.particles import Burst, Spray
from game.table.cards.pose import centred
from game.ui.art import light_source
from game.ui.context import UiContext
from game.ui.theme import FESTIVE, GOLD

NOVA = Spray(count=95, reach=830, size=50, seconds=1.4, hollow=0.35)
_EMBERS = Spray(count=60, reach=330, size=42, seconds=1.6, gravity=110, hollow=0.5, drag=5)
# Between rockets. Over a third of a second, so that nothing flashes too often.
BRISK, STEADY = 0.4, 0.6
_NEAREST, _FURTHEST = 0.16, 0.41  # from the window's top, and from its middle, as shares of it
_CLIMB_SECONDS, _BLOOM_SECONDS = 0.6, 1.0
_SPARK = 48
_TAIL_SPARKS, _TAIL_LAG, _TAIL_HEAD, _TAIL_TAPER = 7, 0.025, 0.8, 0.09
_BLOOM_SIZE, _BLOOM_SINKS, _BLOOM_BRIGHTNESS = 620, 50, 1.7
_BLOOM_DRAWN, _BLOOM_MOST_PIXELS, _BLOOM_DETAIL = 384, 512, 0.3  # it is soft, so it can be scaled


class Fireworks:
    def __init__(self, ui: UiContext, rng: random.Random) -> None:
        self._ui, self._random = ui, rng
        self._bursts: list[tuple[float, str, Burst]] = []
        self._rockets: list[tuple[float, Point, Colour]] = []
        self.sounds: list[tuple[float, str]] = []

    def burst(
        self, t: float, spray: Spray, at: Point, colour: Colour = GOLD, sprite: str = "fx/star"
    ) -> None:
        self._bursts.append((t, sprite, Burst(spray, at, self._ui.unit, colour, self._random)))

    def volley(self, first: float, last: float, gap: float) -> None:
        width, height = self._ui.size
        for index in range(int((last - first) / gap) + 1):
            t = first + index * gap
            aside, down = (self._random.uniform(_NEAREST, _FURTHEST) for _ in range(2))
            at = (width / 2 + (-1) ** index * width * aside, height * down)
            colour = FESTIVE[index % len(FESTIVE)]
            self._rockets.append((t, at, colour))
            self.burst(t, _EMBERS, at, colour, "fx/spark")
            self.sounds += [(t - _CLIMB_SECONDS, "launch"), (t, "firework")]

    def pictures(self) -> list[ImageSource]:
        sprites = {"fx/spark", *(sprite for _when, sprite, _burst in self._bursts)}
        return [*(light_source(name, self._ui.px(_SPARK)) for name in sprites), self._bloom()]

    def _bloom(self) -> ImageSource:
        return light_source("fx/bloom", min(_BLOOM_MOST_PIXELS, self._ui.px(_BLOOM_DRAWN)))

    def draw(self, t: float) -> None:
        ui = self._ui
        for when, at, colour in self._rockets:
            if -_CLIMB_SECONDS < t - when < 0:
                self._draw_climb(1 + (t - when) / _CLIMB_SECONDS, at, colour)
            elif 0 <= t - when < _BLOOM_SECONDS and ui.detail.level > _BLOOM_DETAIL:
                self._draw_bloom((t - when) / _BLOOM_SECONDS, at, colour)
        for when, sprite, burst in self._bursts:
            if 0 <= t - when < burst.seconds:
                image = ui.art.light(sprite, ui.px(_SPARK))
                burst.draw(ui.canvas, image, t - when, ui.detail.level)

    def _draw_climb(self, done: float, at: Point, colour: Colour) -> None:
        ui, size = self._ui, self._ui.px(_SPARK)
        tail = []
        for spark in range(_TAIL_SPARKS):
            below = (ui.size[1] - at[1]) * (1 - max(0, done - spark * _TAIL_LAG)) ** 2
            tail.append(centred((at[0], at[1] + below), size * (_TAIL_HEAD - spark * _TAIL_TAPER)))
        ui.canvas.stamp(ui.art.light("fx/spark", size), tail, tint=colour)

    def _draw_bloom(self, spent: float, at: Point, colour: Colour) -> None:
        ui = self._ui
        sunk = (at[0], at[1] + ui.px(_BLOOM_SINKS) * spent**2)
        box = centred(sunk, ui.px(_BLOOM_SIZE) * ease_out(spent))
        image = ui.images.get(self._bloom())
        ui.canvas.draw(image, box, 0, clamp(_BLOOM_BRIGHTNESS * (1 - spent)), colour)
