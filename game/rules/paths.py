"""Blockade's joins: straight lines with at most two bends, within the grid and its margin."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.rules.events import GridPoint


class Path(NamedTuple):
    corners: tuple[GridPoint, ...]  # both ends and the bends between
    blocked: tuple[int, ...]  # the occupied cells that it crosses


def is_joined(cells: Sequence[object], columns: int, start: int, end: int) -> bool:
    routes = _routes(columns, len(cells) // columns, start, end)
    return any(not any(map(cells.__getitem__, crossed)) for _, crossed in routes)


def clearest_path(cells: Sequence[object], columns: int, start: int, end: int) -> Path:
    """The shortest open path or, if none is open, the one with the fewest cards in the way."""
    paths = []
    for corners, crossed in _routes(columns, len(cells) // columns, start, end):
        path = Path(corners, tuple(cell for cell in crossed if cells[cell] is not None))
        if not path.blocked:
            return path
        paths.append(path)
    return min(paths, key=lambda path: len(path.blocked))


@cache
def _routes(
    columns: int, rows: int, start: int, end: int
) -> list[tuple[tuple[GridPoint, ...], tuple[int, ...]]]:
    """Every route with the cells that it crosses, shortest and straightest first."""
    (y0, x0), (y1, x1) = divmod(start, columns), divmod(end, columns)
    # Two bends at most means one middle leg, along some row or some column.
    legs = [((x0, y), (x1, y)) for y in range(-1, rows + 1) if x0 != x1]
    legs += [((x, y0), (x, y1)) for x in range(-1, columns + 1) if y0 != y1]
    routes = {tuple(dict.fromkeys([(x0, y0), *leg, (x1, y1)])) for leg in legs}
    ordered = sorted(routes, key=lambda corners: (_length(corners), len(corners), corners))
    return [(corners, _crossed(corners, columns, rows)) for corners in ordered]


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
