"""Carpet's table: a rug under four arches, between the piles and the score."""

from pygame import Rect

from game.rules import Suit
from game.table.layout import Layout, Room, card_rect, whole
from game.ui.context import unit_for
from game.ui.lanterns import Hook

# The rug and arch sprites are drawn to these measures.
_CARD_HEIGHT = 182
_CELL = (150, 190)
_RUG_BORDER = (120, 34)
_ARCH = (166, 226)
_ARCH_CARD_Y = 129
_ARCH_PITCH = 176
_WIDEST = 990  # the arches with a lantern on each side

ARCHES = tuple(f"arch-{suit.letter}" for suit in Suit)  # their areas


def arrange(room: Room) -> Layout:
    size, mode = room.size, room.mode
    unit, middle = unit_for(size), size[0] / 2
    rug = (_CELL[0] * mode.columns + 2 * _RUG_BORDER[0], _CELL[1] * mode.rows + 2 * _RUG_BORDER[1])
    tall = _ARCH[1] + 4 + rug[1]
    widest = max(_WIDEST, rug[0])
    scale = min(1056 * unit / tall, (size[0] - 456 * unit) / widest)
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

    side = middle - widest * scale / 2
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
        cells,
        stock,
        _hud(left, right, stock, waste, unit) | dict(zip(ARCHES, arches, strict=True)),
        [
            Hook(middle + way * 428 * scale, top + 8 * scale, 196 * scale, kind)
            for way, kind in ((-1, 2), (1, 3))
        ],
        deck=stock.center,
        waste=waste,
        foundations=[card_rect(x, top + _ARCH_CARD_Y * scale, card) for x in xs],
    )


def _hud(left: Rect, right: Rect, stock: Rect, waste: Rect, unit: float) -> dict[str, Rect]:
    def row(y: float, height: float, half: int | None = None) -> Rect:
        width = right.width if half is None else (right.width - 10 * unit) / 2
        x = right.right - width if half else right.left
        return whole(x, right.top + y * unit, width, height * unit)

    count = whole(stock.centerx - 100 * unit, stock.bottom + 4 * unit, 200 * unit, 40 * unit)
    caption_top = waste.bottom + 24 * unit
    return {
        "deal": whole(left.left, left.top, left.width, 100 * unit),
        "count": count.clamp(left),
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
