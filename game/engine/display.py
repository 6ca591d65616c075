"""The window, its renderer, and the step between mouse coordinates and pixels."""

import ctypes
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from glob import glob

import pygame

from game.engine.desktop import sdl
from game.engine.desktop.placement import SMALLEST_WINDOW, Placement, covers, label, locate
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.software import SoftwareCanvas
from game.engine.input import KEY_REPEAT_MS, Point
from game.engine.reader.link import ReaderLink

_GL_RENDERER = 0x1F01
_HINTS = {
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_RENDER_BATCHING": "1",  # naming a driver would turn it off
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",  # sizes in points, as on macOS, or a window is tiny at 200%
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "night-bazaar",
    "SDL_VIDEO_WAYLAND_WMCLASS": "night-bazaar",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def _start_video() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()


def main_screen_size() -> tuple[int, int] | None:
    try:
        _start_video()
        return pygame.display.get_desktop_sizes()[0]
    except pygame.error:
        return None  # `Display` will say why


class Display:
    """The window. `fullscreen` and `placement` are as of the latest `follow`."""

    def __init__(
        self,
        title: str,
        size: tuple[int, int] | None,
        left: Placement,
        fullscreen: bool,
        expect: Callable[[tuple[int, int]], None],
    ) -> None:
        """`expect` hears the likely size in pixels early, because a window is slow to show."""
        self.fullscreen = fullscreen
        self._title, self._expect = title, expect
        try:
            self._open(size, left)
        except pygame.error as error:
            raise NoDisplay(str(error)) from error

    def _open(self, size: tuple[int, int] | None, left: Placement) -> None:
        _start_video()
        driver = pygame.display.get_driver()
        if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("no screen was found")
        pygame.key.set_repeat(*KEY_REPEAT_MS)
        pygame.key.stop_text_input()  # or an input method opens over the table
        monitor, box = locate(left, sdl.monitors(), size)
        self.placement = Placement.of(box, monitor, left.maximised and not size)
        # With no window manager to grant full screen, a window stays the size it was made.
        made = monitor.area if self.fullscreen else box
        self._create_window(made)
        if self.fullscreen or not self.placement.maximised:
            density = sdl.width_in_pixels(self.window) / made.width
            self._expect((round(made.width * density), round(made.height * density)))
        chosen = os.environ.get("SDL_RENDER_DRIVER")
        self._create_canvas(chosen == "software" if chosen else _lacks_gpu(driver))
        if not chosen and not self.software and _gl_is_emulated():
            self._destroy()
            self._create_window(made)
            self._create_canvas(software=True)
        self.reader = ReaderLink(self.window)
        sdl.show(self.window)
        if not self.fullscreen:
            self._put_back()
        self._followed_size = self.window.size

    def _create_window(self, box: pygame.Rect) -> None:
        self.window = pygame.Window(
            self._title,
            box.size,
            box.topleft,
            hidden=True,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=self.fullscreen,
        )
        self._has_minimum = False
        if self.fullscreen and pygame.display.get_driver() == "x11":
            # A window manager can end full screen unknown to SDL, so set it while still hidden.
            self._ask_for(fullscreen=False)
            self._set_minimum()
            self._ask_for(fullscreen=True)
        self._set_minimum()

    def _set_minimum(self) -> None:
        """SDL doesn't pass it on to the system from full screen, or afterwards."""
        if not (self._has_minimum or sdl.state(self.window).fullscreen):
            self._has_minimum = True
            self.window.minimum_size = SMALLEST_WINDOW

    def _create_canvas(self, software: bool) -> None:
        self.software = software
        if software and pygame.display.get_driver() == "x11":
            # Or SDL shows the finished frame through emulated OpenGL, six times slower.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.canvas = SoftwareCanvas(self.window) if software else Canvas(self.window, software)

    def _put_back(self) -> None:
        placement = self.placement
        _, box = locate(placement, sdl.monitors(), (placement.width, placement.height))
        if self.window.size != box.size:
            self.window.size = box.size
        pygame.event.pump()  # on X11, SDL must hear of the frame to allow for it
        self.window.position = box.topleft
        if placement.maximised:
            self.window.maximize()

    @property
    def frame_seconds(self) -> float:
        """The shortest time between frames. Vsync can't be relied on to impose one."""
        if self.software:
            return 1 / 60
        # A little fast, so that vsync sets the pace where it works. The rate may read 0.
        return 0.95 / max([60, *pygame.display.get_desktop_refresh_rates()])

    def set_fullscreen(self, fullscreen: bool) -> bool:
        """False if the system refuses."""
        try:
            # SDL does nothing if it believes the window is there, so first go the other way.
            if sdl.state(self.window).fullscreen == fullscreen != self.fullscreen:
                self._ask_for(not fullscreen)
            self._ask_for(fullscreen)
        except pygame.error:
            return False
        self.fullscreen = fullscreen
        self._set_minimum()
        if not fullscreen and not sdl.state(self.window).maximised:
            self._put_back()
        self._followed_size = self.window.size
        return True

    def _ask_for(self, fullscreen: bool) -> None:
        if fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def follow(self) -> None:
        """Take in what the player or the system has done to the window."""
        state, monitors = sdl.state(self.window), sdl.monitors()
        if state.minimised or state.monitor >= len(monitors):
            return
        monitor, box = monitors[state.monitor], pygame.Rect(self.window.position, self.window.size)
        covered = covers(box, monitor)
        if box.size != self._followed_size:
            self._followed_size, self.fullscreen = box.size, covered
        self._set_minimum()
        if self.fullscreen or covered:
            self.placement = replace(self.placement, monitor=label(monitor))
        elif state.maximised:
            self.placement = replace(self.placement, monitor=label(monitor), maximised=True)
        else:
            self.placement = Placement.of(box, monitor, maximised=False)

    @property
    def density(self) -> float:
        """Pixels to one mouse coordinate: 2 on a typical HiDPI screen."""
        return self.canvas.window_size[0] / max(1, self.window.size[0])

    def to_pixels(self, point: Point) -> Point:
        density = self.density
        return point[0] * density, point[1] * density

    def _destroy(self) -> None:
        self.canvas.close()
        self.window.destroy()

    def close(self) -> None:
        self.reader.close()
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
