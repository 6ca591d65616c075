"""A countdown's rising tension: a drum that quickens, and lanterns and edges that redden."""

import math

import pygame

from game.engine.easing import clamp
from game.table.hud.hud import URGENT_MS
from game.table.table import Table
from game.ui.theme import EMBER, TURQUOISE

_WORRY_MS = 25_000
_SLOWEST, _FASTEST = 1.2, 0.4  # seconds a beat; never three flashes a second
_RED = (255, 40, 50)


class Tension:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._level = 0.0
        self._beat_at = -math.inf
        self._second = 0

    def update(self, left_ms: float) -> None:
        ui = self._table.ui
        level = clamp(1 - left_ms / _WORRY_MS) if left_ms > 0 else 0.0
        if level != self._level:
            self._level = level
            red, green, blue = (
                round(a + (b - a) * level) for a, b in zip(EMBER, _RED, strict=True)
            )
            self._table.lanterns.colour = (red, green, blue)
        second, self._second = self._second, math.ceil(left_ms / 1000)
        if not self._level:
            return
        now = ui.timeline.now
        if now - self._beat_at >= _SLOWEST + (_FASTEST - _SLOWEST) * self._level:
            self._beat_at = now
            ui.audio.play("pulse", 0.4 + 0.6 * self._level)
            ui.timeline.request_redraw(now + _FASTEST * (not ui.reduced_motion))
        if left_ms < URGENT_MS and self._second < second:
            ui.audio.play("tick")

    def draw_fuse(self) -> None:
        """The time left as a bar in the lane above the cards, where the player is looking."""
        table, countdown = self._table, self._table.mode.countdown
        if countdown and table.mat.still:
            grid = table.layout.cells[0].union(table.layout.cells[-1])
            lane = grid.top - table.layout.mat.top
            fuse = pygame.Rect(grid.left, grid.top - lane * 0.48, 0, lane * 0.26)
            fuse.width = round(grid.width * clamp(self._second * 1000 / (1.5 * countdown.start_ms)))
            table.ui.canvas.fill(fuse, table.lanterns.colour if self._level else TURQUOISE)

    def draw(self) -> None:
        ui = self._table.ui
        if not self._level:
            return
        beat = (
            0.4 if ui.reduced_motion else 1 - clamp((ui.timeline.shown - self._beat_at) / _FASTEST)
        )
        width, height = ui.size
        reach = ui.px(170)
        for flipped, x in ((False, 0), (True, width - reach)):
            image = ui.images.get(
                ("alarm", flipped),
                reach,
                height,
                lambda: _edge(reach, height, flipped),  # noqa: B023 - called at once
            )
            alpha = self._level * (0.45 + 0.55 * beat)
            ui.canvas.draw(image, (x, 0, reach, height), alpha=alpha)


def _edge(width: int, height: int, flipped: bool) -> pygame.Surface:
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    for x in range(width):
        strength = (x / width if flipped else 1 - x / width) ** 2
        surface.fill((*_RED, round(190 * strength)), (x, 0, 1, height))
    return surface
