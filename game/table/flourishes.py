"""The effects of a removal: the gold ten, and a path in light."""

from game.engine.easing import clamp, overshoot, phase
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.table.cards.pose import centred
from game.table.strokes import draw_path
from game.table.table import Table
from game.ui import motion
from game.ui.art import sprite_source
from game.ui.theme import GOLD

_MEDAL = 0.7  # of a card's height
_POPS, _FADES = 0.3, 0.35  # shares of an effect's life


def medal_source(card_height: int) -> ImageSource:
    return sprite_source("ui/ten", *[round(card_height * _MEDAL)] * 2)


def medal(table: Table, at: Point, delay: float) -> None:
    ui, effects, source = table.ui, table.effects, medal_source(table.layout.card_height)

    def draw(spent: float) -> None:
        side = source.width * (1 if ui.reduced_motion else phase(spent, 0, _POPS, overshoot))
        ui.canvas.draw(ui.images.get(source), centred(at, side), 0, clamp((1 - spent) / _FADES))

    effects.ring(at, source.width * 2, GOLD, delay)
    effects.add(delay, motion.MEDAL, draw)


def trace(table: Table, corners: list[Point], delay: float, seconds: float = motion.TRACE) -> None:
    life = seconds + motion.MEET.seconds + motion.BURST.seconds

    def draw(spent: float) -> None:
        with table.ui.canvas.faded(clamp((1 - spent) * life / motion.TRACE_FADES)):
            draw_path(table.ui, corners, clamp(spent * life / seconds), table.setup.stroke)

    table.effects.add(delay, life, draw)
