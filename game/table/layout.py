"""Where everything goes on a table, and so where each card of a position rests."""

from dataclasses import dataclass, field
from functools import cached_property

from pygame import Rect

from game.engine.input import Point
from game.rules import DECK, Card, State, Suit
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


@dataclass(frozen=True)
class Layout:
    mat: Rect
    mat_sprite: str
    cells: list[Rect]
    stock: Rect
    hud: dict[str, Rect]  # readouts, buttons, the offer and the caption, by name
    hooks: list[Hook]
    deck: Point  # where the deck is shuffled
    strip_step: tuple[int, int] | None = None  # from card to card of a face-up stock
    waste: Rect | None = None
    foundations: list[Rect] = field(default_factory=list)
    arches: list[Rect] = field(default_factory=list)

    @property
    def card_height(self) -> int:
        return self.cells[0].height

    def poses(self, state: State) -> dict[Card, Pose]:
        """Every card but those that have left the game."""
        stock = state.stock if self.strip_step else state.stock[::-1]
        poses = dict(zip(stock, self._stock_poses, strict=False))
        for plain_or_stone, card in zip(self._cell_poses, state.cells, strict=True):
            if card:
                poses[card] = plain_or_stone[state.is_blocker(card)]
        peeking, pile_height = self._waste_poses, len(state.waste)
        for depth, card in enumerate(state.waste):
            poses[card] = peeking[min(depth, WASTE_PEEKS)][pile_height - depth]
        for pile, top in zip(self._foundation_poses, state.foundations, strict=False):
            poses.update(pile[: top.rank])
        return poses

    # Worked out once, because `poses` runs in the frame of every move.

    @cached_property
    def _cell_poses(self) -> list[tuple[Pose, Pose]]:
        return [(Pose.on(box, z=GRID_Z), Pose.on(box, stone=1, z=GRID_Z)) for box in self.cells]

    @cached_property
    def _foundation_poses(self) -> list[list[tuple[Card, Pose]]]:
        return [
            [(card, Pose.on(box, z=card.rank)) for card in DECK if card.suit == suit]
            for suit, box in zip(Suit, self.foundations, strict=False)
        ]

    @cached_property
    def _waste_poses(self) -> list[list[Pose]]:
        """By how far a card peeks out, and then by its height in the pile."""
        if not self.waste:
            return []
        peek = round(self.waste.width * _PEEK)
        boxes = (self.waste.move(-peek * depth, 0) for depth in range(WASTE_PEEKS + 1))
        return [[Pose.on(box, z=z) for z in range(len(DECK))] for box in boxes]

    @cached_property
    def _stock_poses(self) -> list[Pose]:
        """From the top of a face-up stock, or the bottom of a face-down one."""
        if self.strip_step:
            dx, dy = self.strip_step
            return [Pose.on(self.stock.move(dx * at, dy * at), z=at) for at in range(len(DECK))]
        layer = max(1, self.stock.height // 120)
        rises = (at // _CARDS_PER_LAYER * layer for at in range(len(DECK)))
        return [
            Pose.on(self.stock.move(-rise // 2, -rise), face=0, z=at + 1)
            for at, rise in enumerate(rises)
        ]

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
