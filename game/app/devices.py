"""Follows which device the player is using, and has the words and the focus suit it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import pygame

from game.engine.actions import Action
from game.engine.input import SAME_SPOT, Device, Key, Point
from game.engine.pads import REFUSAL
from game.engine.stack import SceneStack
from game.scenes.base.keys import control_for
from game.text import _, devices
from game.text.messages import use_wording
from game.ui.captions import Captions
from game.ui.context import UiContext

if TYPE_CHECKING:
    from game.scenes.base.screen import Screen

_KEEPS_AWAKE = 300  # seconds after a press. A system takes no pad for a sign of life
_WORDINGS = {
    Device.MOUSE: {},
    Device.KEYS: devices.BY_KEYS,
    Device.PAD: devices.BY_PAD,
    Device.TOUCH: devices.BY_TOUCH,
}


class DeviceWatcher:
    def __init__(self, ui: UiContext, stack: SceneStack[Screen], captions: Captions) -> None:
        self._ui, self._pads, self._stack, self._captions = ui, ui.pads, stack, captions
        self._worded_for = ui.device, self._pads.family
        self._pointer: Point | None = None  # where the mouse was left
        self._awake_until = -math.inf
        ui.audio.on_play = self._feel

    def translate(self, event: pygame.Event) -> Key | None:
        """Sees every event. Returns what a pad meant by it."""
        ui, key = self._ui, None
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED if self._pads.unplug(event.instance_id):
                self._lose_pad()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._pads.stop_repeating()
            case pygame.KEYDOWN:
                ui.device = Device.KEYS
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEWHEEL:
                if self._is_by_hand(event):
                    ui.device = Device.MOUSE
            case _ if key := self._pads.translate(event, ui.timeline.now):
                ui.device, self._awake_until = Device.PAD, ui.timeline.now + _KEEPS_AWAKE
        self._follow_device()
        return key

    def _is_by_hand(self, event: pygame.Event) -> bool:
        """Not by a finger, a knock on the desk, or a window that opens under the pointer."""
        if getattr(event, "touch", False):
            return False
        if event.type != pygame.MOUSEMOTION:
            return True
        if self._pointer is None or self._ui.device is Device.MOUSE:
            self._pointer = event.pos
        return math.dist(self._pointer, event.pos) > SAME_SPOT

    def _lose_pad(self) -> None:
        self._ui.device, top = Device.MOUSE, self._stack.top
        top.pause()
        if self._stack.top is top:
            self._captions.notify(_("The gamepad is disconnected."))
        else:
            self._captions.notify(_("The gamepad is disconnected, so the game is paused."))

    def _follow_device(self) -> None:
        ui = self._ui
        if (ui.device, self._pads.family) == self._worded_for:
            return
        self._worded_for = ui.device, self._pads.family
        if ui.device is not Device.PAD:
            self._pads.put_down()
        pygame.mouse.set_visible(ui.device is not Device.PAD)
        use_wording(_WORDINGS[ui.device], self._controls)
        for scene in self._stack.scenes:
            scene.refresh()

    def _controls(self) -> dict[str, str]:
        named = Action.USE, Action.DRAW, Action.NEXT_PLAYABLE
        return {action.name.lower(): control_for(self._ui, action) for action in named}

    def update(self) -> Key | None:
        """Once a frame. Returns a held button's repeat."""
        self._follow_device()
        may_sleep = self._ui.timeline.now > self._awake_until
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)
        if self._pads.is_held:
            self._ui.timeline.request_redraw()  # a dozing game would repeat in fits and starts
        return self._pads.repeat(self._ui.timeline.now)

    def show_focus(self) -> None:
        """A pad has no pointer, so its focus is never out of sight."""
        if self._ui.device is Device.PAD:
            self._stack.top.show_focus()

    def _feel(self, sound: str) -> None:
        if sound == "refuse":
            self._pads.rumble(REFUSAL)

    def close(self) -> None:
        self._pads.close()
        use_wording({}, dict)
