"""The streets behind the stalls. They lie in dusk, but for a pool of light round each lit one."""

import random
from functools import cache, partial
from typing import NamedTuple

import pygame

from game.engine.easing import ease_in_out, phase
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.progress.stalls import STREETS
from game.scenes.base import street_plan as plan
from game.scenes.journey.camera import STRIP, Camera
from game.scenes.journey.places import HAGGLE, PLACES, MapProgress, Place
from game.ui.art import rasterise
from game.ui.context import UiContext
from game.ui.theme import FAINT, STRONG

_ZENITH = (12, 12, 42)  # the colour of every strip's top edge
_DUSK = (112, 112, 160)
_LAMPLIGHT = (150, 140, 92)
_CELL = 12  # map units to a pixel of the light map
_POOL = (46, 74)  # its radii, in cells
_FADE_SECONDS = 0.5

Lamp = tuple[int, int, float]  # x and y in cells, and strength


class _Shown(NamedTuple):
    source: ImageSource | None
    since: float = -1.0
    beneath: ImageSource | None = None  # what it fades in over


def _strength(place: Place, progress: MapProgress) -> float:
    if not progress.is_open(place):
        return 0.0 if place.stall else FAINT
    if place.in_alley:
        return FAINT if place.stall and progress.stars(place.stall) else 0.0
    if place.stall:
        return 1.0 if progress.stars(place.stall) else FAINT
    return FAINT if place is HAGGLE else STRONG


@cache
def _pool(strength: float) -> pygame.Surface:
    pool = pygame.Surface((2 * _POOL[0], 2 * _POOL[1]), depth=32)
    for ring in range(_POOL[0]):
        inward = ring / _POOL[0]
        colour = [part * strength * ease_in_out(inward) for part in _LAMPLIGHT]
        box = pool.get_rect().scale_by(1 - inward)
        pygame.draw.ellipse(pool, pygame.Color(*map(round, colour)), box)
    return pool


@cache
def _high_stars(strip: int) -> list[tuple[Point, int]]:
    """For the sky that a tall window adds above the map: where each is, and its size."""
    rng = random.Random(strip)
    return [
        (((strip + rng.random()) * STRIP, rng.uniform(-70, 120)), rng.choice((7, 9, 12, 18)))
        for _ in range(12)
    ]


def _paint(strip: int, size: tuple[int, int], lamps: tuple[Lamp, ...]) -> pygame.Surface:
    # One cell more than the strip, which is the first of the next, so that the two meet.
    light = pygame.Surface((STRIP // _CELL + 1, plan.HEIGHT // _CELL + 1), depth=32)
    for row in range(light.height):
        colour = pygame.Color("white").lerp(_DUSK, phase(row * _CELL, 120, 360))
        light.fill(colour, (0, row, light.width, 1))
    for x, y, strength in lamps:
        corner = (x - strip * STRIP // _CELL - _POOL[0], y - _POOL[1])
        light.blit(_pool(strength), corner, special_flags=pygame.BLEND_RGB_ADD)
    ground = pygame.Surface(size, depth=32)
    # A little too large, because the rasteriser leaves its last row and column half covered.
    ground.blit(rasterise(f"streets/{strip + 1}", size[0] + 1, size[1] + 1))
    ground.blit(pygame.transform.smoothscale(light, size), special_flags=pygame.BLEND_RGB_MULT)
    return ground


class Ground:
    """A strip that comes late, or whose light has changed, fades in."""

    def __init__(self, ui: UiContext, camera: Camera) -> None:
        self._ui = ui
        self._camera = camera
        self._lamps: list[Lamp] = []
        self._shown: dict[int, _Shown] = {}

    def light(self, progress: MapProgress) -> None:
        self._lamps = [
            (round(place.x / _CELL), round((place.at[1] - 120) / _CELL), strength)
            for place in PLACES
            if (strength := _strength(place, progress))
        ]

    def forget(self) -> None:
        self._shown = {}

    def strips(self, margin: float = 0) -> range:
        camera = self._camera
        left, right = (camera.middle + side * (camera.span / 2 + margin) for side in (-1, 1))
        last = min(int((right - 1) // STRIP), len(STREETS) * plan.STRIPS - 1)
        return range(max(0, int(left // STRIP)), last + 1)

    def source(self, strip: int) -> ImageSource:
        middle, reach = (strip + 0.5) * STRIP / _CELL, STRIP / _CELL / 2 + _POOL[0]
        lamps = tuple(lamp for lamp in self._lamps if abs(lamp[0] - middle) <= reach)
        size = self._camera.strip_pixels, self._camera.height
        return ImageSource(("street", strip, lamps), *size, partial(_paint, strip, size, lamps))

    def draw(self) -> None:
        ui, camera = self._ui, self._camera
        ui.canvas.fill((0, 0, ui.size[0], camera.top), _ZENITH)
        self._shown = {strip: self._latest(strip) for strip in self.strips()}
        for strip, (source, since, beneath) in self._shown.items():
            box = (*camera.point(strip * STRIP, 0), camera.strip_pixels, camera.height)
            alpha = phase(ui.timeline.shown, since, _FADE_SECONDS) if source else 0
            if alpha < 1 and beneath:
                ui.canvas.draw(ui.images.get(beneath), box)
            elif alpha < 1:
                ui.canvas.fill(box, _ZENITH)
            if source:
                ui.canvas.draw(ui.images.get(source), box, alpha=alpha)
        for strip in self._shown if camera.top > 0 else ():
            boxes = (camera.box(at, (0, 0, side, side)) for at, side in _high_stars(strip))
            for star in boxes:
                ui.sprite("fx/spark", star, 0.7)

    def _latest(self, strip: int) -> _Shown:
        ui, wanted, shown = self._ui, self.source(strip), self._shown.get(strip)
        if shown and shown.source and shown.source.name == wanted.name:
            return shown._replace(source=wanted)
        if ui.images.get(wanted) is ui.canvas.blank:
            return shown or _Shown(None)
        if shown is None:
            return _Shown(wanted)
        ui.timeline.request_redraw(ui.timeline.shown + _FADE_SECONDS)
        return _Shown(wanted, ui.timeline.shown, shown.source)
