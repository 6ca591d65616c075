"""Blockade's joins: straight lines with at most two bends, within the grid and its margin."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.rules.events import GridPoint


class Path(NamedTuple):
    corners: tuple[GridPoint, ...]  # both ends and the bends between
    blocked: tuple[int, ...]  # the occupied cells that it crosses


def is_joined(cells: Sequence[object], columns: int, start: int, end: int) -> bool:
    """Slide both ends along their columns, then their rows, until a clear line lies between."""
    (y0, x0), (y1, x1) = divmod(start, columns), divmod(end, columns)
    rows = len(cells) // columns

    def row(y: int) -> Sequence[object]:
        return cells[y * columns : (y + 1) * columns]

    if x0 != x1:
        for y in _slides(cells[x0::columns], y0, cells[x1::columns], y1):
            if y in (-1, rows) or not any(row(y)[min(x0, x1) + 1 : max(x0, x1)]):
                return True
    if y0 != y1:
        for x in _slides(row(y0), x0, row(y1), x1):
            if x in (-1, columns) or not any(cells[x::columns][min(y0, y1) + 1 : max(y0, y1)]):
                return True
    return False


def _slides(first: Sequence[object], a: int, second: Sequence[object], b: int) -> range:
    """The places that two cards can both slide to along their lines, the margin included."""
    (low, high), (other_low, other_high) = _reach(first, a), _reach(second, b)
    return range(max(low, other_low), min(high, other_high) + 1)


def _reach(line: Sequence[object], at: int) -> tuple[int, int]:
    low = high = at
    last = len(line) - 1
    while low == 0 or (low > 0 and not line[low - 1]):
        low -= 1
    while high == last or (high < last and not line[high + 1]):
        high += 1
    return low, high


def clearest_path(cells: Sequence[object], columns: int, start: int, end: int) -> Path:
    """The shortest open path or, if none is open, the one with the fewest cards in the way."""
    rows = len(cells) // columns
    paths = []
    for corners in _routes(columns, rows, start, end):
        crossed = _crossed(corners, columns, rows)
        path = Path(corners, tuple(cell for cell in crossed if cells[cell] is not None))
        if not path.blocked:
            return path
        paths.append(path)
    return min(paths, key=lambda path: len(path.blocked))


def _routes(columns: int, rows: int, start: int, end: int) -> list[tuple[GridPoint, ...]]:
    """The corners of every route, shortest and straightest first."""
    (y0, x0), (y1, x1) = divmod(start, columns), divmod(end, columns)
    # Two bends at most means one middle leg, along some row or some column.
    legs = [((x0, y), (x1, y)) for y in range(-1, rows + 1) if x0 != x1]
    legs += [((x, y0), (x, y1)) for x in range(-1, columns + 1) if y0 != y1]
    lengths = {
        tuple(dict.fromkeys([(x0, y0), a, b, (x1, y1)])): _length((x0, y0), a, b, (x1, y1))
        for a, b in legs
    }
    return sorted(lengths, key=lambda corners: (lengths[corners], len(corners), corners))


def _length(a: GridPoint, b: GridPoint, c: GridPoint, d: GridPoint) -> int:
    # Each leg is straight, so only one of its two numbers changes.
    first, second, third, fourth = sum(a), sum(b), sum(c), sum(d)
    return abs(second - first) + abs(third - second) + abs(fourth - third)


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
