"""A good at work: on a card where it lies, or on cards held up while they are out of sight."""

from collections.abc import Callable, Iterator, Sequence

from game.engine.easing import clamp, ease_in, overshoot
from game.rules import Card, Move
from game.table.cards.pose import ASPECT, Pose, centred
from game.table.table import Table, TablePart
from game.ui import motion
from game.ui.effects import SPARKS, Effects
from game.ui.layout import Box
from game.ui.theme import GOLD, PAD
from game.ui.widgets import Drawing, Widget

_GOOD, _RING, _APART, _CORNER = 0.55, 1.5, 0.8, (0.3, -0.42)  # in card heights
_POP, _GOING = 0.2, 0.3  # the shares of its life in which a picture comes, and goes


class Showcase(TablePart):
    """Its effects are a layer of their own, over the shop's buttons."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._effects = Effects(self.ui)

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        yield Drawing(self.table.area("caption"), lambda box: self._effects.draw())

    def hurry(self) -> None:
        self._effects.clear()

    def touch(self, good: str, card: Pose, delay: float) -> None:
        ui, side = self.ui, round(self.table.layout.card_height * _GOOD)
        at = card.x + card.height * _CORNER[0], card.y + card.height * _CORNER[1]

        def draw(spent: float) -> None:
            grown = 1.0 if ui.reduced_motion else overshoot(clamp(spent / _POP))
            image = ui.art.sprite(f"goods/{good}", side, side)
            ui.canvas.draw(image, centred(at, side * grown), alpha=clamp((1 - spent) / _GOING))

        self._effects.ring(card[:2], card.height * _RING, GOLD, delay)
        self._effects.burst(SPARKS, card[:2], GOLD, delay)
        self._effects.add(delay, motion.GOOD_STAYS, draw)

    def hold_up(self, good: str, cards: Sequence[Card], delay: float, leaves: bool = False) -> None:
        """In a row, in the middle of the table. One that `leaves` the deck shrinks away."""
        ui, table = self.ui, self.table
        height, (x, y), spread = table.layout.card_height, table.layout.mat.center, len(cards) - 1
        poses = [
            Pose(x + (at - spread / 2) * height * _APART, y, height) for at in range(len(cards))
        ]
        row = centred((x, y), height * (spread * _APART + ASPECT), height)
        plaque = Box(map(round, row), ui.unit).pad(-PAD)

        def draw(spent: float) -> None:
            going = clamp(1 - (1 - spent) / (2 * _GOING))
            size = 1 - ease_in(going) if leaves and not ui.reduced_motion else 1
            with ui.canvas.faded(min(clamp(2 * spent / _POP), clamp((1 - spent) / _POP))):
                ui.frame("ui/plaque", plaque)
                for card, pose in zip(cards, poses, strict=True):
                    table.painter.draw(card, pose._replace(height=height * size))

        self._effects.clear()
        self._effects.add(delay, motion.SHOWCASE, draw)
        self.touch(good, poses[-1], delay)
