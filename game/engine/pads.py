"""Gamepads: they come and go, their buttons and sticks become keys, and they rumble."""

from __future__ import annotations

import math
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.engine.actions import DIRECTIONS, REPEATING, Action
from game.engine.bindings import Bindings
from game.engine.desktop import sdl
from game.engine.input import Key

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "south",
    pygame.CONTROLLER_BUTTON_B: "east",
    pygame.CONTROLLER_BUTTON_X: "west",
    pygame.CONTROLLER_BUTTON_Y: "north",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right shoulder",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right stick",
}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "left trigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "right trigger",
}
STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
FULL_TILT = 32767
REPEAT_WAITS, REPEAT_EVERY = 0.35, 0.11  # seconds
# Shares of a full tilt or pull. Between the two nothing changes, so a tremor is no new press.
_ENGAGES, _LETS_GO = 0.55, 0.35
_SPRINGS_BACK = 0.08  # seconds in which a stick that was let go may swing past its middle
_TILT = "tilt"  # the left stick, among what is held
_TRIGGERS_WAIT = 0.6  # an analogue pull takes longer than a press, and mustn't undo two moves


class Rumble(NamedTuple):
    low: float  # the heavy motor, from 0 to 1
    high: float
    ms: int


REFUSAL, WIN = Rumble(0.3, 0.0, 90), Rumble(0.2, 0.4, 350)


class Pads:
    """All that are plugged in act as one. SDL's ids tell them apart."""

    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self.in_use: int | None = None  # the one used last, until another device is
        self.family = "xbox"  # of the one used last
        self.may_rumble = True
        self._open: dict[int, Controller] = {}
        self._down: set[tuple[int, str]] = set()  # triggers
        self._sticks: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0])
        self._tilts: dict[int, Action] = {}
        self._let_go: tuple[tuple[int, int], float] = (0, 0), -math.inf  # which way, and when
        self._repeating: tuple[tuple[int, str], Action] | None = None
        self._repeat_at = math.inf

    def start(self) -> Iterator[None]:
        """A job. Each pad that is there already then arrives like a new one."""
        from pygame._sdl2 import controller

        yield
        os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"  # south is south on a Nintendo too
        with suppress(pygame.error):  # a system with no pads' driver
            controller.init()

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].quit()

    @property
    def any_plugged_in(self) -> bool:
        return bool(self._open)

    def plug_in(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # it has gone again, or may not be read
            self._open[sdl.pad_id(index)] = controller.Controller(index)

    def unplug(self, pad: int) -> bool:
        """Returns whether it was the one in use."""
        if gone := self._open.pop(pad, None):
            gone.quit()
        self._down = {held for held in self._down if held[0] != pad}
        self._sticks.pop(pad, None)
        self._tilts.pop(pad, None)
        if pad != self.in_use:
            return False
        self.put_down()
        return True

    def put_down(self) -> None:
        """The player has turned to another device."""
        self.in_use = self._repeating = None

    def stop_repeating(self) -> None:
        self._repeating = None

    def rumble(self, rumble: Rumble) -> None:
        if self.may_rumble and self.in_use in self._open:
            self._open[self.in_use].rumble(*rumble)

    def translate(self, event: pygame.Event, now: float) -> Key | None:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._press(event.instance_id, BUTTONS[event.button], now)
            case pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                self._release(event.instance_id, BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis in TRIGGERS:
                pull = event.value / FULL_TILT
                return self._pull(event.instance_id, TRIGGERS[event.axis], pull, now)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                self._sticks[event.instance_id][STICK.index(event.axis)] = event.value / FULL_TILT
                return self._tilt(event.instance_id, now)
        return None

    @property
    def is_held(self) -> bool:
        return self._repeating is not None

    def repeat(self, now: float) -> Key | None:
        """Once a frame, so that a slow frame never runs past where the player let go."""
        if not self._repeating or now < self._repeat_at:
            return None
        self._repeat_at = now + REPEAT_EVERY
        return Key(self._repeating[1])

    def _press(self, pad: int, button: str, now: float) -> Key:
        key = Key(self._bindings.pad.action_for(button), name=button)
        self._hold(pad, button, key.action, now)
        return key

    def _hold(self, pad: int, what: str, action: Action | None, now: float) -> None:
        if pad != self.in_use:
            self.in_use = pad
            self.family = sdl.pad_family(pad) if pad in self._open else "xbox"
        self._repeating = ((pad, what), action) if action in REPEATING else None
        self._repeat_at = now + (_TRIGGERS_WAIT if (pad, what) in self._down else REPEAT_WAITS)

    def _release(self, pad: int, what: str) -> None:
        if self._repeating and self._repeating[0] == (pad, what):
            self._repeating = None

    def _pull(self, pad: int, trigger: str, share: float, now: float) -> Key | None:
        if share >= _ENGAGES and (pad, trigger) not in self._down:
            self._down.add((pad, trigger))
            return self._press(pad, trigger, now)
        if share < _LETS_GO:
            self._down.discard((pad, trigger))
            self._release(pad, trigger)
        return None

    def _tilt(self, pad: int, now: float) -> Key | None:
        """It keeps its direction until it leaves that, so a diagonal doesn't zigzag."""
        x, y = self._sticks[pad]
        leans = {action: dx * x + dy * y for action, (dx, dy) in DIRECTIONS.items()}
        if held := self._tilts.get(pad):
            if leans[held] >= _LETS_GO:
                return None
            del self._tilts[pad]
            self._release(pad, _TILT)
            self._let_go = DIRECTIONS[held], now
        action = max(leans, key=leans.__getitem__)
        (dx, dy), when = self._let_go
        is_a_swing = DIRECTIONS[action] == (-dx, -dy) and now - when < _SPRINGS_BACK
        if leans[action] < _ENGAGES or is_a_swing:
            return None
        self._tilts[pad] = action
        self._hold(pad, _TILT, action, now)
        return Key(action)
