"""Haggle: Four by Ten's board between a merchant and a shelf of charms, with a shop after it."""

from dataclasses import replace

from game.session.session import Session
from game.table.games.haggle.director import HaggleDirector
from game.table.games.haggle.display import HaggleDisplay
from game.table.games.haggle.gestures import HaggleGestures
from game.table.games.haggle.layout import arrange
from game.table.games.haggle.painter import charm_sprites
from game.table.games.haggle.playback import run_of
from game.table.games.haggle.teaching import TEACHING
from game.table.hud.next_tag import NextTag
from game.table.setup import Endings
from game.table.spec import TableSpec
from game.table.themes.mats import BOARD
from game.text import N_, _


def _round_reached(session: Session) -> str:
    run = run_of(session.step)
    return _("Round {round} of {rounds}", round=run.round, rounds=run.rounds)


def _charms_held(session: Session) -> list[tuple[tuple[str, float], ...]]:
    run = run_of(session.step)
    return [charm_sprites(run.edition.charms[name]) for name in run.charms]


_FIRST = TableSpec(
    arrange=arrange,
    mat=BOARD,
    gestures=HaggleGestures,
    parts=(NextTag, HaggleDisplay),
    teaching=TEACHING,
    deal="spiral",
    first_show="dance",
    title=N_("Haggle"),
    blurb=N_("Nine merchants, rising prices, and charms that combine."),
    open_stock=True,
    director=HaggleDirector,
    endings=Endings(
        won=N_("Every price met!"),
        lost=N_("Price missed"),
        why_lost=N_("The removals ran out before the price was met."),
        no_star=N_("Meet all nine prices to earn a star."),
        lines={"rounds": N_("Points"), "spare": N_("Spare removal bonus")},
        detail=_round_reached,
        held=_charms_held,
    ),
)

TABLES = {
    "haggle": _FIRST,
    "haggle-2": replace(_FIRST, title=N_("Haggle II")),
    "haggle-3": replace(_FIRST, title=N_("Haggle III")),
}
