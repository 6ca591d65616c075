"""The ways in: the title's doors, and Select."""

from unittest.mock import patch

import pygame
import pytest

from game.engine.actions import DIRECTIONS
from game.engine.graphics.canvas import Canvas
from game.rules import MODES
from game.table.games.registry import spec_for
from game.table.themes import Theme
from game.table.thumbnail import thumbnails_source
from tests.proofreading import Proof
from tests.scenes.test_layout import SIZES, assert_apart_and_on_screen


def test_haggles_door_starts_a_run_and_then_resumes_it(start):
    game = start()
    game.click("haggle")
    assert game.session.mode.key == "four-by-ten/haggle"
    game.play(game.session.state.legal_moves()[0])
    left = game.session.deal, game.moves
    game.app.routes.title()
    assert "In progress" in game.scene.buttons["haggle"].label
    game.click("haggle")
    assert game.moves and (game.session.deal, game.moves) == left


def test_the_doors_fit_at_every_size(start):
    game = start("carpet/classic/1", language="de")
    game.app.routes.title()
    assert "continue" in game.scene.targets()
    for size in (*SIZES, (1080, 1920), (1000, 1000)):
        with patch.object(Canvas, "size", size):
            game.app.ui.measure()
            assert Proof(game).faults == [], size
            assert_apart_and_on_screen(game.scene.targets(), size, size)
            assert game.scene.targets()["puzzles"].width >= 200 * game.scene.unit


@pytest.mark.parametrize(("scene", "late"), [("title", "doors/"), ("select", "thumbnails")])
def test_the_buttons_do_not_wait_for_the_large_art(start, scene, late):
    game = start()
    images = game.app.ui.images

    def draws_it():
        with patch.object(images, "get", wraps=images.get) as get:
            game.scene.draw(0)
        return any(late in str(call.args[0].name) for call in get.call_args_list)

    with patch.object(images, "blocking", False), patch.object(images, "preload"):
        getattr(game.app.routes, scene)()
        assert not draws_it()
    game.settle()
    game.wait(0.5)
    assert draws_it()


def test_the_focus_lights_a_door(start):
    game = start()
    game.wait(1)
    door = game.scene.targets()["puzzles"].scale_by(0.5)
    before = pygame.transform.average_color(game.screenshot(), door)
    game.key("right", "right")
    game.wait(0.3)
    assert game.scene.focused == "puzzles"
    assert pygame.transform.average_color(game.screenshot(), door)[1] > before[1] + 20


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (600, 1000)], ids=str)
@pytest.mark.parametrize("scene", ["title", "select", "calendar"])
def test_every_target_has_a_label_and_the_arrows_reach_it(start, scene, size):
    game = start(size=size)
    getattr(game.app.routes, scene)()
    targets, focus = game.scene.targets(), game.scene.focus
    assert targets.keys() <= {widget.name for widget in game.scene.described()}
    assert [name for name, it in game.scene.buttons.items() if it.primary] == [game.scene.default]
    reached = [game.scene.default]
    for name in reached:
        for arrow in DIRECTIONS:
            focus.spot = targets[name].center
            focus.move(arrow, targets, "")
            if game.scene.focused not in reached:
                reached.append(game.scene.focused)
    assert set(reached) == set(targets)


def test_select_fills_a_wide_window_and_describes_every_mode(start):
    game = start(size=(1720, 720))
    game.click("play")
    boxes = [game.scene.targets()[key] for key in MODES]
    assert boxes[0].unionall(boxes).width > 0.9 * 1720
    for key, mode in MODES.items():
        spec, button = spec_for(mode), game.scene.buttons[key]
        label = button.label + (button.about if button.disabled_reason else "")
        assert all(words and words in label for words in (spec.blurb, spec.difficulty)), key


def test_every_mode_has_a_picture_of_its_own():
    sheet = thumbnails_source(Theme(), list(MODES.values()), (90, 60)).paint()
    pictures = [sheet.subsurface(0, 60 * row, 90, 60) for row in range(len(MODES))]
    assert all(picture.get_bounding_rect().height == 60 for picture in pictures)
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(MODES)
