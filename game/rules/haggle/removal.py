"""A removal as charms and house rules read it. A set of cells is an int, with bit 0 first."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.cards import Card, Suit

COLUMNS, ROWS = 10, 4


class Removal(NamedTuple):
    """A ten or a pair, with all that a charm may ask about it."""

    cards: tuple[Card, ...]  # in reading order
    cells: tuple[int, ...]
    low: int  # the lowest rank
    suits: tuple[Suit, ...]
    suit: Suit | None  # the one that all its cards count as, if there is one
    is_pair: bool
    columns_apart: int
    rows_apart: int
    place: int  # its cells
    around: int  # its cells and those that touch them

    @property
    def is_one_suit(self) -> bool:
        return self.is_pair and self.suit is not None


Link = Callable[[Removal, Removal], object]  # whether a removal follows on from the one before


@lru_cache(maxsize=1024)  # most of a table's removals outlast the next move
def removal_of(cards: tuple[Card, ...], cells: tuple[int, ...], by_colour: bool) -> Removal:
    first, last = cards[0], cards[-1]
    (y0, x0), (y1, x1) = divmod(cells[0], COLUMNS), divmod(cells[-1], COLUMNS)
    suit, other = first.suit, last.suit
    if by_colour:
        suit, other = (Suit.HEARTS if each.is_red else Suit.SPADES for each in (suit, other))
    return Removal(
        cards,
        cells,
        min(first.rank, last.rank),
        (first.suit, last.suit)[: len(cards)],
        suit if suit == other else None,
        len(cards) == 2,
        abs(x1 - x0),
        abs(y1 - y0),
        1 << cells[0] | 1 << cells[-1],
        around(cells[0]) | around(cells[-1]),
    )


@cache
def around(cell: int) -> int:
    """A cell and those that touch it, corners included."""
    y, x = divmod(cell, COLUMNS)
    rows = range(max(y - 1, 0), min(y + 2, ROWS))
    columns = range(max(x - 1, 0), min(x + 2, COLUMNS))
    return sum(1 << row * COLUMNS + column for row in rows for column in columns)


def row_cells(row: int) -> int:
    return ((1 << COLUMNS) - 1) << row * COLUMNS


INNER = sum(1 << y * COLUMNS + x for y in range(1, ROWS - 1) for x in range(1, COLUMNS - 1))


def streak(removal: Removal, earlier: Sequence[Removal], link: Link) -> int:
    """How many links in a row lead up to this removal."""
    count = 0
    for before in reversed(earlier):
        if not link(before, removal):
            break
        count, removal = count + 1, before
    return count
