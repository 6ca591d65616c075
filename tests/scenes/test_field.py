"""The text field, as Pick a deal has it."""

import pygame
import pytest

from game.engine.desktop import clipboard, keys
from game.rules import MODES


@pytest.fixture
def game(start, monkeypatch):
    held = [""]
    monkeypatch.setattr(keys, "MAC", False)
    monkeypatch.setattr(clipboard, "paste", lambda: held[-1])
    monkeypatch.setattr(clipboard, "copy", lambda text: held.append(text) or True)
    game = start()
    game.app.routes.select()
    game.click("choose-deal")
    return game


def edit(game, text, steps):
    """A step in quotes is typed."""
    game.key("ctrl+a", "backspace")
    game.type(text)
    for step in steps.split():
        game.type(step.strip("'")) if step.startswith("'") else game.key(step)
    return game.scene.field.text


def test_a_digit_goes_in_at_the_caret(game):
    edit(game, "1245", "left left '3'")
    game.key("return")
    assert game.session.deal == 12345


def test_keys_edit_as_in_the_systems_fields(game):
    for text, steps, left in [
        ("234", "home '1' end '5'", "12345"),
        ("1234", "home delete right backspace", "34"),
        ("12", "home backspace left end delete right '3'", "123"),
        ("1234", "shift+left shift+left '9'", "129"),
        ("1234", "left shift+home left '9'", "91234"),
        ("1234", "home shift+right shift+right ctrl+x end ctrl+v", "3412"),
        ("12", "ctrl+a ctrl+c right ctrl+v", "1212"),
        ("12", "shift+home shift+delete shift+insert shift+insert", "1212"),
        ("ab/cd/12", "ctrl+left ctrl+left ctrl+shift+right 'x'", "ab/x/12"),
        ("ab/cd/12", "ctrl+backspace home ctrl+delete", "/cd/"),
        ("12", "'3' backspace backspace ctrl+z ctrl+z ctrl+y", "12"),
        ("12", "tab tab tab left '3'", "123"),
    ]:
        assert edit(game, text, steps) == left, steps


def test_a_mac_goes_by_words_with_option_and_by_lines_with_command(game, monkeypatch):
    monkeypatch.setattr(keys, "MAC", True)
    assert edit(game, "ab/cd/12", "alt+left alt+backspace") == "ab/12"
    game.send(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=pygame.KMOD_LGUI | pygame.KMOD_LSHIFT)
    game.type("7")
    assert game.scene.field.text == "ab/7"


def test_the_mouse_places_the_caret_and_selects(game):
    field, box = game.scene.field, game.scene.targets()["code"]
    edit(game, "2222 2222", "")
    game.drag(box.move(4, 0).midleft, box.center)
    assert field.text[field.selection].strip() == "2222"
    game.click(box.move(-4, 0).midright)
    game.type("3")
    assert field.text == "2222 22223"
    for selected in ("", "22223", "2222 22223"):
        game.tap((box.centerx + 20, box.centery))
        game.frame()
        assert field.text[field.selection] == selected


def test_a_long_text_scrolls_to_the_caret(game):
    edit(game, "W" * 80, "")
    box = game.scene.targets()["code"]
    game.click(box.move(4, 0).midleft)
    assert game.scene.field.selection.start > 10
    game.key("home")
    game.click(box.move(-4, 0).midright)
    assert 10 < game.scene.field.selection.start < 70


def test_what_is_refused_says_why_and_loses_nothing(game):
    edit(game, "12²", "return")
    assert (game.scene.name, "“12²” is not a deal number" in game.words()) == ("choose-deal", True)
    clipboard.copy("7" * 10**7)
    game.key("ctrl+v")
    assert (game.scene.field.text, "longer than 1,000" in game.words()) == ("12²", True)
    assert edit(game, "1" * 80, "'2'") == "1" * 80
    assert "longer than 80" in game.words()


def test_a_shared_result_is_pasted_as_its_code(game):
    clipboard.copy(
        "Night Bazaar, Tagespartie vom 2027-03-14\nTeppich · Läufer ★☆☆\n"
        "2.980 Punkte in 1:17\ncarpet/runner/408"
    )
    game.click("paste", "deal")
    assert game.session.mode.code(game.session.deal) == "carpet/runner/408"


def test_a_key_that_comes_before_text_input_has_started_is_typed(start):
    game = start()
    game.frame()
    game.app.routes.choose_deal(next(iter(MODES.values())))
    game.app.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_7, mod=0, unicode="7"))
    game.frame()
    game.send(pygame.KEYDOWN, key=pygame.K_8, mod=0, unicode="8")
    game.type("8")
    assert game.scene.field.text == "78"
