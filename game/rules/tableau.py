"""How a deal number becomes cards on a table: by a shuffle, or from a book of set layouts."""

from dataclasses import dataclass
from itertools import filterfalse
from typing import NamedTuple

from game.rules.cards import DECK, Card, check_deal, shuffled

_BY_NAME = {str(card): card for card in DECK}


class Tableau(NamedTuple):
    """Where the cards lie. These are a `State`'s first fields."""

    columns: int
    cells: tuple[Card | None, ...]
    stock: tuple[Card, ...] = ()
    waste: tuple[Card, ...] = ()
    foundations: tuple[Card, ...] = ()

    @classmethod
    def dealt(
        cls, deck: tuple[Card, ...], columns: int, rows: int, starters: tuple[Card, ...]
    ) -> "Tableau":
        """`starters` go to the foundations. A short deck leaves the last cells empty."""
        rest, size = tuple(filterfalse(set(starters).__contains__, deck)), columns * rows
        gaps = (None,) * (size - len(rest))
        return cls(columns, rest[:size] + gaps, rest[size:], foundations=starters)

    def __str__(self) -> str:
        """As a `Book` has it."""
        piles = self.cells, self.stock, self.waste
        written = (" ".join(str(card or "..") for card in pile) for pile in piles)
        return " | ".join(written).strip(" |")


@dataclass(frozen=True, slots=True)
class Shuffle:
    """The deck, or a part of it, in the order that the whole deck has for that number."""

    cards: frozenset[Card] = frozenset(DECK)

    def tableau(self, number: int, columns: int, rows: int, starters: tuple[Card, ...]) -> Tableau:
        deck = tuple(filter(self.cards.__contains__, shuffled(number)))
        return Tableau.dealt(deck, columns, rows, starters)


@dataclass(frozen=True, slots=True)
class Book:
    """Set layouts, which the deal numbers go round and round. Once released, it never changes.

    A layout is its cells in reading order, with `..` for a gap. The stock, the waste and the
    foundations may follow, each after a `|` and top card first: `2C .. 3D 2D | 3C | | AC AD`.
    """

    layouts: tuple[str, ...]

    def tableau(self, number: int, columns: int, rows: int, starters: tuple[Card, ...]) -> Tableau:
        check_deal(number)
        layout = self.layouts[(number - 1) % len(self.layouts)]
        grid, *piles = map(str.split, layout.split("|"))
        if len(grid) != columns * rows:
            raise ValueError(f"the layout '{layout}' doesn't fill {columns} by {rows} cells")
        cells = tuple(None if name == ".." else _BY_NAME[name] for name in grid)
        tableau = Tableau(columns, cells, *(tuple(map(_BY_NAME.__getitem__, p)) for p in piles))
        return tableau._replace(foundations=tableau.foundations or starters)
