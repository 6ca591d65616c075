"""The end of a run: a gong, a jolt through the cards, and an hourglass that has run out."""

import math
from collections.abc import Iterable

from pygame import Rect

from game.engine.easing import clamp, ease_in, ease_out
from game.engine.graphics.rasteriser import ImageSource
from game.table.cards.pose import Pose
from game.table.hud.banner import RED, banner_box, banner_source, draw_banner
from game.table.table import Table, TablePart
from game.text import _
from game.ui import motion
from game.ui.art import light_source, sprite_source
from game.ui.theme import EMBER, NIGHT

# Seconds from the gong, at any animation speed
_FALLS = 0.22
_UNSKIPPABLE = 0.8  # the player is still clicking flat out
_HOLDS = 1.3  # and then as long as any ending pauses
_FADES = 0.25
_GLASS = (218, 300)


class TimesUp(TablePart):
    """Holds the result back until the player has seen that the run is over."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._had_time = False
        self._began = self._ends = -math.inf

    @property
    def lands_at(self) -> float:
        return self._ends

    def hurry(self) -> None:
        if self.ui.timeline.now > self._began + _UNSKIPPABLE:
            self._ends = min(self._ends, self.ui.timeline.now)

    def update(self) -> None:
        had_time, self._had_time = self._had_time, (self.session.left_ms or 0) > 0
        if had_time and not self._had_time:
            timeline = self.ui.timeline
            self._began, self._ends = timeline.now, timeline.now + _HOLDS
            timeline.request_redraw(self._ends + motion.BEFORE_LOSS)
            self.ui.audio.play("timeup")
            self.table.effects.clear()
            self.table.lanterns.nudge()
            if not self.ui.reduced_motion:
                self._jolt()

    def _jolt(self) -> None:
        table, mat = self.table, self.table.layout.mat
        for card in filter(None, table.state.cells):
            rest = table.rest[card]
            away = math.dist(rest[:2], mat.center) / mat.width
            turn = self.ui.random.uniform(-9, 9)
            hop = Pose(*[0.0] * len(rest))._replace(y=-rest.height * 0.16, angle=turn)
            table.tracks[card].to(rest, 0.3, ease_out, _FALLS + away * 0.5, hop)

    def draw_over(self) -> None:
        ui, table, now = self.ui, self.table, self.ui.timeline.shown
        left = clamp((self._ends + motion.BEFORE_LOSS - now) / _FADES)
        if not left:
            return
        age = now - self._began
        detail = table.setup.endings.detail
        with ui.canvas.faded(left):
            ui.canvas.veil(NIGHT, 0.7 * clamp(age / _FALLS))
            fallen = 1 if ui.reduced_motion else ease_in(clamp(age / _FALLS))
            rocking = 0.0 if ui.reduced_motion else max(0.0, age - _FALLS)
            tilt = 9 * math.sin(rocking * 15) * max(0.0, 1 - rocking / 0.7) ** 2
            glass = self._glass().move(0, -ui.px(420) * (1 - fallen))
            rays = self._rays()
            around = Rect(0, 0, rays.width, rays.width).move_to(center=self._glass().center)
            ui.canvas.draw(ui.images.get(rays), around, 0, 0.8 * clamp(age / _FALLS - 1), EMBER)
            image = ui.art.sprite("race/hourglass", *glass.size)
            ui.canvas.draw(image, glass, tilt, clamp(age / _FALLS * 2))
            draw_banner(
                table, RED, _("Time’s up"), detail(self.session) if detail else "", clamp(age / 0.3)
            )

    def _glass(self) -> Rect:
        banner = banner_box(self.table)
        box = Rect(0, 0, *map(self.ui.px, _GLASS))
        return box.move_to(midbottom=(banner.centerx, banner.top + self.ui.px(14)))

    def _rays(self) -> ImageSource:
        return light_source("race/rays", self.ui.px(720))

    def pictures(self) -> Iterable[ImageSource]:
        glass = sprite_source("race/hourglass", *self._glass().size)
        return banner_source(self.table, RED), glass, self._rays()
