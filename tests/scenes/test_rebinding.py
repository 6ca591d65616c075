"""Changing keys and buttons in Settings, by pointer, keys or a pad alone."""

import pygame
import pytest

from game.engine.actions import Action
from game.engine.bindings import FIXED
from game.storage import Store
from tests.storage.moving import move


def on_the_page(start, code="carpet/classic/617"):
    game = start(code)
    game.app.routes.settings()
    game.click("page/keys")
    return game


def rebind(game, action, key):
    groups = (name for name in list(game.scene.targets()) if name.startswith("group/"))
    while f"bind/{action}" not in game.scene.targets():
        game.click(next(groups))
    game.click(f"bind/{action}")
    game.key(key)


def walk(game, press, target):
    """By the four directions alone."""
    for _ in range(40):
        if game.scene.focused == target:
            return
        here, there = (game.scene.targets()[it] for it in (game.scene.focused or target, target))
        if abs(there.centery - here.centery) > here.height / 2:
            press(Action.DOWN if there.centery > here.centery else Action.UP)
        else:
            press(Action.RIGHT if there.centerx > here.centerx else Action.LEFT)
    raise AssertionError(f"the focus stops at {game.scene.focused}, short of {target}")


def test_every_action_but_the_editing_ones_is_listed_under_a_name_of_its_own(start):
    game, listed = on_the_page(start), {}
    for group in [name for name in game.scene.targets() if name.startswith("group/")]:
        game.click(group)
        rows = (it for it in game.scene.buttons.values() if it.name.startswith("bind/"))
        listed |= {row.name: row.content[1].label for row in rows}
    assert listed.keys() == {f"bind/{it.name.lower()}" for it in Action if it not in FIXED}
    assert len(set(listed.values())) == len(listed)


def test_a_new_key_plays_after_a_relaunch_and_on_another_computer(start, tmp_path):
    game = on_the_page(start)
    rebind(game, "draw", "u")
    assert game.scene.buttons["bind/draw"].label == "Draw from the stock, U"
    game = start("carpet/classic/617")
    game.key("d", "u")
    assert game.moves == "draw"
    other = Store(tmp_path / "other")
    other.preferences.change(bindings=(("keys/hint", "f5"),))
    move(game.store, other)
    assert other.preferences.current.bindings == (("keys/hint", "f5"), ("keys/draw", "u"))
    other.database.close()


@pytest.mark.parametrize(
    ("answer", "hint", "quit"), [("keep", "h", "ctrl+q"), ("swap", "ctrl+q", "h")]
)
def test_a_conflict_is_named_and_the_player_chooses(start, answer, hint, quit):
    game = on_the_page(start)
    rebind(game, "hint", "ctrl+q")
    assert game.app.running
    assert "Ctrl+Q is in use for “Quit”." in game.words()
    game.click(answer)
    keys = game.app.ui.bindings.keys
    assert (game.scene.name, keys[Action.HINT], keys[Action.QUIT]) == ("settings", (hint,), (quit,))


def test_an_editing_key_is_refused_and_back_cancels(start):
    game = on_the_page(start)
    rebind(game, "undo", "ctrl+v")
    assert game.caption == "Ctrl+V is kept for editing text. Try another."
    game.key("escape")
    assert (game.scene.name, game.scene.settings.bindings) == ("settings", ())


def test_keys_alone_rebind_and_reset(start):
    game = start()
    game.app.routes.settings()
    game.key(Action.PAGE_ON)
    walk(game, game.key, "bind/draw")
    game.key(Action.USE, "space", Action.RIGHT, Action.RIGHT, Action.USE)
    assert game.scene.settings.bindings == (("keys/draw", "space"),)
    assert game.scene.focused == "bind/draw"
    while game.scene.focused != "reset":
        game.key(Action.NEXT)
    game.key(Action.USE, Action.RIGHT, Action.RIGHT, Action.USE)
    assert (game.scene.name, game.scene.settings.bindings) == ("settings", ())
    assert game.store.database.read("SELECT name FROM settings WHERE name LIKE '%/%'") == []


def test_a_pad_alone_rebinds_cancels_and_keeps_its_way_back(start):
    game = start("carpet/classic/617")
    game.app.routes.settings()
    assert "page/pad" not in game.scene.targets()
    game.pad(Action.PAGE_BACK)
    walk(game, game.pad, "bind/waste")
    game.pad("south", "south")
    assert game.caption == "“Use what has the focus” can’t do without A. Try another."
    game.pad("east")
    assert (game.scene.name, game.scene.settings.bindings) == ("settings", ())
    walk(game, game.pad, "bind/draw")
    game.pad("south", "north")
    assert "Y is in use for “Hint”." in game.words()
    game.pad("right", "south")
    walk(game, game.pad, "rumble")
    game.pad("south", "east", "north")
    assert (game.moves, game.scene.settings.rumble) == ("draw", False)
    game.pad("select", Action.PAGE_BACK)
    assert "Draw from the stock\nY\n" in game.words()
    assert "Ctrl" not in game.words()


def test_each_device_can_only_cancel_the_others_question(start):
    game = on_the_page(start)
    game.click("bind/draw")
    game.pad("north")
    assert game.scene.name == "rebind"
    game.pad("east")
    assert (game.scene.name, game.scene.settings.bindings) == ("settings", ())


def test_bound_letters_type_in_a_field_where_the_usual_keys_still_work(start):
    game = start("carpet/classic/617")
    own = {"quit": "c", "back": "a", "use": "r", "fullscreen": "p", "left": "e"}
    game.app.change(bindings=tuple((f"keys/{name}", key) for name, key in own.items()))
    game.click("menu", "choose-deal")
    for letter in "carpet/runner/4":
        game.send(pygame.KEYDOWN, key=ord(letter), mod=0)
        game.send(pygame.KEYUP, key=ord(letter), mod=0)
        game.type(letter)
    game.key("left")
    game.type("1")
    game.key("return")
    assert (game.app.running, game.app.fullscreen) == (True, False)
    assert (game.session.mode.key, game.session.deal) == ("carpet/runner", 14)
