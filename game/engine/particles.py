"""Bursts of particles whose positions are functions of time, so they cost nothing to update."""

import math
import random
from dataclasses import dataclass

from game.engine.graphics.canvas import Canvas, Colour, Image
from game.engine.input import Point


@dataclass(frozen=True, slots=True)
class Spray:
    """A kind of burst. Lengths are multiplied by the burst's scale."""

    count: int
    reach: float
    size: float
    seconds: float
    gravity: float = 0.0
    hollow: float = 0.2  # the slowest particle's share of the reach
    drag: float = 4.0


class Burst:
    """Particles thrown from one point, as a function of their age."""

    def __init__(
        self, spray: Spray, at: Point, scale: float, colour: Colour, rng: random.Random
    ) -> None:
        self._spray, self._at, self._scale, self._colour = spray, at, scale, colour
        self.seconds = spray.seconds
        self._particles = []
        for _ in range(spray.count):
            angle = rng.uniform(0, math.tau)
            reach = spray.reach * scale * rng.uniform(spray.hollow, 1)
            size = spray.size * scale * rng.uniform(0.5, 1)
            self._particles.append((reach * math.cos(angle), reach * math.sin(angle), size))

    def draw(self, canvas: Canvas, image: Image, age: float, detail: float) -> None:
        spray = self._spray
        spent = age / spray.seconds
        if not 0 <= spent < 1:
            return
        out = 1 - math.exp(-spray.drag * spent)
        x, y = self._at[0], self._at[1] + spray.gravity * self._scale * age * age / 2
        shrink = 1 - 0.6 * spent
        boxes = [
            (x + dx * out - (side := size * shrink + 1) / 2, y + dy * out - side / 2, side, side)
            for dx, dy, size in self._particles[: math.ceil(spray.count * detail)]
        ]
        canvas.stamp(image, boxes, min(1.0, 2.2 * (1 - spent)), self._colour)
