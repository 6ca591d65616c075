from pathlib import Path

import pygame
import pytest

from sprites.draw.looks.catalogue import BOARDS, RUGS

SPRITES = Path(__file__).parents[2] / "sprites"
MATS = {f"boards/{name}": "table/board" for name in BOARDS} | {
    f"rugs/{name}-{size}": f"table/rug-{size}" for name in RUGS for size in ("5x4", "4x4", "4x3")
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
