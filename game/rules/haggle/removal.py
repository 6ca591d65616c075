"""A removal as charms and house rules read it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import Card, Suit
from game.rules.haggle.faces import Face
from game.rules.haggle.grid import COLUMNS, around


class Removal(NamedTuple):
    """One, two or three cards, with all that a charm may ask about them."""

    cards: tuple[Card, ...]  # in reading order
    cells: tuple[int, ...]
    faces: tuple[Face, ...]
    ranks: tuple[int, ...]  # as they count, the lowest first
    low: int
    suits: tuple[Suit, ...]  # each that a card counts as
    shared: frozenset[Suit]  # those that all its cards count as
    is_pair: bool  # three cards count as one
    is_one_suit: bool  # and a pair
    columns_apart: int  # at most
    rows_apart: int
    place: int  # its cells
    around: int  # its cells and those that touch them


Link = Callable[[Removal, Removal], object]  # whether a removal follows on from the one before
_COLOURS = {suit: [each for each in Suit if each.is_red == suit.is_red] for suit in Suit}


@lru_cache(maxsize=4096)  # most of a table's removals outlast the next move
def removal_of(faces: tuple[Face, ...], cells: tuple[int, ...], by_colour: bool) -> Removal:
    cards, ranks, suits, shared = _of_faces(faces, by_colour)
    is_pair = len(cards) > 1
    is_one_suit = is_pair and bool(shared)
    return Removal(
        cards, cells, faces, ranks, ranks[0], suits, shared, is_pair, is_one_suit, *_of_cells(cells)
    )


@lru_cache(maxsize=4096)
def _of_faces(
    faces: tuple[Face, ...], by_colour: bool
) -> tuple[tuple[Card, ...], tuple[int, ...], tuple[Suit, ...], frozenset[Suit]]:
    counted = (_COLOURS[face.card.suit] if by_colour else face.suits for face in faces)
    return (
        tuple(face.card for face in faces),
        tuple(sorted(face.rank for face in faces)),
        tuple(suit for face in faces for suit in face.suits),
        frozenset(Suit).intersection(*counted),
    )


@lru_cache(maxsize=4096)
def _of_cells(cells: tuple[int, ...]) -> tuple[int, int, int, int]:
    columns, near = [cell % COLUMNS for cell in cells], 0
    for cell in cells:
        near |= around(cell)
    rows_apart = cells[-1] // COLUMNS - cells[0] // COLUMNS
    return max(columns) - min(columns), rows_apart, sum(1 << cell for cell in cells), near


def streak(removal: Removal, earlier: Sequence[Removal], link: Link) -> int:
    """How many links in a row lead up to this removal."""
    count = 0
    for before in reversed(earlier):
        if not link(before, removal):
            break
        count, removal = count + 1, before
    return count
