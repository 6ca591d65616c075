"""Clicks and keys, as SDL reports them."""

import pygame
import pytest
from pygame import (
    KMOD_CAPS,
    KMOD_LALT,
    KMOD_LCTRL,
    KMOD_LGUI,
    KMOD_LSHIFT,
    KMOD_MODE,
    KMOD_NUM,
    KMOD_RALT,
    KMOD_RCTRL,
    KMOD_RGUI,
    KMOD_RSHIFT,
)

from game.engine.actions import Action
from game.engine.bindings import Bindings
from game.engine.desktop import keys
from game.engine.desktop.keys import key_name
from game.engine.input import Key, Translator


@pytest.fixture
def hear(monkeypatch):
    monkeypatch.setattr(keys, "MAC", False)
    pygame.display.init()
    translator = Translator(lambda point: point, Bindings())
    return lambda kind, now=0, **fields: translator.translate(pygame.Event(kind, **fields), now)


def click(hear, now, at=(100, 100)):
    return hear(pygame.MOUSEBUTTONDOWN, now, pos=at, button=1).repeated


@pytest.mark.parametrize(
    ("times", "repeated"),
    [
        ((0, 0.35), ".r"),
        ((0.6, 1.1), ".r"),
        ((0, 0.51), ".."),
        ((0, 0.45, 0.9, 1.35, 1.8), ".r..."),
        ((0, 0.1, 0.2, 0.3, 0.85), ".rrr."),
        ((0, 0.2, 0.4, 0.6, 0.8, 1.0), ".rr.r."),
        ((0, 0.15, 0.6, 0.75), ".r.r"),
    ],
)
def test_quick_clicks_on_one_spot(hear, times, repeated):
    assert "".join(".r"[click(hear, now)] for now in times) == repeated


def test_leaving_the_spot_ends_a_run_of_clicks(hear):
    click(hear, 0)
    hear(pygame.MOUSEMOTION, pos=(104, 103))
    assert click(hear, 0.1, (104, 103))
    hear(pygame.MOUSEMOTION, pos=(140, 100))
    hear(pygame.MOUSEMOTION, pos=(100, 100))
    assert not click(hear, 0.2)
    assert not click(hear, 0.3, (140, 100))


def strike(hear, key, place="", mod=0):
    """`place` is what the key is called on a US keyboard."""
    code = ord(key) if len(key) == 1 else getattr(pygame, f"K_{key}")
    fields = {"key": code, "scancode": getattr(pygame, f"KSCAN_{place or key.upper()}"), "mod": mod}
    heard = hear(pygame.KEYDOWN, **fields)
    hear(pygame.KEYUP, **fields)
    name = key_name(code, fields["scancode"], mod)
    assert (heard and heard.action) == Bindings().keys.action_for(name)
    return name or None


@pytest.mark.parametrize(
    ("key", "place", "mod", "name"),
    [
        ("KP_ENTER", "", KMOD_NUM, "return"),
        ("KP_ENTER", "", KMOD_RALT, "alt+return"),
        ("KP_4", "", 0, "left"),
        ("KP_2", "", KMOD_CAPS, "down"),
        ("KP_4", "", KMOD_NUM, "4"),
        ("KP_8", "", KMOD_NUM | KMOD_LSHIFT, "up"),
        ("KP_0", "", KMOD_RSHIFT, "ctrl+v"),
        ("INSERT", "", KMOD_LSHIFT, "ctrl+v"),
        ("INSERT", "", KMOD_RCTRL | KMOD_NUM, "ctrl+c"),
        ("h", "", KMOD_RSHIFT, "h"),
        ("h", "", KMOD_CAPS | KMOD_LSHIFT, "h"),
        ("BACKSPACE", "", KMOD_LSHIFT, "backspace"),
        ("TAB", "", KMOD_RSHIFT, "shift+tab"),
        ("z", "", KMOD_RGUI | KMOD_CAPS, "ctrl+z"),
        ("z", "", KMOD_RCTRL | KMOD_RSHIFT, "ctrl+shift+z"),
        ("v", "", KMOD_LCTRL | KMOD_LSHIFT, "ctrl+v"),
        ("RETURN", "", KMOD_LCTRL | KMOD_RALT, "alt+return"),  # AltGr on Windows
        ("RETURN", "", KMOD_MODE, "alt+return"),  # and on X
        ("n", "", KMOD_MODE, "alt+n"),  # Polish ń must not deal
        ("z", "", KMOD_LCTRL | KMOD_RALT, "alt+z"),
        ("z", "W", KMOD_LCTRL, "ctrl+z"),  # AZERTY
        ("m", "SEMICOLON", 0, "m"),
        (",", "M", 0, ","),
        ("é", "2", KMOD_LSHIFT, "2"),
        ("d", "H", 0, "d"),  # Dvorak
        (";", "Z", KMOD_LCTRL, "ctrl+;"),
        ("ç", "B", 0, "other"),  # Turkish F, which has its own B
        ("я", "Z", KMOD_LCTRL, "ctrl+z"),
        ("η", "H", KMOD_LSHIFT, "h"),
        ("UNKNOWN", "B", 0, "b"),  # Arabic types two letters there
        ("f", "", KMOD_LCTRL | KMOD_LGUI, "f11"),
        ("LALT", "", KMOD_LALT, None),
        ("RSHIFT", "", KMOD_RSHIFT, None),
    ],
)
def test_a_key_is_named_for_its_meaning(hear, key, place, mod, name):
    assert strike(hear, key, place, mod) == name


def test_a_mac_has_no_num_lock_and_answers_its_own_full_screen_keys(hear, monkeypatch):
    monkeypatch.setattr(keys, "MAC", True)
    assert strike(hear, "KP_4") == "4"
    assert strike(hear, "f", mod=KMOD_LCTRL | KMOD_LGUI) is None
    monkeypatch.setattr(keys.sdl, "focused_window_is_fullscreen", lambda: True)
    assert strike(hear, "f", mod=KMOD_LCTRL | KMOD_LGUI) == "f11"


def test_a_held_key_repeats_only_if_that_is_harmless(hear):
    def held(key, mod=0):
        return [hear(pygame.KEYDOWN, key=key, mod=mod) for _ in range(2)]

    assert held(pygame.K_KP_6) == [Key(Action.RIGHT)] * 2
    assert held(pygame.K_TAB, KMOD_LSHIFT) == [Key(Action.PREVIOUS)] * 2
    assert held(pygame.K_z, KMOD_LCTRL | KMOD_LSHIFT) == [Key(Action.REDO)] * 2
    assert held(pygame.K_KP_ENTER) == [Key(Action.USE), None]


def test_a_key_let_go_in_another_layout_is_not_stuck(hear):
    hear(pygame.KEYDOWN, key=pygame.K_h, scancode=pygame.KSCAN_H, mod=0)
    hear(pygame.KEYUP, key=ord("η"), scancode=pygame.KSCAN_H, mod=0)
    assert strike(hear, "h") == "h"
