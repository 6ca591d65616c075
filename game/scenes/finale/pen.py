"""Draws in units from a point of the sky, with pictures that are named ahead."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.graphics.canvas import WHITE, Colour
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.engine.particles import Burst
from game.ui.art import light_source, sprite_source
from game.ui.context import UiContext


class Prop(NamedTuple):
    """A square sprite and its side. Without a GPU it is quickest at that size, and upright."""

    sprite: str
    side: float
    shines: bool = False  # it adds its light to what is behind it

    def source(self, unit: float) -> ImageSource:
        side = max(1, round(self.side * unit))
        if self.shines:
            return light_source(self.sprite, side)
        return sprite_source(self.sprite, side, side)


def polar(radius: float, turns: float) -> Point:
    """Clockwise from the top."""
    return radius * math.sin(math.tau * turns), -radius * math.cos(math.tau * turns)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Pen(NamedTuple):
    """`origin` is in pixels, and `unit` is the pixels to one of its units."""

    ui: UiContext
    origin: Point
    unit: float

    @property
    def reach(self) -> float:
        """Half the window's width."""
        return self.ui.size[0] / 2 / self.unit

    def pixel(self, at: Point) -> Point:
        return self.origin[0] + at[0] * self.unit, self.origin[1] + at[1] * self.unit

    def thinned(self, count: int) -> int:
        return math.ceil(count * (1 + self.ui.detail.level) / 2)

    def draw(
        self,
        prop: Prop,
        at: Point = (0, 0),
        alpha: float = 1,
        scale: float = 1,
        angle: float = 0,
        tint: Colour = WHITE,
    ) -> None:
        if alpha > 0 and scale > 0:
            image, (x, y) = self.ui.images.get(prop.source(self.unit)), self.pixel(at)
            side = image.width * scale
            self.ui.canvas.draw(image, (x - side / 2, y - side / 2, side, side), angle, alpha, tint)

    def draw_below(self, prop: Prop, edge: float) -> None:
        """Only what lies below a line."""
        image, (x, y) = self.ui.images.get(prop.source(self.unit)), self.origin
        side = image.width
        cut = max(0, round(side / 2 + edge * self.unit))
        box = (x - side / 2, y - side / 2 + cut, side, side - cut)
        self.ui.canvas.draw(image, box, part=(0, cut, side, side - cut))

    def stamp(
        self, prop: Prop, spots: Iterable[Point], tint: Colour = WHITE, alpha: float = 1
    ) -> None:
        if alpha > 0:
            image, unit = self.ui.images.get(prop.source(self.unit)), self.unit
            side = image.width
            left, top = self.origin[0] - side / 2, self.origin[1] - side / 2
            boxes = ((left + x * unit, top + y * unit, side, side) for x, y in spots)
            self.ui.canvas.stamp(image, boxes, alpha, tint)

    def bar(self, start: Point, end: Point, width: float, colour: Colour, alpha: float) -> None:
        """A level or an upright line."""
        (left, right), (top, bottom) = map(sorted, zip(*map(self.pixel, (start, end)), strict=True))
        thick = max(1, width * self.unit)
        box = (left - thick / 2, top - thick / 2, right - left + thick, bottom - top + thick)
        self.ui.canvas.fill(box, colour, alpha)

    def burst(self, burst: Burst, prop: Prop, age: float) -> None:
        if 0 <= age < burst.seconds and not self.ui.reduced_motion:
            image = self.ui.images.get(prop.source(self.unit))
            burst.draw(self.ui.canvas, image, age, self.ui.detail.level)
