"""The night sky and skyline behind every scene."""

import math
import random
from concurrent.futures import ThreadPoolExecutor

import pygame

from game.engine.graphics.rasteriser import ImageSource
from game.ui.art import rasterise
from game.ui.context import UiContext, unit_for
from game.ui.theme import NIGHT

LIGHT_STEPS = 8
_SKYLINE = (2560, 560)
_LIGHTS_HEIGHT = 1000
_DIMMED = (84, 80, 116)  # multiplies the city behind a table, so that the cards outshine it
_STARS_PER_SCREEN = 170


def draw_backdrop(ui: UiContext) -> None:
    # Two finished pictures, because tinting a whole screen each frame is slow without a GPU.
    dimming, screen = ui.dimming.shown, (0, 0, *ui.size)
    bright, dim = backdrop_sources(ui.size)
    dimmed = ui.images.get(dim) if dimming else ui.canvas.blank
    if dimming < 1 or dimmed is ui.canvas.blank:
        city = ui.images.get(bright)
        if city is ui.canvas.blank:
            ui.canvas.fill(screen, NIGHT)
        ui.canvas.draw(city, screen)
    ui.canvas.draw(dimmed, screen, alpha=dimming)


def backdrop_sources(size: tuple[int, int]) -> tuple[ImageSource, ImageSource]:
    """The city, and the city dimmed."""
    return (
        ImageSource("city", *size, lambda: paint_city(size)),
        ImageSource("dimmed city", *size, lambda: _dimmed(paint_city(size))),
    )


def _skyline_size(size: tuple[int, int]) -> tuple[int, int]:
    scale = max(unit_for(size), size[0] / _SKYLINE[0])
    return math.ceil(_SKYLINE[0] * scale), math.ceil(_SKYLINE[1] * scale)


def paint_city(size: tuple[int, int], lights: int = 0, glow: float = 0) -> pygame.Surface:
    """With up to `LIGHT_STEPS` of festival lights, and from 0 to 1 of their glow in the sky."""
    width, height = size
    with ThreadPoolExecutor(1) as helper:  # side by side, because the first frame waits for both
        sky = helper.submit(paint_sky, size, glow)
        skyline = rasterise("title/skyline", *_skyline_size(size))
    surface = sky.result()
    surface.blit(skyline, skyline.get_rect(midbottom=(width // 2, height + 1)))
    if lights:
        tall = round(skyline.height * _LIGHTS_HEIGHT / _SKYLINE[1])
        festival = rasterise(f"title/lights-{lights}", skyline.width, tall)
        surface.blit(festival, festival.get_rect(midbottom=(width // 2, height + 1)))
    return surface


def paint_sky(size: tuple[int, int], glow: float) -> pygame.Surface:
    surface = pygame.Surface(size, depth=32)
    sky = pygame.Surface((640, 360), depth=32)
    sky.blit(rasterise("title/sky", *sky.size))
    if glow:
        haze = rasterise("title/glow", *sky.size)
        haze.set_alpha(round(200 * glow))
        sky.blit(haze)
    pygame.transform.smoothscale(sky, size, surface)
    _scatter_stars(surface, unit_for(size))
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
    city.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return city
