"""Pulling the map along with the pointer."""

import math

from game.engine.input import Device, Point
from game.scenes.journey.camera import Camera
from game.ui.context import UiContext

_SLACK = 14  # design units that a click may slip
_RECENT = 0.1  # seconds of motion that set the speed of a throw
_COAST = 0.14  # seconds' worth of that speed that the map goes on for


class Drag:
    """One press on the map, from when the button goes down."""

    def __init__(self, ui: UiContext, camera: Camera, at: Point) -> None:
        self._ui = ui
        self._camera = camera
        self._start = at
        self._middle = camera.middle
        self._trail: list[tuple[float, float]] = []  # when, and where the camera was
        self.moved = False

    def follow(self, at: Point) -> None:
        # A finger's slips never get this far.
        slack = 0 if self._ui.device is Device.TOUCH else self._ui.px(_SLACK)
        self.moved |= math.dist(at, self._start) > slack
        if self.moved:
            self._camera.jump(self._middle - (at[0] - self._start[0]) / self._camera.scale)
            self._trail = [*self._recent(), (self._ui.timeline.now, self._camera.heading)]

    def _recent(self) -> list[tuple[float, float]]:
        return [(when, x) for when, x in self._trail if when > self._ui.timeline.now - _RECENT]

    def let_go(self) -> None:
        if (trail := self._recent()) and not self._ui.reduced_motion:
            self._camera.nudge((trail[-1][1] - trail[0][1]) / _RECENT * _COAST)
