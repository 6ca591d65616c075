"""Blockade's joins: straight lines with at most two bends, within the grid and its margin."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.rules.events import GridPoint


class Path(NamedTuple):
    corners: tuple[GridPoint, ...]  # both ends and the bends between
    blocked: tuple[int, ...]  # the occupied cells that it crosses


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
    walks = {corners: list(_walk(corners))[:-1] for corners in routes}
    return [
        (corners, tuple(y * columns + x for x, y in walk if 0 <= x < columns and 0 <= y < rows))
        for corners, walk in sorted(walks.items(), key=lambda r: (len(r[1]), len(r[0]), r[0]))
    ]


def _walk(corners: tuple[GridPoint, ...]) -> Iterator[GridPoint]:
    """Each point after the first."""
    for (x, y), (to_x, to_y) in pairwise(corners):
        while (x, y) != (to_x, to_y):
            x += (to_x > x) - (to_x < x)
            y += (to_y > y) - (to_y < y)
            yield x, y
