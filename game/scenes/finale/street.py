"""One street's act: it comes by dark, its master makes a figure in the sky, and it lights."""

import random

from game.engine.easing import ease_out, overshoot, phase
from game.engine.graphics.rasteriser import ImageSource
from game.engine.particles import Burst, Spray
from game.progress.stalls import Street
from game.scenes.base.speech import portrait
from game.scenes.finale import scenery
from game.scenes.finale.pen import Pen, Prop
from game.scenes.finale.plan import ACT, BEAT, FIGURE, HIT, SPEAKS, STREET_BOX
from game.scenes.finale.trades import FLOURISHES
from game.ui.context import UiContext, unit_for
from game.ui.theme import DISPLAY, GOLD, MARGIN, PAD, PALE_GOLD, SERIF, Style

_TALL = 860, 1500  # the units that a street needs in a tall window
_ROOFS = 455  # from the window's foot to the roof of the master's stall
_NAME_UP, _NAME = 58, Style(SERIF, DISPLAY, PALE_GOLD, outlined=True)
_MASTER, _SOFT = 264, 320
_LIGHTING = 2 * BEAT
_CHEER = Spray(count=70, reach=1000, size=46, seconds=1.3, gravity=260, hollow=0.35)
_CONFETTI = Prop("fx/spark", 46, shines=True)


class StreetAct:
    """Laid out for the window as it is now."""

    def __init__(self, ui: UiContext, street: Street) -> None:
        self._ui, self._street = ui, street
        self.unit = unit = unit_for(ui.size, _TALL)
        width, height = ui.size
        self._flourish = FLOURISHES[street.number - 1]()
        sky = height - _ROOFS * unit
        self._pen = Pen(ui, (width / 2, sky / 2), (min(sky, width) - PAD * unit) / (2 * FIGURE))
        self._master = Prop(portrait(street.number), _MASTER)
        self._name_leaves = SPEAKS - BEAT / 2 - (street.number - 1) * ACT  # for the master's line
        self._dark = scenery.dark_street(street.number, width, unit)
        self._lit = scenery.lit_street(street.number, ui.size, unit, self._flourish.haze)
        self._cheer = Burst(_CHEER, self._pen.origin, unit, GOLD, random.Random(street.number))

    def pictures(self) -> list[ImageSource]:
        props = (*self._flourish.props, self._master, _CONFETTI)
        return [self._dark, *(prop.source(self._pen.unit) for prop in props), self._lit]

    def is_all_lit(self, t: float) -> bool:
        """Then its own picture hides the sky."""
        return t >= HIT + _LIGHTING

    def draw_ground(self, t: float, left: int) -> None:
        ui, (width, height) = self._ui, self._ui.size
        lit = phase(t, HIT - BEAT / 4, _LIGHTING + BEAT / 4, ease_out)
        if left or not self.is_all_lit(t):
            tall = round(STREET_BOX[3] * self.unit)
            ui.canvas.draw(ui.images.get(self._dark), (left, height - tall, width, tall))
        if lit and ui.reduced_motion:
            alpha = phase(t, HIT - BEAT / 4, _LIGHTING + BEAT / 4)
            ui.canvas.draw(ui.images.get(self._lit), (left, 0, width, height), alpha=alpha)
        elif left < 0:  # it is leaving, and its sky must melt into the next one's
            soft = min(-left, _SOFT * self.unit)
            image = ui.images.get(self._lit)
            scenery.draw_columns(ui.canvas, image, (left, 0), (0, width - soft), soft)
        elif lit:
            scenery.spread(ui.canvas, ui.images.get(self._lit), (0, 0), lit, _SOFT * self.unit)

    def draw_sky(self, t: float, left: int) -> None:
        ui, (width, height) = self._ui, self._ui.size
        pen = self._pen._replace(origin=(self._pen.origin[0] + left, self._pen.origin[1]))
        if ui.reduced_motion:
            with ui.canvas.faded(phase(t, BEAT, HIT - BEAT)):
                self._flourish.draw_figure(pen, ACT)
            pen.draw(self._master)
        else:
            pen.burst(self._cheer, _CONFETTI, t - HIT)
            self._flourish.draw_figure(pen, t)
            with ui.canvas.faded(1 - phase(t, ACT - BEAT, BEAT)):
                self._flourish.draw_flight(pen, t)
            pen.draw(self._master, scale=phase(t, BEAT / 2, BEAT, overshoot))
        named = 1 - phase(t, self._name_leaves, BEAT / 2)
        with ui.zoomed(self.unit), ui.canvas.faded(named):
            at = (left + width / 2, height - ui.px(_NAME_UP))
            ui.text.line(self._street.name, _NAME, at, width - 2 * ui.px(MARGIN))
