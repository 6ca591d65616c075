"""Haggle's table in three shapes. The shop takes the place of the board and the charms."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.rules import DECK, Card, State
from game.rules.haggle import Haggle, Removal
from game.rules.run import SLOTS, Rounds
from game.table.cards.pose import ASPECT, Pose
from game.table.layout import Layout, Room, Strip
from game.table.table import Table
from game.ui.context import unit_for
from game.ui.lanterns import Hook
from game.ui.layout import FILL, At, Box, share
from game.ui.theme import BUTTON_HEIGHT, GAP, LARGE_BUTTON, PAD, SMALL_BUTTON, TIGHT

# The board's sprite is drawn to these measures, and the stall's to the next.
_BOARD_WIDTH, _BOARD_HEIGHT, _BORDER, _CARD_HEIGHT = 1606, 916, 38, 200
_STALL_WIDTH, _SIGN, _RAIL, _POST, _COUNTER_TOP, _COUNTER_FOOT = 1440, 22, 192, 72, 58, 26
_STALLS = {"wide": (756, 1080), "low": (600, 856), "tall": (1090, 1620)}  # counter, height
_RAIL_WIDTH, _SIGN_SIZE = 1110, (940, 72)

_WIDE_FROM, _TALL_BELOW = 1.62, 0.8  # a window's width to its height
_CHARMS_ASIDE_FROM = 2400  # units across. The charms then stand in a column, and the board grows
_LARGEST_WIDE, _LARGEST_LOW, _LARGEST_TALL = (2640, 1080), (1760, 1240), (1240, 1920)
_TALL_SIZE = 1080, 1920
_SIDE, _STOCK, _MERCHANT = 330, 116, 340  # widths
_ROUND, _PRICE, _TALLY, _RULE, _CHARM, _LAST = 72, 140, 116, 176, 160, 168  # heights
_SHOP_BUTTON = 68
_LANTERN = 200
_SCORE_ROOM = 560, 260


class Stall(NamedTuple):
    """The places on the shop's sprite."""

    sprite: str
    box: Box
    earnings: Box
    wares: list[Box]
    reroll: Box
    leave: Box
    slots: list[Box]


@dataclass(frozen=True, kw_only=True)
class HaggleLayout(Layout):
    """Text is set to its `unit`, which in a tall window is larger than other tables'."""

    unit: float
    slots: list[Box]
    stall: Stall

    def area(self, name: str) -> Box:
        return Box(self.areas[name], self.unit)

    def middle(self, removal: Removal) -> Box:
        """Where its cards meet, moved in from the board's edge to leave room for figures."""
        both = self.cells[removal.cells[0]].union(self.cells[removal.cells[-1]])
        return Box(Box(both, self.unit).sized(*_SCORE_ROOM).clamp(self.mat), self.unit)

    def poses(self, state: State) -> dict[Card, Pose]:
        poses = super().poses(state)
        return poses | {card: poses[card]._replace(face=0, stone=0) for card in state.face_down}

    def places(self, state: State) -> dict[Card, Rect]:
        if isinstance(state, Haggle) and state.in_shop:
            return {}
        return {
            card: box for card, box in super().places(state).items() if card not in state.face_down
        }


def layout_of(table: Table) -> HaggleLayout:
    assert isinstance(table.layout, HaggleLayout)
    return table.layout


def arrange(room: Room) -> HaggleLayout:
    assert isinstance(room.mode.format, Rounds)
    aspect = room.size[0] / room.size[1]
    shape = "wide" if aspect > _WIDE_FROM else "tall" if aspect < _TALL_BELOW else "low"
    unit = unit_for(room.size, _TALL_SIZE) if shape == "tall" else room.unit
    window = Box((0, 0, *room.size), unit)
    if shape == "wide":  # the others have no side to swap
        at = {name: Box(room.handed(box), unit) for name, box in _wide(window).items()}
    else:
        at = _tall(window) if shape == "tall" else _low(window)
    hooks = _hooks(window, at["deal"].unionall(list(at.values())))
    mat, charms = at.pop("board").shaped(_BOARD_WIDTH / _BOARD_HEIGHT), at.pop("charms")
    drawn = Box(mat, mat.width / _BOARD_WIDTH)
    cells = [
        Pose(*cell.center, _CARD_HEIGHT * drawn.unit).rect
        for cell in drawn.pad(_BORDER).grid(room.mode.columns, room.mode.rows, gap=0)
    ]
    stock, strip = _stock(at.pop("stock"), len(DECK) - len(cells))
    shelves = SLOTS if charms.is_tall else 2 if shape == "tall" else 1
    return HaggleLayout(
        unit=unit,
        mat=mat,
        cells=cells,
        stock=stock,
        strip=strip,
        deck=mat.center,
        hooks=hooks,
        slots=_shelved(charms, SLOTS, shelves),
        stall=_stall(at.pop("shop"), shape, sum(room.mode.format.edition.offers)),
        areas={**at, "offer": at["last"].sized(height=LARGE_BUTTON)},  # before any removal
    )


def _sheet(window: Box, largest: tuple[int, int]) -> Box:
    width, height = map(min, largest, window.units)
    return window.sized(width, height).pad(TIGHT)


def _named(names: str, boxes: list[Box]) -> dict[str, Box]:
    return dict(zip(names.split(), boxes, strict=True))


def _wide(window: Box) -> dict[str, Box]:
    side, table = _sheet(window, _LARGEST_WIDE).pad(TIGHT).row(_SIDE, FILL)
    heights = BUTTON_HEIGHT, FILL, _ROUND, _PRICE, _TALLY, LARGE_BUTTON, _RULE, BUTTON_HEIGHT
    *terms, counts, rule, buttons = side.column(*heights, gap=TIGHT)
    at = _named("deal merchant round price tally", terms) | {"rule": rule}
    at |= _named("left coins", counts.row(FILL, FILL, gap=TIGHT))
    at |= _named("help menu", buttons.row(FILL, FILL, gap=TIGHT))
    if window.units[0] >= _CHARMS_ASIDE_FROM:
        cards, at["charms"] = table.row(FILL, _SIDE + _STOCK)
        table = table.row(FILL, _SIDE)[0]  # so the shop stands in the middle
    else:
        at["charms"], cards = table.column(_CHARM, FILL)
    board, margin = cards.row(FILL, _STOCK)
    at |= _named("board caption", board.column(FILL, SMALL_BUTTON))
    at |= _named("stock last", margin.column(FILL, _LAST))
    at["shop"], _caption = table.pad(0, -GAP).column(FILL, SMALL_BUTTON - GAP, gap=0)
    return at


def _low(window: Box) -> dict[str, Box]:
    top, table, foot = _sheet(window, _LARGEST_LOW).column(_TALLY, FILL, BUTTON_HEIGHT, gap=TIGHT)
    widths = _TALLY, share(5), share(7), share(6), share(3), share(3), share(2), share(2)
    at = _named("merchant round price tally left coins help menu", top.row(*widths, gap=TIGHT))
    at |= _named("deal rule caption", foot.row(share(2), share(6), share(5), gap=TIGHT))
    at["charms"], cards = table.column(_CHARM - TIGHT, FILL, gap=TIGHT)
    at["board"], margin = cards.row(FILL, _STOCK - PAD, gap=PAD)
    return at | _named("stock last", margin.column(FILL, _PRICE)) | {"shop": table}


def _tall(window: Box) -> dict[str, Box]:
    heights = BUTTON_HEIGHT, _MERCHANT, _TALLY, FILL, BUTTON_HEIGHT
    top, terms, rule, table, caption = _sheet(window, _LARGEST_TALL).pad(TIGHT).column(*heights)
    merchant, beside = terms.row(_MERCHANT, FILL)
    round_, price, counts = beside.column(_ROUND, FILL, _TALLY, gap=TIGHT)
    at = {"merchant": merchant, "round": round_, "price": price, "rule": rule, "shop": table}
    at |= _named("deal help menu", top.row(share(4), FILL, FILL))
    at |= _named("tally left coins", counts.row(share(2), FILL, FILL, gap=TIGHT))
    at["charms"], at["board"], foot = table.column(share(2), share(3), _PRICE)
    return at | _named("stock last", foot.row(FILL, _PRICE)) | {"caption": caption}


def _stock(room: Box, count: int) -> tuple[Rect, Strip]:
    """Spread along the room, from its corner."""
    first = Pose.on(room.shaped(ASPECT, At.TOP_LEFT)).rect.clamp(room)
    across, down = (room.width - first.width) // count, (room.height - first.height) // count
    return first, Strip((0, down) if room.is_tall else (across, 0))


def _shelved(box: Box, count: int, rows: int) -> list[Box]:
    """Equal places in reading order. A short last row is centred."""
    columns = math.ceil(count / rows)
    places = box.grid(columns, rows, gap=TIGHT)[:count]
    inset, last_row = (box.right - places[-1].right) // 2, places[-1].top
    return [place.move(inset, 0) if place.top == last_row else place for place in places]


def _stall(room: Box, shape: str, offers: int) -> Stall:
    (counter, height), rows = _STALLS[shape], 2 if shape == "tall" else 1
    box = room.shaped(_STALL_WIDTH / height)
    drawn = Box(box, box.width / _STALL_WIDTH)
    sign = drawn.pad(0, _SIGN).sized(*_SIGN_SIZE, At.TOP)
    cloth = drawn.part(0, _RAIL, _STALL_WIDTH, counter - _RAIL + PAD).sized(_RAIL_WIDTH)
    front = drawn.pad(_POST, _COUNTER_FOOT)
    front = front.sized(height=height - counter - _COUNTER_TOP - _COUNTER_FOOT, at=At.BOTTOM)
    rail, buttons = Box(cloth, room.unit).column(FILL, _SHOP_BUTTON, gap=TIGHT)
    reroll, leave = buttons.row(_SIDE, _SIDE + _STOCK)
    wares, slots = _shelved(rail, offers, rows), _shelved(Box(front, room.unit), SLOTS, rows)
    return Stall(f"haggle/shop-{shape}", box, Box(sign, room.unit), wares, reroll, leave, slots)


def _hooks(window: Box, used: Box) -> list[Hook]:
    """A lantern on each side, where the window is wider than the table."""
    size = _LANTERN * window.unit
    sides = enumerate((used.left / 2, (used.right + window.right) / 2), 1)
    return [Hook(x, size / 2 * design, size, design) for design, x in sides if used.left > size]
