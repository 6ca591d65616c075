"""The few calls that pygame doesn't pass on to SDL, made to the copy that it has loaded."""

import ctypes
import os
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

import pygame

_AUDIO = 0x10
_FULLSCREEN, _MINIMISED, _MAXIMISED = 0x1, 0x40, 0x80
_PLAYSTATION_PADS, _NINTENDO_PADS = (3, 4, 7), (5, 11, 12, 13)  # of SDL_GameControllerType


def library(module: ModuleType, name: str) -> ctypes.CDLL:
    """The copy that a module of pygame is linked with. Calls to it let go of Python's lock."""
    if sys.platform == "win32":  # by its handle: in the download, its name leads to another copy
        find = ctypes.WINFUNCTYPE(ctypes.c_void_p, ctypes.c_wchar_p)
        handle = find(("GetModuleHandleW", ctypes.windll.kernel32))(f"{name}.dll")
        return ctypes.CDLL(f"{name}.dll", handle=handle)
    return ctypes.CDLL(module.__file__)  # a module leads to the libraries that it links


@cache
def _sdl() -> ctypes.CDLL:
    sdl = library(pygame.base, "SDL2")
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_GetKeyboardFocus.restype = ctypes.c_void_p
    sdl.SDL_GetRenderer.restype = sdl.SDL_RWFromFile.restype = ctypes.c_void_p
    sdl.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
    sdl.SDL_GetDisplayName.restype = sdl.SDL_GetError.restype = ctypes.c_char_p
    sdl.SDL_GetScancodeName.restype = ctypes.c_char_p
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


def key_at(scancode: int) -> tuple[int, str]:
    """The key that this layout has at a place, and what a US keyboard calls that place."""
    return _sdl().SDL_GetKeyFromScancode(scancode), _sdl().SDL_GetScancodeName(scancode).decode()


def text_input_is_on() -> bool:
    return bool(_sdl().SDL_IsTextInputActive())


def pad_id(index: int) -> int:
    """What a pad that has just arrived is called in all its later events."""
    return int(_sdl().SDL_JoystickGetDeviceInstanceID(index))


def pad_family(pad: int) -> str:
    """Whose names its buttons bear. Most pads copy the Xbox's."""
    opened = ctypes.c_void_p(_sdl().SDL_GameControllerFromInstanceID(pad))
    kind = _sdl().SDL_GameControllerGetType(opened)
    if kind in _PLAYSTATION_PADS:
        return "playstation"
    return "nintendo" if kind in _NINTENDO_PADS else "xbox"


def is_trackpad(touch_id: int) -> bool:
    """Its fingers move the pointer, and touch nothing on screen."""
    return bool(_sdl().SDL_GetTouchDeviceType(ctypes.c_int64(touch_id)) > 0)


def start_audio() -> bool:
    return bool(_sdl().SDL_InitSubSystem(_AUDIO) == 0)


def stop_audio() -> None:
    _sdl().SDL_QuitSubSystem(_AUDIO)


def has_speakers() -> bool:
    """Audio must have been started."""
    return bool(_sdl().SDL_GetNumAudioDevices(0))  # below 0 there is a device, but no list


def open_file(path: Path) -> ctypes.c_void_p:
    """For a loader that will close it. Raises `pygame.error`."""
    if not (file := _sdl().SDL_RWFromFile(os.fsencode(path), b"rb")):
        raise error()
    return ctypes.c_void_p(file)


def error() -> pygame.error:
    """Why this thread's latest call failed."""
    return pygame.error(_sdl().SDL_GetError().decode(errors="replace"))
