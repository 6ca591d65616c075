"""Blockade's joins: straight lines with at most two bends, within the grid and any lane round it.

A set of cells is an int, with bit 0 for the first cell.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, pairwise
from typing import NamedTuple

from game.rules.events import GridPoint

_Route = tuple[int, GridPoint, GridPoint]  # the cells that it crosses, and its middle leg's ends
_Bands = dict[int, dict[int, int]]  # two rows, or two columns -> the cells from one to the other


class Path(NamedTuple):
    corners: tuple[GridPoint, ...]  # both ends and the bends between
    blocked: tuple[int, ...]  # the occupied cells that it crosses


@cache
def crossings(
    columns: int, rows: int, start: int, end: int, *, lane: bool = True
) -> tuple[int, ...]:
    """The cells that each route between two cells crosses, fewest first."""
    found = {crossed for crossed, _, _ in _routes(columns, rows, start, end, lane)}
    return tuple(sorted(found, key=int.bit_count))


def is_joined(
    cells: Sequence[object], columns: int, start: int, end: int, *, lane: bool = True
) -> bool:
    rows, walls = len(cells) // columns, occupied(cells)
    return any(not crossed & walls for crossed in crossings(columns, rows, start, end, lane=lane))


def clearest_path(
    cells: Sequence[object], columns: int, start: int, end: int, *, lane: bool = True
) -> Path:
    """The shortest open path or, if none is open, the one with the fewest cards in the way."""
    rows, walls = len(cells) // columns, occupied(cells)
    first, last = (start % columns, start // columns), (end % columns, end // columns)
    legs_by_walls = defaultdict(list)
    for crossed, a, b in _routes(columns, rows, start, end, lane):
        legs_by_walls[(crossed & walls).bit_count()].append((a, b))
    fewest = min(legs_by_walls)
    clearest = (tuple(dict.fromkeys([first, a, b, last])) for a, b in legs_by_walls[fewest])
    corners = min(clearest, key=lambda corners: (_length(corners), len(corners), corners))
    passed = _crossed(corners, columns, rows) if fewest else ()
    return Path(corners, tuple(cell for cell in passed if cells[cell]))


def occupied(cells: Sequence[object]) -> int:
    return sum(compress(_bits(len(cells)), cells))


def _routes(columns: int, rows: int, start: int, end: int, lane: bool) -> Iterator[_Route]:
    """Two bends at most means one middle leg, along some row or some column."""
    (y0, x0), (y1, x1) = divmod(start, columns), divmod(end, columns)
    xs, ys = _bands(columns, rows)
    others = ~(1 << start | 1 << end)
    if x0 != x1:
        first, middle, last = xs[x0][x0], xs[x0][x1], xs[x1][x1]
        for y, band in ys.items():
            crossed = first & band[y0] | middle & band[y] | last & band[y1]
            if lane or 0 <= y < rows:
                yield crossed & others, (x0, y), (x1, y)
    if y0 != y1:
        first, middle, last = ys[y0][y0], ys[y0][y1], ys[y1][y1]
        for x, band in xs.items():
            crossed = first & band[x0] | middle & band[x] | last & band[x1]
            if lane or 0 <= x < columns:
                yield crossed & others, (x, y0), (x, y1)


@cache
def _bits(count: int) -> list[int]:
    return [1 << cell for cell in range(count)]


@cache
def _bands(columns: int, rows: int) -> tuple[_Bands, _Bands]:
    """For columns and for rows, each with the margin on both sides."""

    def between(lane_of: list[int], count: int) -> _Bands:
        lanes = range(-1, count + 1)
        return {
            a: {b: occupied([min(a, b) <= lane <= max(a, b) for lane in lane_of]) for b in lanes}
            for a in lanes
        }

    cells = range(columns * rows)
    column_of, row_of = [cell % columns for cell in cells], [cell // columns for cell in cells]
    return between(column_of, columns), between(row_of, rows)


def _length(corners: tuple[GridPoint, ...]) -> int:
    return sum(abs(x1 - x0) + abs(y1 - y0) for (x0, y0), (x1, y1) in pairwise(corners))


def _crossed(corners: tuple[GridPoint, ...], columns: int, rows: int) -> tuple[int, ...]:
    """The cells between the two ends, in order."""
    cells: list[int] = []
    for (x0, y0), (x1, y1) in pairwise(corners):
        if y0 == y1 and 0 <= y0 < rows:
            cells += [y0 * columns + x for x in _steps(x0, x1) if 0 <= x < columns]
        elif x0 == x1 and 0 <= x0 < columns:
            cells += [y * columns + x0 for y in _steps(y0, y1) if 0 <= y < rows]
    return tuple(cells[:-1])


def _steps(start: int, end: int) -> range:
    """Each number after `start`, as far as `end`."""
    step = 1 if end > start else -1
    return range(start + step, end + step, step)
