"""Haggle's table in three shapes. The shop takes the place of the board and the charms."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.rules import DECK, Card, State
from game.rules.haggle import Haggle, Removal
from game.rules.haggle.content.goods import MOST_SLOTS
from game.rules.run import SLOTS, Rounds, Stage
from game.table.cards.pose import ASPECT, Pose
from game.table.games.haggle.hud import shapes
from game.table.layout import Layout, Room, Strip
from game.table.table import Table
from game.ui.context import unit_for
from game.ui.lanterns import Hook
from game.ui.layout import FILL, At, Box
from game.ui.theme import LARGE_BUTTON, PAD, TIGHT

# The board's sprite is drawn to these measures, and the stall's to the next.
_BOARD_WIDTH, _BOARD_HEIGHT, _BORDER, _CARD_HEIGHT = 1606, 916, 38, 200
_STALL_WIDTH, _SIGN, _RAIL, _POST, _COUNTER_TOP, _COUNTER_FOOT = 1440, 22, 192, 72, 58, 26
_STALLS = {"wide": (756, 1080), "low": (600, 856), "tall": (1090, 1620)}  # counter, height
_RAIL_WIDTH, _SIGN_SIZE = 1110, (940, 72)

_WIDE_FROM, _TALL_BELOW = 1.62, 0.8  # a window's width to its height
_TALL_SIZE = 1080, 1920
_SHAPES = {  # the Apprentice's, and a trader's
    "wide": (shapes.wide, shapes.wide_for_a_trader),
    "low": (shapes.low, shapes.low_for_a_trader),
    "tall": (shapes.tall, shapes.tall_for_a_trader),
}
_STEPS = "heading", "opening", *shapes.BARGAIN
OPENING, AFTER_A_ROUND = (Stage.TRADER, Stage.LEVEL), (Stage.SHOP, Stage.CLOSING)
_REROLL, _LEAVE, _RETIRE = 330, 446, 220
_SHOP_BUTTON = 68
_LANTERN = 200
_SCORE_ROOM = 560, 260


class Stall(NamedTuple):
    """The places on the shop's sprite."""

    sprite: str
    box: Box
    earnings: Box
    wares: list[Box]
    buttons: Box
    slots: list[Box]

    def ways_on(self, can_retire: bool) -> list[Box]:
        """The places of `retire`, `reroll` and `leave`."""
        return self.buttons.row(_RETIRE if can_retire else 0, _REROLL, _LEAVE)


@dataclass(frozen=True, kw_only=True)
class HaggleLayout(Layout):
    """Text is set to its `unit`, which in a tall window is larger than other tables'."""

    unit: float
    slots: list[Box]
    stall: Stall
    steps: Mapping[str, Box]  # places that take turns with the areas
    wider: Mapping[int, "HaggleLayout"] = field(default_factory=dict)  # with so many slots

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
        if isinstance(state, Haggle) and not shows_cards(state):
            return {}
        return {
            card: box for card, box in super().places(state).items() if card not in state.face_down
        }


def shows_cards(run: Haggle) -> bool:
    return run.stage not in (*OPENING, *AFTER_A_ROUND)


def layout_of(table: Table) -> HaggleLayout:
    """With as many slots as the run has."""
    assert isinstance(table.layout, HaggleLayout) and isinstance(table.state, Haggle)
    return table.layout.wider.get(table.state.slots, table.layout)


def arrange(room: Room) -> HaggleLayout:
    assert isinstance(room.mode.format, Rounds)
    aspect = room.size[0] / room.size[1]
    shape = "wide" if aspect > _WIDE_FROM else "tall" if aspect < _TALL_BELOW else "low"
    unit = unit_for(room.size, _TALL_SIZE) if shape == "tall" else room.unit
    window = Box((0, 0, *room.size), unit)
    edition = room.mode.format.edition
    for_the_apprentice, for_a_trader = _SHAPES[shape]
    at = (for_a_trader if edition.traders else for_the_apprentice)(window)
    if shape == "wide":  # the others have no side to swap
        at = {name: Box(room.handed(box), unit) for name, box in at.items()}
    hooks = _hooks(window, at["deal"].unionall(list(at.values())))
    mat, charms = at.pop("board").shaped(_BOARD_WIDTH / _BOARD_HEIGHT), at.pop("charms")
    drawn = Box(mat, mat.width / _BOARD_WIDTH)
    cells = [
        Pose(*cell.center, _CARD_HEIGHT * drawn.unit).rect
        for cell in drawn.pad(_BORDER).grid(room.mode.columns, room.mode.rows, gap=0)
    ]
    stock, strip = _stock(at.pop("stock"), len(DECK) - len(cells))
    shop = at.pop("shop")
    steps = {name: at.pop(name) for name in _STEPS if name in at} | {"closing": shop}

    def slots(count: int) -> list[Box]:
        return _shelved(charms, count, count if charms.is_tall else 2 if shape == "tall" else 1)

    stall = partial(_stall, shop, shape, edition.offers)
    layout = HaggleLayout(
        unit=unit,
        mat=mat,
        cells=cells,
        stock=stock,
        strip=strip,
        deck=mat.center,
        hooks=hooks,
        slots=slots(SLOTS),
        stall=stall(SLOTS),
        steps=steps,
        areas={**at, "offer": at["last"].sized(height=LARGE_BUTTON)},  # before any removal
    )
    counts = range(SLOTS + 1, MOST_SLOTS + 1) if edition.goods else ()
    wider = {count: replace(layout, slots=slots(count), stall=stall(count)) for count in counts}
    return replace(layout, wider=wider)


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


def _stall(room: Box, shape: str, offers: tuple[int, int], count: int) -> Stall:
    (counter, height), rows = _STALLS[shape], 2 if shape == "tall" else 1
    box = room.shaped(_STALL_WIDTH / height)
    drawn = Box(box, box.width / _STALL_WIDTH)
    sign = drawn.pad(0, _SIGN).sized(*_SIGN_SIZE, At.TOP)
    cloth = drawn.part(0, _RAIL, _STALL_WIDTH, counter - _RAIL + PAD).sized(_RAIL_WIDTH)
    front = drawn.pad(_POST, _COUNTER_FOOT)
    front = front.sized(height=height - counter - _COUNTER_TOP - _COUNTER_FOOT, at=At.BOTTOM)
    rail, buttons = Box(cloth, room.unit).column(FILL, _SHOP_BUTTON, gap=TIGHT)
    wares, slots = _shelved(rail, sum(offers), rows), _shelved(Box(front, room.unit), count, rows)
    if rows > 1 and all(offers):  # a row of charms, and one of goods
        kinds = zip(rail.grid(1, rows, TIGHT), offers, strict=True)
        wares = [place for row, each in kinds for place in _shelved(row, each, 1)]
    return Stall(f"haggle/shop-{shape}", box, Box(sign, room.unit), wares, buttons, slots)


def _hooks(window: Box, used: Box) -> list[Hook]:
    """A lantern on each side, where the window is wider than the table."""
    size = _LANTERN * window.unit
    sides = enumerate((used.left / 2, (used.right + window.right) / 2), 1)
    return [Hook(x, size / 2 * design, size, design) for design, x in sides if used.left > size]
