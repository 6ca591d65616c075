"""The skyline with the lights that the Journey has won."""

import math

from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.progress import journey
from game.progress.journey import Earned
from game.ui import motion
from game.ui.backdrop import LIGHT_STEPS, paint_city
from game.ui.context import UiContext

_EARLY = 0.6  # below 1, so that the first stalls light the most
_ALL_LIT, _BRIGHTEST = 66, 198  # stalls, and stars


def light_step(earned: Earned) -> int:
    """Three steps in the first street, then about one a street. The road's end lights them all."""
    lit = _ALL_LIT if journey.is_finished(earned) else min(len(journey.stars(earned)), _ALL_LIT)
    return lit and 1 + int((LIGHT_STEPS - 1) * ((lit - 1) / (_ALL_LIT - 1)) ** _EARLY)


class Festival:
    """It comes on over the plain city when its picture is ready, so no frame waits for it."""

    def __init__(self, ui: UiContext, earned: Earned) -> None:
        self._ui = ui
        self._step = light_step(earned)
        self._glow = math.sqrt(min(1, journey.total_stars(earned) / _BRIGHTEST))  # quick at first
        self._shown = Tween(ui.timeline)

    def draw(self, opacity: float) -> None:
        if not self._step:
            return
        ui, size, step, glow = self._ui, self._ui.size, self._step, self._glow
        name = ("festival", step, glow)
        image = ui.images.get(ImageSource(name, *size, lambda: paint_city(size, step, glow)))
        if image is not ui.canvas.blank:
            self._shown.to(1, *motion.LIGHT)
            ui.canvas.draw(image, (0, 0, *size), alpha=opacity * self._shown.shown)
