"""The window can't be dragged smaller than the game can be played in."""

import pytest

from game.engine.desktop.placement import SMALLEST_WINDOW
from tests.window.desktop import wait_for


@pytest.mark.parametrize("left_by", ["key", "window manager"])
def test_a_window_made_in_full_screen_gets_its_minimum_size(desktop, left_by):
    game = desktop.launch()
    game.settle("title")
    if left_by == "key":
        game.key("F11")
    else:
        game.ask_window_manager("remove,fullscreen")
    wait_for(lambda: game.box != (0, 0, *desktop.size), "a window")
    wait_for(lambda: game.resize((70, 4)) or game.size == SMALLEST_WINDOW, "the least size")
    game.close()
