"""A street's master, and a line that they say."""

from collections.abc import Iterator

from pygame import Rect

from game.progress.masters import MASTERS
from game.scenes.base.top_ten import PAPER_INKS
from game.ui.context import UiContext
from game.ui.layout import FILL, Box
from game.ui.text import LEFT
from game.ui.theme import BODY, GAP, HEADING, INK, PAD, REGULAR
from game.ui.widgets import Drawing, Label, Picture, Widget

_CORNER = 32
_NAME = HEADING.sized(REGULAR).coloured(PAPER_INKS.heading)


def portrait(street: int) -> str:
    """A square sprite."""
    return f"masters/{street}"


def parchment(ui: UiContext, box: Rect) -> Drawing:
    return Drawing(box, lambda box: ui.frame("journey/parchment", box, _CORNER))


def spoken(box: Box, street: int, line: str) -> Iterator[Widget]:
    """For a ground of parchment. The portrait is as tall as the box."""
    face, words = box.row(box.units[1], FILL, gap=GAP)
    name, said = words.column(_NAME.line, FILL, gap=0)
    yield Picture(face, portrait(street))
    yield Label(name, MASTERS[street].name, _NAME, LEFT)
    yield Label(said, line, BODY.coloured(INK), LEFT, at_top=True)


def speech(ui: UiContext, box: Box, street: int, line: str) -> list[Widget]:
    return [parchment(ui, box), *spoken(box.pad(PAD - GAP / 2), street, line)]
