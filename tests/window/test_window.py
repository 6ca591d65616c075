"""The game among other windows: full screen, size, focus and the clipboard."""

import time

from tests.window.desktop import wait_for

CARPET = ("--game", "carpet", "--deal", 12345)


def fills(game, size):
    """Wait until the window has this size, and the title is laid out for it."""

    def centred(line):
        x, y, width, height = line["targets"]["play"]
        return abs(x + width / 2 - size[0] / 2) <= 2 and size[1] / 2 < y < size[1] - height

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


def test_the_window_is_as_it_was_left(desktop):
    def saved_size():
        with desktop.store() as store:
            settings = store.preferences.current
            return settings.window_width, settings.window_height

    game = desktop.launch()
    fills(game, desktop.size)
    game.key("F11")
    fills(game, (1440, 810))
    for size in ((700, 900), (1100, 640)):
        game.resize(size)
        fills(game, size)
    wait_for(lambda: saved_size() == (1100, 640), "the size to be saved")
    game.close()

    game = desktop.launch()
    fills(game, (1100, 640))
    game.key("alt+Return")
    fills(game, desktop.size)
    game.close()

    game = desktop.launch()
    fills(game, desktop.size)
    game.key("alt+Return")
    fills(game, (1100, 640))
    game.click("play")  # the mouse follows the new layout
    game.settle("select")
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
    game.close()
