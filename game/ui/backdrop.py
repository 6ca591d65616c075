"""The night sky and skyline behind every scene."""

import math
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import pygame

from game.engine.graphics.canvas import Colour
from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.ui import motion
from game.ui.art import rasterise
from game.ui.context import UiContext, unit_for
from game.ui.theme import DESIGN_HEIGHT, NIGHT

CITY, DAWN, BARE = "city", "dawn", ""  # skylines. A street's is the start of its sprites' names.
LIGHT_STEPS = 8
_SKYLINE = (2560, 560)
_LIGHTS_HEIGHT = 1000
_DIMMED = (84, 80, 116)  # multiplies the city behind a table, so that the cards outshine it
_DIMMED_STREET = (102, 98, 112)  # greyer, so that each street keeps its colour
_DIMMED_DAWN = (150, 128, 140)
_DAYBREAK = (40, 34, 84), (96, 48, 96), (214, 96, 92), (255, 176, 96)  # from the top down
_STREET_HEIGHT, _OVERHEAD_HEIGHT = 760, 420
_LEAST_OF_A_STREET = 1080  # the width of it that a tall window shows
_OVERHEAD_ALPHA = 165  # a table's words lie over it
_STARS_PER_SCREEN = 170


class _View(NamedTuple):
    skyline: str
    dimming: float

    def pictures(self, size: tuple[int, int]) -> list[tuple[ImageSource, float]]:
        """Each with its opacity. Tinting a whole screen each frame is slow without a GPU."""
        if self.skyline == BARE:
            return []
        bright, dim = backdrop_sources(size, self.skyline)
        pictures = [(bright, 1.0)] if self.dimming < 1 else []
        return [*pictures, (dim, self.dimming)] if self.dimming else pictures


class Backdrop:
    """A new view fades in over the last once its pictures are ready, so no frame waits for it."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self.jump(CITY, 0)

    def jump(self, skyline: str, dimming: float) -> None:
        self._layers = [(_View(skyline, dimming), Tween(self._ui.timeline, 1.0))]

    def to(self, skyline: str, dimming: float) -> None:
        """Once a frame."""
        layers, view = self._layers, _View(skyline, dimming)
        if view != layers[-1][0]:
            # Without any that is still waiting, or that a whole one hides
            layers[:] = [layer for layer in layers if layer[1].target]
            del layers[: max(n for n, (_view, arrival) in enumerate(layers) if arrival.still)]
            layers.append((view, Tween(self._ui.timeline)))
            layers[-1][1].to(1, *motion.DIMMING)
        if len(layers) > 1 and layers[-1][1].target and layers[-1][1].still:
            del layers[:-1]

    def draw(self) -> None:
        ui, screen = self._ui, (0, 0, *self._ui.size)
        for index, (view, arrival) in enumerate(self._layers):
            images = [(ui.images.get(source), alpha) for source, alpha in view.pictures(ui.size)]
            is_ready = all(image is not ui.canvas.blank for image, _alpha in images)
            if is_ready:
                arrival.to(1, *motion.DIMMING)
            elif index and arrival.target:
                arrival.jump(0)
            if not (images and is_ready):
                ui.canvas.fill(screen, NIGHT, arrival.shown)
            for image, alpha in images:
                ui.canvas.draw(image, screen, alpha=alpha * arrival.shown)


def backdrop_sources(size: tuple[int, int], skyline: str = CITY) -> tuple[ImageSource, ImageSource]:
    """The city or one of its streets, and the same dimmed."""
    paint, shade = partial(paint_city, size), _DIMMED
    if skyline == DAWN:
        paint, shade = partial(_paint_dawn, size), _DIMMED_DAWN
    elif skyline != CITY:
        paint, shade = partial(_paint_street, size, skyline), _DIMMED_STREET
    return (
        ImageSource(skyline, *size, paint),
        ImageSource(f"dimmed {skyline}", *size, lambda: _dimmed(paint(), shade)),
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


def _paint_dawn(size: tuple[int, int]) -> pygame.Surface:
    bands = pygame.Surface((2, len(_DAYBREAK)), depth=32)
    for row, colour in enumerate(_DAYBREAK):
        bands.fill(colour, (0, row, 2, 1))
    surface = pygame.transform.smoothscale(bands, size)
    skyline = rasterise("title/skyline", *_skyline_size(size))
    surface.blit(skyline, skyline.get_rect(midbottom=(size[0] // 2, size[1] + 1)))
    return surface


def _paint_street(size: tuple[int, int], street: str) -> pygame.Surface:
    width, height = size
    scale = max(width / _SKYLINE[0], min(height / DESIGN_HEIGHT, width / _LEAST_OF_A_STREET))
    across, surface = math.ceil(_SKYLINE[0] * scale), paint_sky(size, 0, f"{street}-sky")
    overhead = rasterise(f"{street}-overhead", across, math.ceil(_OVERHEAD_HEIGHT * scale))
    overhead.set_alpha(_OVERHEAD_ALPHA)
    surface.blit(overhead, overhead.get_rect(midtop=(width // 2, 0)))
    skyline = rasterise(f"{street}-skyline", across, math.ceil(_STREET_HEIGHT * scale))
    surface.blit(skyline, skyline.get_rect(midbottom=(width // 2, height + 1)))
    return surface


def paint_sky(size: tuple[int, int], glow: float, sprite: str = "title/sky") -> pygame.Surface:
    surface = pygame.Surface(size, depth=32)
    sky = pygame.Surface((640, 360), depth=32)
    sky.blit(rasterise(sprite, *sky.size))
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


def _dimmed(city: pygame.Surface, shade: Colour) -> pygame.Surface:
    city.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    return city
