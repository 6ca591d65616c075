"""Setting type."""

import pytest
from pygame import Rect

from game.ui.theme import BODY, SMALLEST_TEXT


@pytest.fixture
def text(start):
    return start(size=(1440, 1080)).app.ui.text


@pytest.mark.parametrize("words", ["one two three four five six", "/a/very/long/path/" * 3])
def test_wrapping_loses_nothing_and_keeps_to_the_width(text, words):
    lines = text.wrap(words, BODY, 120)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert len(lines) > 1
    assert max(text.width(line, BODY) for line in lines) <= 120


def test_fitted_lines_are_even_and_no_word_is_cut_to_make_them_so(text):
    box = Rect(0, 0, text.width("one two three four", BODY), 200)
    assert text.fit("one two three four five", BODY, box)[0] == ["one two three", "four five"]
    assert text.fit("incomprehensible odds", BODY, box)[0] == ["incomprehensible", "odds"]


def test_text_shrinks_to_fit_but_stays_readable(text):
    words = "a sentence that needs some room"
    assert text.fit(words, BODY, Rect(0, 0, 900, 40))[1] == BODY
    assert SMALLEST_TEXT < text.fit(words, BODY, Rect(0, 0, 270, 40))[1].size < BODY.size
    assert text.fit(words, BODY, Rect(0, 0, 40, 40))[1].size == SMALLEST_TEXT
