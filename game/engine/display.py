"""The window, its renderer, and the step between mouse coordinates and pixels."""

import ctypes
import os
import sys
from collections.abc import Callable
from glob import glob

import pygame

from game.engine.canvas import Canvas
from game.engine.input import KEY_REPEAT_MS, Point
from game.engine.software import SoftwareCanvas

SMALLEST_WINDOW = (640, 480)
_GL_RENDERER = 0x1F01
_HINTS = {
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_RENDER_BATCHING": "1",  # naming a driver would turn it off
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "night-bazaar",
    "SDL_VIDEO_WAYLAND_WMCLASS": "night-bazaar",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Display:
    def __init__(
        self,
        title: str,
        size: tuple[int, int] | None,
        remembered: tuple[int, int],
        fullscreen: bool,
        expect: Callable[[tuple[int, int]], None],
    ) -> None:
        """`expect` hears the likely size early, because a full-screen window is slow to open."""
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        self.fullscreen = fullscreen
        self._expect = expect
        try:
            self._open(title, size, remembered)
        except pygame.error as error:
            raise NoDisplay(str(error)) from error

    def _open(self, title: str, size: tuple[int, int] | None, remembered: tuple[int, int]) -> None:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("no screen was found")
        pygame.key.set_repeat(*KEY_REPEAT_MS)
        desktop = pygame.display.get_desktop_sizes()[0]
        # The screen that a size was remembered on may have been unplugged.
        fits = all(
            a <= b <= c for a, b, c in zip(SMALLEST_WINDOW, remembered, desktop, strict=True)
        )
        size = size or (remembered if fits else (desktop[0] * 3 // 4, desktop[1] * 3 // 4))
        # With no window manager to grant full screen, a window stays the size it was made.
        self._windowed_size = size if self.fullscreen else None
        size = desktop if self.fullscreen else size
        if self.fullscreen:
            self._expect(size)
        chosen = os.environ.get("SDL_RENDER_DRIVER")
        self._create(title, size, chosen == "software" if chosen else _lacks_gpu(driver))
        if not chosen and not self.software and _gl_is_emulated():
            self._destroy()
            self._create(title, size, software=True)

    def _create(self, title: str, size: tuple[int, int], software: bool) -> None:
        self.software = software
        if software and pygame.display.get_driver() == "x11":
            # Or SDL shows the finished frame through emulated OpenGL, six times slower.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.window = pygame.Window(
            title, size, resizable=True, allow_high_dpi=True, fullscreen_desktop=self.fullscreen
        )
        self.window.minimum_size = SMALLEST_WINDOW
        self.canvas = SoftwareCanvas(self.window) if software else Canvas(self.window, software)

    @property
    def frame_seconds(self) -> float:
        """The shortest time between frames. Vsync can't be relied on to impose one."""
        if self.software:
            return 1 / 60
        # A little fast, so that vsync sets the pace where it works. The rate may read 0.
        return 0.95 / max([60, *pygame.display.get_desktop_refresh_rates()])

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        if fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            if self._windowed_size:
                self.window.size, self._windowed_size = self._windowed_size, None
                self.window.position = pygame.WINDOWPOS_CENTERED

    @property
    def density(self) -> float:
        """Pixels to one mouse coordinate: 2 on a typical HiDPI screen."""
        return self.canvas.size[0] / max(1, self.window.size[0])

    def to_pixels(self, point: Point) -> Point:
        density = self.density
        return point[0] * density, point[1] * density

    def _destroy(self) -> None:
        self.canvas.close()
        self.window.destroy()

    def close(self) -> None:
        self._destroy()
        pygame.quit()


def _lacks_gpu(driver: str) -> bool:
    devices = glob("/dev/dri/*") + glob("/dev/nvidia*") + glob("/dev/dxg")
    return driver in ("offscreen", "dummy") or (sys.platform == "linux" and not devices)


def _gl_is_emulated() -> bool:
    """Mesa's llvmpipe passes for a GPU, but is ten times slower than SDL's software driver."""
    try:
        get_string = ctypes.CDLL("libGL.so.1").glGetString
    except (OSError, AttributeError):
        return False
    get_string.restype = ctypes.c_char_p
    name = get_string(_GL_RENDERER) or b""
    return b"llvmpipe" in name or b"softpipe" in name
