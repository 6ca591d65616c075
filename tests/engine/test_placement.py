"""Where a remembered window goes, among monitors that come, go and move."""

import pytest
from pygame import Rect

from game.engine.desktop import placement
from game.engine.desktop.placement import Placement, covers, locate
from game.engine.desktop.sdl import Monitor


def monitor(name, x, width=1920, height=1080):
    return Monitor(name, Rect(x, 0, width, height), Rect(x, 30, width, height - 30))


MAIN, SIDE = monitor("Laptop", 0, 1280, 800), monitor("Big", -1920)
LEFT = Placement.of(Rect(-1800, 90, 1500, 900), SIDE, maximised=False)


@pytest.mark.parametrize(
    ("monitors", "box"),
    [
        ([MAIN, SIDE], (-1800, 90, 1500, 900)),
        ([monitor("Big", 0), SIDE], (-1800, 90, 1500, 900)),  # two of one make
        ([MAIN, monitor("Big", 1280)], (1400, 90, 1500, 900)),  # moved to the right
        ([MAIN], (160, 100, 960, 600)),  # gone, and the window is too large for what is left
        ([monitor("Other", 0)], (210, 90, 1500, 900)),
    ],
)
def test_it_goes_back_to_its_monitor_unless_that_is_gone(monitors, box):
    assert locate(LEFT, monitors) == (monitors[-1], Rect(box))


@pytest.mark.parametrize(
    ("corner", "kept"),
    [((-300, 200), True), ((900, 700), True), ((1250, 100), False), ((100, -50), False)],
)
def test_it_may_hang_over_an_edge_while_its_title_bar_is_in_reach(corner, kept):
    left = Placement.of(Rect(corner, (800, 600)), MAIN, maximised=False)
    assert locate(left, [MAIN])[1].topleft == (corner if kept else (240, 100))


def test_a_size_for_this_run_keeps_the_place_if_it_fits_there():
    assert locate(LEFT, [MAIN, SIDE], (800, 600))[1] == (-1800, 90, 800, 600)
    assert locate(LEFT, [MAIN, SIDE], (1900, 1000))[1] == (-1910, 40, 1900, 1000)
    assert locate(Placement(), [MAIN], (4000, 3000))[1] == (0, 0, 4000, 3000)


def test_a_size_stored_with_no_place_is_centred():
    assert locate(Placement(1000, 700), [MAIN, SIDE]) == (MAIN, Rect(140, 50, 1000, 700))


@pytest.mark.parametrize(
    ("mac", "box", "full"),
    [
        (False, (0, 0, 1280, 800), True),
        (False, (0, 30, 1280, 770), False),  # maximised, with no title bar
        (False, (5, 55, 1280, 800), False),
        (True, (0, 29, 1280, 771), True),  # below the camera
        (True, (0, 0, 1280, 771), True),  # the same, as SDL tells it of its own full screen
        (True, (0, 0, 1280, 765), True),  # even if the hidden menu bar seems lower than the notch
        (True, (0, 0, 1280, 600), False),
        (False, (0, 0, 1280, 771), False),  # maximised above a task bar
        (True, (0, 58, 1280, 742), False),  # zoomed
    ],
)
def test_full_screen_is_told_by_what_the_window_covers(monkeypatch, mac, box, full):
    monkeypatch.setattr(placement, "_MAC", mac)
    assert covers(Rect(box), MAIN) is full
