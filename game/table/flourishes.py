"""The effects of a removal: the gold ten, and a path in light."""

import math
from itertools import pairwise

from game.engine.easing import clamp, overshoot, phase
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.table.cards.pose import centred
from game.table.table import Table
from game.ui import motion
from game.ui.art import sprite_source
from game.ui.context import UiContext
from game.ui.theme import GOLD, HALF, IVORY, NIGHT, TURQUOISE

_MEDAL = 0.7  # of a card's height
_POPS, _FADES = 0.3, 0.35  # shares of an effect's life
# Layers from the bottom up, with their sizes in design units
_BEAM = ((9, NIGHT, HALF), (5, TURQUOISE, 1.0), (2, IVORY, 1.0))
_JOINT = (("fx/glow", 90, TURQUOISE), ("fx/star", 42, NIGHT), ("fx/star", 34, IVORY))


def medal_source(card_height: int) -> ImageSource:
    return sprite_source("ui/ten", *[round(card_height * _MEDAL)] * 2)


def medal(table: Table, at: Point, delay: float) -> None:
    ui, effects, source = table.ui, table.effects, medal_source(table.layout.card_height)

    def draw(spent: float) -> None:
        side = source.width * (1 if ui.reduced_motion else phase(spent, 0, _POPS, overshoot))
        ui.canvas.draw(ui.images.get(source), centred(at, side), 0, clamp((1 - spent) / _FADES))

    effects.ring(at, source.width * 2, GOLD, delay)
    effects.add(delay, motion.MEDAL, draw)


def trace(table: Table, corners: list[Point], delay: float) -> None:
    life = motion.TRACE + motion.MEET.seconds + motion.BURST.seconds

    def draw(spent: float) -> None:
        with table.ui.canvas.faded(clamp((1 - spent) / _FADES)):
            draw_path(table.ui, corners, clamp(spent * life / motion.TRACE))

    table.effects.add(delay, life, draw)


def draw_path(ui: UiContext, corners: list[Point], share: float = 1.0) -> None:
    """A beam along straight legs, for this share of their length."""
    left = share * sum(math.dist(*leg) for leg in pairwise(corners))
    legs = []
    for (x, y), (to_x, to_y) in pairwise(corners):
        length = math.dist((x, y), (to_x, to_y))
        done = clamp(left / length)
        if done:
            legs.append((x, y, x + (to_x - x) * done, y + (to_y - y) * done))
        left -= length
    for units, colour, alpha in _BEAM:
        half = ui.px(units)
        for x, y, to_x, to_y in legs:
            size = (abs(to_x - x) + 2 * half, abs(to_y - y) + 2 * half)
            ui.canvas.fill((min(x, to_x) - half, min(y, to_y) - half, *size), colour, alpha)
    joints = [leg[:2] for leg in legs] + [leg[2:] for leg in legs[-1:]]
    for sprite, units, colour in _JOINT:
        side = ui.px(units)
        boxes = [(int(x - side / 2), int(y - side / 2), side, side) for x, y in joints]
        ui.canvas.stamp(ui.art.sprite(sprite, side, side), boxes, tint=colour)
