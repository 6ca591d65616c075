"""A path in light, along straight legs."""

import math
from itertools import pairwise
from typing import NamedTuple

from game.engine.easing import clamp
from game.engine.graphics.canvas import Colour
from game.engine.input import Point
from game.ui.context import UiContext
from game.ui.theme import HALF, IVORY, NIGHT, TURQUOISE


class Stroke(NamedTuple):
    """How a path is drawn: layers from the bottom up, with their sizes in design units."""

    legs: tuple[tuple[int, Colour, float], ...]  # half the width, colour and opacity
    joints: tuple[tuple[str, int, Colour], ...]


THREAD = Stroke(
    ((9, NIGHT, HALF), (5, TURQUOISE, 1.0), (2, IVORY, 1.0)),
    (("fx/glow", 90, TURQUOISE), ("fx/star", 42, NIGHT), ("fx/star", 34, IVORY)),
)


def draw_path(
    ui: UiContext, corners: list[Point], share: float = 1.0, stroke: Stroke = THREAD
) -> None:
    """A beam along straight legs, for this share of their length."""
    left = share * sum(math.dist(*leg) for leg in pairwise(corners))
    legs = []
    for (x, y), (to_x, to_y) in pairwise(corners):
        length = math.dist((x, y), (to_x, to_y))
        done = clamp(left / length)
        if done:
            legs.append((x, y, x + (to_x - x) * done, y + (to_y - y) * done))
        left -= length
    for units, colour, alpha in stroke.legs:
        half = ui.px(units)
        for x, y, to_x, to_y in legs:
            size = (abs(to_x - x) + 2 * half, abs(to_y - y) + 2 * half)
            ui.canvas.fill((min(x, to_x) - half, min(y, to_y) - half, *size), colour, alpha)
    joints = [leg[:2] for leg in legs] + [leg[2:] for leg in legs[-1:]]
    for sprite, units, colour in stroke.joints:
        side = ui.px(units)
        boxes = [(int(x - side / 2), int(y - side / 2), side, side) for x, y in joints]
        ui.canvas.stamp(ui.art.sprite(sprite, side, side), boxes, tint=colour)
