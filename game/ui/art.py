"""Sprites, rasterised at exactly the size at which they are shown."""

import io
from functools import partial
from itertools import pairwise, product

import pygame

from game.engine.graphics.cache import ImageCache
from game.engine.graphics.canvas import Box, Image
from game.engine.graphics.rasteriser import ImageSource
from game.ui.assets import SPRITES

_GLOW_RINGS = 10


class BadSprite(Exception):
    """A sprite's file is missing or spoilt. The message names it."""


def _load(name: str, width: int, height: int) -> pygame.Surface:
    path = SPRITES / f"{name}.svg"
    try:
        # Read by Python, because SDL can't open a path that isn't UTF-8.
        drawing = path.read_bytes()
        if not drawing.rstrip().endswith(b"</svg>"):
            raise OSError("it is cut short")  # SDL would draw what there is, and say nothing
        return pygame.image.load_sized_svg(io.BytesIO(drawing), (width, height))
    except (pygame.error, OSError) as error:
        raise BadSprite(f"can't load the picture {path}: {error}") from error


def rasterise(name: str, width: int, height: int) -> pygame.Surface:
    width, height = max(1, width), max(1, height)
    drawn = _load(name, width, height)
    if abs(drawn.width - width) > 2 or abs(drawn.height - height) > 2:
        return pygame.transform.smoothscale(drawn, (width, height))
    if drawn.size == (width, height):
        return drawn
    # SDL keeps the aspect ratio, so a side can be a pixel short. Padding it doesn't blur.
    padded = pygame.Surface((width, height), pygame.SRCALPHA, drawn)
    drawn.set_alpha(None)  # copy, don't blend
    padded.blit(drawn)
    return padded


def ninths(third: int, corner: int, box: pygame.Rect) -> list[tuple[Box, Box]]:
    """The parts of a square sprite cut in thirds each way, and where each goes in a box."""
    corner = min(corner, box.width // 2, box.height // 2)
    xs = pairwise((box.left, box.left + corner, box.right - corner, box.right))
    ys = pairwise((box.top, box.top + corner, box.bottom - corner, box.bottom))
    return [
        ((column * third, row * third, third, third), (left, top, right - left, bottom - top))
        for (column, (left, right)), (row, (top, bottom)) in product(enumerate(xs), enumerate(ys))
        if right > left and bottom > top
    ]


def soft_frame(
    width: int, height: int, radius: float, spread: int, colour: str, strength: float, line: float
) -> pygame.Surface:
    """A rounded box that fades out over `spread` pixels round it: solid, or with a `line` edge."""

    def box(grow: float, style: str) -> str:
        return (
            f'<rect x="{spread - grow}" y="{spread - grow}" width="{width + 2 * grow}"'
            f' height="{height + 2 * grow}" rx="{radius + grow}" {style}/>'
        )

    shapes = []
    for ring in range(1, _GLOW_RINGS + 1):
        reach = spread * (ring / _GLOW_RINGS) ** 1.6
        faint = strength / _GLOW_RINGS
        stroke = f'fill="none" stroke="{colour}" stroke-width="{reach}" stroke-opacity="{faint}"'
        fill = f'fill="{colour}" fill-opacity="{faint}"'
        shapes.append(box(reach / 2, stroke) if line else box(reach, fill))
    if line:
        shapes.append(box(line / 2, f'fill="none" stroke="{colour}" stroke-width="{line}"'))
    size = f'width="{width + 2 * spread}" height="{height + 2 * spread}"'
    return pygame.image.load(io.BytesIO(f"<svg {size}>{''.join(shapes)}</svg>".encode()), "a.svg")


def sprite_source(name: str, width: int, height: int) -> ImageSource:
    return ImageSource(name, width, height, partial(rasterise, name, width, height))


def light_source(name: str, size: int) -> ImageSource:
    """A square sprite that adds its light to what is behind it."""
    return ImageSource((name, "light"), size, size, partial(rasterise, name, size, size), True)


def halo_source(width: int, height: int, radius: float, spread: int) -> ImageSource:
    """A white glowing outline, `spread` larger on every side than the box that it rings."""
    paint = partial(soft_frame, width, height, radius, spread, "#fff", 1.1, max(2, spread / 4))
    return ImageSource(("halo", round(3 * width / height)), width, height, paint)


class Art:
    """Sprites as images, from the cache."""

    def __init__(self, cache: ImageCache) -> None:
        self._cache = cache

    def sprite(self, name: str, width: int, height: int) -> Image:
        return self._cache.get(sprite_source(name, width, height))

    def light(self, name: str, size: int) -> Image:
        return self._cache.get(light_source(name, size))
