"""The page of what a run ended with: its trader, charms and goods."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.rules.haggle import Haggle
from game.scenes.ledger.book import ASIDE, FIGURE, HEAD, SECTION, TEAL, WRITING, heading
from game.scenes.ledger.story.pictures import emblem
from game.session.session import Session
from game.table.games.haggle.painter import draw_tag
from game.text import _
from game.text import story as words
from game.text.formats import number
from game.text.titles import mode_title
from game.text.traders import knack_sentence, knack_terms, level_name, trader_name
from game.text.wares import ware_name, ware_sentence
from game.ui.button import readout
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT, RIGHT
from game.ui.theme import FINE, GAP, GOLD, HAIR, SMALL, TAG, TIGHT
from game.ui.widgets import Drawing, Label, Widget

_TRADER, _CHARM, _GOOD = 112, 124, 62  # the most that each is tall
_NAME, _SMALL_PRINT = FIGURE.sized(SMALL + HAIR), ASIDE.sized(FINE)
_ON_A_SHELF = 8
_NOTE = TAG.coloured(TEAL)


def build_page(ui: UiContext, page: Box, session: Session, run: Haggle) -> Iterator[Widget]:
    goods = SECTION.line + _GOOD * _shelves(run) if run.used else 0
    top, trader, charms, foot = page.column(HEAD, _TRADER if run.trader else 0, FILL, goods)
    yield from heading(top, _("The build"), f"{mode_title(session.mode)} · #{session.deal}")
    if run.trader:
        yield from _trader(trader, run)
    yield from _charms(ui, charms, run)
    if run.used:
        yield from _goods(ui, foot, run)


def _trader(box: Box, run: Haggle) -> Iterator[Widget]:
    portrait, text = box.row(_TRADER, FILL)
    name, level = text.column(SECTION.line, ASIDE.line, gap=0)
    title = trader_name(run.trader)
    played_at = _("Level {level}: {name}", level=run.level, name=level_name(run.level_rules))
    yield from emblem(portrait, run.trader, run)
    yield from (Label(name, title, SECTION, LEFT), Label(level, played_at, ASIDE, LEFT))
    yield readout("about/trader", box, title, f"{knack_sentence(run.trader)}\n{knack_terms()}")


def _charms(ui: UiContext, box: Box, run: Haggle) -> Iterator[Widget]:
    if not run.held:
        yield Label(box, _("You held no charms."), WRITING)
        return
    rows = box.column(*[_CHARM] * len(run.held), gap=HAIR, at=At.TOP)
    side = rows[0].units[1] - TIGHT
    sentences = [ware_sentence(run.charm(name)) for name in run.charms]
    room = rows[0].row(side, FILL)[1].width
    for style in ASIDE, _SMALL_PRINT:
        deep = style.lines(max(len(ui.text.wrap(each, style, room - 1)) for each in sentences))
        if deep + _NAME.line <= rows[0].units[1]:
            break
    else:
        deep = 0  # the tooltips have them
    for held, sentence, row in zip(run.held, sentences, rows, strict=True):
        picture, text = row.row(side, FILL)
        line, under = text.column(_NAME.line, deep, gap=0)
        name, note = ware_name(held.name), words.held_note(held)
        wide = ui.text.width(note, _NOTE) / row.unit + GAP if note else 0
        first, second = line.row(FILL, wide, gap=0)
        yield from emblem(picture, held.name, run)
        yield Label(first, name, _NAME, LEFT)
        if note:
            yield Label(second, note, _NOTE, RIGHT)
        if deep:
            yield Label(under, sentence, style, LEFT, at_top=True)
        yield readout(f"about/{held.name}", row, name, sentence)


def _shelves(run: Haggle) -> int:
    return math.ceil(len(set(run.used)) / _ON_A_SHELF)


def _goods(ui: UiContext, box: Box, run: Haggle) -> Iterator[Widget]:
    top, shelves = box.column(SECTION.line, FILL, gap=0)
    title = _("Goods used")
    name, deck = top.row(ui.text.width(title, SECTION) / top.unit + TIGHT, FILL)
    yield Label(name, title, SECTION, LEFT)
    if note := words.deck_note(run):
        yield Label(deck.pad(0, -TIGHT), note, _SMALL_PRINT, RIGHT)
    places = shelves.grid(_ON_A_SHELF, _shelves(run), HAIR)
    for (good, times), place in zip(Counter(run.used).most_common(), places, strict=False):
        said = f"{ware_name(good)} ×{number(times)}" if times > 1 else ware_name(good)
        yield from emblem(place, good, run)
        if times > 1:
            yield Drawing(place.square().pad(GAP), partial(_draw_count, ui, times))
        about = f"{said}\n{ware_sentence(run.edition.goods[good])}"
        yield readout(f"about/{good}", place, said, about)


def _draw_count(ui: UiContext, times: int, box: Rect) -> None:
    draw_tag(ui, box.bottomright, number(times), GOLD, FINE)
