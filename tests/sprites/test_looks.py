from pathlib import Path

import pygame
import pytest

from game.table.themes.mats import BOARD, RUG

SPRITES = Path(__file__).parents[2] / "sprites"
MATS = {
    mat.sprite.format(*size): first.format(*size)
    for kind, first in ((RUG, "table/rug-{}x{}"), (BOARD, "table/board-{}x{}"))
    for mat in list(kind.designs.values())[1:]
    for size in kind.sizes
}


def brightness(sprite):
    picture = pygame.image.load_sized_svg(SPRITES / f"{sprite}.svg", (64, 64))
    return pygame.Color(pygame.transform.average_color(picture)).grayscale().r


@pytest.mark.parametrize(("mat", "first"), MATS.items())
def test_a_mat_has_the_first_ones_measures_and_is_far_darker_than_a_card(mat, first):
    ours, theirs = ((SPRITES / f"{name}.svg").read_bytes() for name in (mat, first))
    assert ours.splitlines()[0] == theirs.splitlines()[0]
    assert len(ours) < 150_000
    assert brightness(mat) < brightness("cards/TS") / 2
