"""The page of controls, and other words that name a key."""

from types import SimpleNamespace

import pytest

from game.engine.actions import Action
from game.engine.bindings import Bindings
from game.rules import MODES
from game.scenes.base.controls import LINES
from game.scenes.base.keys import keys_for
from game.ui.button import Button


def test_every_action_has_a_line_on_the_page_of_controls():
    listed = {action for lines in LINES.values() for line in lines.values() for action in line}
    lacking = [action.name for action in Action if action not in listed]
    assert not lacking, f"give these a line in LINES, in base/controls.py: {', '.join(lacking)}"


def keys_beside(game, effect):
    (line,) = (label.rect for label in game.labels() if label.text == effect)
    beside = (it for it in game.labels() if it.rect.top == line.top and it.rect.left > line.left)
    return next(beside).text


def test_a_new_binding_shows_in_help_and_settings_in_the_players_language(start):
    game = start("carpet/classic/1", language="de")
    game.app.change(bindings=(("keys/hint", "ctrl+page up"), ("keys/mute", "space")))
    game.key("f1")
    game.click("controls")
    assert keys_beside(game, "Tipp") == "Strg+Bild auf"
    game.app.routes.settings()
    assert "Ton (Leertaste)" in game.words()


@pytest.mark.parametrize(
    ("system", "names"),
    [
        ("linux", "Ctrl+Z F11 Ctrl+Left Ctrl+U"),
        ("darwin", "Cmd+Z Ctrl+Cmd+F Option+Left Cmd+Backspace"),
    ],
)
def test_a_mac_has_its_own_keys(monkeypatch, system, names):
    monkeypatch.setattr("sys.platform", system)
    monkeypatch.setattr("game.engine.desktop.keys.MAC", system == "darwin")
    actions = Action.UNDO, Action.FULLSCREEN, Action.WORD_LEFT, Action.ERASE_TO_START
    ui = SimpleNamespace(bindings=Bindings())
    assert [keys_for(ui, action)[0] for action in actions] == names.split()


def test_the_arrows_share_a_name_only_while_all_four_are_bound():
    ui = SimpleNamespace(bindings=Bindings())
    ways = Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN
    assert keys_for(ui, *ways, Action.NEXT) == ["Arrows", "Tab"]
    ui.bindings.use((("keys/up", "w"),))
    assert keys_for(ui, *ways) == ["Left", "Right", "W", "Down"]


def test_page_keys_turn_helps_pages(start):
    game = start("carpet/classic/1")
    game.key("f1", "page up")
    assert game.scene.buttons["controls"].chosen
    game.key("page down", "page down")
    assert game.scene.buttons["strategy"].chosen


@pytest.mark.parametrize("page", ["help", "statistics", "earlier", "settings"])
def test_every_target_of_a_page_has_a_label_and_is_reached_by_tab(start, page):
    game = start()
    getattr(game.app.routes, page)(*(() if page == "settings" else [MODES["carpet/classic"]]))
    targets, reached = set(game.scene.targets()), set()
    for _ in targets:
        game.key("tab")
        reached.add(game.scene.focused)
    labelled = {it.name for it in game.scene.described() if isinstance(it, Button)}
    assert reached == labelled == targets
