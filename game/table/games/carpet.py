"""Carpet's table: a rug under four arches, between the piles and the score."""

import math

from pygame import Rect

from game.engine.canvas import Box
from game.rules import Mode
from game.table.layout import Layout, card_rect, whole
from game.table.spec import TableSpec
from game.ui.context import UiContext, unit_for
from game.ui.lanterns import Hook

# The rug and arch sprites are drawn to these measures.
_CARD_HEIGHT = 182
_CELL = (150, 190)
_RUG_BORDER = (120, 34)
_ARCH = (166, 226)
_ARCH_CARD_Y = 129
_ARCH_PITCH = 176
_WIDEST = 990  # the arches with a lantern on each side
_ROLL_SLICES = 9


def _arrange(size: tuple[int, int], mode: Mode) -> Layout:
    unit, middle = unit_for(size), size[0] / 2
    rug = (_CELL[0] * mode.columns + 2 * _RUG_BORDER[0], _CELL[1] * mode.rows + 2 * _RUG_BORDER[1])
    tall = _ARCH[1] + 4 + rug[1]
    scale = min(1056 * unit / tall, (size[0] - 456 * unit) / _WIDEST)
    top = (size[1] - tall * scale) / 2
    mat = whole(
        middle - rug[0] * scale / 2, top + (_ARCH[1] + 4) * scale, rug[0] * scale, rug[1] * scale
    )
    card = _CARD_HEIGHT * scale
    cells = [
        card_rect(
            mat.left + (_RUG_BORDER[0] + _CELL[0] * (column + 0.5)) * scale,
            mat.top + (_RUG_BORDER[1] + _CELL[1] * (row + 0.5)) * scale,
            card,
        )
        for row in range(mode.rows)
        for column in range(mode.columns)
    ]
    xs = [middle + (suit - 1.5) * _ARCH_PITCH * scale for suit in range(4)]
    arches = [whole(x - _ARCH[0] * scale / 2, top, _ARCH[0] * scale, _ARCH[1] * scale) for x in xs]

    side = middle - _WIDEST * scale / 2
    width = min(310 * unit, side - 24 * unit)
    inset = max((side - width) / 2, side - width - 70 * unit)
    left = whole(inset, size[1] / 2 - 520 * unit, width, 1040 * unit)
    right = whole(size[0] - inset - width, left.top, width, left.height)
    # Off centre in a narrow column, to leave room for the buried cards' corners.
    pile_x = max(left.centerx, left.left + card * 0.76)
    stock = card_rect(pile_x, left.top + 150 * unit + card / 2, card)
    waste = stock.move(0, stock.height + round(56 * unit))
    return Layout(
        mat,
        f"table/rug-{mode.columns}x{mode.rows}",
        cells,
        stock,
        _hud(left, right, stock, waste, unit),
        [
            Hook(middle + way * 428 * scale, top + 8 * scale, 196 * scale, kind)
            for way, kind in ((-1, 2), (1, 3))
        ],
        deck=stock.center,
        waste=waste,
        foundations=[card_rect(x, top + _ARCH_CARD_Y * scale, card) for x in xs],
        arches=arches,
    )


def _hud(left: Rect, right: Rect, stock: Rect, waste: Rect, unit: float) -> dict[str, Rect]:
    def row(y: float, height: float, half: int | None = None) -> Rect:
        width = right.width if half is None else (right.width - 10 * unit) / 2
        x = right.right - width if half else right.left
        return whole(x, right.top + y * unit, width, height * unit)

    caption_top = waste.bottom + 24 * unit
    return {
        "deal": whole(left.left, left.top, left.width, 100 * unit),
        "count": whole(stock.left, stock.bottom + 4 * unit, stock.width, 40 * unit),
        "caption": whole(left.left, caption_top, left.width, left.bottom - caption_top),
        "score": row(0, 116),
        "meter": row(126, 116),
        "time": row(252, 100),
        "offer": row(650, 84),
        "undo": row(768, 84, 0),
        "redo": row(768, 84, 1),
        "hint": row(862, 84),
        "help": row(956, 84, 0),
        "menu": row(956, 84, 1),
    }


def _unroll(ui: UiContext, layout: Layout, done: float) -> None:
    mat = layout.mat
    rug = ui.art.sprite(layout.mat_sprite, mat.width, mat.height)
    flat = round(mat.width * done)
    part: Box = (0, 0, rug.width * flat / mat.width, rug.height)
    ui.canvas.draw(rug, (mat.left, mat.top, flat, mat.height), part=part)
    # The roll is the rest of the rug, in slices shaded round a cylinder.
    radius = mat.height * 0.06 * math.sqrt(1 - done)
    source = rug.width * 0.02
    for index in range(_ROLL_SLICES):
        start, end = (-math.cos(math.pi * edge / _ROLL_SLICES) for edge in (index, index + 1))
        light = round(70 + 185 * math.sin(math.pi * (index + 0.7) / (_ROLL_SLICES + 1)))
        x = (rug.width * done + (_ROLL_SLICES - index) * source) % (rug.width * 0.8)
        left = round(mat.left + flat + start * radius)
        width = round(mat.left + flat + end * radius) - left
        box = (left, mat.top - radius * 0.15, width, mat.height + radius * 0.3)
        part = (x + rug.width * 0.08, 0, source, rug.height)
        ui.canvas.draw(rug, box, tint=(light, light, light), part=part)


LOOK = TableSpec(
    _arrange,
    _unroll,
    "unroll",
    deal_order=lambda layout, cell: cell.x + cell.y * 0.45,
    deal_spin=0,
    mat_rim=0.05,
    shows=("flying-carpet", "cascade", "star"),
)
