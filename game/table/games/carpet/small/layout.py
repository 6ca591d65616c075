"""A small rug under its arches, and below it the waste and the stock in one line.

The line reads from the waste's bottom card to the stock's last, and the two top cards meet in the
middle. So a draw moves one card across the gap, and never changes the order.
"""

from dataclasses import dataclass, replace

from pygame import Rect

from game.engine.easing import clamp
from game.rules import Card, State
from game.table.cards.pose import ASPECT, GRID_Z, Pose
from game.table.games.carpet.layout import (
    ARCHES_WIDTH,
    CARD,
    UNDER_ARCHES,
    rug_and_arches,
    rug_size,
)
from game.table.layout import BUTTONS, Layout, Room, Strip, buttons_in_two_rows, card_rect, named
from game.ui.layout import FILL, At, Box, Size
from game.ui.theme import BUTTON_HEIGHT, DESIGN_HEIGHT, GAP, PAD, TAG, TIGHT

# In the measures of the rug's drawing
TOOL = 200, 310
_IN_JAR = 100, 196  # the middle of its card
_WIDTH, _BETWEEN, _RIM = CARD * ASPECT, 64, 9  # of a card; between the piles; round each

# In card widths
_PEEKS = 0.3, 0.325, 0.35  # the least that shows a card's corner, and roomier ones
_APART = 1.08  # from the stock's next card to those that wait
_NAME = 0.9  # the room for a pile's name, beside its top card

# In design units
_TAGS, _CAPTION, _SIDES = TAG.line + TIGHT, 68, (290, 380)
_DEAL, _GOALS, _BUTTON, _SIGN = 96, 460, 92, 230
_ROWS = {"deal": 110, "goals": 130, "caption": 120, "offer": 90, "buttons": 140}  # of a tall window


@dataclass(frozen=True)
class SmallLayout(Layout):
    """Each pile's top card is whole, and stays where it is. The rest show their corners."""

    def poses(self, state: State) -> dict[Card, Pose]:
        jarred = {card: Pose.on(box, z=GRID_Z) for card, box in self._in_jar(state).items()}
        return super().poses(state) | jarred

    def places(self, state: State) -> dict[Card, Rect]:
        return super().places(state) | self._in_jar(state)

    def _in_jar(self, state: State) -> dict[Card, Rect]:
        return dict.fromkeys(state.piles.get("jar", ()), self.areas["in-tool"])

    def _in_waste(self, depth: int, state: State) -> Rect:
        assert self.waste and self.waste_strip
        return self.waste.move(self.waste_strip.offset(depth))

    def _stock_pose(self, depth: int, count: int) -> Pose:
        assert self.strip
        behind = round(self.stock.width * _APART) + self.strip.offset(depth - 1)[0]
        return Pose.on(self.stock.move(behind if depth else 0, 0), z=depth)


def arrange(room: Room) -> Layout:
    return max(_beside(room), _tall(room), key=lambda layout: layout.card_height)


def _beside(room: Room) -> Layout:
    """The tool on one side of the rug, and the goals and buttons on the other."""
    page = room.window.sized(height=DESIGN_HEIGHT).pad(GAP, TIGHT)
    (width, height), (rug, stage_height) = page.units, _stage_size(room)
    spare = width - _SIDES[0] - 2 * GAP
    zoom = min(
        (height - _TAGS - _CAPTION - 2 * TIGHT) / (stage_height + CARD + _RIM),
        spare / (rug + TOOL[0]),
        spare / _line_width(room, _PEEKS[0]),
    )
    # The columns give way to the piles, but not merely to spread them further.
    lines = (
        min((_even_width(room, peek) + _RIM) * zoom, width - 2 * (side + GAP))
        for peek, side in zip((_PEEKS[0], _PEEKS[-1]), _SIDES, strict=True)
    )
    middle = max(rug * zoom, *lines)
    side = clamp((width - middle) / 2 - GAP, *_SIDES)
    whole = page.sized(min(width, middle + 2 * (side + GAP)))
    table, column = whole.row(FILL, side)
    heights = stage_height * zoom, _TAGS + (CARD + _RIM) * zoom, _CAPTION
    upper, shelf, caption = table.column(*heights, gap=TIGHT)
    aside, stage = upper.row(FILL, min(middle, upper.units[0] - TOOL[0] * zoom - GAP))
    aside.width = stage.centerx - round((rug * zoom / 2 + GAP) * room.unit) - aside.left
    aside = aside.sized(min(aside.units[0], _SIDES[1]))
    sign, tool = aside.column(FILL, TOOL[1] * zoom, gap=TIGHT)
    if not room.mode.rules.move_kinds:
        sign = aside.sized(height=_SIGN + 2 * PAD)
    caption = caption.move_to(left=stage.left, width=stage.width)
    rows: dict[str, Size] = {"deal": _DEAL, "goals": _GOALS if room.has_goals else 0}
    *above, _free, offer, buttons = column.column(
        *rows.values(), FILL, BUTTON_HEIGHT, 2 * _BUTTON + TIGHT
    )
    areas = named(rows, above) | {"offer": offer, "caption": caption, "sign": sign, "tool": tool}
    areas = {name: room.handed(box) for name, box in areas.items() if box}
    areas |= buttons_in_two_rows(room.handed(buttons))
    layout = _laid(room, room.handed(stage), room.handed(shelf), zoom, areas)
    return replace(layout, hooks=room.outer_hooks(whole.left))


def _tall(room: Room) -> Layout:
    """The tool and its sign go under the piles."""
    page, (rug, stage_height) = room.window.pad(GAP), _stage_size(room)
    rows = {name: size for name, size in _ROWS.items() if name != "goals" or room.has_goals}
    tool, sign = (TOOL[1], 0) if room.mode.rules.move_kinds else (0, _SIGN)
    fixed = sum(rows.values()) + _TAGS + sign + (len(rows) + 4) * GAP
    zoom = min(
        max(1, page.units[1] - fixed) / (stage_height + CARD + _RIM + tool),
        page.units[0] / max(rug, _line_width(room, _PEEKS[0])),
    )
    *head, caption, offer, buttons = rows.values()
    middle = stage_height * zoom, _TAGS + (CARD + _RIM) * zoom, sign + tool * zoom
    *above, _sky, stage, shelf, aside, _floor, words, offered, bar = page.column(
        *head, FILL, *middle, FILL, caption, offer, buttons
    )
    areas = named(rows, (*above, words, offered.sized(2 * _SIDES[0]), bar))
    areas |= named(BUTTONS, areas.pop("buttons").grid(len(BUTTONS), 1))
    stand, board = aside.row(TOOL[0] * zoom if tool else 0, 2 * _SIDES[1], gap=PAD)
    areas["sign"] = room.handed(board.sized(height=_SIGN + 2 * PAD).clip(board))
    areas["tool"] = room.handed(stand)
    return _laid(room, stage, shelf, zoom, areas)


def _stage_size(room: Room) -> tuple[float, float]:
    width, height = rug_size(room.mode)
    return max(width, ARCHES_WIDTH), UNDER_ARCHES + height


def _trays(room: Room, peek: float) -> tuple[float, float]:
    """The widths of the waste's and the stock's, with room for all that each could ever hold."""
    waste = peek * (room.stock_size + room.waste_size - 1)
    stock = _APART + peek * (room.stock_size - 2)
    left, right = (_WIDTH * (1 + max(_NAME, rest)) + 2 * _RIM for rest in (waste, stock))
    return left, right


def _line_width(room: Room, peek: float) -> float:
    return sum(_trays(room, peek)) + _BETWEEN


def _even_width(room: Room, peek: float) -> float:
    """With the piles meeting under the middle of the rug."""
    return 2 * max(_trays(room, peek)) + _BETWEEN


def _laid(room: Room, stage: Box, shelf: Box, zoom: float, areas: dict[str, Box]) -> Layout:
    table, unit = rug_and_arches(room, stage, zoom, zoom), room.unit * zoom
    line = Box(shelf, unit)
    reach = 2 * min(stage.centerx - line.left, line.right - stage.centerx) / unit
    even = [peek for peek in _PEEKS if _even_width(room, peek) <= reach]
    peek = max(even, default=_PEEKS[0])
    widths = [max(_trays(room, peek))] * 2 if even else _trays(room, peek)
    used = line.sized(sum(widths) + _BETWEEN)
    used.left = stage.centerx - round((widths[0] + _BETWEEN / 2) * unit)
    left, between, right = used.clamp(line).clip(line).row(widths[0], _BETWEEN, widths[1], gap=0)
    card, step = card_rect(0, 0, table.card_height), int(peek * _WIDTH * unit)
    waste = card.move_to(bottomright=left.pad(_RIM).bottomright)
    stock = card.move_to(bottomleft=right.pad(_RIM).bottomleft)
    tool = Box(areas["tool"], unit).sized(*TOOL, At.BOTTOM)
    inside = card_rect(*tool.part(*_IN_JAR, 0, 0).topleft, table.card_height)
    places = {**table.areas, **areas, "tool": tool, "in-tool": inside}
    places["draw"] = between.move_to(top=stock.top, height=stock.height)
    return SmallLayout(
        table.mat,
        table.cells,
        stock,
        places,
        [],
        stock.center,
        strip=Strip((step, 0)),
        waste=waste,
        foundations=table.foundations,
        waste_strip=Strip((-step, 0)),
        trays=(left, right),
    )
