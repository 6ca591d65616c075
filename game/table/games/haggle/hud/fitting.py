"""Words cut short for a crowded shelf or rail. Whoever uses these has the rest in a tooltip."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.ui.context import UiContext
from game.ui.theme import SMALLEST_TEXT, Style


def abridged(ui: UiContext, sentence: str, style: Style, box: Rect) -> str:
    """As many of its words as the box holds in the smallest type."""
    text, least = ui.text, style.sized(SMALLEST_TEXT)

    def fits(words: str) -> bool:
        return text.fits(text.wrap(words, least, box.width), least, box)

    return _cut(sentence.split(" "), " ", fits)


def clipped(ui: UiContext, name: str, style: Style, box: Rect) -> str:
    """As many of its letters as one line holds."""
    least = style.sized(SMALLEST_TEXT)
    return _cut(name, "", lambda letters: ui.text.width(letters, least) <= box.width)


def _cut(parts: Sequence[str], joint: str, fits: Callable[[str], bool]) -> str:
    whole = joint.join(parts)
    cuts = (f"{joint.join(parts[:count]).rstrip()}…" for count in range(len(parts) - 1, 0, -1))
    return whole if fits(whole) else next(filter(fits, cuts), "")
