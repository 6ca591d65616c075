"""The multiplier, which burns hotter at each step."""

import math

from pygame import Rect

from game.engine.easing import linear
from game.engine.graphics.canvas import Colour
from game.engine.tween import Tween
from game.table.hud.readouts import ComboMeter
from game.table.table import Table
from game.text import _
from game.ui import motion
from game.ui.art import halo_source, ninths
from game.ui.effects import SPARKS
from game.ui.theme import EMBER, GOLD, IVORY, MIST, NIGHT, NUMBER, PALE_GOLD, SHADE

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


class Multiplier(ComboMeter):
    """The multiplier, over the time that is left to keep it."""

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
    def alive(self) -> bool:
        return self.time_left > 0

    @property
    def step(self) -> int:
        return max(self.combo, 1)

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
            self.ui.audio.play("heat", 0.4 + 0.6 * self.table.heat)
            self._stamp.jump(not self.ui.reduced_motion)
            self._stamp.to(0, motion.STAMP.seconds, linear)
            self.table.effects.burst(
                SPARKS, self.table.layout.areas[self.area].center, self._fire[1]
            )

    def draw_hud(self) -> None:
        ui, box, bar = self.ui, self.table.layout.areas[self.area], self.bar
        heart, scale = self._fire[1], box.height / ui.px(88)
        ui.frame("ui/plaque", box)
        self._draw_flames(box.inflate(-ui.px(26), -ui.px(16)))
        self.draw_title(_("Multiplier"), outlined=self._step > 1)
        colour = (MIST, PALE_GOLD, IVORY)[min(self._step, 3) - 1]
        style = NUMBER._replace(
            size=round((36 + 3 * self._step) * scale), colour=colour, outlined=True
        )
        image = ui.text.image(f"×{self._step}", style)
        figure = Rect(0, 0, image.width, image.height).scale_by(1 + 0.8 * self._stamp.shown**2)
        ui.canvas.draw(image, figure.move_to(center=(box.centerx, box.top + box.height * 0.54)))
        ui.canvas.fill(bar.inflate(ui.px(6), ui.px(6)), NIGHT)
        ui.canvas.fill(bar, SHADE)
        ui.canvas.fill(bar.move_to(width=round(bar.width * self.time_left)), heart)

    def _draw_flames(self, hearth: Rect) -> None:
        ui, heat = self.ui, self._heat.shown / (len(FIRES) - 1)
        if not heat:
            return
        tallest = min(hearth.height, hearth.width * 0.4)
        image = ui.art.sprite("race/flame", round(hearth.height * _FLAME_ASPECT), hearth.height)
        # By the game's clock, so that the fire rests when the game does.
        seconds = 0 if ui.reduced_motion else self.session.clock_ms / 1000
        for colour, size in zip(self._fire, (1.0, 0.55), strict=True):
            boxes = []
            for index in range(_FLAMES):
                across = (index + 0.5) / _FLAMES
                flicker = math.sin(seconds * (7 + index % 3 * 2) + index * 2.4)
                # Low in the middle, to leave the figure clear.
                shape = 0.3 + 1.5 * abs(across - 0.5) + 0.1 * flicker
                height = tallest * (0.35 + 0.7 * heat) * min(1, heat * 4) * shape * size
                width = hearth.width / _FLAMES * (1.1 + 0.3 * heat) * size
                x = hearth.left + hearth.width * across - width / 2
                boxes.append((x, hearth.bottom - height, width, height))
            ui.canvas.stamp(image, boxes, tint=colour)

    def draw_under(self) -> None:
        """The board's edge glows too, since that is where the player is looking."""
        ui, heat = self.ui, self._heat.shown / (len(FIRES) - 1)
        if not (heat and self.table.mat.still):
            return
        spread = ui.px(18)
        image = ui.images.get(halo_source(4 * spread, 4 * spread, spread / 2, spread))
        edge = self.table.layout.mat.inflate(2 * spread, 2 * spread)
        pieces = ninths(2 * spread, 2 * spread, edge)
        for part, box in pieces[:4] + pieces[5:]:
            ui.canvas.draw(image, box, 0, 0.3 + 0.7 * heat, self._fire[0], part)
