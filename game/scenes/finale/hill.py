"""The last act: the masters light the whole hill, and a rose of all six trades rises behind it."""

import math
import random

from game.engine.easing import clamp, ease_in, ease_out, linear, overshoot, phase
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.engine.particles import Spray
from game.scenes.base.speech import portrait
from game.scenes.finale import scenery
from game.scenes.finale.pen import Pen, Prop, between, polar
from game.scenes.finale.plan import BEAT, CALL, CHORD, END, HILL_BOX, QUARTERS, ROSE
from game.scenes.finale.trades import COMET_PROPS, FLOURISHES, draw_comet
from game.table.shows.fireworks import Fireworks
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.theme import FESTIVE, PALE_GOLD

_ROSE, _ROSE_UP = Prop("finale/rose", 2 * ROSE), 385
_LANTERN, _LANTERNS = Prop("finale/paper-lantern", 44), 90
_GLINT, _GLINTS = Prop("fx/spark", 60, shines=True), 16
_MASTER = 200
# From the middle of the shore. In a wide window they stand up the sides, and spread with it.
_BESIDE = (-0.84, -355), (0.84, -355), (-0.76, -560), (0.76, -560), (-0.6, -765), (0.6, -765)
_ABOVE = (-430, -790), (430, -790), (-310, -1000), (310, -1000), (-105, -1090), (105, -1090)
_WIDEST, _SOFT, _ROOFS, _ARC = 960, 150, 110, 150
_NOVA = Spray(count=70, reach=1150, size=56, seconds=1.6, hollow=0.45)
_KINDLING = Spray(count=46, reach=250, size=44, seconds=1.0, gravity=120)
_TAIL, _TAIL_LAG, _DAWNING = 42, 0.006, 2 * BEAT


class HillAct:
    """The lake begins at `shore`, once the view has lifted by `lift` pixels for the figures."""

    def __init__(self, ui: UiContext, shore: int, lift: int, is_tall: bool) -> None:
        self._ui, self._shore, self._lift, self._unit = ui, shore, lift, ui.unit
        width, height = ui.size
        self._dark, self._lit = (
            scenery.hill(width, ui.unit, height - shore, lit=lit) for lit in (False, True)
        )
        self._dawn = scenery.dawn(
            (width, height + lift), (width / 2, shore + lift - ui.px(_ROSE_UP))
        )
        reach = min(_WIDEST, width / 2 / ui.unit)
        self._places = _ABOVE if is_tall else tuple((x * reach, y) for x, y in _BESIDE)
        self._masters = [Prop(portrait(n), _MASTER) for n in range(1, len(QUARTERS) + 1)]
        chance = random.Random(0)
        self._lanterns = [[chance.random() for _ in range(3)] for _ in range(_LANTERNS)]
        self.fireworks = fireworks = Fireworks(ui, chance)
        self._kindling, pen = Fireworks(ui, chance), self._pen(0)  # in front of the town
        for index, (x, y) in enumerate(QUARTERS):
            at = pen.pixel((x, y - _ROOFS))
            self._kindling.burst(CALL + index * BEAT, _KINDLING, at, PALE_GOLD, "fx/spark")
        for colour in FESTIVE[:3]:
            fireworks.burst(CHORD, _NOVA, pen.pixel((0, -_ROSE_UP)), colour, "fx/spark")
        fireworks.volley(CHORD + BEAT, END - 5 * BEAT, BEAT)

    def _pen(self, lifted: float) -> Pen:
        origin = self._ui.size[0] / 2, round(self._shore + self._lift * (1 - lifted))
        return Pen(self._ui, origin, self._unit)

    def pictures(self, t: float) -> list[ImageSource]:
        """Those that it needs from `t` on. With `END`, those that a skip needs."""
        props = [_ROSE, *self._masters, _LANTERN]
        if t >= END:
            return [self._lit, self._dawn, *(prop.source(self._unit) for prop in props)]
        props += _GLINT, *COMET_PROPS
        dark = [self._dark] if t < CHORD else []
        sources = (prop.source(self._unit) for prop in props)
        return [*dark, self._lit, self._dawn, *sources, *self.fireworks.pictures()]

    def master_boxes(self) -> list[Box]:
        """At rest."""
        pen, side = self._pen(1), _MASTER * self._unit
        corners = (pen.pixel((x - _MASTER / 2, y - _MASTER / 2)) for x, y in self._resting(1))
        return [Box((*corner, side, side), self._unit) for corner in corners]

    def _resting(self, lifted: float) -> list[Point]:
        """The masters stay where they are as the view lifts."""
        return [(x, y + lifted * self._lift / self._unit) for x, y in self._places]

    def hides_sky(self, t: float) -> bool:
        return t >= CHORD + _DAWNING

    def _draw_dawn(self, pen: Pen, t: float) -> None:
        ui, top = self._ui, pen.origin[1] - self._shore - self._lift
        if t > CHORD and (ui.reduced_motion or self.hides_sky(t)):
            box = (0, top, self._dawn.width, self._dawn.height)
            ui.canvas.draw(ui.images.get(self._dawn), box, alpha=phase(t, CHORD, _DAWNING))
        elif t > CHORD:
            share = phase(t, CHORD, _DAWNING, ease_out)
            scenery.spread(ui.canvas, ui.images.get(self._dawn), (0, top), share, ROSE * self._unit)

    def draw(self, t: float, lifted: float) -> None:
        pen, calm = self._pen(lifted), self._ui.reduced_motion
        self._draw_dawn(pen, t)
        risen = phase(t, CHORD - 3 * BEAT, 3 * BEAT, ease_in)
        if calm:
            pen.draw(_ROSE, (0, -_ROSE_UP), phase(t, CHORD - 2 * BEAT, 3 * BEAT))
        elif risen:
            self.fireworks.draw(t)
            pen.draw(_ROSE, (0, -_ROSE_UP * risen), clamp(2 * risen), (1 + 2 * risen) / 3)
            self._draw_glints(pen, t)
        self._draw_town(pen, t)
        if not calm:
            self._kindling.draw(t)
        self._draw_lanterns(pen, t)
        for index, (master, at) in enumerate(
            zip(self._masters, self._resting(lifted), strict=True)
        ):
            calls = CALL + index * BEAT
            if calm:
                pen.draw(master, at, phase(t, calls - BEAT, BEAT))
                continue
            if -BEAT < t - calls < BEAT:
                tail = [self._thrown(index, t - calls - lag * _TAIL_LAG) for lag in range(_TAIL)]
                draw_comet(pen, tail, FLOURISHES[index].haze, 1 - phase(t, calls, BEAT))
            pen.draw(master, at, scale=phase(t, calls - 1.5 * BEAT, BEAT, overshoot))

    def _thrown(self, index: int, age: float) -> Point:
        """A master's light, on its way to their quarter."""
        flown, (across, foot) = phase(age, -BEAT, BEAT, linear), QUARTERS[index]
        x, y = between(self._places[index], (across, foot - _ROOFS), flown)
        return x, y - _ARC * math.sin(math.pi * flown)

    def _draw_town(self, pen: Pen, t: float) -> None:
        ui, high = self._ui, round(HILL_BOX[3] * self._unit)
        top, lit = int(pen.origin[1]) - high, phase(t, CALL - BEAT / 2, CHORD - CALL, linear)
        box = (0, top, self._lit.width, self._lit.height)
        if lit < 1:
            ui.canvas.draw(ui.images.get(self._dark), box)
        if lit and (ui.reduced_motion or lit == 1):
            ui.canvas.draw(ui.images.get(self._lit), box, alpha=lit)
        elif lit:
            with ui.canvas.faded(phase(t, CALL - BEAT / 2, BEAT)):
                edge = round(high * (1 - lit))
                scenery.climb(ui.canvas, ui.images.get(self._lit), top, edge, _SOFT * self._unit)

    def _draw_glints(self, pen: Pen, t: float) -> None:
        shown = phase(t, CHORD, BEAT) - phase(t, END - 2 * BEAT, 2 * BEAT)
        for radius, way in ((ROSE - 48, 1), (ROSE - 150, -1)):
            spots = (polar(radius, n / _GLINTS + way * t / 14) for n in range(_GLINTS))
            pen.stamp(_GLINT, ((x, y - _ROSE_UP) for x, y in spots if y < ROSE / 2), alpha=shown)

    def _draw_lanterns(self, pen: Pen, t: float) -> None:
        """The city lets them go at the chord, and they hang in the sky when it is over."""
        sky, calm = pen.origin[1] / pen.unit, self._ui.reduced_motion
        risen = 1 if calm else phase(t, CHORD, END - CHORD, ease_out)
        spots = []
        for across, high, sway in self._lanterns:
            x = pen.reach * (2 * across - 1) + 20 * math.sin(6 * (risen + sway))
            y = -_ROOFS - (sky - _ROOFS) * risen * high
            if abs(across - 0.5) * 2 * pen.reach > ROSE or (sky - _ROOFS) * high > 2 * ROSE:
                spots.append((x, y))
        pen.stamp(_LANTERN, spots, alpha=phase(t, CHORD, 2 * BEAT))
