"""Follows the window as it is moved, resized, minimised, and given or denied the focus."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import pygame

from game.engine.display import Display
from game.engine.stack import SceneStack
from game.ui import motion
from game.ui.context import UiContext

REDRAW_SECONDS = 0.25  # between tries, while the graphics device is lost


class WindowWatcher:
    def __init__(
        self,
        display: Display,
        ui: UiContext,
        stack: SceneStack[Any],
        focus_changed: Callable[[], None],
        store: Callable[..., None],
    ) -> None:
        """`store` is given settings by name, to keep for the next launch."""
        self._display, self._ui, self._stack = display, ui, stack
        self._focus_changed = focus_changed
        self._store = store
        self._known = display.fullscreen, display.placement
        self._move_settles: float | None = None
        self._resize_settles: float | None = None
        self._failures, self._redraw_at = 0, 0.0
        self.minimised = False

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWSIZECHANGED:
                self._remember_soon()
                self.follow_size()
            case pygame.WINDOWMOVED:
                self._remember_soon()
                return
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.minimised |= event.type == pygame.WINDOWMINIMIZED
                self.set_focus(False)
            case pygame.WINDOWFOCUSGAINED:
                self.set_focus(True)
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.minimised = False
                self._remember_soon()
            case pygame.RENDER_DEVICE_RESET:
                self._ui.images.clear()  # Direct3D has lost the textures
            case pygame.AUDIODEVICEREMOVED if event.which and not event.iscapture:
                self._ui.audio.lose_device()  # `which` is 0 for one that wasn't open
                return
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
        if ui.canvas.size != ui.size:
            ui.measure()
            ui.images.stretch()
            self._resize_settles = ui.timeline.now + motion.RESIZE_SETTLES
            self._stack.arrange()

    def update(self) -> None:
        self._ui.audio.update()
        self._redraw_after_failure()
        if self._move_settles is not None and self._ui.timeline.now >= self._move_settles:
            self.remember()
        if self._resize_settles is None or self._ui.timeline.now < self._resize_settles:
            return
        self._resize_settles = None
        self._ui.images.settle()
        self._stack.arrange()

    def _redraw_after_failure(self) -> None:
        """SDL gets a lost device back only in presenting a frame, so even a still game draws."""
        ui = self._ui
        if ui.canvas.failures != self._failures and ui.timeline.now >= self._redraw_at:
            self._failures, self._redraw_at = ui.canvas.failures, ui.timeline.now + REDRAW_SECONDS
            ui.timeline.request_redraw()

    def toggle_fullscreen(self) -> bool:
        """False if the system refuses."""
        self.remember()
        granted = self._display.set_fullscreen(not self._display.fullscreen)
        self._store_changes()
        return granted

    def _remember_soon(self) -> None:
        """A window being maximised says so only after it has moved and grown."""
        self._move_settles = self._ui.timeline.now + motion.RESIZE_SETTLES

    def remember(self) -> None:
        self._move_settles = None
        self._display.follow()
        self._store_changes()

    def _store_changes(self) -> None:
        """Only changes, because what the command line asks is for one run."""
        display, (fullscreen, placement) = self._display, self._known
        self._known = display.fullscreen, display.placement
        if display.placement != placement:
            self._store(**{f"window_{name}": it for name, it in asdict(display.placement).items()})
        if display.fullscreen != fullscreen:
            self._store(fullscreen=display.fullscreen)
            self._stack.top.arrange()  # Settings has a switch for it
