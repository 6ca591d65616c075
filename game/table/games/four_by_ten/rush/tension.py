"""A countdown's rising tension."""

import math
from collections.abc import Iterable
from functools import partial

import pygame

from game.engine.easing import clamp
from game.engine.graphics.rasteriser import ImageSource
from game.table.games.four_by_ten.rush.countdown import URGENT_MS
from game.table.table import Table, TablePart
from game.ui.theme import EMBER

_WORRY_MS = 25_000
_SLOWEST, _FASTEST = 1.2, 0.4  # seconds a beat; never three flashes a second
_RED = (255, 40, 50)


class Tension(TablePart):
    """A drum that quickens, and lanterns and edges that redden."""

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
        if not self._level:
            return
        now = ui.timeline.now
        if now - self._beat_at >= _SLOWEST + (_FASTEST - _SLOWEST) * self._level:
            self._beat_at = now
            ui.audio.play("pulse", 0.4 + 0.6 * self._level)
            ui.timeline.request_redraw(now if ui.reduced_motion else now + _FASTEST)
        if left_ms < URGENT_MS and self._second < second:
            ui.audio.play("tick")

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
