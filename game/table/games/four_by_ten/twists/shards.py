"""A court's own picture, cut into shards that fly apart."""

from functools import partial
from itertools import accumulate

import pygame
from pygame import Rect, Vector2

from game.engine.easing import clamp, ease_out
from game.engine.graphics.canvas import WHITE
from game.engine.graphics.rasteriser import ImageSource
from game.table.cards.pose import card_size, centred
from game.ui.art import rasterise
from game.ui.context import UiContext
from game.ui.theme import EMBER, PALE_GOLD

# In shares of a card's width and height: where it is struck, and each shard's other corners
_STRUCK = 0.5, 0.49
_SHARDS = (
    ((0.42, 0.3), (0.35, 0), (1, 0), (1, 0.11), (0.7, 0.29)),
    ((0.7, 0.29), (1, 0.11), (1, 0.63), (0.78, 0.53)),
    ((0.78, 0.53), (1, 0.63), (1, 1), (0.58, 1), (0.5, 0.75)),
    ((0.5, 0.75), (0.58, 1), (0, 1), (0, 0.79), (0.24, 0.6)),
    ((0.24, 0.6), (0, 0.79), (0, 0.35), (0.2, 0.37)),
    ((0.2, 0.37), (0, 0.35), (0, 0), (0.35, 0), (0.42, 0.3)),
)
_FRESH = (46, 40, 44)  # added, so that they show against other courts
_BREAK = (EMBER, 0.03), (PALE_GOLD, 0.012)  # along the broken edges, in card heights
_SPINS = (50, 95, 35, -60, -110, -40)  # degrees
_THROW, _GRAVITY = 1.5, 1.1  # against a shard's distance from the middle; in card heights
_FADES = 0.35  # of their flight


def _corners(height: int) -> list[list[Vector2]]:
    size = card_size(height)
    return [
        [Vector2(at).elementwise() * Vector2(size) for at in (_STRUCK, *shard)] for shard in _SHARDS
    ]


def _places(height: int) -> list[tuple[Rect, Rect]]:
    """Each shard's box on the card, and in the sheet that has them side by side."""
    dots = ([Rect(corner, (1, 1)) for corner in shard] for shard in _corners(height))
    boxes = [first.unionall(others) for first, *others in dots]
    lefts = accumulate((box.width + 1 for box in boxes), initial=0)
    return [(box, box.move_to(topleft=(x, 0))) for box, x in zip(boxes, lefts, strict=False)]


def _paint(sprite: str, height: int, size: tuple[int, int]) -> pygame.Surface:
    whole, sheet = rasterise(sprite, *card_size(height)), pygame.Surface(size, pygame.SRCALPHA)
    for corners, (on_card, in_sheet) in zip(_corners(height), _places(height), strict=True):
        shard = pygame.Surface(whole.size, pygame.SRCALPHA)
        pygame.draw.polygon(shard, WHITE, corners)
        shard.blit(whole, special_flags=pygame.BLEND_RGBA_MULT)
        shard.fill(_FRESH, special_flags=pygame.BLEND_RGB_ADD)
        for colour, width in _BREAK:
            broken = corners[-2], corners[-1], *corners[:3]
            pygame.draw.lines(shard, colour, False, broken, max(1, round(height * width)))
        sheet.blit(shard, in_sheet, on_card)
    return sheet


def shards_source(sprite: str, height: int) -> ImageSource:
    first, *others = (in_sheet for _, in_sheet in _places(height))
    size = first.unionall(others).size
    return ImageSource((sprite, "shards"), *size, partial(_paint, sprite, height, size))


def draw_shards(ui: UiContext, sprite: str, cell: Rect, flown: float) -> None:
    """At 0 they lie together in the cell, and at 1 they are gone."""
    sheet, middle = ui.images.get(shards_source(sprite, cell.height)), Vector2(cell.size) / 2
    for (on_card, in_sheet), spin in zip(_places(cell.height), _SPINS, strict=True):
        x, y = cell.center + (on_card.center - middle) * (1 + _THROW * ease_out(flown))
        box = centred((x, y + cell.height * _GRAVITY * flown**2), *on_card.size)
        part = in_sheet.x, in_sheet.y, *in_sheet.size
        ui.canvas.draw(sheet, box, spin * flown, clamp((1 - flown) / _FADES), part=part)
