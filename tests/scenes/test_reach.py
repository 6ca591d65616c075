"""What someone without a pointer, or without the picture, has of every scene."""

import json

from game.app.trace import Trace
from game.engine.actions import Action
from game.ui.widgets import Role
from tests import tour
from tests.window.sofa import ways


def reached(game):
    """The targets that the focus comes to. The map's places are walked, and all else tabbed to."""
    scene, found = game.scene, set()
    steps = [Action.NEXT] * (len(scene.targets()) + 1)
    if scene.name == "journey":
        steps += [Action.DOWN, *[Action.LEFT] * 4, *[Action.RIGHT] * 6, Action.FIRST]
    for step in steps:
        game.key(step)
        found.add(scene.focused)
    scene.focus.spot = None
    return found


def assert_the_d_pad_will_do(game, name):
    scene = game.scene
    game.pad("left stick")  # which is bound to nothing
    assert scene.focused, name
    targets = scene.focus_targets()
    start = scene.focused if scene.focused in targets else next(iter(targets))
    assert targets.keys() - ways(targets, start).keys() == set(), name
    game.wheel()  # back to the mouse
    scene.focus.spot = None


def test_every_target_has_a_role_and_a_label_and_is_reached_by_actions(start):
    game = start()
    for name in tour.every_scene(game):
        targets = set(game.scene.targets())
        described = {widget.name: widget for widget in game.scene.described()}
        assert targets <= described.keys(), name
        for target in targets:
            assert described[target].label, (name, target)
            assert described[target].role not in (Role.DECORATION, Role.TEXT), (name, target)
        if targets and name != "attract":  # which any key ends
            assert targets - reached(game) == set(), name
            assert_the_d_pad_will_do(game, name)


def test_the_trace_names_the_focus(start, tmp_path):
    path = tmp_path / "trace"
    game = start("carpet/classic/617", trace=(trace := Trace(path)))

    def focus():
        game.settle()
        game.frame()
        return json.loads(path.read_text().splitlines()[-1])["focus"]

    assert focus() is None
    game.key(Action.NEXT)
    first = focus()
    game.key(Action.NEXT)
    assert {first, focus()} <= game.scene.targets().keys()
    assert focus() != first
    game.click("stock")
    assert focus() is None
    trace.close()
