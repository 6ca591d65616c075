"""Events that enter SDL's queue as a driver's do, through pygame's filter. Posted ones skip it."""

import ctypes
import struct

import pygame

from game.engine.desktop import sdl

_EVENT_BYTES = 56


def _push(layout, *fields):
    event = ctypes.create_string_buffer(struct.pack(layout, *fields), _EVENT_BYTES)
    assert sdl.library(pygame.base, "SDL2").SDL_PushEvent(event) >= 0


def unplug(device):
    _push("IIIB", pygame.AUDIODEVICEREMOVED, 0, device, False)


def stroke(steps, across=0.0, down=0.0):
    """A trackpad's equal steps. As in SDL, each has its fraction, and any notch that it ends."""
    for step in range(steps):
        x, y = (int(each * (step + 1)) - int(each * step) for each in (across, -down))
        _push("IIIIiiIff", pygame.MOUSEWHEEL, 0, 0, 0, x, y, 0, across, -down)
