import math
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from sprites.draw.cards import index, pips
from sprites.draw.cards.paints import FOUR_COLOURS, FOUR_COLOURS_ON_DARK, TWO_COLOURS
from sprites.draw.palette import INDIGO, IVORY
from tests.sprites.vision import VISIONS, ciede2000, contrast, lab

SPRITES = Path(__file__).parents[2] / "sprites"
ON_IVORY = TWO_COLOURS | FOUR_COLOURS
LEAST_GAP = 12  # of a card 350 tall: 3 px on an 800×600 table


def closest(inks, vision, distance):
    return min(distance(lab(a, vision), lab(b, vision)) for a, b in combinations(inks.values(), 2))


def inked(sprite, ink, area):
    picture = pygame.image.load(SPRITES / f"{sprite}.svg").subsurface(area).copy()
    return pygame.mask.from_threshold(picture, ink, (12, 12, 12))


def signs(path):
    """Each separate patch of ink. The gilt and the watermark are paler than any of it."""
    card = pygame.Surface((250, 350))
    card.fill("white")
    card.blit(pygame.image.load(path))
    ink = pygame.mask.from_threshold(pygame.transform.grayscale(card), "black", (145, 145, 145))
    return ink.connected_components(minimum=50)


def crowded(sign, others):
    disc = pygame.Surface((2 * LEAST_GAP, 2 * LEAST_GAP), pygame.SRCALPHA)
    pygame.draw.circle(disc, "white", (LEAST_GAP, LEAST_GAP), LEAST_GAP)
    air = sign.convolve(pygame.mask.from_surface(disc))
    return any(air.overlap(other, (LEAST_GAP, LEAST_GAP)) for other in others if other is not sign)


def unlike(one, other):
    return one.count() + other.count() - 2 * one.overlap_area(other, (0, 0))


@pytest.mark.parametrize("distance", [math.dist, ciede2000])
@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("inks", [ON_IVORY, FOUR_COLOURS_ON_DARK])
def test_the_four_inks_stay_apart_with_colour_blindness(inks, vision, distance):
    assert closest(inks, vision, distance) >= 20


def test_a_leaf_green_would_be_too_near_the_red():
    inks = {"C": "#0F6E3C", "H": TWO_COLOURS["H"]}
    assert closest(inks, "typical", ciede2000) > 50
    assert closest(inks, "deuteranopia", ciede2000) < 15


def test_the_inks_stand_out_from_their_grounds():
    assert min(contrast(ink, IVORY) for ink in ON_IVORY.values()) >= 4.5
    assert min(contrast(ink, INDIGO) for ink in FOUR_COLOURS_ON_DARK.values()) >= 4.5


@pytest.mark.parametrize("family", ["cards-stone-four-colour", "cards-bold-stone-four-colour"])
def test_stone_courts_take_the_four_inks(family):
    for suit, ink in FOUR_COLOURS_ON_DARK.items():
        assert inked(f"{family}/K{suit}", ink, (0, 0, 67, 115)).count() > 1200


def test_the_lower_index_of_a_nine_is_a_nine():
    ink = TWO_COLOURS["H"]
    lower = inked("cards/9H", ink, (193, 242, 43, 60))
    nine, six = (inked(f"cards/{rank}H", ink, (14, 12, 43, 60)) for rank in "96")
    assert unlike(lower, nine) < unlike(lower, six) / 3


@pytest.mark.parametrize("rank", pips.LAYOUTS)
def test_pips_keep_clear_of_each_other_and_of_the_corners(rank):
    paths = [*SPRITES.glob(f"cards/{rank}?.svg"), *SPRITES.glob(f"cards-four-colour/{rank}?.svg")]
    assert len(paths) == 6
    for path in paths:
        found = signs(path)
        body = [sign for sign in found if 67 < sign.centroid()[0] < 183]
        assert len(body) == index.RANKS.index(rank) + 1, path
        assert [sign.centroid() for sign in body if crowded(sign, found)] == [], path


def test_a_corner_rank_is_a_sixth_of_the_cards_height():
    for rank in index.RANKS:
        marks = inked(f"cards/{rank}H", TWO_COLOURS["H"], (0, 0, 67, 77))
        assert max(box.height for box in marks.get_bounding_rects()) >= 350 // 6


def test_the_index_pip_is_too_small_to_be_counted():
    assert all(size >= 1.5 * index.PIP for size, _ in pips.LAYOUTS.values())


@pytest.mark.parametrize("family", ["cards", "cards-bold"])
def test_the_corner_that_an_overlap_leaves_names_the_card(family):
    corner = (0, 0, round(250 * 0.27), 350 // 3)
    cards = [f"{rank}S" for rank in index.RANKS] + ["AC"]
    seen = [inked(f"{family}/{card}", TWO_COLOURS["S"], corner) for card in cards]
    assert min(unlike(a, b) for a, b in combinations(seen, 2)) > 60


def test_a_bold_rank_is_half_the_cards_height():
    for rank in index.RANKS:
        marks = inked(f"cards-bold/{rank}H", TWO_COLOURS["H"], (68, 131, 182, 219))
        assert max(box.height for box in marks.get_bounding_rects()) >= 175
