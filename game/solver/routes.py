"""Blockade's paths as bit masks: a faster copy of `game.rules.paths`, tested against it.

A set of cells is an int, with bit 0 for the first cell.
"""

from functools import cache
from itertools import combinations

from game.solver.jobs import Job

Routes = dict[int, tuple[int, ...]]  # two cells -> the cells that each route between them crosses

_PAIRS_PER_SLICE = 12


def routes_for(columns: int, rows: int) -> Job[Routes]:
    """Built once for each size of grid. An abandoned job leaves its work to the next."""
    routes = _shared_routes(columns, rows)
    pairs = list(combinations(range(columns * rows), 2))
    while len(routes) < len(pairs):
        for start, end in pairs[len(routes) : len(routes) + _PAIRS_PER_SLICE]:
            routes[1 << start | 1 << end] = _between(start, end, columns, rows)
        yield
    return routes


def is_open(routes: Routes, pair: int, occupied: int) -> bool:
    for crossed in routes[pair]:  # noqa: SIM110 - any() is several times slower
        if not crossed & occupied:
            return True
    return False


@cache
def _shared_routes(columns: int, rows: int) -> Routes:
    return {}


def _between(start: int, end: int, columns: int, rows: int) -> tuple[int, ...]:
    (y0, x0), (y1, x1) = divmod(start, columns), divmod(end, columns)
    first_column = ((1 << columns * rows) - 1) // ((1 << columns) - 1)

    def across(y: int, a: int, b: int) -> int:
        left, right = (a, b) if a < b else (b, a)
        return (2 << right) - (1 << left) << y * columns

    def down(x: int, a: int, b: int) -> int:
        top, bottom = (a, b) if a < b else (b, a)
        return first_column << x & (1 << (bottom + 1) * columns) - (1 << top * columns)

    # The middle leg runs along a row, a column or the margin, where it crosses nothing.
    found = {down(x0, y0, y) | across(y, x0, x1) | down(x1, y, y1) for y in range(rows)}
    found |= {across(y0, x0, x) | down(x, y0, y1) | across(y1, x, x1) for x in range(columns)}
    found |= {down(x0, y0, y) | down(x1, y1, y) for y in (0, rows - 1)}
    found |= {across(y0, x0, x) | across(y1, x1, x) for x in (0, columns - 1)}
    ends = 1 << start | 1 << end
    return tuple(sorted((crossed & ~ends for crossed in found), key=int.bit_count))
