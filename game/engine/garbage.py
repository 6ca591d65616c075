"""Collecting garbage while nothing moves, because a collection can take longer than a frame."""

import gc
from itertools import cycle

_WORTH_COLLECTING = 700  # new objects
_OVERDUE = 20_000  # the same, if no lull comes
_generations = cycle([1] * 9 + [2])  # only a full collection frees a scene that has been left


def wait_for_lulls() -> None:
    gc.freeze()  # or a full collection walks every module
    gc.set_threshold(_OVERDUE)


def collect_if_due() -> None:
    if gc.get_count()[0] > _WORTH_COLLECTING:
        gc.collect(next(_generations))
