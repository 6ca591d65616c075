"""A street's master, and a line that they say."""

from collections.abc import Iterator

from pygame import Rect

from game.progress.masters import MASTERS
from game.scenes.base.top_ten import PAPER_INKS
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BODY, GAP, HAIR, HEADING, INK, PAD, REGULAR
from game.ui.widgets import Drawing, Label, Picture, Widget

_CORNER, _SLIP = 32, 150
_NAME = HEADING.sized(REGULAR).coloured(PAPER_INKS.heading)


def portrait(street: int) -> str:
    """A square sprite."""
    return f"masters/{street}"


def parchment(ui: UiContext, box: Rect) -> Drawing:
    return Drawing(box, lambda box: ui.frame("journey/parchment", box, _CORNER))


def words_of(box: Box, street: int, line: str) -> Iterator[Widget]:
    name, said = box.column(_NAME.line, FILL, gap=0)
    yield Label(name, MASTERS[street].name, _NAME, LEFT)
    yield Label(said, line, BODY.coloured(INK), LEFT, at_top=True)


def spoken(box: Box, street: int, line: str) -> list[Widget]:
    """For a ground of parchment. The portrait is as tall as the box."""
    face, words = box.row(box.units[1], FILL)
    return [Picture(face, portrait(street)), *words_of(words, street, line)]


def speech(ui: UiContext, box: Box, street: int, line: str) -> list[Widget]:
    """The master's window, as tall as the box, and a slip of parchment from behind it."""
    face, rest = box.row(box.units[1], FILL, gap=0)
    words = rest.sized(None, _SLIP, At.BOTTOM).shifted(0, -GAP)
    slip = words.union(words.shifted(-2 * PAD))
    said = words_of(words.pad(GAP + HAIR).shifted(-GAP / 2), street, line)
    return [parchment(ui, slip), Picture(face, portrait(street)), *said]
