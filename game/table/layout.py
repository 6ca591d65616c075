"""Where everything goes on a table, and so where each card of a position rests."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect

from game.engine.input import Point
from game.rules import DECK, Card, Mode, State
from game.table.cards.pose import GRID_Z, Pose, card_size
from game.ui.context import unit_for
from game.ui.lanterns import Hook

STOCK = "stock"
BUTTONS = ("undo", "redo", "hint", "help", "menu")
WASTE_PEEKS = 2  # buried cards whose corners show
PEEK = 0.27  # of a card's width
_GAP = 10  # design units between neighbouring areas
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
    has_goals: bool = False  # a stall's three, which need more room than the star meter
    mirrored: bool = False  # for the left hand
    hidden: frozenset[str] = frozenset()  # the readouts that the player would rather not see
    stock_size: int = 1  # as the game begins

    @property
    def unit(self) -> float:
        return unit_for(self.size)

    def handed(self, box: Rect) -> Rect:
        """A box where it is, or on the window's other side for the left hand."""
        return box.move_to(right=self.size[0] - box.left) if self.mirrored else box

    def shown(self, shares: Mapping[str, float]) -> dict[str, float]:
        """The same shares, with none for a hidden readout."""
        return {name: 0 if name in self.hidden else share for name, share in shares.items()}

    def split(self, box: Rect, shares: Mapping[str, float], down: bool = False) -> dict[str, Rect]:
        """Cut a box into named areas, across it or down it, with gaps between them."""
        gap = _GAP * self.unit
        start, length = (float(box.top), box.height) if down else (float(box.left), box.width)
        each = (length - gap * (sum(map(bool, shares.values())) - 1)) / sum(shares.values())
        areas = {}
        for name, share in shares.items():
            size = share * each
            areas[name] = (
                whole(box.left, start, box.width, size)
                if down
                else whole(start, box.top, size, box.height)
            )
            start += size + gap if share else 0
        return areas


class Strip(NamedTuple):
    """How a face-up stock is spread, in pixels."""

    step: tuple[int, int]  # from card to card
    row: int = len(DECK)  # the cards in a row
    drop: int = 0  # from row to row

    def offset(self, depth: int) -> tuple[int, int]:
        row, along = divmod(depth, self.row)
        return self.step[0] * along, self.step[1] * along + self.drop * row


@dataclass(frozen=True)
class Layout:
    """A table's places, in pixels."""

    mat: Rect
    cells: list[Rect]
    stock: Rect
    areas: dict[str, Rect]  # readouts, buttons, the caption and whatever the game adds, by name
    hooks: list[Hook]
    deck: Point  # where the deck is shuffled
    strip: Strip | None = None  # of a face-up stock
    waste: Rect | None = None
    spread: Rect | None = None  # what the waste may cover when it is opened out
    foundations: list[Rect] = field(default_factory=list)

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
        if self.waste:
            peek = round(self.waste.width * PEEK)
            for depth, card in enumerate(state.waste):
                box = self.waste.move(-peek * min(depth, WASTE_PEEKS), 0)
                poses[card] = Pose.on(box, z=len(state.waste) - depth)
        for box, top in zip(self.foundations, state.foundations, strict=False):
            for rank in range(1, top.rank + 1):
                poses[Card(rank, top.suit)] = Pose.on(box, z=rank)
        return poses

    def _stock_pose(self, depth: int, count: int) -> Pose:
        if self.strip:
            return Pose.on(self.stock.move(self.strip.offset(depth)), z=depth)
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
