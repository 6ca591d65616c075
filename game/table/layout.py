"""Where everything goes on a table, and so where each card of a position rests."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect

from game.engine.input import Point
from game.rules import Card, Mode, State
from game.table.cards.pose import GRID_Z, Pose, card_size
from game.ui.lanterns import Hook

STOCK = "stock"
WASTE_PEEKS = 2  # buried cards whose corners show
_PEEK = 0.27  # of a card's width
_CARDS_PER_LAYER = 4  # of the stock's visible thickness


def card_rect(x: float, y: float, height: float) -> Rect:
    """A card centred near a point, on whole pixels."""
    width, height = card_size(height)
    return Rect(round(x - width / 2), round(y - height / 2), width, height)


def whole(x: float, y: float, width: float, height: float) -> Rect:
    return Rect(round(x), round(y), max(1, round(width)), max(1, round(height)))


class Room(NamedTuple):
    """What a table is laid out for."""

    size: tuple[int, int]
    mode: Mode
    open_stock: bool = False


@dataclass(frozen=True)
class Layout:
    """A table's places, in pixels."""

    mat: Rect
    cells: list[Rect]
    stock: Rect
    areas: dict[str, Rect]  # readouts, buttons, the caption and whatever the game adds, by name
    hooks: list[Hook]
    deck: Point  # where the deck is shuffled
    strip_step: tuple[int, int] | None = None  # from card to card of a face-up stock
    waste: Rect | None = None
    foundations: list[Rect] = field(default_factory=list)

    @property
    def card_height(self) -> int:
        return self.cells[0].height

    def poses(self, state: State) -> dict[Card, Pose]:
        """Every card but those that have left the game."""
        poses = {}
        for depth, card in enumerate(state.stock):
            poses[card] = self._stock_pose(depth, len(state.stock))
        for box, in_cell in zip(self.cells, state.cells, strict=True):
            if in_cell:
                poses[in_cell] = Pose.on(box, stone=state.is_blocker(in_cell), z=GRID_Z)
        if self.waste:
            peek = round(self.waste.width * _PEEK)
            for depth, card in enumerate(state.waste):
                box = self.waste.move(-peek * min(depth, WASTE_PEEKS), 0)
                poses[card] = Pose.on(box, z=len(state.waste) - depth)
        for box, top in zip(self.foundations, state.foundations, strict=False):
            for rank in range(1, top.rank + 1):
                poses[Card(rank, top.suit)] = Pose.on(box, z=rank)
        return poses

    def _stock_pose(self, depth: int, count: int) -> Pose:
        if self.strip_step:
            dx, dy = self.strip_step
            return Pose.on(self.stock.move(dx * depth, dy * depth), z=depth)
        under = count - 1 - depth
        rise = under // _CARDS_PER_LAYER * max(1, self.stock.height // 120)
        return Pose.on(self.stock.move(-rise // 2, -rise), face=0, z=under + 1)

    def places(self, state: State) -> dict[Card, Rect]:
        """The cards that can be picked up, and where."""
        places = {card: box for box, card in zip(self.cells, state.cells, strict=True) if card}
        if self.waste and state.waste:
            places[state.waste[0]] = self.waste
        return places

    def grid_point(self, column: int, row: int, columns: int) -> Point:
        """The middle of a cell, or of the lane beside it for a point in the margin."""
        cells, rows = self.cells, len(self.cells) // columns
        first, last = cells[0], cells[-1]
        lane = (first.left - self.mat.left) * 0.3
        margin_x = {-1: first.left - lane, columns: last.right + lane}
        margin_y = {-1: first.top - lane, rows: last.bottom + lane}
        return (
            margin_x[column] if column in margin_x else cells[column].centerx,
            margin_y[row] if row in margin_y else cells[row * columns].centery,
        )
