"""Direct3D refuses textures and draws while its device is lost, as behind a locked screen."""

import pygame
import pytest
from pygame._sdl2.sdl2 import error as RendererError
from pygame._sdl2.video import Texture

from game.app.window import REDRAW_SECONDS
from game.engine.desktop import sdl
from game.engine.graphics import canvas
from game.engine.graphics.rasteriser import ImageSource


class Device:
    """Stands between the canvas and SDL's textures. It comes back only as a frame is presented."""

    def __init__(self, monkeypatch):
        self.lost = self.may_return = False
        self.reason = "CreateTexture(D3DPOOL_DEFAULT): DEVICELOST"
        device, present = self, sdl.present

        class Fragile:
            def __init__(self, texture):
                vars(self)["texture"] = texture

            @staticmethod
            def from_surface(renderer, surface):
                device.check()
                return Fragile(Texture.from_surface(renderer, surface))

            def draw(self, *where):
                device.check()
                self.texture.draw(*where)

            def __getattr__(self, name):
                return getattr(self.texture, name)

            def __setattr__(self, name, value):
                setattr(self.texture, name, value)

        def present_and_recover(window):
            present(window)
            self.lost &= not self.may_return

        monkeypatch.setattr(canvas, "Texture", Fragile)
        monkeypatch.setattr(sdl, "present", present_and_recover)

    def check(self):
        if self.lost:
            raise RendererError(self.reason)


@pytest.fixture
def device(monkeypatch):
    return Device(monkeypatch)


def let_the_worker_finish(images):
    """Its pictures are left for the next frame to upload."""
    if worker := images._rasteriser._worker:
        worker.join()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("lost_at", ["launch", "a new scene", "a still scene"])
def test_the_picture_comes_back_whole_with_no_input(start, device, lost_at):
    device.lost = lost_at == "launch"
    game = start(size=(640, 480), paint=True, fps=10)
    ui = game.app.ui
    ui.images.blocking = False
    game.app.change(reduced_motion=True)
    device.lost = lost_at != "a still scene"
    game.app.routes.select()
    game.until(lambda: let_the_worker_finish(ui.images) or game.seconds > 2)
    device.lost = True
    game.send(pygame.WINDOWEXPOSED)
    game.wait(1)
    assert ui.canvas.failures
    device.may_return = True
    game.until(lambda: let_the_worker_finish(ui.images) or not (device.lost or game.app.drew))
    game.wait(2)
    shown, misses = pixels(ui.canvas.screenshot()), ui.images.misses
    ui.canvas.forget_frame()
    assert shown == pixels(game.screenshot())
    assert (ui.images.misses, game.app.stack.still) == (misses, True)


def test_a_long_loss_costs_a_few_frames_a_second(start, device):
    game = start(size=(640, 480), paint=True)
    game.app.change(reduced_motion=True)
    game.wait(3)
    device.lost = True
    game.send(pygame.WINDOWEXPOSED)
    assert 2 <= game.frames_drawn(2) <= 2 * 2 / REDRAW_SECONDS + 2


@pytest.mark.parametrize("wait", [False, True])
def test_a_refused_picture_is_a_miss_and_is_painted_only_once(start, device, wait):
    ui, painted = start().app.ui, []
    ui.images.blocking, device.lost = False, True
    source = ImageSource("it", 400, 400, lambda: painted.append(1) or pygame.Surface((400, 400)))
    misses = ui.images.misses
    for _ in range(3):
        assert ui.images.get(source, wait) is ui.canvas.blank
        while ui.images.busy:
            ui.images.upload_finished()
    assert ui.images.misses == misses + 3
    device.lost = False
    assert ui.images.upload_finished()
    assert (ui.images.get(source, wait).width, painted) == (400, [1])


def test_what_no_retry_can_mend_is_not_retried(start, device):
    game = start()
    surface, it = pygame.Surface((9, 9)), game.app.ui.canvas
    assert it.upload(pygame.Surface((0, 9))) is it.blank
    device.lost, device.reason = True, "Texture dimensions are limited to 4096x4096"
    assert it.upload(surface) is it.blank
    device.reason = "Out of memory"
    with pytest.raises(MemoryError):
        it.upload(surface)
    assert not it.failures
