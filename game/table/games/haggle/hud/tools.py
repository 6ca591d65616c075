"""The places of the swaps, the pouch and the deck."""

from collections.abc import Iterator
from functools import partial

from game.rules.haggle import Haggle
from game.rules.run import POUCH
from game.table.games.haggle.layout import layout_of, shows_cards
from game.table.games.haggle.painter import draw_charm
from game.table.table import Table
from game.text import _
from game.text.formats import number
from game.ui.theme import BUTTON, DIM, ICON, TIGHT
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget


def tools(table: Table, run: Haggle) -> Iterator[Widget]:
    area = layout_of(table).area
    pouch = area("pouch")
    yield from (Panel(pouch, small=True), Panel(area("deck"), small=True))
    yield Picture(area("deck").square(ICON), "icons/cards", DIM)
    places = pouch.pad(TIGHT).grid(*((1, POUCH) if pouch.is_tall else (POUCH, 1)), TIGHT)
    for name, place in zip(run.goods, places, strict=False):
        yield Drawing(place.square(), partial(draw_charm, table.ui, run.edition.goods[name]))
    for place in places[len(run.goods) :]:
        yield Picture(place.square(), "haggle/mount-empty")
    if shows_cards(run):
        yield Panel(area("swap"), small=True)
        yield Label(area("swap").pad(TIGHT), f"{_('Swaps left')} {number(run.swaps)}", BUTTON)
