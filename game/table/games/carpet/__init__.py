"""Carpet: a rug under four arches."""

from dataclasses import replace

from game.table.games.carpet import small, teaching
from game.table.games.carpet.arches import Arches, ArchGestures
from game.table.games.carpet.crescendo import Crescendo
from game.table.games.carpet.layout import arrange
from game.table.games.carpet.panel import AIDS, CoachPanel
from game.table.games.carpet.spread import WasteSpread
from game.table.games.carpet.stuck import StuckMarks
from game.table.hud.next_tag import NextTag
from game.table.hud.readouts import Chain, PileCount, QuietClock, ScorePlaque
from game.table.layout import STOCK
from game.table.spec import GameSpec, TableSpec
from game.table.themes.mats import RUG
from game.text import N_

_TABLE = TableSpec(
    arrange=arrange,
    mat=RUG,
    gestures=ArchGestures,
    parts=(
        ScorePlaque,
        Chain,
        QuietClock,
        PileCount,
        CoachPanel,
        Crescendo,
        Arches,
        StuckMarks,
        NextTag,
        WasteSpread,
    ),
    teaching=teaching.TEACHING,
    deal="wave",
    first_show="flying-carpet",
    default_target=STOCK,
    starts_bare=True,
    aids=AIDS,
)

GAME = GameSpec(
    N_("Build four suits from ace to king. Timing is everything."),
    _TABLE,
    {
        "classic": replace(
            _TABLE,
            blurb=N_("Twenty cards, and room for a mistake or two."),
            difficulty=N_("Gentle"),
        ),
        "runner": replace(
            _TABLE,
            blurb=N_("Sixteen cards. Patience pays."),
            difficulty=N_("Tricky"),
        ),
        "doormat": replace(
            _TABLE,
            blurb=N_("Twelve cards, and mostly luck."),
            difficulty=N_("Harsh"),
        ),
        **small.TABLES,
    },
)
