"""A close-up of a mode's table, made from the real mat and cards."""

from dataclasses import replace
from functools import partial

import pygame

from game.engine.graphics.rasteriser import ImageSource
from game.rules import Mode
from game.table.cards.painter import card_surface
from game.table.games import GAME_SPECS, spec_for
from game.table.layout import Room
from game.table.themes import Theme
from game.ui.art import rasterise
from game.ui.theme import BRASS, NIGHT

_DEAL = 617


def thumbnail_source(theme: Theme, mode: Mode, size: tuple[int, int]) -> ImageSource:
    name = ("thumbnail", mode.key, repr(theme))
    return ImageSource(name, *size, partial(_paint, replace(theme), mode, size))


def _paint(theme: Theme, mode: Mode, size: tuple[int, int]) -> pygame.Surface:
    spec, height = spec_for(mode), round(size[0] * GAME_SPECS[mode.game].thumbnail_zoom)
    layout = spec.arrange(Room((height * 16 // 9, height), mode))
    view = pygame.Rect((0, 0), size)
    view.midtop = layout.mat.midtop
    surface = pygame.Surface(size, depth=32)
    surface.fill(NIGHT)
    mat = rasterise(theme.mat_sprite(spec.mat, mode), *layout.mat.size)
    surface.blit(mat, layout.mat.move(-view.x, -view.y))
    state = mode.deal(_DEAL + mode.columns)  # or both games would show the same cards
    for index, (cell, card) in enumerate(zip(layout.cells, state.cells, strict=True)):
        # A few gaps let the mat show.
        if card and view.colliderect(cell) and index % 7 != 6:
            sprite = (theme.stone_sprite if state.is_blocker(card) else theme.face_sprite)(card)
            face = card_surface(sprite, cell.height)
            surface.blit(face, face.get_rect(center=cell.move(-view.x, -view.y).center))
    pygame.draw.rect(surface, BRASS, surface.get_rect(), max(1, size[0] // 300))
    return surface
