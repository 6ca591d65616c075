from itertools import combinations

import pygame
import pytest

from game.engine.graphics.canvas import Canvas
from game.rules import MODES
from game.table.games.registry import spec_for
from game.table.layout import Room
from game.ui.art import rasterise
from game.ui.theme import DIM, GOLD, INK, IVORY, MIST, ROSE, SMALLEST_TEXT, TURQUOISE
from game.ui.widgets import Panel
from tests import tour

SIZES = [
    (800, 600),
    (1024, 768),
    (1280, 720),
    (1280, 1024),
    (1366, 768),
    (1440, 900),
    (1500, 1000),
    (1920, 1080),
    (2048, 1536),
    (2560, 1080),
    (3200, 1800),
    (3440, 1440),
    (3840, 2160),
    (900, 1400),
]


def layout_for(mode, size):
    spec = spec_for(mode)
    return spec.arrange(Room(size, mode, spec.open_stock))


def assert_apart_and_on_screen(boxes, size, where):
    screen = pygame.Rect((0, 0), size)
    assert [name for name, box in boxes.items() if not screen.contains(box)] == [], where
    pairs = combinations(boxes.items(), 2)
    assert [(a, b) for (a, one), (b, other) in pairs if one.colliderect(other)] == [], where


def test_in_every_scene_at_every_size_nothing_overlaps_or_is_cut_off(start, monkeypatch):
    game = start()
    ui = game.app.ui
    for name in tour.every_scene(game):
        for size in SIZES:
            with monkeypatch.context() as patch:
                patch.setattr(Canvas, "size", size)
                ui.measure()
                game.app.stack.arrange()
                assert_apart_and_on_screen(game.scene.targets(), size, (name, size))
                for label in game.labels():
                    with ui.zoomed(game.scene.unit):
                        lines, style = label.fitted(ui)
                        assert ui.text.fits(lines, style, label.rect), (label, size)
                    assert style.size >= max(SMALLEST_TEXT, label.style.size - 6), (label, size)
                    assert style.size * ui.unit <= label.rect.height + 1, (label, size)
        ui.measure()
        game.app.stack.arrange()


@pytest.mark.parametrize("key", ["carpet/classic", "four-by-ten/blockade"])
def test_a_lost_result_hides_no_card(start, monkeypatch, key):
    game = start(f"{key}/12345")
    game.lose()
    game.result()
    for size in SIZES:
        monkeypatch.setattr(Canvas, "size", size)
        game.app.ui.measure()
        game.app.stack.arrange()
        (panel,) = (widget.rect for widget in game.scene.widgets if isinstance(widget, Panel))
        cards = [pose.rect for pose in game.table.rest.values()]
        assert panel.collidelist([*cards, *game.table.layout.cells]) < 0, size
        assert_apart_and_on_screen(game.scene.targets(), size, size)


@pytest.mark.parametrize("size", [(1920, 1080), (3200, 1800), (3840, 2160)], ids=str)
@pytest.mark.parametrize(("key", "least"), [("carpet/classic", 180), ("four-by-ten/classic", 200)])
def test_cards_are_large_and_grow_with_the_screen(key, least, size):
    mode = MODES[key]
    assert layout_for(mode, size).card_height >= least * size[1] / 1080 - 0.5


@pytest.mark.parametrize("size", [(1920, 1080), (3840, 2160)], ids=str)
def test_after_a_resize_a_card_on_screen_is_its_drawing_pixel_for_pixel(start, size):
    game = start("carpet/classic/12345")
    game.app.change(taught="carpet/classic")  # or the lesson would mark the card
    game.scene.refresh()
    game.settle()
    game.screenshot()
    game.resize(size)
    game.screenshot()  # with the old pictures stretched
    game.wait(0.5)
    box = game.scene.targets()["2H"]
    inner = pygame.Rect((0, 0), box.size).inflate(-box.width // 5, -box.width // 5)
    shown = game.screenshot().subsurface(box).subsurface(inner)
    drawn = rasterise("cards/2H", *box.size).subsurface(inner)
    pairs = zip(pygame.image.tobytes(shown, "RGB"), pygame.image.tobytes(drawn, "RGB"), strict=True)
    assert max(abs(a - b) for a, b in pairs) <= 4


@pytest.mark.parametrize(("suit", "has_waist"), [("C", True), ("S", False)])
def test_a_tiny_club_still_has_a_waist_that_a_spade_lacks(suit, has_waist):
    sign = rasterise(f"suits/{suit}", 16, 16)
    widths = [sum(sign.get_at((x, y)).a for x in range(16)) / 255 for y in range(10)]
    assert any(max(widths[:y]) - widths[y] > 1 for y in range(1, 10)) == has_waist


def luminance(colour):
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    ("ground", "inks"),
    [
        ("panel", (IVORY, MIST, GOLD, ROSE, TURQUOISE)),
        ("plaque", (IVORY, MIST, GOLD, ROSE, TURQUOISE, DIM)),
        ("button", (IVORY, MIST, GOLD, TURQUOISE)),
        ("button-hover", (IVORY, MIST, GOLD, TURQUOISE)),
        ("button-primary", (INK,)),
        ("button-primary-hover", (INK,)),
    ],
)
def test_text_has_a_contrast_of_at_least_4_5_to_1(ground, inks):
    sprite = rasterise(f"ui/{ground}", 90, 90)
    for ink in inks:
        for y in (25, 45, 65):
            darker, lighter = sorted(map(luminance, (ink, sprite.get_at((45, y)))))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, y)
