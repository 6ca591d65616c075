"""Carpet's table: a rug under four arches. The piles and readouts go beside it, or round it."""

import math
from typing import NamedTuple

from pygame import Rect

from game.engine.easing import clamp
from game.rules import Suit
from game.table.cards.pose import ASPECT
from game.table.layout import BUTTONS, PEEK, WASTE_PEEKS, Layout, Room, Strip, card_rect, whole
from game.ui.lanterns import Hook

# The rug and arch sprites are drawn to these measures.
_CARD_HEIGHT = 182
_CELL = (150, 190)
_RUG_BORDER = (120, 34)
_ARCH = (166, 226)
_ARCH_CARD_Y = 129
_ARCH_PITCH = 176
_WASTE_WIDTH = 204  # with the corners of its buried cards
_WIDEST = 990  # the arches with a lantern on each side

# In a tall window the columns close up, and the rug's fringes may run off the sides.
_NARROWEST_CELL = 137
_LEAST_BORDER = 66
_TALL_HUD = 356  # design units above the arches and round the piles

_STRIP_STEP = (PEEK, 0.39)  # between face-up cards, as shares of a card's width and height

ARCHES = tuple(f"arch-{suit.letter}" for suit in Suit)  # their areas


class _Hud(NamedTuple):
    """All that isn't the rug or the arches."""

    areas: dict[str, Rect]
    stock: Rect
    waste: Rect
    strip: Strip | None
    spread: Rect


def arrange(room: Room) -> Layout:
    (width, height), mode, unit = room.size, room.mode, room.unit
    rug = (_CELL[0] * mode.columns + 2 * _RUG_BORDER[0], _CELL[1] * mode.rows + 2 * _RUG_BORDER[1])
    tall, widest = _ARCH[1] + 4 + rug[1], max(_WIDEST, rug[0])
    narrowest = max(_NARROWEST_CELL * mode.columns + 2 * _LEAST_BORDER, 4 * _ARCH_PITCH + 20)
    beside = min(
        1056 * unit / tall,
        (width - 456 * unit) / widest,
        (width - 48 * unit) / (widest + 2 * _WASTE_WIDTH),
    )
    around = min((height - _TALL_HUD * unit) / (tall + _CARD_HEIGHT), width / narrowest)
    scale = max(beside, around)
    card = _CARD_HEIGHT * scale
    if beside >= around:
        top, across = (height - tall * scale) / 2, scale
        hud = _columns(room, (width - widest * scale) / 2, card)
    else:
        spare = height - _TALL_HUD * unit - tall * scale - card
        top = 208 * unit + spare / 2
        across = clamp(width / rug[0], scale * _NARROWEST_CELL / _CELL[0], scale)
        hud = _rows(room, top - spare / 6, top + tall * scale + spare / 6, card)
    middle = width / 2
    mat = whole(
        middle - rug[0] * across / 2, top + (_ARCH[1] + 4) * scale, rug[0] * across, rug[1] * scale
    )
    cells = [
        card_rect(
            mat.left + (_RUG_BORDER[0] + _CELL[0] * (column + 0.5)) * across,
            mat.top + (_RUG_BORDER[1] + _CELL[1] * (row + 0.5)) * scale,
            card,
        )
        for row in range(mode.rows)
        for column in range(mode.columns)
    ]
    xs = [middle + (suit - 1.5) * _ARCH_PITCH * scale for suit in range(4)]
    arches = [whole(x - _ARCH[0] * scale / 2, top, _ARCH[0] * scale, _ARCH[1] * scale) for x in xs]
    hooks = [
        Hook(middle + way * 428 * scale, top + 8 * scale, 196 * scale, kind)
        for way, kind in ((-1, 2), (1, 3))
    ]
    return Layout(
        mat,
        cells,
        hud.stock,
        hud.areas | dict(zip(ARCHES, arches, strict=True)),
        hooks if beside >= around else [],
        deck=hud.stock.center,
        strip=hud.strip,
        waste=hud.waste,
        spread=hud.spread,
        foundations=[card_rect(x, top + _ARCH_CARD_Y * scale, card) for x in xs],
    )


def _face_up(box: Rect, cards: int) -> tuple[Rect, Strip, Rect]:
    """A face-up stock in rows, as large as fits: its first card, its steps, and what it covers."""

    def extent(row: int) -> tuple[float, float]:
        """In card heights."""
        across, down = _STRIP_STEP
        return (1 + (row - 1) * across) * ASPECT, 1 + (math.ceil(cards / row) - 1) * down

    def height_for(row: int) -> int:
        wide, tall = extent(row)
        return int(min(box.width / wide, box.height / tall))

    row = max(range(1, cards + 1), key=height_for)
    height, (wide, tall) = height_for(row), extent(row)
    covered = whole(box.centerx - wide * height / 2, box.top, wide * height, tall * height)
    first = card_rect(0, 0, height).move_to(topleft=covered.topleft)
    step, drop = int(first.width * _STRIP_STEP[0]), int(height * _STRIP_STEP[1])
    return first, Strip((step, 0), row, drop), covered


def _columns(room: Room, side: float, card: float) -> _Hud:
    """The piles on one side of the rug, and the readouts and buttons on the other."""
    unit = room.unit
    width = min(310 * unit, side - 24 * unit)
    inset = max((side - width) / 2, side - width - 70 * unit)
    column = whole(inset, room.size[1] / 2 - 520 * unit, width, 1040 * unit)
    piles, readouts = (
        room.handed(column),
        room.handed(column.move_to(right=room.size[0] - column.x)),
    )

    def row(within: Rect, y: float, height: float) -> Rect:
        return whole(within.left, within.top + y * unit, within.width, height * unit)

    # Off centre in a narrow column, to leave room for the buried cards' corners.
    x = max(piles.centerx, piles.left + card * 0.76)
    height = min(card, _CARD_HEIGHT * unit)
    stock = covered = card_rect(x, piles.top + 122 * unit + height / 2, height)
    strip = None
    if room.open_stock:
        stock, strip, covered = _face_up(row(piles, 132, 310), room.stock_size)
    waste = card_rect(x, covered.bottom + 50 * unit + card / 2, card)
    free = (waste.bottom - piles.top) / unit + 14
    tracker = clamp(1040 - free - 200, 90, 250)
    heights = room.shown({"score": 116, "meter": 116, "time": 100})
    stack = row(readouts, 0, sum(height + 10 for height in heights.values() if height) - 10)
    areas = {
        "deal": row(piles, 0, 88),
        "count": whole(piles.left, covered.bottom + 4 * unit, piles.width, 40 * unit),
        "caption": row(piles, free, 1030 - tracker - free),
        "tracker": row(piles, 1040 - tracker, tracker),
        **room.split(stack, heights, down=True),
        "goals": row(readouts, stack.height / unit + 10, 298),
        "offer": row(readouts, 674, 84),
        **room.split(row(readouts, 768, 84), {"undo": 1, "redo": 1}),
        "hint": row(readouts, 862, 84),
        **room.split(row(readouts, 956, 84), {"help": 1, "menu": 1}),
    }
    return _Hud(areas, stock, waste, strip, row(piles, 108, free - 116))


def _rows(room: Room, above: float, below: float, card: float) -> _Hud:
    """The readouts above the arches, and the piles and buttons under the rug."""
    unit = room.unit
    left, width = 16 * unit, room.size[0] - 32 * unit
    shelf = whole(left, below + 14 * unit, width, card + 118 * unit)
    pile = round(card * ASPECT)
    stock_width = 420 * unit if room.open_stock else pile + 20 * unit
    waste_width = pile * (1 + WASTE_PEEKS * PEEK) + 20 * unit
    rest = width - stock_width - waste_width - 20 * unit
    piles = whole(left, shelf.top + 12 * unit, width - rest, card)
    stock_box = room.handed(whole(left, piles.top, stock_width, card))
    waste_box = room.handed(
        whole(left + stock_width + 20 * unit, piles.top, waste_width - 20 * unit, card)
    )
    stock, strip = card_rect(*stock_box.center, card), None
    if room.open_stock:
        stock, strip, _ = _face_up(stock_box, room.stock_size)
    waste = card_rect(*waste_box.center, card).move_to(right=waste_box.right)
    panel = room.handed(whole(shelf.right - rest, shelf.top, rest, shelf.height))
    rows = room.split(panel, {"caption": 122, "tracker": 188, "buttons": 96}, down=True)
    buttons = rows.pop("buttons")
    readouts = room.shown({"deal": 4, "score": 3, "meter": 3, "time": 3})
    areas = {
        **room.split(whole(left, above - 200 * unit, width, 96 * unit), readouts),
        "goals": whole(left, above - 96 * unit, width, 88 * unit),
        "count": room.handed(
            whole(left, piles.bottom + 2 * unit, piles.width - 20 * unit, 36 * unit)
        ),
        "offer": room.handed(
            whole(left, shelf.bottom - 66 * unit, piles.width - 20 * unit, 66 * unit)
        ),
        **rows,
        **room.split(buttons, dict.fromkeys(BUTTONS, 1)),
    }
    spread = whole(left, piles.top, piles.width - 10 * unit, card + 36 * unit)
    return _Hud(areas, stock, waste, strip, room.handed(spread))
