"""The night sky and skyline behind every scene."""

import math
import random

import pygame

from game.ui.art import prefetch, rasterise
from game.ui.context import UiContext, unit_for

_SKYLINE = (2560, 560)
_DUSK = (84, 80, 116)  # multiplies the city behind a table, so that the cards outshine it
_STARS_PER_SCREEN = 170


def draw_backdrop(ui: UiContext) -> None:
    # Two finished pictures, because tinting a whole screen each frame is slow without a GPU.
    # Both are asked for every time, so that neither has to be painted as a scene changes.
    surface = None

    def painted() -> pygame.Surface:
        nonlocal surface
        surface = surface or _city(ui.size)
        return surface

    city = ui.images.get("city", *ui.size, painted)
    dimmed = ui.images.get("dusk", *ui.size, lambda: _dimmed(painted()))
    dusk, screen = ui.dusk.shown, (0, 0, *ui.size)
    if dusk < 1:
        ui.canvas.draw(city, screen)
    ui.canvas.draw(dimmed, screen, alpha=dusk)


def prefetch_backdrop(size: tuple[int, int]) -> None:
    prefetch("title/skyline", *_skyline_size(size))


def _skyline_size(size: tuple[int, int]) -> tuple[int, int]:
    scale = max(unit_for(size), size[0] / _SKYLINE[0])
    return math.ceil(_SKYLINE[0] * scale), math.ceil(_SKYLINE[1] * scale)


def _city(size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    unit = unit_for(size)
    surface = pygame.Surface(size, depth=32)
    sky = pygame.Surface((640, 360), depth=32)
    sky.blit(rasterise("title/sky", *sky.size))
    pygame.transform.smoothscale(sky, size, surface)
    _scatter_stars(surface, unit)
    skyline = rasterise("title/skyline", *_skyline_size(size))
    surface.blit(skyline, skyline.get_rect(midbottom=(width // 2, height + 1)))
    return surface


def _scatter_stars(surface: pygame.Surface, unit: float) -> None:
    rng = random.Random(8)
    glints = [rasterise("fx/spark", *[round(side * unit)] * 2) for side in (7, 8, 10, 13, 20)]
    for _ in range(_STARS_PER_SCREEN):
        depth = rng.random() ** 1.4
        glint = rng.choice(glints)
        glint.set_alpha(round(rng.uniform(90, 255) * (1 - depth)))
        surface.blit(glint, (rng.random() * surface.width, depth * surface.height * 0.62))


def _dimmed(city: pygame.Surface) -> pygame.Surface:
    city.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
    return city
