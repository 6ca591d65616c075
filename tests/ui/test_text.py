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


def test_text_shrinks_to_fit_but_stays_readable(text):
    words = "a sentence that needs some room"
    assert text.fit(words, BODY, Rect(0, 0, 900, 40))[1] == BODY
    assert SMALLEST_TEXT < text.fit(words, BODY, Rect(0, 0, 270, 40))[1].size < BODY.size
    assert text.fit(words, BODY, Rect(0, 0, 40, 40))[1].size == SMALLEST_TEXT
