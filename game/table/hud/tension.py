"""A countdown's clock, and its rising tension."""

import math
from collections.abc import Iterable
from functools import partial

import pygame

from game.engine.easing import clamp
from game.engine.rasteriser import ImageSource
from game.session.session import Step
from game.table.hud.readouts import Clock
from game.table.table import Table, TablePart
from game.text import _
from game.text.formats import clock, number
from game.ui import motion
from game.ui.theme import EMBER, IVORY, POPUP, ROSE, TURQUOISE

URGENT_MS = 10_000
_WORRY_MS = 25_000
_SLOWEST, _FASTEST = 1.2, 0.4  # seconds a beat; never three flashes a second
_RED = (255, 40, 50)


class CountdownClock(Clock):
    """The time left and the board, with the time that each removal buys."""

    @property
    def seconds(self) -> int:
        """It reads 0 only when the time is up."""
        return math.ceil(max(0, self.session.left_ms or 0) / 1000)

    def perform(self, step: Step, delay: float) -> None:
        table, before = self.table, self.session.steps[self.session.cursor - 1]
        box, delay = table.layout.areas[self.area], delay + motion.MEET.seconds
        if step.boards > before.boards:
            board = _("Board {number}", number=step.boards + 1)
            table.effects.popup(board, POPUP.sized(140), table.layout.mat.center, delay)
        gain = _("+{seconds} s", seconds=number((step.bought_ms - before.bought_ms) / 1000, 1))
        at = (box.right + self.ui.px(64), box.bottom)
        table.effects.popup(gain, POPUP.coloured(TURQUOISE), at, delay)

    def draw_hud(self) -> None:
        title = _("Time · Board {number}", number=self.session.step.boards + 1)
        urgent = (self.session.left_ms or 0) < URGENT_MS
        self.draw_plaque(title, clock(self.seconds * 1000), ROSE if urgent else IVORY)


class Tension(TablePart):
    """A drum that quickens, a fuse, and lanterns and edges that redden."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._level = 0.0
        self._beat_at = -math.inf
        self._second = 0

    def update(self) -> None:
        ui, left_ms = self.ui, self.session.left_ms or 0
        level = clamp(1 - left_ms / _WORRY_MS) if left_ms > 0 else 0.0
        if level != self._level:
            self._level = level
            red, green, blue = (
                round(a + (b - a) * level) for a, b in zip(EMBER, _RED, strict=True)
            )
            self.table.lanterns.colour = (red, green, blue)
        second, self._second = self._second, math.ceil(left_ms / 1000)
        if second > 0 >= self._second:
            ui.audio.play("timeup")
            self.table.effects.popup(_("Time!"), POPUP.sized(220), self.table.layout.mat.center)
        if not self._level:
            return
        now = ui.timeline.now
        if now - self._beat_at >= _SLOWEST + (_FASTEST - _SLOWEST) * self._level:
            self._beat_at = now
            ui.audio.play("pulse", 0.4 + 0.6 * self._level)
            ui.timeline.request_redraw(now + _FASTEST * (not ui.reduced_motion))
        if left_ms < URGENT_MS and self._second < second:
            ui.audio.play("tick")

    def draw_under(self) -> None:
        """The time left as a bar in the lane above the cards, where the player is looking."""
        table, countdown = self.table, self.table.mode.countdown
        if countdown and table.mat.still:
            grid = table.layout.cells[0].union(table.layout.cells[-1])
            lane = grid.top - table.layout.mat.top
            fuse = pygame.Rect(grid.left, grid.top - lane * 0.48, 0, lane * 0.26)
            fuse.width = round(grid.width * clamp(self._second * 1000 / (1.5 * countdown.start_ms)))
            table.ui.canvas.fill(fuse, table.lanterns.colour if self._level else TURQUOISE)

    def draw_hud(self) -> None:
        ui = self.ui
        if not self._level:
            return
        beat = (
            0.4 if ui.reduced_motion else 1 - clamp((ui.timeline.shown - self._beat_at) / _FASTEST)
        )
        for flipped, edge in enumerate(self.pictures()):
            box = (flipped * (ui.size[0] - edge.width), 0, edge.width, edge.height)
            ui.canvas.draw(ui.images.get(edge), box, alpha=self._level * (0.45 + 0.55 * beat))

    def pictures(self) -> Iterable[ImageSource]:
        size = self.ui.px(170), self.ui.size[1]
        for flipped in (False, True):
            yield ImageSource(("alarm", flipped), *size, partial(_edge, *size, flipped))


def _edge(width: int, height: int, flipped: bool) -> pygame.Surface:
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    for x in range(width):
        strength = (x / width if flipped else 1 - x / width) ** 2
        surface.fill((*_RED, round(190 * strength)), (x, 0, 1, height))
    return surface
