"""The end of a run: a gong, a jolt through the cards, and an hourglass that has run out."""

import math
from collections.abc import Iterable

from game.engine.easing import clamp, ease_in, ease_out, phase
from game.engine.graphics.rasteriser import ImageSource
from game.table.cards.pose import Pose, centred
from game.table.table import Table, TablePart
from game.text import _
from game.ui import motion
from game.ui.art import light_source, sprite_source
from game.ui.banner import RED, banner_box, banner_source, draw_banner
from game.ui.layout import At, Box
from game.ui.theme import EMBER, NIGHT

# Seconds from the gong, at any animation speed
_FALLS, _UNFOLDS, _ROCKS, _FADES = 0.22, 0.3, 0.7, 0.25
_UNSKIPPABLE = 0.8  # the player is still clicking flat out
_HOLDS = 1.3  # and then as long as any ending pauses
_HOP_SECONDS, _HOP_SPREADS = 0.3, 0.5  # of each card, and from one side of the board to the other
_HOP, _TILT_DEGREES, _ROCKING_RATE = 0.16, 9, 15
_GLASS, _DROP, _SUNK, _RAYS = (218, 300), 420, 14, 720  # it sinks a little behind the banner
_VEIL, _RAYS_ALPHA = 0.7, 0.8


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
            turn = self.ui.random.uniform(-_TILT_DEGREES, _TILT_DEGREES)
            hop = Pose(0, -rest.height * _HOP, 0, turn, face=0, alpha=0)
            table.tracks[card].to(rest, _HOP_SECONDS, ease_out, _FALLS + away * _HOP_SPREADS, hop)

    def draw_over(self) -> None:
        ui, table, now = self.ui, self.table, self.ui.timeline.shown
        if not (left := clamp((self._ends + motion.BEFORE_LOSS - now) / _FADES)):
            return
        age, detail = now - self._began, table.setup.endings.detail
        _banner, glass, rays = map(ui.images.get, self.pictures())
        fallen = 1 if ui.reduced_motion else phase(age, 0, _FALLS, ease_in)
        rocked = 0.0 if ui.reduced_motion else clamp(age - _FALLS, 0, _ROCKS)
        tilt = _TILT_DEGREES * math.sin(rocked * _ROCKING_RATE) * (1 - rocked / _ROCKS) ** 2
        with ui.canvas.faded(left):
            ui.canvas.veil(NIGHT, _VEIL * clamp(age / _FALLS))
            shone = _RAYS_ALPHA * clamp(age / _FALLS - 1)
            ui.canvas.draw(rays, centred(self._glass.center, ui.px(_RAYS)), 0, shone, EMBER)
            box = self._glass.shifted(down=-_DROP * (1 - fallen))
            ui.canvas.draw(glass, box, tilt, clamp(age / _FALLS * 2))
            note = detail(self.session) if detail else ""
            draw_banner(ui, table.layout.mat, RED, _("Time’s up"), note, clamp(age / _UNFOLDS))

    @property
    def _glass(self) -> Box:
        glass = banner_box(self.ui, self.table.layout.mat).sized(*_GLASS, At.TOP)
        return glass.shifted(down=_SUNK - _GLASS[1])

    def pictures(self) -> Iterable[ImageSource]:
        yield banner_source(self.ui, self.table.layout.mat, RED)
        yield sprite_source("race/hourglass", *self._glass.size)
        yield light_source("race/rays", self.ui.px(_RAYS))
