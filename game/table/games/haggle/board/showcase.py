"""A good at work: on a card where it lies, or on cards held up while they are out of sight."""

from collections.abc import Sequence

from game.engine.easing import clamp, ease_in, overshoot
from game.rules import Card
from game.table.cards.pose import ASPECT, Pose, centred
from game.table.table import Table
from game.ui import motion
from game.ui.effects import SPARKS
from game.ui.layout import Box
from game.ui.theme import GOLD, PAD

_GOOD, _RING, _APART, _CORNER = 0.55, 1.5, 0.8, (0.3, -0.42)  # in card heights
_POP, _GOING = 0.2, 0.3  # the shares of its life in which a picture comes, and goes


def touch_with(table: Table, good: str, card: Pose, delay: float) -> None:
    ui, side = table.ui, round(table.layout.card_height * _GOOD)
    at = card.x + card.height * _CORNER[0], card.y + card.height * _CORNER[1]

    def draw(spent: float) -> None:
        grown = 1.0 if ui.reduced_motion else overshoot(clamp(spent / _POP))
        image = ui.art.sprite(f"goods/{good}", side, side)
        ui.canvas.draw(image, centred(at, side * grown), alpha=clamp((1 - spent) / _GOING))

    table.effects.ring(card[:2], card.height * _RING, GOLD, delay)
    table.effects.burst(SPARKS, card[:2], GOLD, delay)
    table.effects.add(delay, motion.GOOD_STAYS, draw)


def show_off(
    table: Table, good: str, cards: Sequence[Card], delay: float, leaves: bool = False
) -> None:
    """In a row, in the middle of the table. One that `leaves` the deck shrinks away."""
    ui, height, (x, y) = table.ui, table.layout.card_height, table.layout.mat.center
    lefts = (x + (place - (len(cards) - 1) / 2) * height * _APART for place in range(len(cards)))
    poses = [Pose(left, y, height) for left in lefts]
    width = height * ((len(cards) - 1) * _APART + ASPECT)
    plaque = Box(map(round, centred((x, y), width, height)), ui.unit).pad(-PAD)

    def draw(spent: float) -> None:
        going = clamp(1 - (1 - spent) / (2 * _GOING))
        size = 1 - ease_in(going) if leaves and not ui.reduced_motion else 1
        with ui.canvas.faded(min(clamp(2 * spent / _POP), clamp((1 - spent) / _POP))):
            ui.frame("ui/plaque", plaque)
            for card, pose in zip(cards, poses, strict=True):
                table.painter.draw(card, pose._replace(height=height * size))

    table.effects.add(delay, motion.SHOWCASE, draw)
    touch_with(table, good, poses[-1], delay)
