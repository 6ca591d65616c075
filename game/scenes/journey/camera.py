"""Which part of the map is in the window, and at what scale."""

import math

from pygame import Rect

from game.engine.easing import clamp, ease_in_out, ease_out
from game.engine.graphics.canvas import Box
from game.engine.input import Point
from game.engine.tween import Tween
from game.progress.stalls import STREETS
from game.scenes.base import street_plan as plan
from game.ui.context import UiContext

LENGTH = len(STREETS) * plan.WIDTH
STRIP = plan.WIDTH // plan.STRIPS
_NARROWEST_VIEW = 860  # map units. A tall window shows more sky instead of fewer stalls
_LONGEST_GLIDE = 2000  # beyond this the camera jumps most of the way
_GLIDE_SECONDS = 0.55
_NUDGE_SECONDS = 0.3


class Camera:
    """The map stands on the window's bottom edge, and moves sideways."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self._middle = Tween(ui.timeline)
        self.measure()

    def measure(self) -> None:
        width, height = self._ui.size
        # Whole pixels to a strip, so that no seam shows between two.
        self.strip_pixels = math.ceil(STRIP * min(height / plan.HEIGHT, width / _NARROWEST_VIEW))
        self.scale = self.strip_pixels / STRIP
        self.height = math.ceil(plan.HEIGHT * self.scale)
        self.top = height - self.height
        self.span = width / self.scale

    def _within(self, middle: float) -> float:
        return clamp(middle, self.span / 2, LENGTH - self.span / 2)

    @property
    def middle(self) -> float:
        return self._within(self._middle.shown)

    @property
    def heading(self) -> float:
        """Where the middle will come to rest."""
        return self._within(self._middle.target)

    @property
    def street(self) -> int:
        return int(self.heading // plan.WIDTH) + 1

    @property
    def still(self) -> bool:
        return self._middle.still

    def can_move(self, direction: int) -> bool:
        return self._within(self.heading + direction) != self.heading

    def jump(self, x: float) -> None:
        self._middle.jump(self._within(x))

    def stop(self) -> None:
        self.jump(self.middle)

    def glide(self, x: float) -> None:
        x, far = self._within(x), max(_LONGEST_GLIDE, self.span)
        if self._ui.reduced_motion:
            self.jump(x)
        elif abs(x - self.middle) > far:
            self.jump(x - math.copysign(far / 5, x - self.middle))
            self._middle.to(x, _GLIDE_SECONDS)
        else:
            self._middle.to(x, _GLIDE_SECONDS, ease_in_out if self.still else ease_out)

    def nudge(self, distance: float) -> None:
        """Move on from where the camera is heading, so that quick nudges add up."""
        x = self._within(self.heading + distance)
        if self._ui.reduced_motion:
            self.jump(x)
        else:
            self._middle.to(x, _NUDGE_SECONDS)

    def sees(self, x: float, reach: float = 0) -> bool:
        return abs(x - self.middle) < self.span / 2 + reach

    def point(self, x: float, y: float) -> tuple[int, int]:
        """A point of the map, in the window's pixels."""
        left = round((self.middle - self.span / 2) * self.scale)
        return round(x * self.scale) - left, self.top + round(y * self.scale)

    def box(self, at: Point, box: Box) -> Rect:
        """A box that is measured from a point of the map. Its size doesn't vary with the point."""
        x, y = self.point(*at)
        left, top, width, height = (round(side * self.scale) for side in box)
        return Rect(x + left, y + top, width, height)
