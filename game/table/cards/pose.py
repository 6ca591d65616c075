"""Where and how one card is drawn."""

import math
from typing import NamedTuple

from pygame import Rect

from game.engine.graphics.canvas import Box
from game.engine.input import Point

ASPECT = 5 / 7
GRID_Z = 60.0  # of a card lying in its cell, which is above every pile
AIRBORNE = 200.0  # a card whose z is above this is off the table


def card_size(height: float) -> tuple[int, int]:
    whole = max(1, round(height))
    return round(whole * ASPECT), whole


def centred(at: Point, width: float, height: float | None = None) -> Box:
    """Square, unless it is given a height."""
    height = width if height is None else height
    return at[0] - width / 2, at[1] - height / 2, width, height


class Pose(NamedTuple):
    """A card's place, size and turn at one moment."""

    x: float = 0.0  # of the middle, in pixels
    y: float = 0.0
    height: float = 0.0
    angle: float = 0.0
    face: float = 1.0  # 0 is face down; between, it is turning over
    lift: float = 0.0  # 0 on the table to 1 in the air
    alpha: float = 1.0
    stone: float = 0.0  # how far a blocker has turned to stone
    z: float = 0.0

    @classmethod
    def on(cls, box: Rect, face: float = 1.0, stone: float = 0.0, z: float = 0.0) -> "Pose":
        x, y = box.left + box.width / 2, box.top + box.height / 2
        return cls(x, y, box.height, face=face, stone=stone, z=z)

    @classmethod
    def fanned(cls, pivot: Point, reach: float, degrees: float, height: float) -> "Pose":
        """On a spoke from the pivot, clockwise from upright."""
        turn = math.radians(degrees)
        x, y = pivot[0] + reach * math.sin(turn), pivot[1] - reach * math.cos(turn)
        return cls(x, y, height, degrees)

    @property
    def rect(self) -> Rect:
        width, height = card_size(self.height)
        return Rect(round(self.x - width / 2), round(self.y - height / 2), width, height)

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose._make([a + (b - a) * share for a, b in zip(self, other, strict=True)])


def arc(height: float, rise: float = 0.0, turn: float = 0.0) -> Pose:
    """What a flight adds at its middle to a card of this height."""
    return Pose(0, -height * rise, height * 0.1, turn, 0, 1, 0, 0, 50 * AIRBORNE)
