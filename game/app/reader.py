"""Shows the top scene to a screen reader, and does what the reader asks."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.actions import Action
from game.engine.input import Device, Input, Key
from game.engine.reader.delivery import Delivery
from game.engine.reader.link import ReaderLink
from game.engine.reader.tree import Item, Request, Tree
from game.engine.stack import SceneStack
from game.text.languages import current_language
from game.ui.context import UiContext
from game.ui.outline import ROLES, Outline, for_the_voice
from game.ui.widgets import Role

if TYPE_CHECKING:
    from game.scenes.base.screen import Screen

_PAGE = ("page",)  # a key that no target has
LOOK_EVERY = 0.25  # seconds, while the picture changes by itself
FOCUS_IS_READ = 0.4  # seconds after it moves. Words sent sooner would be heard twice


class ReaderBridge:
    """Until a reader listens, it only looks at an empty queue."""

    def __init__(
        self,
        link: ReaderLink,
        ui: UiContext,
        stack: SceneStack[Screen],
        handle: Callable[[Input], None],
    ) -> None:
        self._link, self._ui, self._stack, self._handle = link, ui, stack, handle
        self._outline = Outline()
        self._delivery = Delivery(link.has_live_regions)
        self._is_heard = False
        self._scene: Screen | None = None
        self._focused: Item | None = None
        self._sent: tuple[Tree, object] | None = None
        self._look_at, self._moved_at = math.inf, -math.inf
        self.had_input = False  # since the last look

    def receive(self) -> None:
        """Before a frame, so that the frame answers."""
        while self._link.changes:
            self._listen(self._link.changes.popleft())
        if self._is_heard:
            for request in self._link.requests():
                self._obey(request)

    def keep_focus(self) -> None:
        """Other tools than readers listen too, so a player who points is left to do so."""
        top = self._stack.top
        if self._is_heard and self._ui.device is Device.KEYS and top.focused is None:
            fields = [name for name, it in top.buttons.items() if it.role is Role.FIELD]
            if top.takes_text and fields:
                top.focus_on(fields[0])
            else:
                top.show_focus()

    def tell(self, drew: bool) -> None:
        """After a frame."""
        if not self._is_heard:
            return
        top, now = self._stack.top, self._ui.timeline.now
        if drew or self._delivery.is_behind:
            self._look_at = min(self._look_at, now + LOOK_EVERY)
        is_urgent = self.had_input or top is not self._scene
        if is_urgent or now >= self._moved_at + FOCUS_IS_READ:
            said = self._ui.voice.take()
            if said or is_urgent or now >= self._look_at:
                self._send(top, for_the_voice(said))

    def _listen(self, is_heard: bool) -> None:
        ui = self._ui
        ui.voice.is_heard = self._is_heard = is_heard
        ui.voice.take()
        self._scene = self._sent = None
        if is_heard and ui.device is Device.MOUSE:
            ui.device = Device.KEYS
        for scene in self._stack.scenes:
            scene.refresh()

    def _obey(self, request: Request) -> None:
        """A click is Enter on that target. One meant for a screen that has gone does nothing."""
        top, name = self._stack.top, self._outline.target(request.number)
        if top is self._scene and name in top.targets():
            self._ui.device, self.had_input = Device.KEYS, True
            top.focus_on(name)
            if request.clicks and top.focused == name:
                self._handle(Key(Action.USE))

    def _send(self, top: Screen, said: str) -> None:
        if top is not self._scene:
            self._scene, self._focused = top, None
            self._outline.forget()
        tree = self._delivery.add(self._tree(top), said)
        self._look_at, self.had_input = math.inf, False
        if self._sent != (sent := (tree, self._ui.focused)):
            self._sent = sent
            self._link.send(tree, self._ui.focused)

    def _tree(self, top: Screen) -> Tree:
        outline, before = self._outline, self._focused
        targets = {*top.targets(), top.focused or ""} - {""}  # the map's focus stops at gates too
        items = {item.number: item for item in outline.items(top.described(), targets)}
        number = outline.number(top.focused or top.default)
        if number not in items:  # as during a show, when a move of the focus would say nothing
            number = before.number if before else number
            role, whole = before.role if before else ROLES[Role.READOUT], (0, 0, *self._ui.size)
            items.setdefault(number, Item(number, role, "", whole, is_target=True))
        elif before and before.label and before.number == number and self._only_ticks(top):
            items[number] = items[number]._replace(label=before.label)  # or a clock would chatter
        if not before or before.number != number:
            self._moved_at = self._ui.timeline.now
        self._focused = items[number]
        page, language = outline.number(_PAGE), current_language().code.replace("_", "-")
        outline.keep_only({page, *items})
        return Tree(tuple(items.values()), number, page, language)

    def _only_ticks(self, top: Screen) -> bool:
        button = top.buttons.get(top.focused or "")
        return bool(button and button.role is Role.READOUT and not self.had_input)
