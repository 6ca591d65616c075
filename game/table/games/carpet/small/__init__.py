"""Carpet's small tables: three places, every card face up, and in most of them a tool."""

from collections.abc import Callable
from dataclasses import replace

from game.table.games.carpet.arches import Arches
from game.table.games.carpet.small import teaching
from game.table.games.carpet.small.gestures import JarGestures, SmallGestures, TongsGestures
from game.table.games.carpet.small.jar import SpiceJar
from game.table.games.carpet.small.lattices import Lattices
from game.table.games.carpet.small.layout import arrange
from game.table.games.carpet.small.piles import Piles
from game.table.games.carpet.small.previews import CardPreview
from game.table.games.carpet.small.sandglass import Sandglass
from game.table.games.carpet.small.sign import Sign
from game.table.games.carpet.small.tongs import Tongs
from game.table.layout import STOCK
from game.table.spec import TableSpec
from game.table.table import Table, TablePart
from game.table.themes.mats import RUG
from game.text import N_


def _parts(sign: type[Sign]) -> tuple[Callable[[Table], TablePart], ...]:
    return Arches, Piles, Lattices, sign, CardPreview


_SAMPLER = TableSpec(
    arrange=arrange,
    mat=RUG,
    gestures=SmallGestures,
    parts=_parts(Sign),
    teaching=teaching.SAMPLER,
    blurb=N_("Build each suit up from its ace, with every card in view."),
    deal="wave",
    first_show="flying-carpet",
    default_target=STOCK,
    open_stock=True,
    keeps_score=False,
)

TABLES = {
    "sampler": _SAMPLER,
    "jar": replace(
        _SAMPLER,
        blurb=SpiceJar.rule,
        gestures=JarGestures,
        parts=_parts(SpiceJar),
        teaching=teaching.JAR,
    ),
    "swap": replace(
        _SAMPLER,
        blurb=Tongs.rule,
        gestures=TongsGestures,
        parts=_parts(Tongs),
        teaching=teaching.SWAP,
    ),
    "turn": replace(
        _SAMPLER,
        blurb=Sandglass.rule,
        parts=_parts(Sandglass),
        teaching=teaching.TURN,
    ),
}
