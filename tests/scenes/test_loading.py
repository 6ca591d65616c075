"""Scenes as players get them, with their large pictures painted by the worker."""

import time

from tests import tour


def test_every_scene_comes_to_rest_with_all_its_pictures(start):
    game = start(paint=True, fps=8)
    app, images, step = game.app, game.app.ui.images, game.frame
    images.blocking = False

    def frame():
        step()
        while images.busy:  # frames in which no time passes, so that a slow machine changes nothing
            time.sleep(0.003)  # as the loop does, or the worker starves
            app.frame()

    game.frame = frame
    for name in tour.every_scene(game):
        game.wait(0.3)
        misses = images.misses
        assert not app._lacked_pictures, name
        app.paint()
        assert images.misses == misses, name
    assert images.misses > 100
