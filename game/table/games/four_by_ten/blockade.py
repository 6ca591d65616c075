"""Blockade's aids: the lane, what a move would do, and the cards that a loss left walled in."""

from itertools import pairwise

from pygame import Rect

from game.engine.input import Point
from game.engine.tween import Tween
from game.rules import Card, IllegalMove, Move, Refilled, Removed, Status
from game.rules.twists import Fell
from game.table.cards.badge import draw_badge
from game.table.cards.pose import Pose
from game.table.strokes import draw_path
from game.table.table import Table, TablePart
from game.ui import motion
from game.ui.theme import HALF, NIGHT, ROSE, STRONG, TURQUOISE

_STUDS_A_CARD, _STUD = 5, 0.055  # along a card's width, and of its height
_LATE = 8  # the power of the mat's arrival at which the studs fade in
_BADGE = 0.25  # of a card's height
_GHOST = 0.52  # the size of a card that is about to land, against one that has
_GHOST_AT, _GHOST_TILT, _GHOST_RIM = (0.36, 0.26), 6, 1.04  # from its cell's middle


class Lane(TablePart):
    """A line of studs round the cards, which brightens while one of a pair is picked."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lit = Tween(self.ui.timeline)

    def update(self) -> None:
        self._lit.to(bool(self.table.marks.selected), *motion.CAPTION)

    def draw_under(self) -> None:
        ui, layout, state = self.ui, self.table.layout, self.table.state
        left, top = layout.grid_point(-1, -1, state.columns)
        right, bottom = layout.grid_point(state.columns, state.rows, state.columns)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        side, boxes = max(2, round(layout.card_height * _STUD)), []
        for (x, y), (to_x, to_y) in pairwise(corners):
            count = round((abs(to_x - x) + abs(to_y - y)) / layout.cells[0].width * _STUDS_A_CARD)
            for share in (stud / count for stud in range(count)):
                at = (x + (to_x - x) * share - side / 2, y + (to_y - y) * share - side / 2)
                boxes.append((round(at[0]), round(at[1]), side, side))
        alpha = self.table.mat.shown**_LATE * (HALF + (1 - HALF) * self._lit.shown)
        ui.canvas.stamp(ui.art.sprite("fx/diamond", side, side), boxes, alpha, TURQUOISE)


class MovePreview(TablePart):
    """For the move under the pointer, the focus or a hint: its path, and the cards that land."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._asked: object = None
        self._opacity = Tween(self.ui.timeline)
        self.path: tuple[tuple[int, int], ...] = ()
        self.landings: list[Refilled | Fell] = []
        self.in_the_way: tuple[Card, ...] = ()

    def _meant(self) -> Move | None:
        marks, state = self.table.marks, self.table.state
        aimed = marks.hovered
        if marks.drop:
            return marks.drop
        if aimed and marks.selected and state.are_partners(marks.selected, aimed):
            return Move(marks.selected, aimed)
        if aimed and not state.needs_partner(aimed) and not state.is_blocker(aimed):
            return Move(aimed)
        return Move(*marks.hinted) if marks.hinted else None

    def update(self) -> None:
        table = self.table
        move = self._meant()
        if move and not (table.marks.drop or table.landed):
            move = None
        if (table.state, move) == self._asked:
            return
        self._asked = (table.state, move)
        self.path, self.landings, self.in_the_way = (), [], ()
        self._opacity.jump(0)
        if move:
            self._foresee(move)
            self._opacity.to(1, *motion.CAPTION)

    def _foresee(self, move: Move) -> None:
        try:
            events = self.table.state.apply(move)[1]
        except IllegalMove as refusal:
            self.in_the_way = refusal.in_the_way
            return
        self.path = next(event.path for event in events if isinstance(event, Removed))
        self.landings = [event for event in events if isinstance(event, (Refilled, Fell))]

    def draw_over(self) -> None:
        ui, table = self.ui, self.table
        with ui.canvas.faded(self._opacity.shown):
            self._draw_move()
            for card in self.in_the_way:
                pose = table.rest[card]
                table.painter.outline(pose, ROSE, STRONG)
                draw_badge(ui, pose, "close", ROSE, round(pose.height * _BADGE))

    def _draw_move(self) -> None:
        for landing in self.landings:
            self._draw_ghost(landing.card, self.table.layout.cells[landing.cell])
        draw_path(self.ui, self._corners(), stroke=self.table.setup.stroke)

    def _corners(self) -> list[Point]:
        return [self.table.layout.grid_point(*at, self.table.state.columns) for at in self.path]

    def _draw_ghost(self, card: Card, cell: Rect) -> None:
        """In the lower corner, so that the rank of the card that would leave stays in view."""
        table = self.table
        stone = table.state.is_blocker(card)
        x, y = cell.centerx + cell.width * _GHOST_AT[0], cell.centery + cell.height * _GHOST_AT[1]
        pose = Pose(x, y, cell.height * _GHOST, _GHOST_TILT, stone=stone)
        table.painter.outline(pose._replace(height=pose.height * _GHOST_RIM), NIGHT)
        table.painter.draw(card, pose)
        table.painter.outline(pose, ROSE if stone else TURQUOISE)


class WalledIn(TablePart):
    """After a loss, a padlock on each card that had to go and couldn't."""

    marks_a_loss = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._opacity = Tween(self.ui.timeline)

    @property
    def cards(self) -> list[Card]:
        state = self.table.state
        left = self.table.places if state.status is Status.LOST else ()
        return [card for card in left if not state.is_blocker(card)]

    def update(self) -> None:
        self._opacity.to(bool(self.cards) and self.table.landed, *motion.LOCK)

    def draw_over(self) -> None:
        shown, side = self._opacity.shown, round(self.table.layout.card_height * _BADGE)
        for card in self.cards:
            pose = self.table.marks.offset(card, self.table.tracks[card].shown)
            self.table.painter.outline(pose, ROSE, shown * STRONG)
            draw_badge(self.ui, pose, "lock", ROSE, side, shown)
