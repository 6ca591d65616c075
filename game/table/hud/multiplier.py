"""The multiplier, which burns hotter at each step."""

import math

from pygame import Rect

from game.engine.easing import linear
from game.engine.graphics.canvas import Colour
from game.engine.tween import Tween
from game.table.hud.readouts import ComboMeter
from game.table.table import Table
from game.text import N_, _
from game.ui import motion
from game.ui.art import halo_source, ninths
from game.ui.effects import SPARKS
from game.ui.layout import FILL, Box
from game.ui.theme import EMBER, FAINT, GOLD, HAIR, IVORY, MIST, NUMBER, PALE_GOLD, SHADE, TAG
from game.ui.widgets import ProgressBar

# From ×1 up, as a fire heats: a flame's body and its heart.
FIRES: tuple[tuple[Colour, Colour], ...] = (
    (SHADE, MIST),
    ((176, 44, 44), EMBER),
    ((236, 92, 36), GOLD),
    ((255, 170, 40), (255, 246, 200)),
    ((70, 150, 255), (225, 250, 255)),
)
_FLAMES = 6
_FLAME_ASPECT = 0.64
_HEART, _LOW, _FLICKER = 0.55, 0.3, 0.1  # beside a whole flame
_RATES, _APART = (7, 9, 11), 2.4  # of the flames' flickering, in radians
_INKS = MIST, PALE_GOLD, IVORY
_EDGE_GLOW = 18


class Multiplier(ComboMeter):
    """The multiplier, over the time that is left to keep it."""

    title = N_("Multiplier")
    about = N_(
        "Quick removals raise it, and it multiplies their points. It is lost when the bar runs out."
    )

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._drawn = 0.0
        self._step = self.step
        self._heat = Tween(self.ui.timeline, self._step - 1)
        self._stamp = Tween(self.ui.timeline)

    @property
    def time_left(self) -> float:
        """As a share of what a removal allows."""
        tally, window = self.session.step.tally, self.table.mode.scoring.combo_ms or 1
        return max(0.0, 1 - (self.session.clock_ms - tally.last_ms) / window) if tally.combo else 0

    @property
    def combo(self) -> int:
        return super().combo if self.time_left else 0

    @property
    def step(self) -> int:
        return max(self.combo, 1)

    @property
    def figure(self) -> str:
        return f"×{self.step}"

    @property
    def _fire(self) -> tuple[Colour, Colour]:
        """A fire that dies down keeps its colours."""
        return FIRES[min(max(self._step, math.ceil(self._heat.shown) + 1), len(FIRES)) - 1]

    def update(self) -> None:
        super().update()
        if self.time_left != self._drawn:
            self._drawn = self.time_left
            self.ui.timeline.request_redraw()
        before, self._step = self._step, self.step
        self._heat.to(self._step - 1, *motion.SCORE)
        if self._step > before:
            self.ui.audio.play("heat", (1 + self.table.heat) / 2)
            self._stamp.jump(not self.ui.reduced_motion)
            self._stamp.to(0, motion.STAMP.seconds, linear)
            self.table.effects.burst(SPARKS, self.box.center, self._fire[1])

    def draw_face(self, box: Box) -> None:
        ui, (above, bar) = self.ui, self.over_bar(box)
        title, figure = above.column(TAG.line, FILL, gap=0)
        self._draw_flames(box.pad(0, HAIR))
        heading = TAG._replace(outlined=self._step > 1)
        ui.text.line(_(self.title).upper(), heading, title.center, title.width)
        size = round(min(figure.units[1], NUMBER.size)) + HAIR * self._step
        ink = _INKS[min(self._step, len(_INKS)) - 1]
        image = ui.text.image(self.figure, NUMBER._replace(size=size, colour=ink, outlined=True))
        stamped = Rect(0, 0, image.width, image.height).scale_by(1 + self._stamp.shown**2)
        ui.canvas.draw(image, stamped.move_to(center=figure.shifted(0, -HAIR).center))
        ProgressBar(bar, self.time_left, "", self._fire[1]).draw(ui)

    def _draw_flames(self, hearth: Rect) -> None:
        ui, heat = self.ui, self._heat.shown / (len(FIRES) - 1)
        if not heat:
            return
        tallest = min(hearth.height, hearth.width / 2) * min(1, self._heat.shown) * (1 + heat) / 2
        image = ui.art.sprite("race/flame", round(hearth.height * _FLAME_ASPECT), hearth.height)
        # By the game's clock, so that the fire rests when the game does.
        seconds = 0 if ui.reduced_motion else self.session.clock_ms / 1000
        for colour, size in zip(self._fire, (1.0, _HEART), strict=True):
            boxes, width = [], hearth.width / _FLAMES * (1 + _LOW * heat) * size
            for index in range(_FLAMES):
                aside = (2 * index + 1) / _FLAMES - 1
                flicker = math.sin(seconds * _RATES[index % len(_RATES)] + index * _APART)
                # Low in the middle, to leave the figure clear.
                height = tallest * size * (_LOW + (1 - _LOW) * abs(aside) + _FLICKER * flicker)
                x = hearth.centerx + (hearth.width * aside - width) / 2
                boxes.append((x, hearth.bottom - height, width, height))
            ui.canvas.stamp(image, boxes, tint=colour)

    def draw_under(self) -> None:
        """The board's edge glows too, since that is where the player is looking."""
        ui, heat = self.ui, self._heat.shown / (len(FIRES) - 1)
        if not (heat and self.table.mat.still):
            return
        spread = ui.px(_EDGE_GLOW)
        corner = 2 * spread
        image = ui.images.get(halo_source(2 * corner, 2 * corner, spread / 2, spread))
        pieces = ninths(corner, corner, self.table.layout.mat.inflate(corner, corner))
        del pieces[len(pieces) // 2]  # the middle is under the board
        for part, box in pieces:
            ui.canvas.draw(image, box, 0, FAINT + (1 - FAINT) * heat, self._fire[0], part)
