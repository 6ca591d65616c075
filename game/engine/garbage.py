"""Collecting garbage while nothing moves, because a collection can take longer than a frame."""

import gc

_WORTH_COLLECTING = 700  # new objects, which is when Python would collect
_OVERDUE = 20_000  # the same, if no lull comes
_PARTIAL_BETWEEN_FULL = 10


def wait_for_lulls() -> None:
    gc.freeze()  # or a full collection walks every module
    gc.set_threshold(_OVERDUE)


def collect_if_due() -> None:
    young, older, partial_since_full = gc.get_count()
    if young > _WORTH_COLLECTING or older:
        gc.collect(2 if partial_since_full >= _PARTIAL_BETWEEN_FULL else 1)
