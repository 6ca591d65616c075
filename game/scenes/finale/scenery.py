"""The finale's large pictures, put together for the window in the worker, and how they light."""

import math

import pygame

from game.engine.graphics.canvas import Canvas, Colour, Image
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.scenes.finale.plan import HILL_BOX, STREET_BOX
from game.ui.art import rasterise
from game.ui.backdrop import paint_sky
from game.ui.theme import NIGHT

Size = tuple[int, int]

_MOONLIGHT, _DUSK = (74, 74, 130), (12, 10, 30)  # a dark street's greys run between these
_HAZE, _HAZE_PIXELS = (1.25, 1.7), 128  # to the window's width and height
_WATER, _RIPPLE, _RIPPLE_LENGTHS, _REFLECTED = (13, 12, 38), 1.8, (0.6, 1.3, 3.1), 150
_RAYS = 1.1  # to the window's longer side
_SLICES = 28  # in the soft edge of spreading light


def _across(sprite: str, box: tuple[int, ...], unit: float, width: int) -> pygame.Surface:
    """The middle of a wide sprite, or as many of it as fill a wider window."""
    drawn = rasterise(sprite, round(box[2] * unit), round(box[3] * unit))
    band = pygame.Surface((width, drawn.height), pygame.SRCALPHA)
    first = (width - drawn.width) // 2 % drawn.width - drawn.width
    for left in range(first, width, drawn.width):
        band.blit(drawn, (left, 0))
    return band


def _moonlit(picture: pygame.Surface) -> pygame.Surface:
    grey = pygame.transform.grayscale(picture)
    grey.fill(_MOONLIGHT, special_flags=pygame.BLEND_RGB_MULT)
    grey.fill(_DUSK, special_flags=pygame.BLEND_RGB_ADD)
    return grey


def sky(size: Size) -> ImageSource:
    return ImageSource("finale sky", *size, lambda: paint_sky(size, 0))


def dawn(size: Size, centre: Point) -> ImageSource:
    """The sky with rays from a point of it."""

    def paint() -> pygame.Surface:
        picture, side = paint_sky(size, 1), round(_RAYS * max(size))
        rays = pygame.transform.smoothscale(
            rasterise("finale/rays", side // 2, side // 2), (side, side)
        )
        picture.blit(rays, rays.get_rect(center=centre))
        return picture

    return ImageSource("finale dawn", *size, paint)


def dark_street(number: int, width: int, unit: float) -> ImageSource:
    """With no sky."""
    sprite, height = f"finale/street-{number}", round(STREET_BOX[3] * unit)
    return ImageSource(
        (sprite, "dark"), width, height, lambda: _moonlit(_across(sprite, STREET_BOX, unit, width))
    )


def lit_street(number: int, size: Size, unit: float, haze: Colour) -> ImageSource:
    """The whole window, and opaque, which is the quickest kind to draw."""
    sprite, (width, height) = f"finale/street-{number}", size

    def paint() -> pygame.Surface:
        picture, glow = paint_sky(size, 0), rasterise("fx/glow", _HAZE_PIXELS, _HAZE_PIXELS)
        glow.fill(haze, special_flags=pygame.BLEND_RGB_MULT)
        glow = pygame.transform.smoothscale(glow, (width * _HAZE[0], height * _HAZE[1]))
        street = _across(sprite, STREET_BOX, unit, width)
        picture.blit(glow, glow.get_rect(center=(width // 2, height - street.height * 0.7)))
        picture.blit(street, (0, height - street.height))
        return picture

    return ImageSource(sprite, width, height, paint)


def hill(width: int, unit: float, depth: int, *, lit: bool) -> ImageSource:
    """With `depth` pixels of lake under it."""
    high = round(HILL_BOX[3] * unit)

    def paint() -> pygame.Surface:
        town = _across("finale/hill", HILL_BOX, unit, width)
        town = town if lit else _moonlit(town)
        picture = pygame.Surface((width, high + depth), pygame.SRCALPHA)
        picture.blit(town)
        picture.fill(_WATER if lit else NIGHT, (0, high, width, depth))
        for row in range(min(high, depth)):
            town.set_alpha(round(_REFLECTED * (1 - row / min(high, depth)) ** 1.5))
            waves = sum(math.sin(row / unit / length) for length in _RIPPLE_LENGTHS)
            sway = _RIPPLE * unit * waves * (0.4 + 6 * row / high)
            picture.blit(town, (sway, high + row), (0, high - 1 - row, width, 1))
        return picture

    return ImageSource(("finale/hill", lit), width, high + depth, paint)


def _feathered(start: float, end: float, soft: float) -> list[tuple[int, int, float]]:
    """A span, and slices that fade out beyond each end of it, each with its opacity."""
    first, last, step = round(start), round(end), math.ceil(soft / _SLICES)
    middle, spans = (first + last) // 2, [(first, last, 1.0)]
    for index in range(_SLICES):
        near, far, alpha = index * step, (index + 1) * step, 1 - (index + 1) / (_SLICES + 1)
        spans.append((max(middle, last + near), last + far, alpha))
        spans.append((first - far, min(middle, first - near), alpha))
    return spans


def draw_columns(canvas: Canvas, image: Image, at: Point, span: Point, soft: float) -> None:
    """Draw a span of a picture's width, with edges that fade over `soft` pixels beyond it."""
    for start, end, alpha in _feathered(*span, soft):
        start, end = max(0, start), min(image.width, end)
        part = (start, 0, end - start, image.height)
        canvas.draw(image, (at[0] + start, at[1], *part[2:]), 0, alpha, part=part)


def spread(canvas: Canvas, image: Image, at: Point, share: float, soft: float) -> None:
    """Draw a share of a picture, from its middle outward."""
    middle = image.width / 2
    half = share * (middle + soft) - soft
    draw_columns(canvas, image, at, (middle - half, middle + half), soft)


def climb(canvas: Canvas, image: Image, top: int, edge: int, soft: float) -> None:
    """Draw a window-wide picture from its foot up to its row `edge`, and softly beyond."""
    for start, end, alpha in _feathered(edge, image.height, soft):
        start, end = max(0, start), min(image.height, end)
        part = (0, start, image.width, end - start)
        canvas.draw(image, (0, top + start, *part[2:]), 0, alpha, part=part)
