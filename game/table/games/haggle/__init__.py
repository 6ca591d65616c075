"""Haggle: Four by Ten's board between a merchant and a shelf of charms, with a shop after it."""

from dataclasses import replace

from game.session.session import Session
from game.table.games.haggle.board.hand import Hand
from game.table.games.haggle.board.looks import looks_of
from game.table.games.haggle.board.showcase import Showcase
from game.table.games.haggle.director import HaggleDirector
from game.table.games.haggle.display import HaggleDisplay
from game.table.games.haggle.gestures import HaggleGestures
from game.table.games.haggle.layout import arrange
from game.table.games.haggle.painter import charm_sprites
from game.table.games.haggle.playback import run_of
from game.table.games.haggle.teaching import TEACHING, TRADERS_TEACHING
from game.table.hud.next_tag import NextTag
from game.table.setup import Endings
from game.table.spec import TableSpec
from game.table.themes.mats import BOARD
from game.text import N_, ngettext
from game.text.haggle import round_of


def _shortfall(session: Session) -> tuple[str, float]:
    run = run_of(session.step)
    if run.points >= run.price:  # it was ended in the shop
        left = run.rounds - run.round
        words = ngettext(
            "{count} price was still to meet.", "{count} prices were still to meet.", left
        )
        return words, run.round / run.rounds
    words = ngettext(
        "{count} point short of the price of {price}.",
        "{count} points short of the price of {price}.",
        run.price - run.points,
        price=run.price,
    )
    return words, run.points / run.price


def _charms_held(session: Session) -> list[tuple[tuple[str, float], ...]]:
    run = run_of(session.step)
    return [charm_sprites(run.edition.charms[name]) for name in run.charms]


_FIRST = TableSpec(
    arrange=arrange,
    mat=BOARD,
    gestures=HaggleGestures,
    parts=(NextTag, HaggleDisplay, Hand, Showcase),
    looks=looks_of,
    teaching=TEACHING,
    deal="spiral",
    first_show="dance",
    title=N_("Apprentice"),
    family=N_("Haggle"),
    blurb=N_("Nine merchants, rising prices, and charms that combine."),
    difficulty=N_("Tricky"),
    emblem="haggle/merchant-3",
    open_stock=True,
    director=HaggleDirector,
    endings=Endings(
        won=N_("Every price met!"),
        lost=N_("Price missed"),
        why_lost=N_("The removals ran out before the price was met."),
        no_star=N_("Meet all nine prices to earn a star."),
        lines={"rounds": N_("Points"), "spare": N_("Spare removal bonus")},
        detail=lambda session: round_of(run_of(session.step)),
        shortfall=_shortfall,
        held=_charms_held,
    ),
)

TABLES = {
    "haggle": _FIRST,
    "haggle-2": replace(
        _FIRST,
        title=N_("Apprentice II"),
        blurb=N_("The same merchants, at higher prices."),
        difficulty=N_("Hard"),
        emblem="haggle/merchant-7",
    ),
    "haggle-3": replace(
        _FIRST,
        title=N_("Apprentice III"),
        blurb=N_("The highest prices in the bazaar."),
        difficulty=N_("Harsh"),
        emblem="haggle/merchant-9",
    ),
    "traders": replace(
        _FIRST,
        title=N_("Traders"),
        blurb=N_("Take up a trade, shape your deck, and strike bargains."),
        difficulty=N_("Five levels"),
        emblem="haggle/trader-tailor",
        teaching=TRADERS_TEACHING,
    ),
}
