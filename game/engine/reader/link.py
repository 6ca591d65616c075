"""AccessKit's adapter for this system. Without the package, no reader ever listens.

On Linux its thread calls a handler while holding a lock that every call of ours takes, and our
calls keep Python's lock. So the handlers run no Python code, which could let us in meanwhile, and
the adapter is left alone until one of them has said that a reader listens.
"""

import sys
from collections import deque
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import Any

import pygame

from game.engine.reader.tree import ANNOUNCER, WINDOW, Item, Request, Tree

_NATIVE = ("windows", "cocoa")  # SDL's drivers where the adapter hooks into the window itself
_ON_A_BUS = ("x11", "wayland")


class ReaderLink:
    def __init__(self, window: pygame.Window) -> None:
        """The window must still be hidden."""
        self._window = window
        self._driver = pygame.display.get_driver()
        self.has_live_regions = self._driver in _NATIVE
        self.changes: deque[bool] = deque()  # true as a reader starts to listen, false as it stops
        self._requests: deque[Any] = deque()
        self._kit: Any = None
        self._adapter: Any = None
        if self._driver in _NATIVE:
            self._open()

    def finish_opening(self) -> None:
        """Where it can wait until after the first frame."""
        if self._driver in _ON_A_BUS and sys.platform not in ("win32", "darwin"):
            self._open()

    def _open(self) -> None:
        try:
            self._kit = kit = import_module("accesskit")
        except ImportError:
            return
        started, asked = partial(self.changes.append, True), self._requests.append
        if self._driver == "windows":
            self._adapter = kit.windows.SubclassingAdapter(self._window.handle, started, asked)
        elif self._driver == "cocoa":
            kit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            adapt = kit.macos.SubclassingAdapter.for_window
            self._adapter = adapt(self._window.handle, started, asked)
        else:
            self._adapter = kit.unix.Adapter(started, asked, partial(self.changes.append, False))

    def close(self) -> None:
        """Before the window goes."""
        self._adapter = None

    def requests(self) -> Iterator[Request]:
        while self._requests:
            request, actions = self._requests.popleft(), self._kit.Action
            if request.action in (actions.FOCUS, actions.CLICK):
                yield Request(request.target, request.action == actions.CLICK)

    def send(self, tree: Tree, has_focus: bool) -> None:
        """All of it: AccessKit works out the difference."""
        update = self._update(tree)
        place = self._rect(*self._window.position, *self._window.size)
        if self.changes:  # a reader has come or gone meanwhile, and will be sent another
            return
        adapter = self._adapter
        if self._driver in _ON_A_BUS:
            adapter.set_root_window_bounds(place, place)
        _raise(adapter.update_if_active(lambda: update))
        if self._driver == "cocoa":
            _raise(adapter.update_view_focus_state(has_focus))
        elif self._driver in _ON_A_BUS:  # on Windows it follows the window by itself
            adapter.update_window_focus_state(has_focus)

    def _update(self, tree: Tree) -> Any:
        kit = self._kit
        nodes = [(item.number, self._node(item)) for item in tree.items]
        if self.has_live_regions:
            announcer = kit.Node(kit.Role.LABEL)
            announcer.set_live(kit.Live.POLITE)
            if tree.announcement:
                announcer.set_value(tree.announcement)
            nodes.append((ANNOUNCER, announcer))
        window = kit.Node(kit.Role.WINDOW)
        window.set_label(self._window.title)
        window.set_language(tree.language)
        window.set_children([number for number, _node in nodes])
        update = kit.TreeUpdate(tree.focus)
        update.tree = kit.Tree(WINDOW)
        update.nodes.extend([(WINDOW, window), *nodes])
        return update

    def _node(self, item: Item) -> Any:
        kit = self._kit
        node = kit.Node(getattr(kit.Role, item.role))
        (node.set_value if item.role == "LABEL" else node.set_label)(item.label)
        node.set_bounds(self._rect(*item.bounds))
        if item.description:
            node.set_description(item.description)
        if item.is_target:
            node.add_action(kit.Action.FOCUS)
            node.add_action(kit.Action.CLICK)
        if item.is_disabled:
            node.set_disabled()
        if item.is_on is not None:
            node.set_toggled(kit.Toggled.TRUE if item.is_on else kit.Toggled.FALSE)
        if item.is_selected is not None:
            node.set_selected(item.is_selected)
        if item.share is not None:
            node.set_min_numeric_value(0)
            node.set_max_numeric_value(100)
            node.set_numeric_value(round(100 * item.share))
        return node

    def _rect(self, left: int, top: int, width: int, height: int) -> Any:
        return self._kit.Rect(left, top, left + width, top + height)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
