"""A countdown's large clock, and the fuse that burns toward it."""

import math
from collections.abc import Callable, Iterable

from game.engine.easing import clamp, linear
from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.rules import Move
from game.session.session import Step
from game.table.hud.readouts import pace_note
from game.table.table import Table, TablePart
from game.text import _
from game.text.formats import clock, number
from game.ui import motion
from game.ui.art import sprite_source
from game.ui.button import readout
from game.ui.layout import Box
from game.ui.theme import EMBER, IVORY, NUMBER, PALE_GOLD, ROSE, SMALL, TAG, TURQUOISE
from game.ui.widgets import ProgressBar, Widget

URGENT_MS = 10_000
_SECOND_MS, _TENTH_MS = 1000, 100
# In the case's own units
_CASE, _HEADING, _FACE, _FOOT = (301, 124), (60, 14, 181, 28), (60, 42, 181, 62), 108
_FIGURE, _GAIN = NUMBER.sized(82), TAG.sized(SMALL).coloured(TURQUOISE)
_FULL_FUSE, _FUSE_THICKNESS = 1.5, 0.26  # of the time at the start, and of the board's border
_SPARK = ((4.0, EMBER), (2.4, PALE_GOLD))  # beside that thickness


class CountdownClock(TablePart):
    """The time left and the board, with the time that each removal buys."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._figure, self._bought_ms = "", 0
        self._bought = Tween(self.ui.timeline)  # 1 as time is bought, and then fading

    @property
    def _left_ms(self) -> float:
        return max(0, self.session.left_ms or 0)

    def _rounded_up(self, step_ms: int) -> int:
        """So that it reads zero only when the time is up."""
        return math.ceil(self._left_ms / step_ms) * step_ms

    @property
    def figure(self) -> str:
        if (fine_ms := self._rounded_up(_TENTH_MS)) < URGENT_MS:
            return number(fine_ms / _SECOND_MS, 1)
        return clock(self._rounded_up(_SECOND_MS))

    def update(self) -> None:
        if self.figure != self._figure:
            self._figure = self.figure
            self.ui.timeline.request_redraw()

    def perform(self, step: Step, delay: float) -> None:
        self._bought_ms = step.bought_ms - self.session.steps[self.session.cursor - 1].bought_ms
        self._bought.jump(1)
        self._bought.to(0, motion.POPUP, linear)

    @property
    def _case(self) -> Box:
        area, (width, height) = Box(self.table.layout.areas["time"], self.ui.unit), _CASE
        case = area.shaped(width / height)
        return Box(case, case.height / height)

    def widgets(self, attempt: Callable[[Move], None]) -> Iterable[Widget]:
        if self._left_ms and (countdown := self.table.mode.countdown):
            about = _(
                "The time left. The fuse along the board shows it too."
                " On this board, each removal buys {seconds} s.",
                seconds=number(countdown.bought_ms(self.session.step.boards) / _SECOND_MS, 1),
            )
            about = f"{about} {pace_note()}" if self.table.clock_waits else about
            yield readout("time", self._case, _("Time"), about)

    def draw_under(self) -> None:
        """In the lane above the cards, where the player is looking. It burns from both ends."""
        ui, table, countdown, case = self.ui, self.table, self.table.mode.countdown, self._case
        if not (countdown and table.mat.still and self._left_ms):
            return
        grid = table.layout.cells[0].union(table.layout.cells[-1])
        lane = grid.top - table.layout.mat.top
        top, height = round(grid.top - lane / 2), max(2, round(lane * _FUSE_THICKNESS))
        covered = _FOOT * case.unit if case.bottom > top else 0
        share = clamp(self._rounded_up(_SECOND_MS) / (_FULL_FUSE * countdown.start_ms))
        reach = round(covered + (grid.width / 2 - covered) * share)
        fuse = Box((grid.centerx - reach, top, 2 * reach, height), height)
        ProgressBar(fuse, 1, _("Time"), ROSE if self._left_ms < URGENT_MS else TURQUOISE).draw(ui)
        for end in (fuse.midleft, fuse.midright):
            for side, tint in _SPARK:
                ui.sprite("fx/star", fuse.square(side).move_to(center=end), tint=tint)

    def draw_over(self) -> None:
        ui, case, bought = self.ui, self._case, self._bought.shown
        heading, face = case.part(*_HEADING), case.part(*_FACE)
        words, style = _("Board {number}", number=self.session.step.boards + 1).upper(), TAG
        if bought:
            words, style = _("+{seconds} s", seconds=number(self._bought_ms / _SECOND_MS, 1)), _GAIN
        with ui.canvas.faded(clamp(self.table.mat.shown * 2)), ui.zoomed(case.unit):
            ui.sprite("race/clock", case)
            ui.text.line(words, style, heading.center, heading.width)
            ink = ROSE if self._left_ms < URGENT_MS else IVORY
            ui.text.counter(self.figure, _FIGURE.coloured(ink), face.center)
            with ui.canvas.faded(0 if ui.reduced_motion else bought):
                ui.text.counter(self.figure, _FIGURE.coloured(TURQUOISE), face.center)

    def pictures(self) -> Iterable[ImageSource]:
        return [sprite_source("race/clock", *self._case.size)]
