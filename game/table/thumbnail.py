"""A picture of a mode's table, made from the real mat and cards."""

from dataclasses import replace
from functools import partial

import pygame

from game.engine.graphics.rasteriser import ImageSource
from game.rules import Mode
from game.table.cards.painter import card_surface
from game.table.games import spec_for
from game.table.layout import Room
from game.table.themes import Theme
from game.ui.art import rasterise
from game.ui.theme import BRASS, DESIGN_SIZE

_DEAL = 617
_GAP_EVERY = 7  # cells, so that the mat shows
_EDGE = 1 / 120  # of the height


def thumbnail_source(theme: Theme, mode: Mode, size: tuple[int, int]) -> ImageSource:
    name = ("thumbnail", mode.key, repr(theme))
    return ImageSource(name, *size, partial(_paint, replace(theme), mode, size))


def _paint(theme: Theme, mode: Mode, size: tuple[int, int]) -> pygame.Surface:
    spec = spec_for(mode)
    layout = spec.arrange(Room(DESIGN_SIZE, mode))
    zoom = size[1] / layout.mat.height
    mat = rasterise(theme.mat_sprite(spec.mat, mode), round(layout.mat.width * zoom), size[1])
    state = mode.deal(_DEAL + len(mode.key))  # or they would all show the same cards
    for index, (cell, card) in enumerate(zip(layout.cells, state.cells, strict=True), 1):
        middle = (pygame.Vector2(cell.center) - layout.mat.topleft) * zoom
        if card and index % _GAP_EVERY and (cell.left - layout.mat.left) * zoom < size[0]:
            sprite = (theme.stone_sprite if state.is_blocker(card) else theme.face_sprite)(card)
            face = card_surface(sprite, round(cell.height * zoom))
            mat.blit(face, face.get_rect(center=middle))
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.blit(mat, (max(0, size[0] - mat.width) // 2, 0))
    if mat.width > size[0]:
        pygame.draw.rect(surface, BRASS, surface.get_rect(), max(1, round(size[1] * _EDGE)))
    return surface
