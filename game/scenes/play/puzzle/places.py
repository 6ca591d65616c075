"""Where a puzzle's parts go, in the room that any table has for its score, goals and buttons."""

from typing import NamedTuple

from game.engine.easing import clamp
from game.table.table import Table
from game.ui.layout import FILL, At, Box, share
from game.ui.theme import BUTTON_HEIGHT, GAP

_STRIP = 3  # an area this much wider than tall is a row
_STANDING, _LONGEST_COLUMN = 216, 780
_MOST_ZOOM = 1.5
_BETWEEN_LANTERNS = 0.7  # of a tall window's width
# The areas that it takes over
_READOUTS, _GIVEN_UP = ("score", "meter", "time"), ("undo", "redo", "hint", "coach")


class Places(NamedTuple):
    name: Box
    standing: Box  # the rating and the run
    task: Box
    verdict: Box
    aids: Box  # Hint, and then Retry and Show me
    onward: Box  # Next
    caption: Box


def is_strip(box: Box) -> bool:
    return box.width > _STRIP * box.height


def zoom_of(box: Box) -> float:
    """A tall window's rows are high, and their words grow with them."""
    return clamp(box.units[1] / BUTTON_HEIGHT, 1, _MOST_ZOOM) if is_strip(box) else 1


def places(table: Table) -> Places:
    area, areas = table.area, table.layout.areas
    name, task, hint, onward = area("deal"), area("goals"), area("hint"), area("offer")
    buttons = [area(each) for each in _GIVEN_UP if each in areas]
    aids = hint.unionall([box for box in buttons if box.top == hint.top])
    if above := [box for box in buttons if box.top < hint.top]:
        onward = above[0].unionall(above)
    readouts = [area(each) for each in _READOUTS if areas.get(each)]
    if not is_strip(task):
        standing, task = _column(table, task.unionall(readouts), onward).column(_STANDING, FILL)
    elif readouts:
        standing = readouts[0].unionall(readouts)
    else:
        row = name.scale_by(_BETWEEN_LANTERNS, 1) if table.layout.hooks else name
        name, standing = row.row(share(2), share(3))
    verdict, caption = task, area("caption")
    if is_strip(task) and hint.top < task.top:  # the buttons are above it, so Next goes with them
        if onward.top == caption.top:  # which leaves a cause's sentence the whole line
            caption = caption.pad(-onward.units[0], 0)
        onward = aids.union(area("menu")).move_to(top=task.top, height=task.height)
        side = At.LEFT if onward.centerx > task.centerx else At.RIGHT
        verdict = task.sized(task.units[0] - onward.units[0] - GAP, at=side)
    return Places(name, standing, task, verdict, aids, onward, caption)


def _column(table: Table, top: Box, onward: Box) -> Box:
    """As far down as it is free."""
    floor = onward.top if top.left < onward.centerx < top.right else table.ui.size[1]
    return top.sized(None, min((floor - top.top) / top.unit - GAP, _LONGEST_COLUMN), At.TOP)
