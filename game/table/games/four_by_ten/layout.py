"""Four by Ten's table: a tiled board under a bar, with the stock beside it or below it."""

from pygame import Rect

from game.table.layout import Layout, Room, card_rect, whole
from game.ui.context import unit_for
from game.ui.lanterns import Hook

# The board sprite is drawn to these measures.
_CELL = (153, 210)
_BORDER = 38
_CARD_HEIGHT = 200
_SIDE = 152  # beside the board, for the stock and the lanterns

# In design units
_BAR = 104
_LEAST_BAR = 1390
_CAPTION = 58
_SHELF = 172  # below the board, for the stock in a narrow window
_READOUTS = {"deal": 270, "score": 210, "meter": 230, "time": 190}
_BUTTONS = ("undo", "redo", "hint", "help", "menu")


def arrange(room: Room) -> Layout:
    size, mode, face_up = room.size, room.mode, room.open_stock
    unit = unit_for(size)
    board = (_CELL[0] * mode.columns + 2 * _BORDER, _CELL[1] * mode.rows + 2 * _BORDER)
    beside = min(size[0] / (board[0] + 2 * _SIDE), (size[1] - (_BAR + _CAPTION) * unit) / board[1])
    below = min((size[0] - 24 * unit) / board[0], (size[1] - (_BAR + _SHELF) * unit) / board[1])
    wide = beside >= below * 0.97
    scale, foot = (beside, _CAPTION * unit) if wide else (below, _SHELF * unit)
    width, height = board[0] * scale, board[1] * scale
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
    hud = _bar(mat.inflate(max(0, _LEAST_BAR * unit - mat.width), 0), unit)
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
    return Layout(mat, cells, stock, hud, hooks, mat.center, step if face_up else None)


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
