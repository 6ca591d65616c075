"""Four by Ten's small tables, each with one changed rule."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.table.games.four_by_ten.blockade import MovePreview, WalledIn
from game.table.games.four_by_ten.gestures import PairGestures
from game.table.games.four_by_ten.twists import blend, hammer
from game.table.games.four_by_ten.twists.edges import PavedLane, Wall
from game.table.games.four_by_ten.twists.falling import FallDirector, FallPreview
from game.table.games.four_by_ten.twists.layout import arrange
from game.table.games.four_by_ten.twists.mirrors import BEAM, MIRRORS, BeamDirector, BeamPreview
from game.table.games.four_by_ten.twists.sign import Sign
from game.table.games.four_by_ten.twists.steer import SteerPreview
from game.table.games.four_by_ten.twists.teaching import RULES
from game.table.hud.next_tag import NextTag
from game.table.spec import TableSpec
from game.table.table import Table, TablePart
from game.table.themes.mats import BOARD
from game.text import N_

_WALLED = {"no-path": N_("No path with at most two bends joins them inside the wall.")}
_MIRRORED = {"face": N_("A mirror never leaves. It only turns the beams.")}
_STEERED = dict.fromkeys(("no-draw", "not-on-table"), RULES["steer"].sign)


class _CometPreview(FallPreview, BeamPreview):
    pass


class _CometDirector(FallDirector, BeamDirector):
    pass


def _table(name: str, *parts: Callable[[Table], TablePart]) -> TableSpec:
    return TableSpec(
        blurb=RULES[name].sign,
        arrange=arrange,
        mat=BOARD,
        gestures=PairGestures,
        parts=(*parts, WalledIn, partial(Sign, rule=RULES[name].sign)),
        teaching=RULES[name].teaching,
        deal="spiral",
        first_show="dance",
        keeps_score=False,
    )


TABLES = {
    "paths": _table("paths", PavedLane, MovePreview),
    "tiles": replace(_table("tiles", Wall, FallPreview), director=FallDirector, refusals=_WALLED),
    "blend": replace(
        _table("blend", Wall, blend.BlendPreview),
        gestures=blend.BlendGestures,
        director=blend.BlendDirector,
        stroke=blend.SAFFRON,
    ),
    "mirrors": replace(
        _table("mirrors", Wall, BeamPreview),
        director=BeamDirector,
        props=MIRRORS,
        stroke=BEAM,
        refusals=_MIRRORED,
    ),
    "hammer": replace(
        _table("hammer", Wall, hammer.StrikePreview),
        gestures=hammer.HammerGestures,
        director=hammer.HammerDirector,
        props=hammer.HAMMERS,
        refusals=_WALLED,
    ),
    "steer": replace(
        _table("steer", PavedLane, SteerPreview, NextTag),
        arrange=partial(arrange, has_stock=True),
        open_stock=True,
        refusals=_STEERED,
    ),
    "comets": replace(
        _table("comets", Wall, _CometPreview),
        director=_CometDirector,
        props=MIRRORS,
        stroke=BEAM,
        refusals=_MIRRORED,
    ),
}
