"""Rows under headings, in as many columns as a sheet has room for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, pairwise
from typing import NamedTuple

from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BRASS, GOLD, HAIR, HEADING, ICON, LARGE, MARGIN, PAD, TIGHT
from game.ui.widgets import Block, Label, Picture, Widget

_HEADING = HEADING.sized(LARGE)
_NARROWEST, _MOST = 520, 3  # a column's width, and the number of columns


class Row(NamedTuple):
    height: float  # all rows shrink alike when there are too many
    fill: Callable[[Box], Iterable[Widget]]


def section(title: str, icon: str, *rows: Row) -> list[Row]:
    def heading(box: Box) -> Iterator[Widget]:
        line, rule = box.sized(None, _HEADING.line + TIGHT, At.BOTTOM).column(FILL, HAIR, gap=0)
        picture, words = line.row(ICON, FILL)
        yield Picture(picture.square(ICON), f"icons/{icon}", GOLD)
        yield Label(words, title, _HEADING, LEFT)
        yield Block(rule, BRASS)

    return [Row(_HEADING.line + PAD, heading), Row(TIGHT, lambda _box: ()), *rows]


def in_columns(box: Box, sections: Sequence[list[Row]]) -> Iterator[Widget]:
    """In their order, and parted where the columns come out most even."""
    count = 1 if box.is_tall else min(int(box.units[0] // _NARROWEST), _MOST)
    ways = (
        [[*chain(*sections[start:end])] for start, end in pairwise((0, *cuts, len(sections)))]
        for cuts in combinations(range(1, len(sections)), count - 1)
    )
    columns = min(ways, key=lambda way: max(map(_height, way)))
    tallest = max(map(_height, columns))
    for place, rows in zip(box.grid(count, 1, MARGIN + PAD), columns, strict=True):
        heights = (row.height for row in rows)
        lines = place.column(*heights, tallest - _height(rows), gap=0, at=At.TOP)
        for row, line in zip(rows, lines, strict=False):
            yield from row.fill(line)


def _height(rows: list[Row]) -> float:
    return sum(row.height for row in rows)
