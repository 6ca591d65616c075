"""Haggle's table in three shapes. The shop takes the place of the board and the charms."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect

from game.rules import Card, State
from game.rules.haggle import Haggle
from game.rules.run import OFFERS, SLOTS
from game.table.cards.pose import Pose
from game.table.layout import Layout, Room, Strip, card_rect, whole
from game.ui.lanterns import Hook

Box = tuple[float, float, float, float]

# The board sprite is drawn to these measures.
_CELL, _BORDER, _CARD_HEIGHT, _BOARD_WIDTH = (153, 210), 38, 200, 1606
_GAP = 8


class _Plan(NamedTuple):
    """One shape, on a sheet that is scaled to fit the window."""

    name: str
    size: tuple[int, int]
    strip_step: tuple[int, int]
    columns: dict[str, int]  # of the areas that are split into grids
    areas: dict[str, Box]
    shop: dict[str, Box]


_WIDE = _Plan(
    "wide",
    (1920, 1080),
    (0, 50),
    {"charm": 5, "ware": 4, "held": 5},
    {
        "deal": (16, 12, 330, 76),
        "merchant": (61, 96, 240, 240),
        "round": (16, 338, 330, 72),
        "price": (16, 416, 330, 140),
        "tally": (16, 564, 330, 116),
        "left": (16, 688, 161, 104),
        "coins": (185, 688, 161, 104),
        "rule": (16, 800, 330, 176),
        "help": (16, 984, 161, 84),
        "menu": (185, 984, 161, 84),
        "charm": (362, 12, 1546, 160),
        "mat": (362, 182, 1424, 812),
        "stock": (1797, 190, 107, 150),
        "last": (1792, 900, 116, 168),
        "caption": (362, 1012, 1424, 62),
    },
    {
        "shop": (420, 0, 1376, 1032),
        "earnings": (640, 24, 936, 70),
        "ware": (584, 190, 1048, 470),
        "reroll": (724, 686, 340, 72),
        "leave": (1080, 686, 412, 72),
        "held": (484, 782, 1248, 224),
    },
)
_LOW = _Plan(
    "low",
    (1440, 1080),
    (0, 38),
    {"charm": 5, "ware": 4, "held": 5},
    {
        "merchant": (6, 6, 120, 120),
        "round": (130, 24, 232, 84),
        "price": (366, 8, 300, 120),
        "tally": (674, 8, 272, 120),
        "left": (954, 8, 140, 120),
        "coins": (1102, 8, 130, 120),
        "help": (1240, 8, 92, 120),
        "menu": (1340, 8, 92, 120),
        "charm": (8, 134, 1424, 150),
        "mat": (36, 288, 1228, 700),
        "stock": (1302, 294, 93, 130),
        "last": (1282, 850, 140, 138),
        "deal": (8, 994, 230, 80),
        "rule": (246, 992, 560, 84),
        "caption": (814, 992, 620, 84),
    },
    {
        "shop": (0, 132, 1440, 856),
        "earnings": (250, 152, 940, 68),
        "ware": (160, 322, 1120, 368),
        "reroll": (340, 700, 340, 66),
        "leave": (696, 700, 412, 66),
        "held": (84, 782, 1272, 186),
    },
)
_TALL = _Plan(
    "tall",
    (1080, 1920),
    (88, 0),
    {"charm": 2, "ware": 2, "held": 3},
    {
        "deal": (12, 12, 420, 84),
        "help": (740, 12, 160, 84),
        "menu": (908, 12, 160, 84),
        "merchant": (20, 108, 340, 340),
        "round": (376, 104, 692, 76),
        "price": (376, 186, 692, 140),
        "tally": (376, 334, 356, 116),
        "left": (740, 334, 160, 116),
        "coins": (908, 334, 160, 116),
        "rule": (12, 460, 1056, 120),
        "charm": (12, 590, 1056, 480),
        "last": (544, 915, 524, 155),
        "mat": (6, 1080, 1068, 609),
        "stock": (14, 1704, 84, 118),
        "caption": (12, 1834, 1056, 82),
    },
    {
        "shop": (0, 600, 1080, 1215),
        "earnings": (130, 612, 820, 66),
        "ware": (130, 744, 820, 616),
        "reroll": (150, 1376, 340, 72),
        "leave": (506, 1376, 424, 72),
        "held": (62, 1458, 956, 340),
    },
)
_COUNTS = {"charm": SLOTS, "ware": OFFERS, "held": SLOTS}


@dataclass(frozen=True)
class HaggleLayout(Layout):
    """`boxes` has the shop's areas too. Rows count from `charm0`, `ware0` and `held0`."""

    boxes: dict[str, Rect] = field(default_factory=dict)
    shape: str = ""
    scale: float = 1.0  # pixels to one unit of its plan

    def poses(self, state: State) -> dict[Card, Pose]:
        poses = super().poses(state)
        return poses | {card: poses[card]._replace(face=0, stone=0) for card in state.face_down}

    def places(self, state: State) -> dict[Card, Rect]:
        if isinstance(state, Haggle) and state.in_shop:
            return {}
        return {
            card: box for card, box in super().places(state).items() if card not in state.face_down
        }


def arrange(room: Room) -> HaggleLayout:
    width, height = room.size
    plan = _WIDE if width > 1.55 * height else _TALL if width < 0.8 * height else _LOW
    scale = min(width / plan.size[0], height / plan.size[1])
    left, top = (width - plan.size[0] * scale) / 2, (height - plan.size[1] * scale) / 2
    mirrored = room.mirrored and plan is _WIDE  # the others have no side to swap
    areas = {}
    for name, (x, y, wide, tall) in (plan.areas | plan.shop).items():
        x = plan.size[0] - x - wide if mirrored else x
        areas[name] = whole(left + x * scale, top + y * scale, wide * scale, tall * scale)
    for name, columns in plan.columns.items():
        grid = _grid(areas.pop(name), columns, _COUNTS[name], _GAP * scale)
        areas |= {f"{name}{index}": box for index, box in enumerate(grid)}
    mat, stock = areas.pop("mat"), areas.pop("stock")
    zoom = mat.width / _BOARD_WIDTH
    cells = [
        card_rect(
            mat.left + (_BORDER + _CELL[0] * (column + 0.5)) * zoom,
            mat.top + (_BORDER + _CELL[1] * (row + 0.5)) * zoom,
            _CARD_HEIGHT * zoom,
        )
        for row in range(room.mode.rows)
        for column in range(room.mode.columns)
    ]
    sides = ((left / 2, 1), (width - left / 2, 2)) if left > 140 * scale else ()
    return HaggleLayout(
        mat,
        cells,
        card_rect(*stock.center, stock.height),
        {name: box for name, box in areas.items() if name in plan.areas},
        [Hook(x, 90 * scale * design, 200 * scale, design) for x, design in sides],
        mat.center,
        Strip((round(plan.strip_step[0] * scale), round(plan.strip_step[1] * scale))),
        boxes=areas,
        shape=plan.name,
        scale=scale,
    )


def _grid(box: Rect, columns: int, count: int, gap: float) -> list[Rect]:
    rows = -(-count // columns)
    across, down = (box.width + gap) / columns, (box.height + gap) / rows
    spots = (divmod(index, columns) for index in range(count))
    return [whole(box.x + x * across, box.y + y * down, across - gap, down - gap) for y, x in spots]
