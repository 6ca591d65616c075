"""Follows the window as it is resized, minimised, uncovered, and given or denied the focus."""

from collections.abc import Callable
from typing import Any

import pygame

from game.engine.display import Display
from game.engine.stack import SceneStack
from game.ui import motion
from game.ui.context import UiContext


class WindowWatcher:
    def __init__(
        self,
        display: Display,
        ui: UiContext,
        stack: SceneStack[Any],
        focus_changed: Callable[[], None],
        resized_by_player: Callable[[int, int], None],
    ) -> None:
        self._display, self._ui, self._stack = display, ui, stack
        self._focus_changed = focus_changed
        self._resized_by_player = resized_by_player
        self._resize_settles: float | None = None
        self._maximised = False
        self.minimised = False

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWSIZECHANGED:
                self.follow_size()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.minimised |= event.type == pygame.WINDOWMINIMIZED
                self.set_focus(False)
            case pygame.WINDOWFOCUSGAINED:
                self.set_focus(True)
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.minimised, self._maximised = False, event.type == pygame.WINDOWMAXIMIZED
            case pygame.RENDER_DEVICE_RESET:
                self._ui.images.clear()  # Direct3D has lost the textures
            case other if other not in (pygame.WINDOWEXPOSED, pygame.RENDER_TARGETS_RESET):
                return
        self._ui.canvas.forget_frame()
        self._ui.timeline.request_redraw()

    def set_focus(self, focused: bool) -> None:
        self.minimised &= not focused
        if focused != self._ui.focused:
            self._ui.focused = focused
            self._focus_changed()
            if not focused:
                self._stack.top.pause()

    def follow_size(self) -> None:
        ui = self._ui
        if ui.canvas.size != ui.size and min(ui.canvas.size) > 0:
            ui.measure()
            ui.images.stretch()
            self._resize_settles = ui.timeline.now + motion.RESIZE_SETTLES
            self._stack.arrange()

    def update(self) -> None:
        self._ui.audio.update()
        if self._resize_settles is None or self._ui.timeline.now < self._resize_settles:
            return
        self._resize_settles = None
        self._ui.images.settle()
        self._stack.arrange()
        if not self._display.fullscreen and not self._maximised:
            self._resized_by_player(*self._display.window.size)
