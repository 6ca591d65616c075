"""Runs the game with a pad that a test works: `python virtual_pad.py SOCKET [ARGUMENTS]`.

The pad is SDL's own virtual one, so it goes through the real hot-plug, mapping and rumble code.
"""

import ctypes
import runpy
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Client
from pathlib import Path

ROOT = Path(__file__).parents[2]
_PADS, _GAMEPAD, _REST = 0x2000, 1, -32768
_RUMBLE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)
_SHORTS = "version", "type", "axes", "buttons", "hats", "vendor", "product", "padding"


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in _SHORTS),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("user_data", "update", "set_player")),
        ("rumble", _RUMBLE),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_light", "send_effect")),
    )


def _wait(condition):
    while not condition():
        time.sleep(0.002)


class VirtualPad:
    """Its controls are states, so each call returns only when the game has polled."""

    def __init__(self):
        import pygame

        from game.engine.desktop.sdl import library

        self._sdl = sdl = library(pygame.base, "SDL2")
        sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        sdl.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
        sdl.SDL_JoystickGetAxis.restype = ctypes.c_int16
        sdl.SDL_JoystickGetButton.restype = ctypes.c_uint8
        self._rumbles, self._on_rumble = [], _RUMBLE(self._rumbled)

    def _rumbled(self, _data, low, high):
        if low or high:
            self._rumbles.append((low, high))
        return 0

    def rumbles(self):
        return self._rumbles

    def plug_in(self, vendor=0, product=0):
        sdl = self._sdl
        _wait(lambda: sdl.SDL_WasInit(_PADS))
        pad = _Description(1, _GAMEPAD, 6, 15, 0, vendor, product, rumble=self._on_rumble)
        self._index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(pad))
        name = sdl.SDL_JoystickGetDeviceInstanceID(self._index)
        _wait(lambda: sdl.SDL_GameControllerFromInstanceID(name))  # the game has opened it
        self._stick = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(name))
        for trigger in 4, 5:
            self.axis(trigger, _REST)

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)

    def button(self, button, state):
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, button, state)
        _wait(lambda: self._sdl.SDL_JoystickGetButton(self._stick, button) == state)

    def axis(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, value)
        _wait(lambda: self._sdl.SDL_JoystickGetAxis(self._stick, axis) == value)

    def press(self, button):
        self.button(button, 1)
        self.button(button, 0)

    def push(self, axis, value):
        self.axis(axis, value)
        self.axis(axis, _REST if axis >= 4 else 0)


def serve(socket):
    with Client(socket) as test, suppress(EOFError):
        pad = None
        while True:
            method, *arguments = test.recv()
            pad = pad or VirtualPad()
            test.send(getattr(pad, method)(*arguments))


if __name__ == "__main__":
    sys.path[0] = str(ROOT)
    threading.Thread(target=serve, args=[sys.argv.pop(1)], daemon=True).start()
    runpy.run_path(str(ROOT / "main.py"), run_name="__main__")
