"""Four by Ten's table: a tiled board under a bar, with the stock beside it or below it."""

import math
from typing import NamedTuple

from pygame import Rect

from game.rules import Mode
from game.table.layout import BUTTONS, PEEK, Layout, Room, Strip, card_rect, cells_on, named
from game.ui.lanterns import Hook
from game.ui.layout import FILL, At, Box, Size, share
from game.ui.theme import GAP, MARGIN, NOTE, PAD, SMALL_BUTTON, TIGHT

# The board sprite is drawn to these measures.
_CELL, _BORDER, _CARD = (153, 210), 38, 200
_SIDE, _STOCK, _STRIP_STEP = 152, 160, 53  # beside the board
_LANTERNS = (0.2, 180, 1), (0.9, 200, 2)  # how far down to the board each hangs, its size and kind

# In design units
_BAR, _GOALS, _CAPTION, _COUNT = 88, 84, 58, NOTE.line  # a stall's goals are under the bar
_HEAD = 104  # the bar, with its margins
_WIDE_BAR, _NARROW_BAR = 1600, 1416  # its least length
_SHELF, _SHELF_COUNT = 172, 106  # below the board, for the stock in a narrow window
_OFFER, _LEAST_METER, _BUTTON = 310, 280, 92
_READOUTS = {"deal": 250, "score": 200, "meter": 210, "time": 160}
_RACE_CLOCK, _TALL_RACE_CLOCK = (300, 124), share(1.5)
_STRIP_CARDS = 12  # a longer stock closes up
_NEARLY = 0.97  # as large a board is as good, and the stock is better beside it
# A tall window's rows. They shrink to fit, until the bar is the better plan.
_ABOVE = {"deal": 110, "readouts": 190, "goals": 120}
_BELOW = {"shelf": 330, "caption": 130, "buttons": 150}
_TALL = sum(height + PAD for height in (*_ABOVE.values(), *_BELOW.values())) + 2 * PAD
_LEAST_TALL = 0.7
_SKY = 150, 300  # the least that has lanterns, and their largest size
_SKY_LANTERNS = (0.1, 0.45, 2), (0.3, 0.1, 1), (0.7, 0.1, 1), (0.9, 0.45, 3)  # across, down, kind


class _Plan(NamedTuple):
    mat: Box
    stock: Rect
    areas: dict[str, Box]
    hooks: list[Hook]
    step: tuple[int, int]  # from card to card of the usual face-up stock


def board_size(mode: Mode) -> tuple[int, int]:
    return _CELL[0] * mode.columns + 2 * _BORDER, _CELL[1] * mode.rows + 2 * _BORDER


def board_cells(mat: Box, mode: Mode) -> list[Rect]:
    return cells_on(mat.pad(_BORDER), mode, _CARD * mat.unit)


def sky_hooks(room: Room, sky: Box) -> list[Hook]:
    """Lanterns for the height that a tall window has to spare."""
    return [
        Hook(room.size[0] * across, sky.bottom * drop, min(sky.height, _SKY[1] * sky.unit), kind)
        for across, drop, kind in _SKY_LANTERNS
        if sky.units[1] > _SKY[0]
    ]


def arrange(room: Room, large_clock: bool = False) -> Layout:
    mode, (width, height) = room.mode, room.window.units
    board = board_size(mode)
    head: float = _HEAD + (_GOALS if room.has_goals else 0)
    beside = min(width / (board[0] + 2 * _SIDE), (height - head - _CAPTION) / board[1])
    below = min((width - PAD) / board[0], (height - head - _SHELF) / board[1])
    plan, zoom, foot = _beside, beside, _CAPTION
    if height - board[1] * below >= _TALL * _LEAST_TALL:
        plan, zoom, head, foot = _tall, below, 0, 0
    elif beside < below * _NEARLY or width < _WIDE_BAR + _SIDE:
        plan, zoom, foot = _below, below, _SHELF
    stage = room.window.column(head, FILL, foot, gap=0)[1]
    table = plan(room, Box(stage, room.unit * zoom).sized(*board), large_clock)
    cells = board_cells(table.mat, mode)
    closer = min(1, (_STRIP_CARDS - 1) / max(1, room.stock_size - 1))
    step = int(table.step[0] * closer), int(table.step[1] * closer)
    strip = Strip(step) if room.open_stock else None
    return Layout(table.mat, cells, table.stock, table.areas, table.hooks, table.mat.center, strip)


def _bar(room: Room, mat: Box, least: float, large_clock: bool) -> dict[str, Box]:
    """Its "goals" are a stall's, under it, or else the star meter's, if there is room."""
    goals = _GOALS - TIGHT if room.has_goals else 0
    head = room.window.sized(max(mat.width / room.unit, least), _BAR + (_GOALS if goals else 0))
    bar, under = head.move_to(bottom=mat.top).shifted(0, -TIGHT).column(_BAR, goals, gap=TIGHT)
    sizes: dict[str, Size] = {name: share(width) for name, width in _READOUTS.items()}
    if large_clock:  # in the middle, where it dips onto the board's border
        readouts, clock, buttons = bar.row(FILL, _RACE_CLOCK[0], FILL)
        del sizes["time"]
        sizes = dict(reversed(sizes.items())) if room.mirrored else sizes
        places = {"time": clock.sized(*_RACE_CLOCK, At.TOP)}
    else:
        readouts, buttons = bar.row(FILL, len(BUTTONS) * _BUTTON)
        places = {"goals": under} if goals else {}
        spare = readouts.units[0] - sum(_READOUTS[name] for name in sizes.keys() - room.hidden)
        if spare >= _LEAST_METER and not goals:
            sizes["goals"] = share(spare)
    places |= named(sizes, room.handed(readouts).row(*room.shown(sizes)))
    return places | named(BUTTONS, room.handed(buttons).grid(len(BUTTONS), 1, TIGHT))


def _beside(room: Room, mat: Box, large_clock: bool) -> _Plan:
    side = room.handed(mat.sized(_SIDE, at=At.LEFT).shifted(-_SIDE))
    pile = _STOCK + (_STRIP_CARDS - 1) * _STRIP_STEP if room.open_stock else _STOCK
    at = At.BOTTOM if room.open_stock else At.CENTRE
    count, place = side.pad(TIGHT, 0).column(_COUNT * room.unit / mat.unit, pile, gap=TIGHT, at=at)
    stock = card_rect(*place.center, _STOCK * mat.unit).move_to(top=place.top)
    line = Box(mat, room.unit).sized(height=_CAPTION - TIGHT).move_to(top=mat.bottom + 1)
    goals, caption, offer = map(room.handed, line.row(_OFFER, FILL, _OFFER))
    areas = {"count": count, "caption": caption, "offer": offer, "goals": goals}  # or in the bar
    bar = _bar(room, mat, _WIDE_BAR, large_clock)
    span = max(mat.width + _SIDE * mat.unit, _WIDE_BAR * room.unit + stock.width)  # clears the bar
    ways = (1, -1) if room.mirrored else (-1, 1)
    hooks = [
        Hook(mat.centerx + way * span / 2, mat.top * drop, size * mat.unit, kind)
        for way, (drop, size, kind) in zip(ways, _LANTERNS, strict=True)
    ]
    return _Plan(mat, stock, areas | bar, hooks, (0, round(_STRIP_STEP * mat.unit)))


def _strip(room: Room, height: float) -> tuple[Rect, int, float]:
    """A stock's first card, the step to the next, and the units that they all cover."""
    first = card_rect(0, 0, height)
    step = math.ceil(first.width * PEEK) if room.open_stock else 0
    return first, step, (first.width + (_STRIP_CARDS - 1) * step) / room.unit


def _below(room: Room, mat: Box, large_clock: bool) -> _Plan:
    shelf = room.window.sized(max(mat.width / room.unit, _NARROW_BAR), _SHELF)
    shelf = shelf.move_to(top=mat.bottom).pad(0, GAP)
    stock, step, width = _strip(room, shelf.height)
    count, pile, notes = shelf.row(_SHELF_COUNT, width, FILL)
    upper, caption = notes.column(SMALL_BUTTON, FILL, gap=TIGHT)
    goals, offer = upper.row(FILL, _OFFER)
    boxes = map(room.handed, (count.sized(height=_COUNT), offer, goals, caption))
    areas = named(("count", "offer", "goals", "caption"), boxes)
    areas |= _bar(room, mat, _NARROW_BAR, large_clock)
    return _Plan(mat, stock.move_to(topleft=room.handed(pile).topleft), areas, [], (step, 0))


def _tall(room: Room, mat: Box, large_clock: bool) -> _Plan:
    """The spare height goes to large readouts, a large stock, and buttons in a thumb's reach."""
    unit = min(room.unit, (room.size[1] - mat.height) / _TALL)
    page = Box(room.window, unit).sized(mat.width / unit).pad(0, PAD)
    sky, page = page.column(FILL, _TALL - 2 * PAD + mat.height / unit, gap=0)
    sizes: dict[str, Size] = {**_ABOVE, "mat": FILL, **_BELOW}
    areas = named(sizes, page.column(*sizes.values(), gap=PAD))
    mat, shelf = mat.move_to(center=areas.pop("mat").center), areas.pop("shelf")
    count, cards = shelf.column(MARGIN, FILL, gap=TIGHT)
    stock, step, width = _strip(room, cards.height)
    pile = Box(cards.pad(PAD, 0), room.unit).sized(width, at=At.LEFT if step else At.CENTRE)
    stock.topleft = room.handed(pile).topleft
    readouts: dict[str, Size] = {"score": FILL, "meter": FILL, "time": FILL}
    if large_clock:
        readouts = {"score": FILL, "time": _TALL_RACE_CLOCK, "meter": FILL}
    areas |= named(readouts, areas.pop("readouts").row(*room.shown(readouts)))
    areas |= named(BUTTONS, areas.pop("buttons").grid(len(BUTTONS), 1))
    areas["count"] = count.move_to(width=stock.width, left=stock.left)
    areas["offer"] = room.handed(cards.sized(_OFFER + MARGIN, _BAR, At.RIGHT))
    return _Plan(mat, stock, areas, sky_hooks(room, sky), (step, 0))
