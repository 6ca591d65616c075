"""Four by Ten's table: a tiled board under a bar, with the stock beside it or below it."""

import math

from pygame import Rect

from game.engine.easing import clamp
from game.rules import Blockade, Mode
from game.table.layout import Layout, card_rect, whole
from game.table.spec import TableSpec
from game.ui.context import UiContext, unit_for
from game.ui.lanterns import Hook
from game.ui.theme import GOLD

# The board sprite is drawn to these measures.
_BOARD = (1606, 916)
_CELL = (153, 210)
_BORDER = 38
_CARD_HEIGHT = 200
_SIDE = 152  # beside the board, for the stock and the lanterns

# In design units
_BAR = 104
_CAPTION = 58
_SHELF = 172  # below the board, for the stock in a narrow window
_READOUTS = {"deal": 270, "score": 210, "meter": 230, "time": 190}
_BUTTONS = ("undo", "redo", "hint", "help", "menu")


def _arrange(size: tuple[int, int], mode: Mode) -> Layout:
    unit = unit_for(size)
    beside = min(
        size[0] / (_BOARD[0] + 2 * _SIDE), (size[1] - (_BAR + _CAPTION) * unit) / _BOARD[1]
    )
    below = min((size[0] - 24 * unit) / _BOARD[0], (size[1] - (_BAR + _SHELF) * unit) / _BOARD[1])
    wide = beside >= below * 0.97
    scale, foot = (beside, _CAPTION * unit) if wide else (below, _SHELF * unit)
    width, height = _BOARD[0] * scale, _BOARD[1] * scale
    top = (size[1] - height - foot + _BAR * unit) / 2
    mat = whole((size[0] - width) / 2, top, width, height)
    cells = [
        card_rect(
            mat.left + (_BORDER + _CELL[0] * (column + 0.5)) * scale,
            mat.top + (_BORDER + _CELL[1] * (row + 0.5)) * scale,
            _CARD_HEIGHT * scale,
        )
        for row in range(mode.rows)
        for column in range(mode.columns)
    ]
    hud = _bar(mat, unit)
    face_up = issubclass(mode.rules, Blockade)
    if wide:
        x = mat.left - _SIDE * scale / 2
        stock = card_rect(x, mat.top + (250 if face_up else 458) * scale, 160 * scale)
        step = (0, round(53 * scale))
        hud["count"] = whole(x - 60 * scale, stock.top - 46 * unit, 120 * scale, 40 * unit)
        line = whole(mat.left, mat.bottom + 4 * unit, mat.width, 50 * unit)
        hooks = [
            Hook(x, mat.top * 0.2, 180 * scale, 1),
            Hook(size[0] - x, mat.top * 0.9, 200 * scale, 2),
        ]
    else:
        stock = card_rect(mat.left + 166 * unit, mat.bottom + 86 * unit, 148 * unit)
        step = (round(30 * unit), 0)
        hud["count"] = whole(mat.left, stock.centery - 20 * unit, 106 * unit, 40 * unit)
        start = stock.right + (11 * step[0] if face_up else 0) + 16 * unit
        line = whole(start, stock.top + 20 * unit, mat.right - start, 110 * unit)
        hooks = []
    offer = 230 * unit
    hud["offer"] = whole(line.right - offer, line.top, offer, min(line.height, 70 * unit))
    spared = offer + 8 * unit
    hud["caption"] = whole(
        line.left + spared * wide, line.top, line.width - spared * (1 + wide), line.height
    )
    return Layout(
        mat, "table/board", cells, stock, hud, hooks, mat.center, step if face_up else None
    )


def _bar(mat: Rect, unit: float) -> dict[str, Rect]:
    top, height, gap, button = mat.top - 96 * unit, 88 * unit, 8 * unit, 84 * unit
    places = {}
    x = float(mat.left)
    for name, width in _READOUTS.items():
        places[name] = whole(x, top, width * unit, height)
        x += width * unit + gap
    x = mat.right + gap - len(_BUTTONS) * (button + gap)
    for index, name in enumerate(_BUTTONS):
        places[name] = whole(x + index * (button + gap), top, button, height)
    return places


def _from_centre(layout: Layout, cell: Rect) -> float:
    """A spiral: outward first, and round by a little."""
    dx, dy = cell.centerx - layout.mat.centerx, cell.centery - layout.mat.centery
    return math.hypot(dx, dy) + math.atan2(dy, dx) * cell.width * 0.25


def _light_tiles(ui: UiContext, layout: Layout, done: float) -> None:
    mat = layout.mat
    ui.sprite(layout.mat_sprite, mat, alpha=clamp(done * 3))
    if ui.reduced_motion:
        return
    side = layout.cells[0].width
    glint = ui.art.light("fx/star", side)
    for cell in layout.cells:
        away = math.dist(cell.center, mat.center) / (mat.width / 2)
        lit = 1 - abs(done * 1.6 - 0.3 - away) / 0.3
        box = (cell.left, cell.centery - side // 2, side, side)
        ui.canvas.draw(glint, box, alpha=lit * 0.7, tint=GOLD)


LOOK = TableSpec(
    _arrange,
    _light_tiles,
    "tiles",
    deal_order=_from_centre,
    deal_spin=180,
    mat_rim=0.02,
    shows=("dance", "cascade", "star"),
)
