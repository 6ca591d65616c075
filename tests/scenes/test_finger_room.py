"""What someone with only a finger has of every scene."""

import json
import re
from itertools import combinations

import pygame
import pytest
from pygame import Rect

from game.app.touch import LONG_PRESS
from game.app.trace import Trace
from game.engine.graphics.canvas import Canvas
from game.engine.input import Device
from game.ui.finger_room import finger_room
from game.ui.widgets import Role
from tests import tour

SIZES = (1280, 800), (800, 1280), (1024, 768), (1920, 1080)
FINGER, FINGERTIP = 44, 20
# Lines of text that only explain themselves, between cards or in a long list.
THIN_READOUTS, THINNEST = re.compile(r"about/(count|waste-count|stuck)|round/\d+"), 25
WAYS_OUT = {"back", "close", "menu", "quit", "select"}  # each does what Esc does on its screen


def too_small(scene):
    areas = scene.finger_areas(1)
    for name in scene.targets():
        is_readout = name in scene.buttons and scene.buttons[name].role is Role.READOUT
        is_line = is_readout and (THIN_READOUTS.fullmatch(name) or scene.name == "story")
        if min(areas[name].size) < (THINNEST if is_line else FINGER):
            yield name, areas[name].size


def tips_under_the_finger(scene):
    for name, button in scene.buttons.items():
        if button.tip:
            scene.tooltip.show(button.tip, button.rect)
            with scene.ui.zoomed(scene.unit):
                note = scene.tooltip.layout()[1]
            if note.colliderect(button.rect.inflate(FINGERTIP, FINGERTIP)):
                yield name, "its tooltip"
    scene.tooltip.show("", Rect())


def slide_over_everything(game):
    """One long press shows each button in turn, and lifting it does nothing."""
    scene, (first, *_) = game.scene, game.scene.targets().values()
    before = scene.trace_fields()
    game.touch(first.center, hold=LONG_PRESS + 0.1, lift=False)
    for name, button in scene.buttons.items():
        game.finger(pygame.FINGERMOTION, (0, 0))
        game.finger(pygame.FINGERMOTION, name)
        game.frame()
        assert (scene.pointed, scene.tooltip.text) == (name, button.tip)
    game.finger(pygame.FINGERUP, first.center)
    game.frame()
    assert (game.scene, scene.pointed, scene.tooltip.text) == (scene, None, "")
    assert scene.trace_fields().get("moves") == before.get("moves")


def test_every_target_is_large_enough_and_is_shown_by_a_long_press(start, monkeypatch):
    game, faults = start(), []
    ui = game.app.ui
    for name in tour.every_scene(game):
        scene, ui.device = game.scene, Device.TOUCH
        for size in SIZES:
            with monkeypatch.context() as patch:
                patch.setattr(Canvas, "size", size)
                ui.measure()
                game.app.stack.arrange()
                found = *too_small(scene), *tips_under_the_finger(scene)
                faults += [(name, size, *each) for each in found]
        ui.device = Device.MOUSE
        ui.measure()
        game.app.stack.arrange()
        assert WAYS_OUT & scene.targets().keys(), name
        if name not in ("replay", "attract"):  # they go on by themselves
            slide_over_everything(game)
        ui.device = Device.MOUSE
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("size", SIZES)
def test_under_a_finger_settings_has_the_same_rows_on_two_pages(start, size):
    game = start(size=size)
    game.click("settings")
    by_mouse = game.scene.targets().keys() | {"page/table"}
    game.click("close")
    game.settle()
    game.touch("settings")
    game.settle()
    first = set(game.scene.targets())
    game.touch((500, 400), (400, 400), (300, 400))
    assert first | game.scene.targets().keys() == by_mouse != first
    assert list(too_small(game.scene)) == []


def test_the_nearer_of_two_small_targets_wins_and_a_button_keeps_its_own_box():
    boxes = {"a": Rect(100, 100, 20, 20), "b": Rect(130, 100, 20, 20), "big": Rect(0, 124, 400, 99)}
    for density in 1, 2:
        areas = finger_room(boxes, (), Rect(0, 0, 400, 400), density)
        assert areas["a"].right == areas["b"].left == 125
        assert areas["a"].size == areas["b"].size == (FINGER * density,) * 2
        assert all(areas[name].contains(box) for name, box in boxes.items())
        assert not any(one.colliderect(other) for one, other in combinations(areas.values(), 2))


def test_a_tap_counts_in_the_whole_of_the_area_that_the_trace_gives(start, tmp_path):
    path = tmp_path / "trace"
    game = start("carpet/classic/617", trace=(trace := Trace(path)))

    def area(name):
        game.settle()
        game.frame()
        return Rect(json.loads(path.read_text().splitlines()[-1])["targets"][name])

    game.click("menu")
    seen = area("close")
    game.touch((1, 1))
    felt = area("close")
    assert max(seen.size) < FINGER <= min(felt.size)
    game.touch((felt.left - 2, felt.centery))
    assert game.scene.name == "menu"
    game.touch(felt.topleft)
    assert game.scene.name == "play"
    trace.close()


def test_helps_controls_are_the_gestures_until_a_key_is_pressed(start):
    game = start()
    for target in ("help", "controls"):
        game.touch(target)
        game.settle()
    assert "Touch and hold" in game.words()
    assert "Ctrl+Z" not in game.words()
    game.key("tab")
    game.settle()
    assert "Ctrl+Z" in game.words()
