"""A page that gives under a finger, and settles when it is let go or turned."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.tween import Tween
from game.ui import motion
from game.ui.context import UiContext

_FARTHEST = 160  # units


class PagePull:
    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self._offset = Tween(ui.timeline)
        self._is_across = True

    def follow(self, across: float, down: float) -> None:
        """It keeps up with the finger at first, and then lags more and more."""
        if not self._ui.reduced_motion:
            self._is_across, farthest = abs(across) >= abs(down), self._ui.px(_FARTHEST)
            self._offset.jump(farthest * math.tanh(max(across, down, key=abs) / farthest))

    def let_go(self, has_turned: bool) -> None:
        """A new page comes in from the other side, the way that the finger went."""
        if offset := self._offset.target:
            self._offset.jump(-offset if has_turned else offset)
            self._offset.to(0, *motion.PAGE_SETTLES)

    @contextmanager
    def applied(self) -> Iterator[None]:
        offset = round(self._offset.shown)
        with self._ui.canvas.moved(*((offset, 0) if self._is_across else (0, offset))):
            yield
