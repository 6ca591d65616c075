"""A close-up of a mode's table, made from the real mat and cards."""

import pygame

from game.rules import Mode
from game.table.cards.painter import Deck, card_surface
from game.table.looks import LOOKS
from game.ui.art import rasterise
from game.ui.context import UiContext
from game.ui.theme import BRASS, NIGHT

_DEAL = 617


def draw_table_picture(ui: UiContext, deck: Deck, mode: Mode, box: pygame.Rect) -> None:
    name = ("picture", mode.key, deck.four_colour)
    image = ui.images.get(name, *box.size, lambda: _paint(deck, mode, box.size))
    ui.canvas.draw(image, box)


def _paint(deck: Deck, mode: Mode, size: tuple[int, int]) -> pygame.Surface:
    screen_height = round(size[0] * (1.08 if mode.columns < 6 else 0.94))
    layout = LOOKS[mode.game].arrange((screen_height * 16 // 9, screen_height), mode)
    view = pygame.Rect((0, 0), size)
    view.midtop = layout.mat.midtop
    surface = pygame.Surface(size, depth=32)
    surface.fill(NIGHT)
    mat = rasterise(layout.mat_sprite, *layout.mat.size)
    surface.blit(mat, layout.mat.move(-view.x, -view.y))
    state = mode.deal(_DEAL)
    for index, (cell, card) in enumerate(zip(layout.cells, state.cells, strict=True)):
        # A few gaps let the mat show.
        if card and view.contains(cell) and index % 7 != 6:
            sprite = f"cards-stone/{card}" if state.is_blocker(card) else deck.face(card)
            face = card_surface(sprite, cell.height)
            surface.blit(face, face.get_rect(center=cell.move(-view.x, -view.y).center))
    pygame.draw.rect(surface, BRASS, surface.get_rect(), max(1, size[0] // 300))
    return surface
