"""The lines that leave a card, shown while it is pointed at or held."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from pygame import Vector2

from game.engine.input import Point
from game.engine.tween import Tween
from game.rules import Card
from game.rules.cards import TEN
from game.rules.events import GridPoint
from game.table.games.four_by_ten.blockade import MovePreview
from game.table.strokes import Stroke, draw_path
from game.table.table import Table
from game.ui import motion
from game.ui.theme import HALF

_CLEAR = 0.36  # of a card's width and height: a ray keeps this far from its middle


class RayPreview(MovePreview, ABC):
    """The rays show the rule, and say nothing of which card at their ends is a partner."""

    ray_stroke: Stroke

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._shining: object = None
        self._light = Tween(self.ui.timeline)
        self.rays: list[tuple[GridPoint, ...]] = []

    @abstractmethod
    def rays_from(self, cell: int) -> Iterable[tuple[GridPoint, ...]]:
        """Each has its corners, and ends on a card or in the margin."""

    def _sources(self) -> tuple[tuple[Card, ...], float]:
        """The cards whose rays show, and how brightly."""
        table, marks = self.table, self.table.marks
        if self.path or not table.mat.still:  # the move's own path takes their place
            return (), 0
        held = (marks.pressed,) if marks.pressed and not marks.picked else marks.picked
        if held:
            return held, 1
        return (marks.hovered,) if marks.hovered and table.landed else (), HALF

    def update(self) -> None:
        super().update()
        state, (cards, light) = self.table.state, self._sources()
        if (state, cards) != self._shining:
            self._shining = state, cards
            cells = [at for at, card in enumerate(state.cells) if card in cards and card.rank < TEN]
            self.rays = [ray for cell in cells for ray in self.rays_from(cell)]
            self._light.jump(0)
        self._light.to(light if self.rays else 0, *motion.CAPTION)

    def draw_over(self) -> None:
        with self.ui.canvas.faded(self._light.shown):
            for ray in self.rays:
                draw_path(self.ui, self._points(ray), stroke=self.ray_stroke)
        super().draw_over()

    def _points(self, ray: tuple[GridPoint, ...]) -> list[Point]:
        """It stops short of the pips of a card at either end."""
        layout, state = self.table.layout, self.table.state
        points = [layout.grid_point(*corner, state.columns) for corner in ray]
        for end, beside in ((0, 1), (-1, -2)):
            column, row = ray[end]
            if 0 <= column < state.columns and 0 <= row < state.rows:
                way = (Vector2(ray[beside]) - ray[end]).normalize()
                x, y = points[end] + way.elementwise() * Vector2(layout.cells[0].size) * _CLEAR
                points[end] = x, y
        return points
