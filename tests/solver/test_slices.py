"""The game runs searches between frames. Work is counted in lines run, never in seconds."""

import sys
from itertools import islice, zip_longest

import pytest

from game.rules import MODES
from game.solver import finish, search, solve
from game.solver.blockade import routes

MOST_LINES = 8000  # a few tenths of a millisecond
HARD_DEALS = {"carpet/doormat": 408, "four-by-ten/classic": 1, "four-by-ten/blockade": 1}


def lines_in_each_slice(job, slices):
    counts = [0]

    def count(frame, event, arg):
        counts[-1] += 1
        return count

    tracer = sys.gettrace()
    sys.settrace(count)
    try:
        for _ in islice(job, slices):
            counts.append(0)
    finally:
        sys.settrace(tracer)
    return counts


@pytest.mark.parametrize("key", HARD_DEALS)
def test_no_slice_is_long_even_while_tables_are_built(key):
    routes._shared_routes.cache_clear()
    counts = lines_in_each_slice(search(MODES[key].deal(HARD_DEALS[key])), 200)
    assert len(counts) > 20
    assert max(counts) < MOST_LINES


def test_searches_can_be_interleaved_and_abandoned():
    routes._shared_routes.cache_clear()
    state = MODES["four-by-ten/blockade"].deal(2)
    kept, dropped = search(state), search(state)
    list(zip_longest(islice(kept, 10), islice(dropped, 10)))
    dropped.close()
    answer = finish(kept)
    assert answer.solution
    assert answer == solve(state)
