"""Sprites, rasterised at exactly the size at which they are shown."""

import io
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from itertools import pairwise, product

import pygame

from game.engine.cache import ImageCache
from game.engine.canvas import Box, Image
from game.ui.assets import SPRITES

_GLOW_RINGS = 10
_prefetched: dict[str, tuple[tuple[int, int], Future[pygame.Surface]]] = {}


def _load(name: str, width: int, height: int) -> pygame.Surface:
    return pygame.image.load_sized_svg(SPRITES / f"{name}.svg", (width, height))


def prefetch(name: str, width: int, height: int) -> None:
    """Start on a large sprite now. SDL lets go of Python's lock, so it runs on another core."""
    worker = ThreadPoolExecutor(1)
    _prefetched[name] = (width, height), worker.submit(_load, name, width, height)
    worker.shutdown(wait=False)


def rasterise(name: str, width: int, height: int) -> pygame.Surface:
    width, height = max(1, width), max(1, height)
    size, begun = _prefetched.pop(name, (None, None))
    drawn = begun.result() if begun and size == (width, height) else _load(name, width, height)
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


@lru_cache(8)
def _plate_source(name: str, corner: int) -> pygame.Surface:
    return rasterise(name, 3 * corner, 3 * corner)


def _plate(name: str, corner: int, width: int, height: int) -> pygame.Surface:
    source = _plate_source(name, corner)
    plate = pygame.Surface((width, height), pygame.SRCALPHA)
    for part, place in ninths(corner, corner, plate.get_rect()):
        plate.blit(pygame.transform.smoothscale(source.subsurface(part), place[2:]), place)
    return plate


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


class Art:
    def __init__(self, cache: ImageCache) -> None:
        self._cache = cache

    def sprite(self, name: str, width: int, height: int) -> Image:
        return self._cache.get(name, width, height, lambda: rasterise(name, width, height))

    def plate(self, name: str, corner: int, width: int, height: int) -> Image:
        kind = (name, round(3 * width / height))  # a resize lends pictures within a kind
        return self._cache.get(kind, width, height, lambda: _plate(name, corner, width, height))

    def light(self, name: str, size: int) -> Image:
        """A square sprite that adds its light to what is behind it."""
        return self._cache.get(
            (name, "light"), size, size, lambda: rasterise(name, size, size), additive=True
        )

    def halo(self, width: int, height: int, radius: float, spread: int) -> Image:
        """A white glowing outline, `spread` larger on every side than the box that it rings."""
        return self._cache.get(
            ("halo", round(3 * width / height)),
            width,
            height,
            lambda: soft_frame(width, height, radius, spread, "#fff", 1.1, max(2, spread / 4)),
        )
