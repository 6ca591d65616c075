"""Keeps every test away from the player's screen, speakers and saved games."""

import io
import os
import site
import sys
from functools import lru_cache

import pytest

# Before any test module imports pygame. The tests in tests/window undo the first for their game.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_RENDER_DRIVER"] = "software"
os.environ["LANGUAGE"] = "en"  # for a game that runs as a process
os.environ.update(LC_NUMERIC="C", LC_TIME="C")  # and its region
os.environ.pop("LC_ALL", None)


@pytest.fixture(autouse=True, scope="session")
def _away_from_real_data(tmp_path_factory):
    """For a test that names no data folder."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        # Child processes follow these too.
        patch.setenv("XDG_DATA_HOME", str(home))
        patch.setenv("WIN_PD_OVERRIDE_APPDATA", str(home))
        if sys.platform == "darwin":
            patch.setenv("PYTHONUSERBASE", site.getuserbase())  # packages stay in the real home
            patch.setenv("HOME", str(home))
        yield


@pytest.fixture(autouse=True, scope="session")
def _each_sprite_drawn_once():
    """Every test's game would draw the same pictures again, which is a third of its time."""
    import pygame

    load = pygame.image.load_sized_svg
    drawn = lru_cache(2000)(lambda drawing, size: load(io.BytesIO(drawing), size))

    def remembered(file, size):
        if isinstance(file, io.BytesIO) and size[0] * size[1] < 500_000:  # or it takes gigabytes
            return drawn(file.getvalue(), size).copy()
        return load(file, size)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load_sized_svg", remembered)
        yield


@pytest.fixture
def start(tmp_path):
    """Starts the game with no screen. A second call is a relaunch on the same saved data."""
    from tests.driver import Driver  # here, so that a broken scene can't fail the rules' tests

    running = []

    def close():
        while running:
            running.pop().close()

    def start(code="", *, paint=False, **options):
        close()
        running.append(driver := Driver(tmp_path / "data", code, **options))
        return driver if paint else driver.stop_painting()

    yield start
    close()
