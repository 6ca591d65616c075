"""Four by Ten's small tables, each with one changed rule."""

from dataclasses import replace

from game.table.games.four_by_ten import teaching
from game.table.games.four_by_ten.blockade import Lane, MovePreview, WalledIn
from game.table.games.four_by_ten.gestures import PairGestures
from game.table.games.four_by_ten.twists.gestures import BlendGestures, HammerGestures
from game.table.games.four_by_ten.twists.layout import arrange
from game.table.spec import TableSpec
from game.table.themes.mats import BOARD

_TABLE = TableSpec(
    arrange=arrange,
    mat=BOARD,
    gestures=PairGestures,
    parts=(MovePreview, WalledIn),
    teaching=teaching.BLOCKADE,
    deal="spiral",
    first_show="dance",
    keeps_score=False,
)

TABLES = {
    **dict.fromkeys(("tiles", "mirrors", "comets"), _TABLE),
    "blend": replace(_TABLE, gestures=BlendGestures, parts=(WalledIn,)),
    "hammer": replace(_TABLE, gestures=HammerGestures),
    "paths": replace(_TABLE, parts=(Lane, *_TABLE.parts)),
    "steer": replace(_TABLE, parts=(Lane, *_TABLE.parts), open_stock=True),
}
