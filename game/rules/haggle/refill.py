"""Filling the gaps that cards leave."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.events import Event, Refilled
from game.rules.gravity import Cells, Fell, falls, settled
from game.rules.haggle.grid import COLUMNS


class Refill(NamedTuple):
    cells: Cells
    stock: tuple[Card, ...]
    fell: list[Fell]
    landed: list[Refilled]

    @property
    def events(self) -> list[Event]:
        return [*self.fell, *self.landed]


def refill(cells: Cells, stock: tuple[Card, ...], gaps: Sequence[int], falling: bool) -> Refill:
    """The stock's cards go to the gaps in order. Where cards fall, each tops its gap's column."""
    emptied = list(cells)
    for gap in gaps:
        emptied[gap] = None
    after, fell, landed = emptied, [], []
    if falling:
        after = list(settled(tuple(emptied), COLUMNS))
        fell = falls(emptied, after)
    for gap, card in zip(gaps, stock, strict=False):
        column = gap % COLUMNS
        cell = column + COLUMNS * (after[column::COLUMNS].count(None) - 1) if falling else gap
        after[cell] = card
        landed.append(Refilled(card, cell))
    return Refill(tuple(after), stock[len(gaps) :], fell, landed)
