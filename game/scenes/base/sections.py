"""Rows under headings, in as many columns as a sheet has room for."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, combinations, pairwise
from typing import NamedTuple

from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BRASS, GOLD, HAIR, HEADING, ICON, LARGE, MARGIN, PAD
from game.ui.widgets import Block, Label, Picture, Widget

_TITLE, _HEAD = HEADING.sized(LARGE), 88
_NARROWEST, _MOST = 520, 3  # a column's width, and the number of columns


class Row(NamedTuple):
    height: float  # all rows shrink alike when there are too many
    fill: Callable[[Box], Iterable[Widget]]


def in_columns(box: Box, sections: Mapping[tuple[str, str], Sequence[Row]]) -> Iterator[Widget]:
    """Each under its title and icon, in order, and parted where the columns are most even."""
    count = 1 if box.is_tall else min(int(box.units[0] // _NARROWEST), _MOST, len(sections))
    groups = [[Row(_HEAD, partial(_heading, *head)), *rows] for head, rows in sections.items()]
    cuts = ((0, *inner, len(groups)) for inner in combinations(range(1, len(groups)), count - 1))
    ways = ([[*chain(*groups[start:end])] for start, end in pairwise(cut)] for cut in cuts)
    measured = ((max(sum(row.height for row in rows) for rows in way), way) for way in ways)
    tallest, columns = min(measured, key=lambda each: each[0])
    for place, rows in zip(box.grid(count, 1, MARGIN + PAD), columns, strict=True):
        heights = [row.height for row in rows]
        *lines, _spare = place.column(*heights, tallest - sum(heights), gap=0, at=At.TOP)
        for row, line in zip(rows, lines, strict=True):
            yield from row.fill(line)


def _heading(title: str, icon: str, box: Box) -> Iterator[Widget]:
    line, rule = box.sized(None, _TITLE.line + HAIR, At.BOTTOM).column(FILL, HAIR, gap=0)
    picture, words = line.row(ICON, FILL)
    yield Picture(picture.square(ICON), f"icons/{icon}", GOLD)
    yield from (Label(words, title, _TITLE, LEFT), Block(rule, BRASS))
