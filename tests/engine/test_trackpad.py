"""A gentle scroll goes as far as a brisk one."""

import pytest

from tests.engine.sdl_events import stroke


@pytest.mark.parametrize("direction", ["across", "down"])
def test_the_map_moves_as_far_in_small_steps_as_in_notches(start, direction):
    game = start()
    game.click("journey")
    game.settle()
    camera, moved = game.scene.camera, []
    for steps in (2, 8, 32):
        before = camera.heading
        stroke(steps, **{direction: 2 / steps})
        game.frame()
        moved.append(camera.heading - before)
    assert moved[0] > 0
    assert moved == pytest.approx([moved[0]] * 3)
