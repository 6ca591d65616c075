"""Cards and courts fall into gaps."""

from dataclasses import dataclass, replace

from game.rules.cards import Card
from game.rules.events import Event, GameEvent
from game.rules.four_by_ten import FourByTen
from game.rules.moves import Move
from game.rules.state import State
from game.rules.twists.mirrors import Mirrors
from game.rules.twists.small import Walled

Cells = tuple[Card | None, ...]


@dataclass(frozen=True, slots=True)
class Fell(GameEvent):
    card: Card
    start: int
    cell: int


def settled(cells: Cells, columns: int) -> Cells:
    """With every card as low in its column as it can go."""
    after = list(cells)
    for column in range(columns):
        after[column::columns] = sorted(cells[column::columns], key=bool)
    return tuple(after)


class Falling(FourByTen):
    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        after, events = super()._apply(move)
        cells = settled(after.cells, self.columns)
        for cell, card in enumerate(cells):
            if card and card != after.cells[cell]:
                events.append(Fell(card, after.cells.index(card), cell))
        return replace(after, cells=cells), events


class Tiles(Falling, Walled):
    """Blockade with no lane, in which everything falls."""


class Comets(Falling, Mirrors):
    """Partners join by a beam, and they and the mirrors fall."""
