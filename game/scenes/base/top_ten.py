"""A mode's top ten, in which the house's scores fill the empty places."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.graphics.canvas import WHITE, Colour
from game.progress import house
from game.progress.career import Result
from game.rules import Mode
from game.text import _
from game.text.formats import number
from game.text.large_numbers import short_number
from game.text.results import time_taken
from game.text.spoken.phrases import listed
from game.ui import theme
from game.ui.button import readout
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT, RIGHT, style_for_name
from game.ui.theme import BUTTON, GAP, GOLD, HEADING, INK, IVORY, MIST, NOTE, SHADE, Style
from game.ui.widgets import Block, Label, Picture, Widget, said_as, unsaid

WIDTH, HEIGHT = 494, 540


class Inks(NamedTuple):
    """The colours that read on one ground."""

    heading: Colour
    strong: Colour
    faint: Colour
    stripe: Colour


NIGHT_INKS = Inks(GOLD, IVORY, MIST, SHADE)
PAPER_INKS = Inks((140, 28, 48), INK, (104, 72, 42), (222, 198, 150))


def ranking(box: Box, mode: Mode, entries: list[Result], own: str, inks: Inks) -> Iterator[Widget]:
    """`own` is the id of the game to pick out."""
    heading, table, key = box.column(HEADING.line, FILL, BUTTON.line, gap=0)
    yield Label(heading, _("Top ten"), HEADING.coloured(inks.heading))
    houses = house.beside(mode, [entry.score for entry in entries])
    rows: list[house.HouseScore | Result] = [*houses, *entries]  # a draw doesn't beat the house
    rows.sort(key=lambda row: -row.score)
    for place, (row, line) in enumerate(zip(rows, table.grid(1, house.PLACES, 0), strict=False), 1):
        if isinstance(row, Result) and row.id == own:
            yield Block(line, GOLD, theme.FAINT)
            yield Picture(line.square(theme.FINE, At.LEFT), "icons/play", inks.heading)
        elif place % 2:
            yield Block(line, inks.stripe, theme.FAINT)
        yield from _row(line.pad(GAP, 0), place, row, inks)
    (left, right), fine = key.row(share(2), FILL), NOTE.coloured(inks.faint).sized(theme.FINE)
    if houses:
        yield from _marked(left, "ledger/seal", _("The house’s model players"), fine)
    if any(entry.assisted for entry in entries):
        yield from map(unsaid, _marked(right, "icons/hint", _("assisted"), fine, inks.faint))


def _row(box: Box, place: int, row: house.HouseScore | Result, inks: Inks) -> Iterator[Widget]:
    note, strong = NOTE.coloured(inks.faint), BUTTON.coloured(inks.strong)
    rank, who, score = box.row(theme.ICON, share(2), FILL)
    cells: list[Widget] = [Label(rank, str(place), note, RIGHT)]
    if isinstance(row, Result):
        name, mark, time = who.row(FILL, note.size, FILL)
        style = style_for_name(row.initials, strong)
        initials = row.initials if style and row.initials.strip() else "· · ·"
        took = time_taken(row.ms, row.untimed)
        cells += Label(name, initials, style or strong, LEFT), Label(time, took, note, RIGHT)
        if row.assisted:
            cells.append(Picture(mark.square(), "icons/hint", inks.faint))
        helped = _("assisted") if row.assisted else ""
        said = [row.initials.strip(), number(row.score), took, helped]
    else:
        cells += _marked(who, "ledger/seal", row.name, note)
        said = [row.name, number(row.score)]
    ink = strong if isinstance(row, Result) else note
    figure, *exact = score_figure(f"score/{place}", score, row.score, ink, RIGHT)
    yield from (*said_as(f"{place}: {listed(said)}", *cells, figure), *exact)


def score_figure(name: str, box: Box, score: int, style: Style, align: float) -> Iterator[Widget]:
    """A very large one is written short, and its tooltip has the exact figure."""
    short, exact = short_number(score), number(score)
    yield Label(box, short, style, align)
    if short != exact:
        yield readout(name, box, exact, exact)


def _marked(box: Box, sprite: str, text: str, style: Style, tint: Colour = WHITE) -> list[Widget]:
    mark, words = box.row(style.size + theme.TIGHT, FILL, gap=theme.TIGHT)
    return [Picture(mark.square(), sprite, tint), Label(words, text, style, LEFT)]
