"""Signing a result, with keys as SDL reports them."""

import pytest

from game.ui.text import style_for_name
from game.ui.theme import BUTTON
from tests import tour


@pytest.fixture
def won(start):
    game = start()
    tour.last_move(game, "four-by-ten/classic", 1)
    game.result()
    return game


def press(game, keys, texts=None):
    """A key makes text only while the scene takes it."""
    for key, text in zip(keys, texts or keys, strict=True):
        takes_text = game.scene.takes_text
        game.key(key)
        if takes_text:
            game.type(text)


def signed(game):
    return game.store.records.top_ten(game.session.mode)[0].initials


@pytest.mark.parametrize("name", ["max", "rob", "ned", "you"])
def test_letters_are_text_until_the_player_has_signed_and_then_shortcuts(start, name):
    game = start(fps=10)
    tour.last_move(game, "carpet/doormat")
    game.result()
    press(game, name)
    assert (signed(game), game.scene.name, game.app.muted) == (name.upper(), "result", False)
    tour.last_move(game, "four-by-ten/classic", 1)
    game.result()
    assert game.scene.buttons["initials"].label == f"Your initials: {name.upper()}"
    press(game, "amn")
    assert (signed(game), game.scene.name, game.app.muted) == (name.upper(), "play", True)


def test_a_name_from_before_counts_as_signed_and_a_click_replaces_it(start):
    game = start(fps=10)
    game.app.change(initials="ANN")
    tour.last_move(game, "four-by-ten/classic", 1)
    game.result()
    assert not game.scene.takes_text
    game.click("initials")
    press(game, "mn")
    game.key("escape", "n")
    assert (signed(game), game.scene.name, game.app.muted) == ("MN", "play", False)


@pytest.mark.parametrize("typed", ["abcd", "abc²", "a!bc", "a'bc"])
def test_what_initials_cannot_hold_is_refused_with_the_reason(won, typed):
    for letter in typed:
        won.type(letter)
    assert (signed(won), "one to three" in won.caption) == ("ABC", True)


def test_a_click_begins_a_name_with_n(won):
    won.click("initials")
    press(won, "ned", "néd")
    assert signed(won) == won.app.settings.initials == "NÉD"


def test_a_name_is_never_blank(won):
    won.key(*["backspace"] * 4)
    assert signed(won) == won.app.settings.initials == "YOU"
    press(won, "a")
    won.click("initial-1-down")
    assert signed(won) == "9"


@pytest.mark.parametrize(("typed", "name"), [("жюя", "ЖЮЯ"), ("ωψ", "ΩΨ"), ("e\u0301\uff42", "ÉB")])
def test_other_alphabets_are_drawn(won, typed, name):
    won.click("initials")
    won.type(typed)
    [label] = (label for label in won.labels() if label.text == name)
    pictures = {won.app.ui.text._paint(letter, label.style, 30).get_buffer().raw for letter in name}
    assert signed(won) == name and len(pictures) == len(name)


@pytest.mark.parametrize("typed", ["夜市", "שלם", "علي", "अब", "한"])
def test_letters_that_no_font_has_are_refused_with_the_reason(won, typed):
    won.click("initials")
    won.type(typed)
    assert (signed(won), "Latin, Greek or Cyrillic" in won.caption) == ("YOU", True)


def test_a_stored_name_that_cannot_be_drawn_shows_no_boxes(won):
    won.session.initials = "夜市"
    won.store.saves.save(won.session)
    won.app.routes.statistics(won.session.mode)
    assert all(style_for_name(label.text, BUTTON) for label in won.labels())


def test_the_house_fills_the_top_ten_and_is_never_stored(won):
    words = won.words()
    assert "The house’s model players" in words and "Jeweller" in words
    assert len(won.store.records.top_ten(won.session.mode)) == 1
