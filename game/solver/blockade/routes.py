"""The routes of `game.rules.paths` between every two cells, worked out ahead for the search."""

from functools import cache
from itertools import combinations

from game.rules.jobs import Job
from game.rules.paths import crossings

Routes = dict[int, tuple[int, ...]]  # two cells -> the cells that each route between them crosses

_PAIRS_PER_SLICE = 12


def routes_for(columns: int, rows: int) -> Job[Routes]:
    """Built once for each size of grid. An abandoned job leaves its work to the next."""
    routes = _shared_routes(columns, rows)
    pairs = list(combinations(range(columns * rows), 2))
    while len(routes) < len(pairs):
        for start, end in pairs[len(routes) : len(routes) + _PAIRS_PER_SLICE]:
            routes[1 << start | 1 << end] = crossings(columns, rows, start, end)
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
