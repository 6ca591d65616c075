"""Cards that fall into the gaps below them."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.cards import Card
from game.rules.events import GameEvent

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


def falls(before: Sequence[Card | None], after: Sequence[Card | None]) -> list[Fell]:
    moved = ((cell, card) for cell, card in enumerate(after) if card and card != before[cell])
    return [Fell(card, before.index(card), cell) for cell, card in moved]
