"""The game among other windows: full screen, size, focus and the clipboard."""

import functools
import time
from dataclasses import asdict

import pygame
import pytest
from pygame import Rect

from tests.window.desktop import MAIN, wait_for

CARPET = ("--game", "carpet", "--deal", 12345)


def fills(game, size):
    """Wait until the window has this size, and the title is laid out for it."""

    def centred(line):
        if not line["targets"]:
            return False
        x, y, width, height = functools.reduce(Rect.union, map(Rect, line["targets"].values()))
        return abs(x + width / 2 - size[0] / 2) <= 2 and size[1] / 3 < y < size[1] - height

    wait_for(lambda: game.size == size, f"a window of {size}")
    game.until(lambda line: line["scene"] == "title" and centred(line), f"a title for {size}")


def test_a_bare_launch_fills_the_screen_with_the_title(desktop):
    game = desktop.launch()
    assert game.lines[0]["scene"] == "title"
    fills(game, desktop.size)
    box = game.settle("title")["targets"]["play"]

    def colours():
        button = desktop.screenshot().subsurface(box)
        return {tuple(button.get_at((x, box[3] // 2))) for x in range(box[2])}

    wait_for(lambda: len(colours()) > 10, "the button to reach the screen")
    game.click("quit")
    game.left_quietly()


# Holds the game between its first frame and the title's buttons, until there is a file `go`.
SLOW_TO_LOAD = """
import os, runpy, sys, time
def hold(event, values):
    while event == "import" and values[0] == "game.storage" and not os.path.exists("go"):
        time.sleep(0.01)
sys.addaudithook(hold)
sys.argv = sys.argv[1:]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.mark.parametrize("left", [{}, {"fullscreen": False, "window_maximised": True}])
def test_the_first_frame_fills_the_window_and_a_key_then_is_heard(desktop, left):
    with desktop.store() as store:
        store.preferences.change(**left)
    game = desktop.launch(command=(MAIN[0], "-c", SLOW_TO_LOAD, MAIN[1]))
    box = game.box
    assert box[2] == desktop.size[0]

    def logo():
        middle = desktop.screenshot().subsurface(desktop.size[0] // 2 - 100, 120, 200, 150)
        return pygame.image.tobytes(middle, "RGB")

    first = wait_for(lambda: max(logo()) > 200 and logo(), "the logo")
    game.key("Escape")  # which puts the focus on Quit
    (desktop.folder / "go").touch()
    game.settle("title")
    assert (game.box, logo()) == (box, first)
    game.key("Return")
    game.left_quietly()


def stored(desktop, **settings):
    def matches():
        with desktop.store() as store:
            return settings.items() <= asdict(store.preferences.current).items()

    wait_for(matches, f"{settings} to be saved")


def lies_at(game, box):
    wait_for(lambda: game.box == box, f"a window at {box}")


def test_the_window_is_as_it_was_left(desktop):
    game = desktop.launch()
    fills(game, desktop.size)
    game.key("F11")
    fills(game, (1440, 810))
    for size in ((700, 900), (1100, 640)):
        game.resize(size)
        fills(game, size)
    desktop.xdotool("windowmove", game.window, 70, 300)
    box = wait_for(lambda: game.box[0] < 100 and game.box, "the move")
    stored(desktop, window_width=1100, window_x=box[0])
    game.close()

    game = desktop.launch()
    lies_at(game, box)
    game.key("alt+KP_Enter")
    fills(game, desktop.size)
    game.close()

    game = desktop.launch()
    fills(game, desktop.size)
    game.key("alt+Return")
    lies_at(game, box)
    fills(game, (1100, 640))
    game.click("play")  # the mouse follows the new layout
    game.settle("select")
    game.close()


def test_what_the_title_bars_buttons_did_is_remembered_and_can_be_undone(desktop):
    maximised = "maximized_vert,maximized_horz"
    game = desktop.launch("--windowed", "800x600")
    box = game.box
    game.ask_window_manager("add,fullscreen")
    lies_at(game, (0, 0, *desktop.size))
    game.until(lambda line: line["targets"] and line["targets"]["play"][0] > 500, "a wider title")
    game.key("F11")
    lies_at(game, box)
    game.ask_window_manager(f"add,{maximised}")
    stored(desktop, window_maximised=True, fullscreen=False)
    large = game.box
    game.close()

    game = desktop.launch()
    lies_at(game, large)
    game.ask_window_manager(f"remove,{maximised}")
    lies_at(game, box)
    game.key("F11")
    stored(desktop, window_maximised=False, fullscreen=True)
    game.ask_window_manager("remove,fullscreen")
    stored(desktop, fullscreen=False)
    game.key("F11")
    lies_at(game, (0, 0, *desktop.size))
    game.close()


@pytest.mark.parametrize(("layout", "undo"), [("ru", 52), ("fr", 25)])
def test_keys_work_in_another_layout(desktop, layout, undo):
    """The numbers are X's for places on the keyboard: 37 is Ctrl, and 40 is QWERTY's D."""
    desktop.run("setxkbmap", layout)
    game = desktop.launch("--windowed", "640x480", *CARPET)
    game.settle("play")
    game.key("40")
    game.expect(moves=["draw"])
    game.key(f"37+{undo}")
    game.expect(moves=[])
    game.close()


def test_the_clock_stops_while_another_window_has_the_focus(desktop):
    def draw(count):
        game.click("stock")
        game.expect(moves=["draw"] * count)

    other = desktop.open_other_program()
    game = desktop.launch("--windowed", *CARPET)
    game.settle("play")
    began = time.monotonic()
    draw(1)
    desktop.focus(other)
    left = time.monotonic()
    time.sleep(2.5)  # the time that mustn't count
    away = time.monotonic() - left
    desktop.focus(game.window)
    draw(2)
    present = time.monotonic() - began - away
    draw(3)
    game.close()

    with desktop.store() as store:
        first, second, third = (step.ms / 1000 for step in store.saves.unfinished().steps[1:])
    # A busy machine only adds to `present`. The second allows for SDL reporting the loss late.
    assert second - first < present + 1
    assert third > second


def test_a_deal_code_goes_through_the_clipboard(desktop):
    def paste_a_deal():
        game.click("menu")
        game.click("choose-deal")
        game.settle("choose-deal")
        game.key("ctrl+v", "Return")

    game = desktop.launch(*CARPET)
    game.click("deal")
    wait_for(lambda: desktop.clipboard() == "carpet/classic/12345", "the code")
    game.key("n")
    game.until(lambda line: line["deal"] != 12345, "a new deal")
    paste_a_deal()
    game.settle("play", game="carpet", deal=12345)

    desktop.copy(" Four by Ten/Blockade/617\n")
    paste_a_deal()
    game.settle("play", game="four-by-ten", mode="blockade", deal=617)

    desktop.copy("1\udc9610")  # a dash in Windows-1252, which must not leave deal 110
    paste_a_deal()
    game.type("5")  # still the field's, so nothing was dealt
    game.key("Escape")
    game.settle("menu")
    game.close()
