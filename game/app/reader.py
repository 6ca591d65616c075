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
from game.ui.outline import ROLES, Outline, in_one_line
from game.ui.widgets import Role

if TYPE_CHECKING:
    from game.scenes.base.screen import Screen

LOOK_EVERY = 0.25  # seconds, while the picture changes by itself
_NOWHERE = ("nowhere",)  # the key of the item that has the focus when no target can


class ReaderBridge:
    """Until a reader listens, `update` is all that runs, and it only looks at an empty queue."""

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
        self._scene: Screen | None = None
        self._focused: Item | None = None
        self._sent: tuple[Tree, object] | None = None
        self._look_at = math.inf
        self.had_input = False  # since the last look

    def update(self, drew: bool) -> None:
        """Once a frame, after its input."""
        ui, link = self._ui, self._link
        while link.changes:
            self._listen(link.changes.popleft())
        if not ui.voice.is_heard:
            return
        for request in link.requests():
            self._obey(request)
        top, now = self._stack.top, ui.timeline.now
        # Other tools than readers listen too, so a player who points is left to do so.
        if ui.device is Device.KEYS and top.focused is None:
            _give_focus(top)
        if drew:
            self._look_at = min(self._look_at, now + LOOK_EVERY)
        said = ui.voice.take()
        if said or self.had_input or top is not self._scene or now >= self._look_at:
            self._send(top, in_one_line(said))

    def _listen(self, is_heard: bool) -> None:
        ui = self._ui
        ui.voice.is_heard = is_heard
        ui.voice.take()
        self._scene = self._sent = None
        if is_heard:
            ui.device = Device.KEYS
        self._stack.top.refresh()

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
            self._scene = top
            self._outline.forget()
        tree = self._delivery.add(self._tree(top, said), said)
        self._look_at, self.had_input = math.inf, False
        if self._sent != (sent := (tree, self._ui.focused)):
            self._sent = sent
            self._link.send(tree, self._ui.focused)

    def _tree(self, top: Screen, said: str) -> Tree:
        outline, before = self._outline, self._focused
        items = {item.number: item for item in outline.items(top.described(), top.targets())}
        number = outline.number(top.focused or top.default)
        if number not in items:  # as during a show
            number = outline.number(_NOWHERE)
            label, whole = in_one_line(top.standing_caption), (0, 0, *self._ui.size)
            items[number] = Item(number, ROLES[Role.READOUT], label, whole, is_target=True)
        elif before and before.number == number and not (self.had_input or said):
            items[number] = items[number]._replace(label=before.label)  # or a clock would chatter
        self._focused = items[number]
        return Tree(tuple(items.values()), number, current_language().code.replace("_", "-"))


def _give_focus(scene: Screen) -> None:
    """To the field that has the keys, if one has."""
    fields = [name for name, button in scene.buttons.items() if button.role is Role.FIELD]
    if scene.takes_text and fields:
        scene.focus_on(fields[0])
    else:
        scene.show_focus()
