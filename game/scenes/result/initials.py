"""Three initials, changed by typing, pasting or stepping through the alphabet."""

import string
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial

from game.rules.notation import NotationError, tidy
from game.ui.context import UiContext
from game.ui.theme import GOLD, NUMBER
from game.ui.widgets import Bar, Button, Label, Panel, Widget

LENGTH = 3
_WHEEL = string.ascii_uppercase + string.digits + " "


def _letters(text: str) -> list[str]:
    return [letter.upper()[0] for letter in unicodedata.normalize("NFKC", text) if letter.isalnum()]


class Initials:
    def __init__(self, text: str, changed: Callable[[str], None]) -> None:
        self._slots = list(text[:LENGTH].ljust(LENGTH))
        self._changed = changed
        self._caret = 0

    def type(self, text: str) -> None:
        """The first letter replaces what was prefilled, and any past the third are ignored."""
        for letter in _letters(text):
            if self._caret == 0:
                self._slots = [" "] * LENGTH
            if self._caret < LENGTH:
                self._caret += 1
                self._set(self._caret - 1, letter)

    def paste(self, text: str) -> None:
        """Raises `NotationError`."""
        letters = _letters(tidy(text, "pasted initials"))
        if not 0 < len(letters) <= LENGTH:
            raise NotationError("initials are one to three letters or digits", code="initials")
        self._caret = 0
        self.type("".join(letters))

    def erase(self) -> None:
        self._caret = max(0, len("".join(self._slots).rstrip()) - 1)
        self._set(self._caret, " ")

    def _turn(self, slot: int, step: int) -> None:
        self._set(slot, _WHEEL[(_WHEEL.find(self._slots[slot]) + step) % len(_WHEEL)])

    def _set(self, slot: int, letter: str) -> None:
        self._slots[slot] = letter
        self._changed("".join(self._slots).rstrip())

    def widgets(self, ui: UiContext, x: float, y: float) -> Iterator[Widget]:
        """They fill 232 by 156 units."""
        for slot, letter in enumerate(self._slots):
            left = x + slot * 80
            yield Panel(ui.box(left, y + 46, 72, 64), small=True)
            yield Label(ui.box(left, y + 46, 72, 60), letter, NUMBER)
            if slot == self._caret:
                yield Bar(ui.box(left + 20, y + 100, 32, 3), GOLD)
            for way, step, top, icon in (("up", 1, y, "plus"), ("down", -1, y + 114, "minus")):
                box, turn = ui.box(left, top, 72, 42), partial(self._turn, slot, step)
                yield Button(f"initial-{slot + 1}-{way}", box, turn, icon=icon)
