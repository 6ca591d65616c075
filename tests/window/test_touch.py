"""Real touches, through the X server and SDL."""

import pytest

from game.rules import MODES
from game.solver import solve
from tests.driver import clicks
from tests.window.touch_screen import BEGIN, END, TouchDesktop, is_possible


@pytest.mark.skipif(not is_possible(), reason="needs Xorg's inputtest and dummy drivers, as root")
def test_real_taps_play_once_and_a_long_press_or_a_second_finger_does_not():
    first, second, *_ = solve(MODES["carpet/classic"].deal(2)).solution
    with TouchDesktop() as screen:
        game = screen.launch("--deal", "carpet/classic/2", "--windowed")
        game.settle("play", moves=[])
        screen.touch(game, *clicks(first))
        game.settle("play", moves=[str(first)])

        screen.touch(game, "stock", hold=1.5)
        screen.finger(game, BEGIN, "about/score")
        screen.finger(game, BEGIN, "stock", finger=2)
        screen.finger(game, END, "stock", finger=2)
        screen.finger(game, END, "about/score")
        screen.touch(game, "menu")
        game.settle("menu")
        screen.touch(game, "close")
        game.settle("play", moves=[str(first)])
        screen.touch(game, *clicks(second))
        game.settle("play", moves=[str(first), str(second)])
        assert min(game.now["targets"]["about/time"][2:]) >= 44
        game.close()
