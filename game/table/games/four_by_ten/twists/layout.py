"""A small board, as large as the window allows, with its sign, goals and buttons round it."""

from typing import NamedTuple

from pygame import Rect

from game.table.cards.pose import ASPECT
from game.table.games.four_by_ten.layout import board_cells, board_size, sky_hooks
from game.table.layout import BUTTONS, Layout, Room, Strip, buttons_in_two_rows, card_rect, named
from game.ui.lanterns import Hook
from game.ui.layout import FILL, At, Box, Size
from game.ui.theme import BUTTON_HEIGHT, GAP, HAIR, MARGIN, PAD, TIGHT

# In design units
_CAPTION, _SIDE, _WIDEST_SIDE, _RAIL = 80, 310, 420, 150
_DEAL, _GOALS, _SIGN, _BUTTON = 96, 500, 400, 92
_SIDE_HEIGHT = 1040  # a taller column would scatter what is in it
_ROWS = {"deal": 110, "goals": 130, "sign": 190, "mat": 0, "rail": 300}  # of a tall window
_ROWS |= {"caption": 120, "offer": 100, "buttons": 150}
_LEAST_ROWS = 0.6  # they shrink this far before the board does
_STOCK_CARD, _STOCK_STEP = 0.82, 1.06  # against a card on the board; from one card to the next


class _Plan(NamedTuple):
    mat: Box
    areas: dict[str, Box]  # the stock's is "rail"
    hooks: list[Hook]


def arrange(room: Room, has_stock: bool = False) -> Layout:
    room = room._replace(open_stock=has_stock)
    plan = max(_beside(room), _tall(room), key=lambda plan: plan.mat.width)
    cells = board_cells(plan.mat, room.mode)
    stock, strip = Rect(plan.mat.topleft, (0, cells[0].height)), None  # with no width, it is none
    if rail := plan.areas.pop("rail", None):
        stock, strip = _stock(rail, room.stock_size, cells[0].height)
    return Layout(plan.mat, cells, stock, plan.areas, plan.hooks, plan.mat.center, strip)


def _stock(rail: Box, count: int, card_height: int) -> tuple[Rect, Strip]:
    """Whole cards, side by side in the order of their coming."""
    along, across = (rail.height, rail.width / ASPECT) if rail.is_tall else (0, rail.height)
    room_each = (along or rail.width / ASPECT) / count / _STOCK_STEP
    first = card_rect(*rail.center, min(across, room_each, card_height * _STOCK_CARD))
    if rail.is_tall:
        return first.move_to(top=rail.top), Strip((0, int(first.height * _STOCK_STEP)))
    step = int(first.width * _STOCK_STEP)
    return first.move(-step * (count - 1) // 2, 0), Strip((step, 0))


def _beside(room: Room) -> _Plan:
    """A column on each side of the board, or on one if a second would shrink the cards."""
    board, page = board_size(room.mode), room.window.pad(GAP, 0)
    width, height = page.units
    rail = _RAIL if room.open_stock else 0
    spare = width - rail - GAP
    zoom = min((height - _CAPTION - GAP) / board[1], (spare - _SIDE - GAP) / board[0])
    spare -= board[0] * zoom
    sides = 2 if spare >= 2 * (_SIDE + GAP) else 1
    side = min(_WIDEST_SIDE, spare / sides - GAP)
    left, rails, middle, right = page.row(side if sides == 2 else 0, rail, board[0] * zoom, side)
    stage, caption = middle.column(board[1] * zoom, _CAPTION - TIGHT, gap=TIGHT)
    mat = Box(room.handed(stage), room.unit * zoom).sized(*board)
    areas = {"caption": caption}
    if rail:
        areas["rail"] = rails.move_to(top=stage.top, height=stage.height).pad(TIGHT, MARGIN)
    margin = max(0, min(PAD, (side - _SIDE) / 2))
    left, right = (box.sized(None, _SIDE_HEIGHT).pad(margin, GAP) for box in (left, right))
    goals = _GOALS if room.has_goals else 0
    controls: dict[str, Size] = {
        "gap": FILL,
        "offer": BUTTON_HEIGHT,
        "buttons": 2 * _BUTTON + TIGHT,
    }
    if sides == 1:
        areas |= _column(right, deal=_DEAL, goals=goals, sign=0 if goals else _SIGN, **controls)
    else:
        areas |= _column(left, deal=_DEAL, goals=goals, sign=0 if goals else _SIGN)
        areas |= _column(right, sign=_SIGN if goals else 0, **controls)
        areas["headroom"] = right.sized(height=HAIR, at=At.TOP)  # a loss's panel may grow to it
    areas = {name: room.handed(box) for name, box in areas.items()}
    areas |= buttons_in_two_rows(areas.pop("buttons"))
    return _Plan(mat, areas, room.outer_hooks(room.size[0] - right.right))


def _column(box: Box, **sizes: Size) -> dict[str, Box]:
    places = named(sizes, box.column(*sizes.values(), at=At.TOP))
    return {name: place for name, place in places.items() if sizes[name] and name != "gap"}


def _stacked(rows: dict[str, int]) -> int:
    return sum(rows.values()) + len(rows) * PAD


def _tall(room: Room) -> _Plan:
    board, page = board_size(room.mode), room.window.pad(GAP)
    (width, height), wanted = page.units, {"goals": room.has_goals, "rail": room.open_stock}
    rows = {name: size for name, size in _ROWS.items() if wanted.get(name, True)}
    if room.has_goals and _stacked(rows) + board[1] * width / board[0] > height:
        del rows["sign"]  # or the rest would shrink for it
    others = _stacked(rows)
    zoom = min(width / board[0], (height - others * _LEAST_ROWS) / board[1])
    unit = room.unit * min(1, (height - board[1] * zoom) / others)
    sizes = {**rows, "mat": board[1] * zoom * room.unit / unit}
    sky, page = Box(page, unit).column(FILL, others + sizes["mat"] - PAD, gap=0)
    areas = named(sizes, page.column(*sizes.values(), gap=PAD))
    mat = Box(areas.pop("mat"), room.unit * zoom).sized(*board)
    areas |= named(BUTTONS, areas.pop("buttons").grid(len(BUTTONS), 1))
    areas["offer"] = areas["offer"].sized(2 * _SIDE)
    return _Plan(mat, areas, sky_hooks(room, sky))
