import pytest

from game.storage import Store
from tests.storage.games import NOON


@pytest.fixture
def folder(tmp_path):
    """The same one that `start` uses."""
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


@pytest.fixture
def another(folder):
    """Opens a store beside any that are open."""
    stores = []

    def another(place=folder):
        stores.append(Store(place, lambda: another.now))
        return stores[-1]

    another.stores, another.now = stores, NOON
    yield another
    for store in stores:
        store.database.close()


@pytest.fixture
def relaunch(another):
    """Closes every store, and opens a new one."""

    def relaunch(*place):
        while another.stores:
            another.stores.pop().database.close()
        return another(*place)

    return relaunch


@pytest.fixture
def store(another):
    return another()
