"""Four by Ten's table: a tiled board under a bar, with the stock beside it or below it."""

from pygame import Rect

from game.table.layout import BUTTONS, PEEK, Layout, Room, Strip, card_rect, whole
from game.ui.lanterns import Hook

# The board sprite is drawn to these measures.
_CELL = (153, 210)
_BORDER = 38
_CARD_HEIGHT = 200
_SIDE = 152  # beside the board, for the stock and the lanterns

# In design units
_BAR = 104
_WIDE_BAR, _NARROW_BAR = 1600, 1416  # its least length
_GOALS = 84  # a stall's, under the bar
_CAPTION = 58
_SHELF = 172  # below the board, for the stock in a narrow window
_OFFER = 310
_READOUTS = {"deal": 250, "score": 200, "meter": 210, "time": 160}
_LEAST_METER = 280
_BUTTON = 92
_STRIP_CARDS = 12
# A tall window's rows, but for the board. They shrink to fit, until the bar is the better plan.
_ABOVE = {"deal": 110, "readouts": 190, "goals": 120}
_BELOW = {"shelf": 330, "caption": 130, "buttons": 150}
_TALL_GAP = 26
_TALL = sum(height + _TALL_GAP for height in (*_ABOVE.values(), *_BELOW.values())) + 2 * _TALL_GAP
_LEAST_TALL = 0.7


def arrange(room: Room, large_clock: bool = False) -> Layout:
    (width, height), mode, unit = room.size, room.mode, room.unit
    board = (_CELL[0] * mode.columns + 2 * _BORDER, _CELL[1] * mode.rows + 2 * _BORDER)
    head = (_BAR + _GOALS if room.has_goals else _BAR) * unit
    beside = min(width / (board[0] + 2 * _SIDE), (height - head - _CAPTION * unit) / board[1])
    below = min((width - 24 * unit) / board[0], (height - head - _SHELF * unit) / board[1])
    plan, scale, foot = _beside, beside, _CAPTION * unit
    if height - board[1] * below >= _TALL * _LEAST_TALL * unit:
        plan, scale, head, foot = _tall, below, 0, 0
    elif beside < below * 0.97 or width < (_WIDE_BAR + _SIDE) * unit:
        plan, scale, foot = _below, below, _SHELF * unit
    size = board[0] * scale, board[1] * scale
    mat = whole((width - size[0]) / 2, (height + head - foot - size[1]) / 2, *size)
    return plan(room, mat, scale, large_clock)


def _cells(room: Room, mat: Rect, scale: float) -> list[Rect]:
    return [
        card_rect(
            mat.left + (_BORDER + _CELL[0] * (column + 0.5)) * scale,
            mat.top + (_BORDER + _CELL[1] * (row + 0.5)) * scale,
            _CARD_HEIGHT * scale,
        )
        for row in range(room.mode.rows)
        for column in range(room.mode.columns)
    ]


def _bar(room: Room, mat: Rect, least: float, large_clock: bool) -> dict[str, Rect]:
    """Its "goals" are a stall's, under it, or else the star meter's, if there is room."""
    unit = room.unit
    top = mat.top - (96 + _GOALS if room.has_goals else 96) * unit
    width = max(mat.width, least * unit)
    left, buttons = mat.centerx - width / 2, len(BUTTONS) * _BUTTON * unit
    if large_clock:
        return _race_bar(room, whole(left, top, width, 88 * unit))
    readouts = room.shown(_READOUTS)
    row = room.handed(whole(left, top, width - buttons - 10 * unit, 88 * unit))
    spare = row.width / unit - sum(readouts.values())
    meter = {"goals": spare} if spare >= _LEAST_METER and not room.has_goals else {}
    places = room.split(row, readouts | meter)
    if room.has_goals:
        places["goals"] = whole(left, row.bottom + 6 * unit, width, (_GOALS - 6) * unit)
    row = room.handed(whole(left + width - buttons, top, buttons, 88 * unit))
    return places | room.split(row, dict.fromkeys(BUTTONS, 1))


def _race_bar(room: Room, bar: Rect) -> dict[str, Rect]:
    """The countdown is large and in the middle, and dips onto the board's border."""
    clock = whole(0, bar.top, bar.width * 0.19, 124 * room.unit).move_to(centerx=bar.centerx)
    half = bar.move_to(width=clock.left - bar.left - round(16 * room.unit))
    readouts, buttons = room.handed(half), room.handed(half.move_to(right=bar.right))
    names = ("deal", "score", "meter")[:: -1 if room.mirrored else 1]
    return {
        **room.split(readouts, {name: _READOUTS[name] for name in names}),
        "time": clock,
        **room.split(buttons, dict.fromkeys(BUTTONS, 1)),
    }


def _beside(room: Room, mat: Rect, scale: float, large_clock: bool) -> Layout:
    unit, x = room.unit, mat.left - _SIDE * scale / 2
    stock = room.handed(
        card_rect(x, mat.top + (250 if room.open_stock else 458) * scale, 160 * scale)
    )
    line = whole(mat.left, mat.bottom + 4 * unit, mat.width, 50 * unit)
    end = line.move_to(width=round(_OFFER * unit))
    areas = {
        "count": whole(stock.centerx - 70 * scale, stock.top - 46 * unit, 140 * scale, 40 * unit),
        "caption": line.inflate(-2 * (_OFFER + 8) * unit, 0),
        "offer": room.handed(end.move_to(right=line.right)),
        "goals": room.handed(end),  # or in the bar
        **_bar(room, mat, _WIDE_BAR, large_clock),
    }
    x = min(x, (room.size[0] - _WIDE_BAR * unit) / 2 - 50 * scale)  # clear of the bar
    xs = (x, room.size[0] - x)[:: -1 if room.mirrored else 1]
    hooks = [Hook(xs[0], mat.top * 0.2, 180 * scale, 1), Hook(xs[1], mat.top * 0.9, 200 * scale, 2)]
    strip = Strip((0, round(53 * scale))) if room.open_stock else None
    return Layout(mat, _cells(room, mat, scale), stock, areas, hooks, mat.center, strip)


def _below(room: Room, mat: Rect, scale: float, large_clock: bool) -> Layout:
    unit = room.unit
    shelf = whole(0, mat.bottom + 12 * unit, max(mat.width, _NARROW_BAR * unit), 148 * unit)
    shelf.centerx = mat.centerx
    stock, step = card_rect(0, 0, shelf.height), round(30 * unit) if room.open_stock else 0
    pile = shelf.move_to(
        left=shelf.left + 112 * unit, width=stock.width + (_STRIP_CARDS - 1) * step
    )
    stock.topleft = room.handed(pile).topleft
    start = pile.right + 16 * unit
    offer = whole(shelf.right - _OFFER * unit, shelf.top, _OFFER * unit, 64 * unit)
    places = {
        "count": whole(shelf.left, shelf.centery - 20 * unit, 106 * unit, 40 * unit),
        "offer": offer,
        "goals": whole(
            start, shelf.top, offer.left - 10 * unit - start, 64 * unit
        ),  # or in the bar
        "caption": whole(start, shelf.top + 70 * unit, shelf.right - start, 84 * unit),
    }
    areas = {name: room.handed(box) for name, box in places.items()} | _bar(
        room, mat, _NARROW_BAR, large_clock
    )
    strip = Strip((step, 0)) if room.open_stock else None
    return Layout(mat, _cells(room, mat, scale), stock, areas, [], mat.center, strip)


def _tall(room: Room, mat: Rect, scale: float, large_clock: bool) -> Layout:
    """The spare height goes to large readouts, a large stock, and buttons in a thumb's reach."""
    unit = room.unit * min(1, (room.size[1] - mat.height) / room.unit / _TALL)
    spare = room.size[1] - mat.height - _TALL * unit
    sky = spare * 0.85  # for the lanterns
    rows, y = {}, sky + _TALL_GAP * unit
    heights = {**_ABOVE, "mat": mat.height / unit, **_BELOW}
    for name, height in heights.items():
        rows[name] = whole(mat.left, y, mat.width, height * unit)
        y += (height + _TALL_GAP) * unit
    mat, shelf = rows.pop("mat"), rows.pop("shelf")
    stock = card_rect(0, 0, shelf.height - 50 * unit)
    step = round(stock.width * PEEK) if room.open_stock else 0
    pile = stock.move_to(width=stock.width + (_STRIP_CARDS - 1) * step)
    pile.midbottom = shelf.midbottom
    side = whole(shelf.left, pile.centery - 45 * unit, 380 * unit, 90 * unit)
    if room.open_stock:
        pile = room.handed(pile.move_to(left=shelf.left + 30 * unit))
    stock.topleft = pile.topleft
    readouts = (
        {"score": 2, "time": 3, "meter": 2} if large_clock else {"score": 1, "meter": 1, "time": 1}
    )
    areas = {
        "deal": rows["deal"].inflate(-mat.width / 2, 0),
        **room.split(rows["readouts"], room.shown(readouts)),
        "goals": rows["goals"],
        "count": whole(stock.centerx - 100 * unit, shelf.top - 6 * unit, 200 * unit, 40 * unit),
        "caption": rows["caption"],
        "offer": room.handed(side.move_to(right=shelf.right)),
        **room.split(rows["buttons"], dict.fromkeys(BUTTONS, 1)),
    }
    hooks = [
        Hook(room.size[0] * across, sky * drop, min(sky * 0.85, 300 * unit), kind)
        for across, drop, kind in ((0.1, 0.45, 2), (0.3, 0.1, 1), (0.7, 0.1, 1), (0.9, 0.45, 3))
        if sky > 150 * unit
    ]
    strip = Strip((step, 0)) if room.open_stock else None
    return Layout(mat, _cells(room, mat, scale), stock, areas, hooks, mat.center, strip)
