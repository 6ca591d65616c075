import gc
import weakref

import pytest

from game.engine import garbage


class Knot:
    """Only the collector can free it."""

    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def _waiting_for_lulls():
    thresholds = gc.get_threshold()
    gc.collect()
    garbage.wait_for_lulls()
    yield
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def make_garbage(count):
    for _ in range(count):
        Knot()


def test_garbage_waits_for_a_lull():
    knot = weakref.ref(Knot())
    make_garbage(2000)
    assert knot()
    garbage.collect_if_due()
    assert knot() is None


def test_garbage_goes_even_if_no_lull_comes():
    knot = weakref.ref(Knot())
    make_garbage(30_000)
    assert knot() is None


def test_what_has_lived_through_lulls_is_freed_in_a_later_one():
    scene = Knot()
    gc.collect(1)
    knot = weakref.ref(scene)
    del scene
    for _ in range(12):
        make_garbage(1000)
        garbage.collect_if_due()
    assert knot() is None
