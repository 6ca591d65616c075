"""A mode's top ten as a table."""

from collections.abc import Iterator

from game.storage.results import Entry
from game.text import _
from game.text.formats import clock, number
from game.ui.context import UiContext
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BUTTON, GOLD, HEADING, IVORY, MIST, NOTE, SHADE
from game.ui.widgets import Bar, Label, Picture, Widget

WIDTH = 470
_ROW = 41


def top_ten(
    ui: UiContext, x: float, y: float, entries: list[Entry], own: str = ""
) -> Iterator[Widget]:
    yield Label(ui.box(x, y, WIDTH, 48), _("Top ten"), HEADING)
    for place in range(10):
        top = y + 56 + place * _ROW
        entry = entries[place] if place < len(entries) else None
        is_own = bool(entry and entry.id == own)
        if is_own or place % 2 == 0:
            yield Bar(ui.box(x, top, WIDTH, _ROW), *((GOLD, 0.28) if is_own else (SHADE, 0.4)))
        style = BUTTON.sized(28).coloured(IVORY)
        yield Label(ui.box(x + 26, top, 36, _ROW), str(place + 1), NOTE, RIGHT)
        if is_own:
            yield Picture(ui.box(x + 8, top + 11, 19, 19), "icons/play", GOLD)
        if entry is None:
            yield Label(ui.box(x + 84, top, 80, _ROW), "· · ·", NOTE, LEFT)
            continue
        yield Label(ui.box(x + 84, top, 90, _ROW), entry.initials, style, LEFT)
        yield Label(ui.box(x + 180, top, 130, _ROW), number(entry.score), style, RIGHT)
        yield Label(ui.box(x + 316, top, 96, _ROW), clock(entry.ms), NOTE, RIGHT)
        if entry.assisted:
            yield Picture(ui.box(x + 428, top + 6, 28, 28), "icons/hint", MIST)
    if any(entry.assisted for entry in entries):
        yield Picture(ui.box(x + 120, y + 473, 24, 24), "icons/hint", MIST)
        key = ui.box(x + 152, y + 470, 310, 30)
        yield Label(key, _("assisted by a hint or an undo"), NOTE.sized(20), LEFT)
