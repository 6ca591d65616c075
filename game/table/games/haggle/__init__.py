"""Haggle: Four by Ten's board between a merchant and a shelf of charms, with a shop after it."""

from dataclasses import replace

from game.table.games.haggle.board.hand import Hand
from game.table.games.haggle.board.looks import looks_of
from game.table.games.haggle.board.showcase import Showcase
from game.table.games.haggle.director import HaggleDirector
from game.table.games.haggle.display import HaggleDisplay
from game.table.games.haggle.endings import ENDINGS
from game.table.games.haggle.gestures import HaggleGestures
from game.table.games.haggle.goods.deck import Deck
from game.table.games.haggle.layout import arrange
from game.table.games.haggle.teaching import TEACHING, TRADERS_TEACHING
from game.table.hud.next_tag import NextTag
from game.table.spec import TableSpec
from game.table.themes.mats import BOARD
from game.text import N_

_FIRST = TableSpec(
    arrange=arrange,
    mat=BOARD,
    gestures=HaggleGestures,
    parts=(NextTag, Deck, HaggleDisplay, Hand, Showcase),
    looks=looks_of,
    teaching=TEACHING,
    deal="spiral",
    first_show="dance",
    blurb=N_("Nine merchants, rising prices, and charms that combine."),
    difficulty=N_("Tricky"),
    emblem="haggle/merchant-3",
    open_stock=True,
    director=HaggleDirector,
    endings=ENDINGS,
)

TABLES = {
    "haggle": _FIRST,
    "haggle-2": replace(
        _FIRST,
        blurb=N_("The same merchants, at higher prices."),
        difficulty=N_("Hard"),
        emblem="haggle/merchant-7",
    ),
    "haggle-3": replace(
        _FIRST,
        blurb=N_("The highest prices in the bazaar."),
        difficulty=N_("Harsh"),
        emblem="haggle/merchant-9",
    ),
    "traders": replace(
        _FIRST,
        blurb=N_("Take up a trade, shape your deck, and strike bargains."),
        difficulty=N_("Five levels"),
        emblem="haggle/trader-tailor",
        teaching=TRADERS_TEACHING,
    ),
}
