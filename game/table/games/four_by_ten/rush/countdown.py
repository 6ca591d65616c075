"""A countdown's large clock, and the fuse that burns toward it."""

import math
from collections.abc import Iterable

from pygame import Rect

from game.engine.easing import clamp, linear
from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.session.session import Step
from game.table.table import Table, TablePart
from game.text import _
from game.text.formats import clock, number
from game.ui import motion
from game.ui.art import sprite_source
from game.ui.theme import EMBER, IVORY, NUMBER, PALE_GOLD, ROSE, TAG, TURQUOISE

URGENT_MS = 10_000
_ASPECT = 340 / 140  # of the case, as it is drawn
_FULL_FUSE = 1.5  # times the time at the start


class CountdownClock(TablePart):
    """The time left and the board, with the time that each removal buys."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._figure = ""
        self._bought_ms = 0
        self._bought = Tween(self.ui.timeline)  # 1 as time is bought, and then fading

    @property
    def _left_ms(self) -> float:
        return max(0, self.session.left_ms or 0)

    @property
    def figure(self) -> str:
        """The last seconds have tenths. It reads zero only when the time is up."""
        tenths = math.ceil(self._left_ms / 100)
        if tenths * 100 < URGENT_MS:
            return number(tenths / 10, 1)
        return clock(math.ceil(self._left_ms / 1000) * 1000)

    def update(self) -> None:
        if self.figure != self._figure:
            self._figure = self.figure
            self.ui.timeline.request_redraw()

    def perform(self, step: Step, delay: float) -> None:
        self._bought_ms = step.bought_ms - self.session.steps[self.session.cursor - 1].bought_ms
        self._bought.jump(1)
        self._bought.to(0, motion.POPUP, linear)

    @property
    def _case(self) -> Rect:
        area = self.table.layout.areas["time"]
        height = min(area.height, area.width / _ASPECT)
        return Rect(0, 0, height * _ASPECT, height).move_to(center=area.center)

    def draw_under(self) -> None:
        """In the lane above the cards, where the player is looking."""
        ui, table, countdown = self.ui, self.table, self.table.mode.countdown
        if not (countdown and table.mat.still and self._left_ms):
            return
        grid = table.layout.cells[0].union(table.layout.cells[-1])
        lane = grid.top - table.layout.mat.top
        top, height = round(grid.top - lane * 0.5), max(2, round(lane * 0.26))
        covered = self._case.width * 0.36 if self._case.bottom > top else 0
        share = clamp(math.ceil(self._left_ms / 1000) * 1000 / (_FULL_FUSE * countdown.start_ms))
        reach = round(covered + (grid.width / 2 - covered) * share)
        colour = ROSE if self._left_ms < URGENT_MS else TURQUOISE
        ui.canvas.fill((grid.centerx - reach, top, 2 * reach, height), colour)
        for x in (grid.centerx - reach, grid.centerx + reach):
            for size, tint in ((4.0, EMBER), (2.4, PALE_GOLD)):
                spark = Rect(0, 0, height * size, height * size)
                ui.sprite("fx/star", spark.move_to(center=(x, top + height // 2)), tint=tint)

    def draw_over(self) -> None:
        ui, case, bought = self.ui, self._case, self._bought.shown
        scale, urgent = case.height / ui.px(124), self._left_ms < URGENT_MS
        with ui.canvas.faded(clamp(self.table.mat.shown * 2)):
            ui.sprite("race/clock", case)
            at, room = (case.centerx, case.top + case.height * 0.225), case.width * 0.6
            if bought:
                gain = _("+{seconds} s", seconds=number(self._bought_ms / 1000, 1))
                ui.text.line(gain, TAG.coloured(TURQUOISE).sized(round(24 * scale)), at, room)
            else:
                board = _("Board {number}", number=self.session.step.boards + 1).upper()
                ui.text.line(board, TAG.sized(round(20 * scale)), at, room)
            style = NUMBER.sized(round(82 * scale)).coloured(ROSE if urgent else IVORY)
            at = (case.centerx, case.top + case.height * 0.59)
            ui.text.counter(self.figure, style, at)
            with ui.canvas.faded(0 if ui.reduced_motion else bought):
                ui.text.counter(self.figure, style.coloured(TURQUOISE), at)

    def pictures(self) -> Iterable[ImageSource]:
        return [sprite_source("race/clock", *self._case.size)]
