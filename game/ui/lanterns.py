"""Hanging lanterns, which sway, brighten and dim with the game, and then come to rest."""

import math
from functools import partial
from typing import NamedTuple

import pygame

from game.engine.graphics.canvas import Colour
from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Track, Tween
from game.ui import motion
from game.ui.art import rasterise
from game.ui.context import UiContext
from game.ui.theme import BRASS, EMBER

_ASPECT = 120 / 260
_FLAME = 150 / 260  # how far down a lantern its light is
_SWAY_DEGREES = 4.0


class Hook(NamedTuple):
    """Where one lantern hangs."""

    x: float
    drop: float  # the chain's length from the top of the window
    height: float
    kind: int  # 1 to 3


class Lanterns:
    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self.hooks: list[Hook] = []
        self.glow = Tween(ui.timeline, 0.5)  # 0 is out, 0.5 ordinary and 1 ablaze
        self.colour: Colour = EMBER
        self._breeze: Track[tuple[float, ...]] = Track(ui.timeline, (0.0,), tuple)

    def nudge(self, strength: float = 1.0) -> None:
        if not self._ui.reduced_motion:
            self._breeze.to((strength,), *motion.BREEZE_RISES)
            self._breeze.then((0.0,), *motion.BREEZE_DIES)

    def draw(self) -> None:
        ui = self._ui
        glow, (breeze,) = self.glow.shown, self._breeze.shown
        shade = round(255 * min(1, 0.35 + 1.3 * glow))
        for hook in self.hooks:
            swing = breeze * _SWAY_DEGREES * math.sin(ui.timeline.shown * 2.1 + hook.x)
            across, down = -math.sin(math.radians(swing)), math.cos(math.radians(swing))
            drop, height = round(hook.drop), round(hook.height)
            width, length = round(height * _ASPECT), drop + height
            side, flame = round(height * 1.7), drop + height * _FLAME
            light = (hook.x + across * flame - side / 2, down * flame - side / 2, side, side)
            ui.canvas.draw(ui.art.light("fx/glow", side), light, 0, glow * 0.8, self.colour)
            name = ("lantern", hook.kind, round(10 * drop / height))
            paint = partial(_on_chain, hook.kind, width, height, drop)
            image = ui.images.get(ImageSource(name, width, length, paint))
            left = round(hook.x - width / 2) + across * length / 2
            box = (left, (down - 1) * length / 2 - 2, width, length)
            ui.canvas.draw(image, box, swing, tint=(shade, shade, shade))


def _on_chain(kind: int, width: int, height: int, drop: int) -> pygame.Surface:
    surface = pygame.Surface((width, drop + height), pygame.SRCALPHA)
    link = max(4, height // 18)
    for count, y in enumerate(range(drop - link + 2, -link, -link + 1)):
        wide = max(2, link // (4 if count % 2 == 0 else 2) + 1)
        ring = (width // 2 - wide // 2, y, wide, link)
        pygame.draw.rect(surface, BRASS, ring, max(1, link // 7), wide // 2)
    surface.blit(rasterise(f"title/lantern-{kind}", width, height), (0, drop))
    return surface
