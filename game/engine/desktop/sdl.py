"""The few calls that pygame doesn't pass on to SDL, made to the copy that it has loaded."""

import ctypes
import sys
from dataclasses import dataclass
from functools import cache

import pygame

_AUDIO = 0x10
_FULLSCREEN, _MINIMISED, _MAXIMISED = 0x1, 0x40, 0x80


@cache
def _sdl() -> ctypes.CDLL:
    if sys.platform == "win32":  # by its handle: in the download, its name leads to another copy
        find = ctypes.WINFUNCTYPE(ctypes.c_void_p, ctypes.c_wchar_p)
        handle = find(("GetModuleHandleW", ctypes.windll.kernel32))("SDL2.dll")
        sdl = ctypes.CDLL("SDL2.dll", handle=handle)
    else:
        sdl = ctypes.CDLL(pygame.base.__file__)  # a module leads to the libraries that it links
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_GetKeyboardFocus.restype = ctypes.c_void_p
    sdl.SDL_GetRenderer.restype = ctypes.c_void_p
    sdl.SDL_GetDisplayName.restype = ctypes.c_char_p
    return sdl


@dataclass(frozen=True, slots=True)
class Monitor:
    """Its areas are in mouse coordinates."""

    name: str
    area: pygame.Rect
    usable: pygame.Rect  # without the task bar, dock or menu bar


@dataclass(frozen=True, slots=True)
class WindowState:
    fullscreen: bool  # only if it was SDL that made it so
    minimised: bool
    maximised: bool
    monitor: int


def monitors() -> list[Monitor]:
    """The main one comes first."""
    sdl, found = _sdl(), []
    for index in range(sdl.SDL_GetNumVideoDisplays()):
        area, usable = (ctypes.c_int * 4)(), (ctypes.c_int * 4)()
        sdl.SDL_GetDisplayBounds(index, area)
        if sdl.SDL_GetDisplayUsableBounds(index, usable) < 0:
            usable = area
        name = (sdl.SDL_GetDisplayName(index) or b"").decode(errors="replace")
        found.append(Monitor(name, pygame.Rect(*area), pygame.Rect(*usable)))
    return found


def _pointer(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl().SDL_GetWindowFromID(window.id))


def state(window: pygame.Window) -> WindowState:
    flags = _sdl().SDL_GetWindowFlags(_pointer(window))
    monitor = max(0, _sdl().SDL_GetWindowDisplayIndex(_pointer(window)))
    return WindowState(
        bool(flags & _FULLSCREEN), bool(flags & _MINIMISED), bool(flags & _MAXIMISED), monitor
    )


def focused_window_is_fullscreen() -> bool:
    window = ctypes.c_void_p(_sdl().SDL_GetKeyboardFocus())
    return bool(_sdl().SDL_GetWindowFlags(window) & _FULLSCREEN)


def width_in_pixels(window: pygame.Window) -> int:
    width = ctypes.c_int()
    _sdl().SDL_GetWindowSizeInPixels(_pointer(window), ctypes.byref(width), None)
    return width.value


def show(window: pygame.Window) -> None:
    """pygame's own would keep Python's lock while the window manager makes up its mind."""
    _sdl().SDL_ShowWindow(_pointer(window))


def present(window: pygame.Window) -> None:
    """pygame's own would keep Python's lock through the wait for vsync, stopping other threads."""
    _sdl().SDL_RenderPresent(ctypes.c_void_p(_sdl().SDL_GetRenderer(_pointer(window))))


def text_input_is_on() -> bool:
    return bool(_sdl().SDL_IsTextInputActive())


def has_speakers() -> bool:
    sdl = _sdl()
    if sdl.SDL_InitSubSystem(_AUDIO) < 0:
        return False
    count: int = sdl.SDL_GetNumAudioDevices(0)
    sdl.SDL_QuitSubSystem(_AUDIO)  # or pygame would take its mixer to be open
    return count != 0  # below 0 there is a device, but no list
