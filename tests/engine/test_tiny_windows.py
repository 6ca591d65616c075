"""A tiling window manager ignores a window's minimum size."""

import pygame

from game.engine.graphics.canvas import LEAST_SIZE
from tests import tour


def test_every_scene_draws_in_any_window(start):
    game = start(size=(640, 480), fps=10)
    game.app.display.window.minimum_size = (1, 1)
    for name in tour.every_scene(game):
        if name.startswith("help "):
            continue  # the same scene, with other words
        for size in ((1, 1), (1200, 4), (20, 900)):
            game.resize(size)
            assert game.screenshot().size == size
        game.resize((640, 480))
        game.wait(0.2)


def test_a_tiny_window_shows_a_corner_and_the_pointer_keeps_to_it(start):
    game = start(size=(640, 480))
    game.app.display.window.minimum_size = (1, 1)
    game.app.change(reduced_motion=True)
    game.resize(LEAST_SIZE)
    game.wait(3)
    corner = game.screenshot().subsurface(0, 0, 250, 230)
    game.resize(corner.size)
    assert pygame.image.tobytes(game.screenshot(), "RGB") == pygame.image.tobytes(corner, "RGB")
    game.click("play")
    assert game.scene.name == "select"
