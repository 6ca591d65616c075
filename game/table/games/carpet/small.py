"""Carpet's small modes: three places, with every card face up."""

from dataclasses import replace

from game.table.games.carpet import teaching
from game.table.games.carpet.arches import Arches, ArchGestures
from game.table.games.carpet.layout import arrange
from game.table.hud.next_tag import NextTag
from game.table.hud.readouts import PileCount
from game.table.layout import STOCK
from game.table.spec import TableSpec
from game.table.themes.mats import RUG
from game.text import N_

_TABLE = TableSpec(
    arrange=arrange,
    mat=RUG,
    gestures=ArchGestures,
    parts=(PileCount, Arches, NextTag),
    teaching=replace(teaching.TEACHING, tutor=None, strategy=None, marked_moves=0),
    deal="wave",
    first_show="flying-carpet",
    default_target=STOCK,
    open_stock=True,
)

TABLES = {
    "sampler": replace(_TABLE, title=N_("Sampler")),
    "jar": replace(_TABLE, title=N_("Spice Jar")),
    "swap": replace(_TABLE, title=N_("Tongs")),
    "turn": replace(_TABLE, title=N_("Sandglass")),
}
