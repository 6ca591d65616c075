"""Where a puzzle's parts go, in the room that any table has for its score, goals and buttons."""

from typing import NamedTuple

from game.engine.easing import clamp
from game.table.table import Table
from game.ui.layout import FILL, At, Box, share
from game.ui.theme import BUTTON_HEIGHT, GAP, TIGHT

_STRIP = 3  # an area this much wider than tall is a row
_STANDING, _LONGEST_COLUMN = 200, 780
_MOST_ZOOM = 1.5
_GIVEN_UP = "undo", "redo", "hint", "coach"  # the buttons whose room it takes


class Places(NamedTuple):
    standing: Box  # the rating and the run
    sign: Box  # the task, and then the verdict
    aids: Box  # Hint, and then Retry and Show me
    onward: Box  # Next


def is_strip(box: Box) -> bool:
    return box.width > _STRIP * box.height


def zoom_of(box: Box) -> float:
    """A tall window's rows are high, and their words grow with them."""
    return clamp(box.units[1] / BUTTON_HEIGHT, 1, _MOST_ZOOM) if is_strip(box) else 1


def places(table: Table) -> Places:
    area, areas = table.area, table.layout.areas
    sign, hint, onward = area("goals"), area("hint"), area("offer")
    buttons = [area(name) for name in _GIVEN_UP if name in areas]
    aids = hint.unionall([box for box in buttons if box.top == hint.top])
    if above := [box for box in buttons if box.top < hint.top]:
        onward = above[0].unionall(above)
    if not is_strip(sign):
        column = sign.union(area("score")) if "score" in areas else sign
        is_over_buttons = column.left < onward.centerx < column.right
        floor = onward.top if is_over_buttons else table.ui.size[1]
        column.height = min(floor - column.top - table.ui.px(GAP), table.ui.px(_LONGEST_COLUMN))
        standing, sign = column.column(_STANDING, FILL)
    elif "score" not in areas:
        standing, sign = sign.row(FILL, share(2))
    else:
        standing = area("score")
    if is_strip(sign) and hint.top < sign.top:  # the buttons are above it, so Next goes with them
        bar = aids.union(area("menu"))
        width = sign.width - bar.width - table.ui.px(TIGHT)
        onward = bar.move_to(top=sign.top, height=sign.height)
        sign = sign.sized(width / sign.unit, at=At.LEFT if bar.left > sign.left else At.RIGHT)
    return Places(standing, sign, aids, onward)
