"""Pictures of the modes' tables, made from the real mats and cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import pygame

from game.engine.graphics.rasteriser import ImageSource
from game.progress.stalls import Stall
from game.rules import Mode
from game.table.cards.painter import card_surface
from game.table.games.registry import spec_for
from game.table.layout import Room
from game.table.themes import Theme
from game.table.themes.places import STREET_PLACES
from game.ui.art import rasterise
from game.ui.theme import BRASS, DESIGN_SIZE, INK

_DEAL = 617
_GAP_EVERY = 7  # cells, so that the mat shows
_EDGE = 1 / 120  # of the height
_FILLED, _ROUNDED = 0.92, 0.04  # shares of a stall's picture


def thumbnails_source(theme: Theme, modes: Sequence[Mode], size: tuple[int, int]) -> ImageSource:
    """Each of this size, one under another. Together, they paint a card or a mat only once."""
    name = ("thumbnails", *(mode.key for mode in modes), repr(theme))
    paint = partial(_paint, replace(theme), modes, *size)
    return ImageSource(name, size[0], size[1] * len(modes), paint)


def stall_source(theme: Theme, stall: Stall, size: tuple[int, int]) -> ImageSource:
    """Its table as the player finds it: the mat, and every card on and beside it."""
    name = ("stall", stall.id, repr(theme))
    return ImageSource(name, *size, partial(_paint_stall, replace(theme), stall, size), slow=True)


def _paint_stall(theme: Theme, stall: Stall, size: tuple[int, int]) -> pygame.Surface:
    mode, spec, state = stall.mode, spec_for(stall.mode), stall.start().state
    room = Room(DESIGN_SIZE, mode, spec.open_stock or stall.open_stock, has_goals=True)
    layout = spec.arrange(
        room._replace(stock_size=max(1, len(state.stock)), waste_size=len(state.waste))
    )
    poses = layout.poses(state)
    whole = layout.mat.unionall([pose.rect for pose in poses.values()])
    zoom = _FILLED * min(size[0] / whole.width, size[1] / whole.height)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(picture, INK, picture.get_rect(), border_radius=round(size[1] * _ROUNDED))

    def lay(surface: pygame.Surface, box: pygame.Rect) -> None:
        middle = (pygame.Vector2(box.center) - whole.center) * zoom + picture.get_rect().center
        picture.blit(surface, surface.get_rect(center=middle))

    mat = theme.mat_sprite(spec.mat, mode, place=STREET_PLACES[stall.street - 1])
    lay(rasterise(mat, *layout.mat.scale_by(zoom).size), layout.mat)
    for card, pose in sorted(poses.items(), key=lambda each: each[1].z):
        face = (theme.stone_sprite if pose.stone else theme.face_sprite)(card, spec.props)
        sprite = face if pose.face else theme.back_sprite()
        lay(card_surface(sprite, round(pose.height * zoom)), pose.rect)
    return picture


def _paint(theme: Theme, modes: Sequence[Mode], width: int, height: int) -> pygame.Surface:
    sheet = pygame.Surface((width, height * len(modes)), pygame.SRCALPHA)
    mats, faces = cache(rasterise), cache(card_surface)
    for row, mode in enumerate(modes):
        spec, state = spec_for(mode), mode.deal(_DEAL + row)
        layout = spec.arrange(Room(DESIGN_SIZE, mode))
        zoom, picture = height / layout.mat.height, sheet.subsurface(0, row * height, width, height)
        mat = mats(theme.mat_sprite(spec.mat, mode), round(layout.mat.width * zoom), height)
        corner = picture.blit(mat, (max(0, width - mat.width) // 2, 0)).topleft
        for index, (cell, card) in enumerate(zip(layout.cells, state.cells, strict=True), 1):
            if card and index % _GAP_EVERY and (cell.left - layout.mat.left) * zoom < width:
                sprite = theme.stone_sprite if state.is_blocker(card) else theme.face_sprite
                face = faces(sprite(card, spec.props), round(cell.height * zoom))
                middle = (pygame.Vector2(cell.center) - layout.mat.topleft) * zoom + corner
                picture.blit(face, face.get_rect(center=middle))
        if mat.width > width:
            pygame.draw.rect(picture, BRASS, picture.get_rect(), max(1, round(height * _EDGE)))
    return sheet
