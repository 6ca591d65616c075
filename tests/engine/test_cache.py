"""No frame waits for a large picture, and what was painted is kept."""

import sys
import threading

import pygame
import pytest

from game.engine.graphics.rasteriser import ImageSource, Rasteriser
from game.rules import MODES


class Slow:
    """A picture whose painting ends when the test says."""

    def __init__(self, name="slow", side=400):
        self.may_end, self.threads = threading.Event(), []
        self.source = ImageSource(name, side, side, self._paint)

    def _paint(self):
        self.threads.append(threading.current_thread())
        assert self.may_end.wait(60)
        return pygame.Surface(self.source[1:3])


@pytest.fixture
def game(start):
    game = start()
    game.settle()
    game.app.ui.images.blocking = False
    return game


def drain(images):
    while images.busy:
        images.upload_finished()


def test_a_large_picture_is_left_out_until_the_worker_has_painted_it_once(game):
    images, slow = game.app.ui.images, Slow()
    assert images.get(slow.source) is game.app.ui.canvas.blank
    slow.may_end.set()
    drain(images)
    assert [images.get(slow.source).width for _ in range(2)] == [400, 400]
    assert len(slow.threads) == 1
    assert slow.threads[0] is not threading.current_thread()


def test_a_list_is_painted_in_order_and_an_older_one_is_not_dropped(game):
    images, first, painted = game.app.ui.images, Slow(), []

    def source(name):
        return ImageSource(name, 300, 300, lambda: painted.append(name) or pygame.Surface((9, 9)))

    images.preload([first.source, source("old")])
    images.preload([source("a"), source("b")])
    first.may_end.set()
    drain(images)
    assert [name for name in painted if name != "old"] == ["a", "b"]
    assert len(painted) == 3


def test_a_fault_in_the_worker_is_raised_in_the_main_thread(game):
    images = game.app.ui.images
    images.preload([ImageSource("bad", 400, 400, lambda: 1 / 0)])
    with pytest.raises(ZeroDivisionError):
        drain(images)


def test_a_scene_waits_unseen_for_its_pictures_while_frames_go_on(game, monkeypatch):
    slow = Slow()
    monkeypatch.setattr("game.scenes.select.thumbnail_source", lambda *_: slow.source)
    game.click("play")
    game.wait(2)
    assert (game.scene.name, game.app.stack.still) == ("select", False)
    slow.may_end.set()
    drain(game.app.ui.images)
    game.until(lambda: drain(game.app.ui.images) or game.app.stack.still)
    assert len(slow.threads) == 1


def test_after_a_resize_the_old_picture_stands_in_for_the_new(game):
    images, small, large = game.app.ui.images, Slow(), Slow(side=500)
    small.may_end.set()
    old = images.get(small.source, wait=True)
    images.settle()
    assert images.get(large.source) is old
    large.may_end.set()
    drain(images)
    assert images.get(large.source).width == 500


def test_a_games_clock_waits_for_its_pictures(game):
    slow = Slow()
    game.app.routes.deal(MODES["four-by-ten/classic"], 2)
    game.until(lambda: drain(game.app.ui.images) or game.table.mat.target)
    game.app.ui.images.preload([slow.source])
    game.wait(4)
    assert (game.session.clock_ms, game.app.stack.still) == (0, False)
    slow.may_end.set()
    game.until(lambda: drain(game.app.ui.images) or game.session.clock_ms)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows rounds the wait down")
def test_threads_wait_a_whole_millisecond_for_pythons_lock():
    Rasteriser()
    assert int(sys.getswitchinterval() * 1000) == 1
