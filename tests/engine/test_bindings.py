"""The player's own bindings: what a choice does, and what stored ones survive."""

from random import Random

import pygame
import pytest

from game.engine.actions import BINDINGS, PAD_BUTTONS, Action
from game.engine.bindings import ESSENTIAL, FIXED, Bindings, Keymap
from game.engine.desktop.keys import can_be_bound
from game.engine.input import Translator


def keys(*choices):
    return Bindings().keys.after(choices)


def chosen(keymap, action, key):
    return keymap.after(keymap.choosing(action, key))


def test_only_differences_are_stored_and_going_back_leaves_none():
    swapped = chosen(keys(), Action.HINT, "d")
    assert (swapped[Action.HINT], swapped[Action.DRAW]) == (("d",), ("h",))
    assert keys().choosing(Action.HINT, "d") == (("keys/hint", "d"), ("keys/draw", "h"))
    assert swapped.choosing(Action.HINT, "h") == ()


def test_an_action_with_two_keys_gives_up_one_and_gets_it_back():
    taken = chosen(keys(), Action.DRAW, "space")
    assert (taken[Action.USE], taken.action_for("d")) == (("return",), None)
    assert chosen(taken, Action.DRAW, "d")[Action.USE] == ("return", "space")


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_no_run_of_choices_shares_a_key_or_strands_an_essential_action(device):
    keymap, rng = getattr(Bindings(), device), Random(1)
    usual = [key for action, own in BINDINGS.items() if action not in FIXED for key in own]
    for _ in range(400):
        action = rng.choice([it for it in Action if it not in FIXED])
        key = rng.choice(PAD_BUTTONS if device == "pad" else [*usual, "f6", "#51"])
        if not keymap.strands(action, key):
            keymap = chosen(keymap, action, key)
            assert key in keymap[action]
        bound = [key for action in Action for key in keymap[action]]
        assert len(bound) == len(set(bound))
        assert all(keymap[action] for action in ESSENTIAL)


@pytest.mark.parametrize(
    "bad",
    [
        *(
            ("keys/use", key)
            for key in ("", "F6", " f6", "ö", "shift+a", "#0", "#999", "#\u0665\u0661")
        ),
        *(("keys/use", key) for key in ("ctrl+c", "ctrl+insert", "alt+f4", "south", "\ud800")),
        ("keys/draw", "f5"),  # as when two computers' choices meet: the earlier stands
        ("keys/draw", "escape"),
        ("keys/paste", "f6"),
        ("keys/teleport", "h"),
        ("pad/hint", "north"),
    ],
)
def test_a_bad_choice_costs_only_itself(bad):
    good = ("keys/hint", "f5")
    assert [keys(good, bad)[it] for it in Action] == [keys(good)[it] for it in Action]


def test_a_later_releases_choices_are_kept_and_a_reset_is_for_one_device():
    later, pad = ("keys/teleport", "f6"), ("pad/hint", "west")
    assert keys(later, pad).choosing(Action.HINT, "f5") == (later, pad, ("keys/hint", "f5"))
    assert keys(later, pad, ("keys/hint", "f5")).resetting() == (pad,)


def test_a_new_default_waits_until_the_player_frees_its_key():
    later = Keymap("keys", BINDINGS | {Action.MENU: ("f5",)}, can_be_bound, [("keys/hint", "f5")])
    assert (later[Action.HINT], later[Action.MENU]) == (("f5",), ())
    assert chosen(later, Action.HINT, "f6")[Action.MENU] == ("f5",)


def test_a_choice_outlives_a_change_of_layout():
    pygame.display.init()
    bindings = Bindings()
    translator = Translator(lambda point: point, bindings)

    def strike(letter, place):
        fields = {"key": ord(letter), "scancode": place, "mod": 0}
        translator.translate(pygame.Event(pygame.KEYUP, **fields), 0)
        return translator.translate(pygame.Event(pygame.KEYDOWN, **fields), 0)

    for action, place, letters in (
        (Action.USE, pygame.KSCAN_SEMICOLON, "ö;жñ"),
        (Action.HINT, pygame.KSCAN_U, "u\u0433"),
    ):
        bindings.use(bindings.keys.choosing(action, strike(letters[0], place).name))
        assert {strike(letter, place).action for letter in letters} == {action}
