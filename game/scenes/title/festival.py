"""The skyline with the lights that the Journey has won."""

import math

from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.progress import journey
from game.progress.journey import Earned
from game.progress.stalls import STALLS
from game.ui import motion
from game.ui.backdrop import LIGHT_STEPS, paint_city
from game.ui.context import UiContext

_EARLY = 0.6  # below 1, so that the first stalls light the most


def light_step(earned: Earned) -> int:
    """Three steps in the first street, then about one a street, and the last for the last stall."""
    lit = len(journey.stars(earned))
    return lit and 1 + int((LIGHT_STEPS - 1) * ((lit - 1) / (len(STALLS) - 1)) ** _EARLY)


class Festival:
    """It comes on over the plain city when its picture is ready, so no frame waits for it."""

    def __init__(self, ui: UiContext, earned: Earned) -> None:
        self._ui = ui
        self._step = light_step(earned)
        self._glow = math.sqrt(journey.total_stars(earned) / journey.MOST_STARS)  # quick at first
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
