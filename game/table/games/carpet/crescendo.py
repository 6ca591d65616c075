"""Carpet's closing run: light swells behind the arches, and breaks as the last card lands."""

from collections.abc import Iterable
from functools import partial

from pygame import Rect

from game.engine.easing import ease_in, ease_out, linear
from game.engine.graphics.rasteriser import ImageSource
from game.engine.particles import Spray
from game.engine.tween import Tween
from game.session.session import Step
from game.table.table import Table, TablePart
from game.ui import motion
from game.ui.art import light_source
from game.ui.theme import EMBER, GOLD, PALE_GOLD

_AFTERGLOW = 0.25  # of the swell's length
_RAYS = 2.6  # card heights across, at their largest
_FINALE = Spray(count=40, reach=760, size=48, seconds=0.9, gravity=300, hollow=0.4)
_FULL_DETAIL = 0.5
_FIRST_LIGHT, _KINDLES, _BURSTS, _TURN = 0.15, 0.125, 0.4, 70  # shares, and degrees


class Crescendo(TablePart):
    """Builds through a long run home, in time with its drum roll."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._done = Tween(self.ui.timeline)  # 1 as the last card lands
        self._waiting = False

    def perform(self, step: Step, delay: float) -> None:
        begins = delay + motion.PLAY.seconds - motion.CRESCENDO
        if step.state.is_won and begins > 0:
            self._waiting = True
            self._done.to(1 + _AFTERGLOW, motion.CRESCENDO * (1 + _AFTERGLOW), linear, begins)
            self.table.cues.add(begins, partial(self.ui.audio.play, "crescendo"))

    def hurry(self) -> None:
        if self._waiting:
            self._done.jump(1)
            self._done.to(1 + _AFTERGLOW, motion.CRESCENDO * _AFTERGLOW, linear)

    def update(self) -> None:
        table, done = self.table, self._done.value
        if self._waiting:
            table.heat = max(table.heat, done)
        if self._waiting and done >= 1:
            self._waiting = False
            self.ui.audio.fade("crescendo")
            table.lanterns.nudge()
            table.effects.ring(table.layout.mat.center, table.layout.mat.height, PALE_GOLD)
            for colour in (GOLD, PALE_GOLD):
                table.effects.burst(_FINALE, table.layout.mat.center, colour)

    def draw_under(self) -> None:
        ui, layout, done = self.ui, self.table.layout, self._done.shown
        if not 0 < done < 1 + _AFTERGLOW:
            return
        after = max(0.0, done - 1) / _AFTERGLOW
        strength = max(ease_in(min(done, 1)), _FIRST_LIGHT * min(1, done / _KINDLES)) * (1 - after)
        rays, glow = (ui.images.get(source) for source in self.pictures())
        if ui.reduced_motion or ui.detail.level < _FULL_DETAIL:
            # Without a GPU, light is cheap only at its own size and upright.
            box = Rect(0, 0, rays.width, rays.height).move_to(center=layout.mat.center)
            ui.canvas.draw(rays, box, 0, strength, GOLD)
            return
        size = (1 + min(done, 1)) / 2 + _BURSTS * ease_out(after)
        lights = [(arch.center, layout.card_height * _RAYS) for arch in layout.foundations]
        for (x, y), largest in (*lights, (layout.mat.center, min(layout.mat.size))):
            side = largest * size
            grown = (x - side / 2, y - side / 2, side, side)
            ui.canvas.draw(glow, grown, 0, strength, EMBER)
            ui.canvas.draw(rays, grown, _TURN * done**2, strength, GOLD)

    def pictures(self) -> Iterable[ImageSource]:
        side = round(self.table.layout.card_height * _RAYS)
        return light_source("race/rays", side), light_source("fx/glow", side // 2)
