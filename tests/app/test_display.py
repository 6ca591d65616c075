"""The window, with the system's part played by hand."""

import os
import sys
import threading

import pygame
import pytest

from game.engine.desktop import sdl
from game.engine.desktop.placement import Placement
from game.engine.display import Display


def reshape(game, box):
    window = game.app.display.window
    window.position, window.size = box[:2], box[2:]
    game.wait(1)


def test_the_place_is_kept_but_not_a_size_asked_for_one_run(start):
    game = start()
    game.wait(1)
    game = start(size=None)
    assert game.app.ui.size == (768, 576)  # the dummy desktop is 1024×768
    game.app.display.window.position = (40, 60)  # and quit at once
    assert start(size=None).app.display.window.position == (40, 60)


def test_full_screen_that_the_system_made_is_followed_and_can_be_left(start):
    game = start()
    reshape(game, (30, 40, 700, 500))
    reshape(game, (0, 0, 1024, 768))  # as macOS's green button does
    assert (game.app.fullscreen, game.app.settings.fullscreen) == (True, True)
    game.key("f11")
    window = game.app.display.window
    assert (game.app.fullscreen, window.position, window.size) == (False, (30, 40), (700, 500))


def test_a_refused_full_screen_is_said_and_not_stored(start, monkeypatch):
    def refuse(self, fullscreen):
        raise pygame.error("no such mode")

    game = start()
    game.app.change(fullscreen=False)
    monkeypatch.setattr(Display, "_ask_for", refuse)
    game.key("f11")
    assert (game.app.fullscreen, game.app.settings.fullscreen) == (False, False)
    assert "Full screen" in game.caption


@pytest.mark.parametrize(("fullscreen", "pixels"), [(True, (2048, 1536)), (False, (1600, 1200))])
def test_a_retina_screens_first_pictures_are_sized_in_pixels(monkeypatch, fullscreen, pixels):
    monkeypatch.setattr(sdl, "width_in_pixels", lambda window: 2 * window.size[0])
    expected = []
    Display("Test", (800, 600), Placement(), fullscreen, expected.append).close()
    assert expected == [pixels]
    assert os.environ["SDL_WINDOWS_DPI_SCALING"] == "1"


@pytest.mark.parametrize(
    ("reset", "redrawn"), [(pygame.RENDER_TARGETS_RESET, False), (pygame.RENDER_DEVICE_RESET, True)]
)
def test_only_a_lost_device_costs_the_pictures(start, monkeypatch, reset, redrawn):
    game = start("carpet/classic/1", size=(640, 480))
    game.settle()
    game.screenshot()
    canvas, uploads = game.app.ui.canvas, []
    upload = canvas.upload
    monkeypatch.setattr(canvas, "upload", lambda *args: uploads.append(1) or upload(*args))
    game.send(reset)
    game.frame()
    game.screenshot()
    assert (len(uploads) > 20) is redrawn


def test_text_input_is_on_only_in_a_text_field(start):
    game = start()
    seen = [sdl.text_input_is_on()]
    game.click("play", "choose-deal")
    seen.append(sdl.text_input_is_on())
    game.key("escape")
    game.frame()
    assert [*seen, sdl.text_input_is_on()] == [False, True, False]


def test_sound_and_full_screen_keys_leave_the_demonstration_running(start):
    game = start()
    game.app.routes.attract()
    game.point((100, 100))
    game.key("m", "f11")
    game.frame()
    game.point((212, 184))  # the same place on the screen, from the window's new corner
    game.wait(1)
    assert (game.scene.name, game.app.muted, game.app.fullscreen) == ("attract", True, True)
    game.point((400, 400))
    game.frame()
    assert game.scene.name == "title"


def test_other_threads_run_while_a_frame_is_presented():
    """With vsync, that is most of the time, and pictures are painted in another thread."""
    display = Display("Test", (640, 480), Placement(), False, lambda size: None)
    gate, ran, interval = threading.Lock(), [], sys.getswitchinterval()
    gate.acquire()
    worker = threading.Thread(target=lambda: ran.append(gate.acquire()))
    sys.setswitchinterval(600)  # so that Python's lock changes hands only when it is given up
    try:
        worker.start()
        gate.release()
        ran_meanwhile = any(display.canvas.present() or ran for _ in range(20_000))
    finally:
        sys.setswitchinterval(interval)
        worker.join()
        display.close()
    assert ran_meanwhile
