"""Where everything goes on a table, and so where each card of a position rests."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect

from game.engine.input import Point
from game.rules import DECK, Card, Mode, State
from game.table.cards.pose import ASPECT, GRID_Z, Pose, card_size
from game.ui.context import unit_for
from game.ui.lanterns import Hook
from game.ui.layout import Box, Size
from game.ui.theme import TIGHT

STOCK = "stock"
BUTTONS = ("undo", "redo", "hint", "help", "menu")
WASTE_PEEKS = 2  # buried cards whose corners show
PEEK = 0.27  # of a card's width
_CARDS_PER_LAYER, _LAYERS_A_CARD = 4, 120  # of the stock's visible thickness; in a card's height
_AIRY, _ROW = 0.33, 1.05  # the steps of a fan: of a card's width at least, and of its height
_LANE = 0.3  # of the mat's border
_LANTERNS, _LANTERN_ROOM = ((90, 230, 1), (170, 260, 2)), 200  # chain, size and kind


def card_rect(x: float, y: float, height: float) -> Rect:
    """A card centred near a point, on whole pixels."""
    width, height = card_size(height)
    return Rect(round(x - width / 2), round(y - height / 2), width, height)


def cells_on(ground: Box, mode: Mode, height: float) -> list[Rect]:
    return [card_rect(*cell.center, height) for cell in ground.grid(mode.columns, mode.rows, gap=0)]


def named(names: Iterable[str], boxes: Iterable[Box]) -> dict[str, Box]:
    return dict(zip(names, boxes, strict=True))


def buttons_in_two_rows(box: Box) -> dict[str, Box]:
    upper, lower = box.grid(1, 2, TIGHT)
    return named(BUTTONS, (*upper.grid(3, 1, TIGHT), *lower.grid(2, 1, TIGHT)))


class Room(NamedTuple):
    """What a table is laid out for."""

    size: tuple[int, int]
    mode: Mode
    open_stock: bool = False
    has_goals: bool = False  # a stall's three, which need more room than the star meter
    mirrored: bool = False  # for the left hand
    hidden: frozenset[str] = frozenset()  # the readouts that the player would rather not see
    stock_size: int = 1  # as the game begins
    waste_size: int = 0
    open_waste: bool = False  # even beside a face-down stock, for a game of a few moves

    @property
    def unit(self) -> float:
        return unit_for(self.size)

    @property
    def window(self) -> Box:
        return Box((0, 0, *self.size), self.unit)

    def handed(self, box: Box) -> Box:
        """A box where it is, or on the window's other side for the left hand."""
        return box.move_to(right=self.size[0] - box.left) if self.mirrored else box

    def outer_hooks(self, edge: int) -> list[Hook]:
        """In the `edge` pixels that a very wide window has left over on each side."""
        places, unit = zip((edge / 2, self.size[0] - edge / 2), _LANTERNS, strict=True), self.unit
        hooks = [Hook(x, chain * unit, size * unit, kind) for x, (chain, size, kind) in places]
        return hooks if edge > _LANTERN_ROOM * unit else []

    def shown(self, sizes: Mapping[str, Size]) -> list[Size]:
        """The same sizes, with none for a hidden readout."""
        return [0 if name in self.hidden else size for name, size in sizes.items()]


class Strip(NamedTuple):
    """How a face-up pile is spread, in pixels."""

    step: tuple[int, int]  # from card to card
    row: int = len(DECK)  # the cards in a row
    drop: int = 0  # from row to row

    def offset(self, depth: int) -> tuple[int, int]:
        row, along = divmod(depth, self.row)
        return self.step[0] * along, self.step[1] * along + self.drop * row


def fan(box: Rect, count: int, tallest: float) -> tuple[Rect, Strip]:
    """Rows that show each card's rank and suit, as large as fits: the first card, and the steps."""

    def height_for(rows: int) -> int:
        across = ASPECT * (1 + (math.ceil(count / rows) - 1) * _AIRY)
        return int(min(tallest, box.width / across, box.height / (1 + (rows - 1) * _ROW)))

    rows = max(range(1, count + 1), key=height_for)
    first, row = Rect((0, 0), card_size(height_for(rows))), math.ceil(count / rows)
    step = min(first.width, (box.width - first.width) // max(1, row - 1))
    strip = Strip((step, 0), row, int(first.height * _ROW))
    covered = first.union(first.move(step * (row - 1), strip.drop * (rows - 1)))
    return first.move(covered.move_to(center=box.center).topleft), strip


@dataclass(frozen=True)
class Layout:
    """A table's places, in pixels."""

    mat: Rect
    cells: list[Rect]
    stock: Rect
    areas: Mapping[str, Rect]  # readouts, buttons, the caption and whatever the game adds, by name
    hooks: list[Hook]
    deck: Point  # where the deck is shuffled
    strip: Strip | None = None  # of a face-up stock
    waste: Rect | None = None
    spread: Rect | None = None  # what the waste may cover when it is opened out
    foundations: list[Rect] = field(default_factory=list)
    waste_strip: Strip | None = None  # of a waste that lies open, from its bottom card
    trays: tuple[Rect, ...] = ()  # under such open piles

    @property
    def card_height(self) -> int:
        return self.cells[0].height

    def poses(self, state: State) -> dict[Card, Pose]:
        """Every card but those that have left the game."""
        poses = {}
        for depth, card in enumerate(state.stock):
            stone = bool(self.strip) and state.is_blocker(card)
            poses[card] = self._stock_pose(depth, len(state.stock))._replace(stone=stone)
        for box, in_cell in zip(self.cells, state.cells, strict=True):
            if in_cell:
                poses[in_cell] = Pose.on(box, stone=state.is_blocker(in_cell), z=GRID_Z)
        for depth, card in enumerate(state.waste if self.waste else ()):
            poses[card] = Pose.on(self._in_waste(depth, state), z=len(state.waste) - depth)
        for box, top in zip(self.foundations, state.foundations, strict=False):
            for rank in range(1, top.rank + 1):
                poses[Card(rank, top.suit)] = Pose.on(box, z=rank)
        return poses

    def _in_waste(self, depth: int, state: State) -> Rect:
        assert self.waste
        if self.waste_strip:
            return self.waste.move(self.waste_strip.offset(len(state.waste) - 1 - depth))
        return self.waste.move(-round(self.waste.width * PEEK) * min(depth, WASTE_PEEKS), 0)

    def _stock_pose(self, depth: int, count: int) -> Pose:
        if self.strip:
            return Pose.on(self.stock.move(self.strip.offset(depth)), z=depth)
        under = count - 1 - depth
        rise = under // _CARDS_PER_LAYER * max(1, self.stock.height // _LAYERS_A_CARD)
        return Pose.on(self.stock.move(-rise // 2, -rise), face=0, z=under + 1)

    def places(self, state: State) -> dict[Card, Rect]:
        """The cards that can be picked up, and where."""
        places = {card: box for box, card in zip(self.cells, state.cells, strict=True) if card}
        if self.waste and state.waste:
            places[state.waste[0]] = self._in_waste(0, state)
        return places

    def grid_point(self, column: int, row: int, columns: int) -> Point:
        """The middle of a cell, or of the lane beside it for a point in the margin."""
        cells, rows = self.cells, len(self.cells) // columns
        first, last = cells[0], cells[-1]
        lane = (first.left - self.mat.left) * _LANE
        margin_x = {-1: first.left - lane, columns: last.right + lane}
        margin_y = {-1: first.top - lane, rows: last.bottom + lane}
        return (
            margin_x[column] if column in margin_x else cells[column].centerx,
            margin_y[row] if row in margin_y else cells[row * columns].centery,
        )
