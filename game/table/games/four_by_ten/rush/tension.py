"""A countdown's rising tension."""

import math
from collections.abc import Iterable
from functools import partial

import pygame

from game.engine.easing import clamp
from game.engine.graphics.rasteriser import ImageSource
from game.table.games.four_by_ten.rush.countdown import URGENT_MS
from game.table.table import Table, TablePart
from game.ui.layout import At
from game.ui.theme import EMBER

_WORRY_MS = 25_000
_SLOWEST, _FASTEST = 1.2, 0.4  # seconds a beat; never three flashes a second
_SOFTEST, _DIMMEST, _STEADY = (
    0.4,
    0.45,
    0.4,
)  # the drum, the edges, and a beat held still
_RED, _EDGE, _EDGE_ALPHA = (255, 40, 50), 170, 190


class Tension(TablePart):
    """A drum that quickens, and lanterns and edges that redden."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._level, self._beat_at, self._second = 0.0, -math.inf, 0

    def update(self) -> None:
        ui, left_ms = self.ui, self.session.left_ms or 0
        level = clamp(1 - left_ms / _WORRY_MS) if left_ms > 0 else 0.0
        if level != self._level:
            self._level = level
            tint = pygame.Color(EMBER).lerp(_RED, level)
            self.table.lanterns.colour = (tint.r, tint.g, tint.b)
        second, self._second = self._second, math.ceil(left_ms / 1000)
        if not self._level or self.table.clock_waits:  # or the drum would never stop
            return
        now = ui.timeline.now
        if now - self._beat_at >= _SLOWEST + (_FASTEST - _SLOWEST) * self._level:
            self._beat_at = now
            ui.audio.play("pulse", _SOFTEST + (1 - _SOFTEST) * self._level)
            ui.timeline.request_redraw(now if ui.reduced_motion else now + _FASTEST)
        if left_ms < URGENT_MS and self._second < second:
            ui.audio.play("tick")

    def draw_hud(self) -> None:
        ui = self.ui
        if not self._level:
            return
        age = ui.timeline.shown - self._beat_at
        beat = _STEADY if ui.reduced_motion else 1 - clamp(age / _FASTEST)
        alpha = self._level * (_DIMMEST + (1 - _DIMMEST) * beat)
        for edge, at in zip(self.pictures(), (At.LEFT, At.RIGHT), strict=True):
            ui.canvas.draw(ui.images.get(edge), ui.window.sized(_EDGE, at=at), alpha=alpha)

    def pictures(self) -> Iterable[ImageSource]:
        size = self.ui.window.sized(_EDGE).size
        for flipped in (False, True):
            yield ImageSource(("alarm", flipped), *size, partial(_edge, *size, flipped))


def _edge(width: int, height: int, flipped: bool) -> pygame.Surface:
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    for x in range(width):
        strength = (x / width if flipped else 1 - x / width) ** 2
        surface.fill((*_RED, round(_EDGE_ALPHA * strength)), (x, 0, 1, height))
    return surface
