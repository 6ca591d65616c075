"""A screen's widgets as the items of a screen reader's tree."""

import re
from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator
from itertools import count

from game.engine.easing import clamp
from game.engine.reader.tree import FIRST_ITEM, Item
from game.ui.button import Button
from game.ui.widgets import ProgressBar, Role, Widget

_DOT = re.compile(r"\s+·\s+")
_SENTENCE_END = re.compile(r"\n|(?<=[^\W\d][.!?]) ")
ROLES = {
    Role.TEXT: "LABEL",
    Role.IMAGE: "IMAGE",
    Role.PROGRESS: "METER",  # Orca would call out each change of a progress bar, with no name
    Role.BUTTON: "BUTTON",
    Role.TAB: "TAB",
    Role.SWITCH: "SWITCH",
    Role.FIELD: "TEXT_INPUT",
    Role.READOUT: "LIST_ITEM",
    Role.CARD: "LIST_ITEM",  # readers don't name this role, as they would "button" after each card
}


class Outline:
    """It tells no target's name, since a card's would give it away face down."""

    def __init__(self) -> None:
        self._unused = count(FIRST_ITEM)
        self._numbers: dict[Hashable, int] = {}

    def forget(self) -> None:
        """On another screen, even a namesake is a new thing."""
        self._numbers = {}

    def keep_only(self, numbers: Container[int]) -> None:
        """Orca takes an item that has left for dead, and would never speak it again."""
        self._numbers = {key: each for key, each in self._numbers.items() if each in numbers}

    def number(self, key: Hashable) -> int:
        """A target's key is its name."""
        if key not in self._numbers:
            self._numbers[key] = next(self._unused)
        return self._numbers[key]

    def target(self, number: int) -> str | None:
        keys = (key for key, each in self._numbers.items() if each == number)
        return next((key for key in keys if isinstance(key, str)), None)

    def items(self, widgets: list[Widget], targets: Iterable[str]) -> Iterator[Item]:
        unmet, seen = set(targets), Counter[Role]()
        for widget in _without_echoes(widgets):
            seen[widget.role] += 1
            is_target = widget.name in unmet
            unmet.discard(widget.name)
            key = widget.name if is_target else (widget.role, seen[widget.role])
            yield _item(self.number(key), widget, is_target)


def _without_echoes(widgets: list[Widget]) -> Iterator[Widget]:
    """A button's label often says all that is drawn on it."""
    echoes = {
        id(part)
        for button in widgets
        if isinstance(button, Button)
        for part in button.walk()
        if not part.name and part.label in button.label
    }
    return (widget for widget in widgets if id(widget) not in echoes)


def _item(number: int, widget: Widget, is_target: bool) -> Item:
    role, (left, top, width, height) = widget.role, widget.rect
    label = for_the_voice(widget.label)
    item = Item(number, ROLES[role], label, (left, top, width, height), is_target=is_target)
    if isinstance(widget, ProgressBar):
        return item._replace(share=clamp(widget.share))
    if not isinstance(widget, Button):
        return item
    sentences = _SENTENCE_END.split(widget.disabled_reason or widget.about)
    unsaid = (each for each in sentences if for_the_voice(each) not in label)
    return item._replace(
        description=for_the_voice("\n".join(unsaid)),
        is_disabled=bool(widget.disabled_reason),
        is_on=widget.chosen if role is Role.SWITCH else None,
        is_selected=widget.chosen if role is Role.TAB else None,
    )


def for_the_voice(text: str) -> str:
    """One line, with a pause where each ended, and for the dots that a reader would name."""
    *lines, last = [line.strip() for line in text.splitlines() if line.strip()] or [""]
    paused = (line if line[-1] in ".,:;!?…" else f"{line}," for line in lines)
    return _DOT.sub(", ", " ".join([*paused, last]))
