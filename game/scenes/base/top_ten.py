"""A mode's top ten, in which the house's scores fill the empty places."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.graphics.canvas import Colour
from game.progress import house
from game.progress.career import Result
from game.rules import Mode
from game.text import _
from game.text.formats import clock, number
from game.ui.context import UiContext
from game.ui.text import LEFT, RIGHT, style_for_name
from game.ui.theme import BUTTON, GOLD, HEADING, INK, IVORY, MIST, NOTE, SHADE
from game.ui.widgets import Block, Label, Picture, Widget

WIDTH, HEIGHT = 494, 540
_TOP, _ROW = 56, 44


class Inks(NamedTuple):
    """The colours that read on one ground."""

    heading: Colour
    strong: Colour
    faint: Colour
    stripe: Colour


NIGHT_INKS = Inks(GOLD, IVORY, MIST, SHADE)
PAPER_INKS = Inks((140, 28, 48), INK, (104, 72, 42), (222, 198, 150))


def top_ten(
    ui: UiContext,
    x: float,
    y: float,
    mode: Mode,
    entries: list[Result],
    own: str = "",
    inks: Inks = NIGHT_INKS,
) -> Iterator[Widget]:
    """`own` is the id of the game to pick out."""
    yield Label(ui.box(x, y, WIDTH, 48), _("Top ten"), HEADING.coloured(inks.heading))
    houses = house.beside(mode, [entry.score for entry in entries])
    rows: list[house.HouseScore | Result] = [*houses, *entries]  # a draw doesn't beat the house
    rows.sort(key=lambda row: -row.score)
    note = NOTE.coloured(inks.faint)
    for place, row in enumerate(rows):
        top = y + _TOP + place * _ROW
        if isinstance(row, Result) and row.id == own:
            yield Block(ui.box(x, top, WIDTH, _ROW), GOLD, 0.34)
            yield Picture(ui.box(x + 4, top + 14, 16, 16), "icons/play", inks.heading)
        elif place % 2 == 0:
            yield Block(ui.box(x, top, WIDTH, _ROW), inks.stripe, 0.4)
        yield Label(ui.box(x + 14, top, 34, _ROW), str(place + 1), note, RIGHT)
        if isinstance(row, Result):
            yield from _players_row(ui, x, top, row, inks)
        else:
            yield Picture(ui.box(x + 62, top + 7, 30, 30), "ledger/seal")
            yield Label(ui.box(x + 100, top, 250, _ROW), row.name, note, LEFT)
            yield Label(ui.box(x + 354, top, 126, _ROW), number(row.score), note.sized(26), RIGHT)
    yield from _key(ui, x, y + _TOP + house.PLACES * _ROW + 10, entries, bool(houses), inks)


def _players_row(ui: UiContext, x: float, y: float, entry: Result, inks: Inks) -> Iterator[Widget]:
    strong = BUTTON.coloured(inks.strong)
    style = style_for_name(entry.initials, strong)
    name = entry.initials if style and entry.initials.strip() else "· · ·"
    yield Label(ui.box(x + 64, y, 110, _ROW), name, style or strong, LEFT)
    if entry.assisted:
        yield Picture(ui.box(x + 180, y + 9, 26, 26), "icons/hint", inks.faint)
    yield Label(ui.box(x + 220, y, 110, _ROW), clock(entry.ms), NOTE.coloured(inks.faint), RIGHT)
    yield Label(ui.box(x + 334, y, 146, _ROW), number(entry.score), strong, RIGHT)


def _key(
    ui: UiContext, x: float, y: float, entries: list[Result], has_house: bool, inks: Inks
) -> Iterator[Widget]:
    style = NOTE.sized(20).coloured(inks.faint)
    if has_house:
        yield Picture(ui.box(x + 8, y + 4, 24, 24), "ledger/seal")
        yield Label(ui.box(x + 38, y, 306, 32), _("The house’s model players"), style, LEFT)
        x += 340
    if any(entry.assisted for entry in entries):
        yield Picture(ui.box(x + 8, y + 4, 24, 24), "icons/hint", inks.faint)
        yield Label(ui.box(x + 38, y, 116, 32), _("assisted"), style, LEFT)
