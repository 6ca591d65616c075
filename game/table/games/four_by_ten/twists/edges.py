"""What runs round a small board: a paved lane, or a wall in its place."""

from collections.abc import Iterator
from itertools import pairwise

from pygame import Rect

from game.table.games.four_by_ten.blockade import Lane
from game.table.table import Table, TablePart
from game.ui.theme import FAINT, NIGHT, STRONG, TURQUOISE

_WALL, _LANE, _CLEAR = 0.115, 0.08, 0.025  # in card heights; from the cards
_LONG = 2  # a brick, against its thickness
_LATE = 8  # the power of the mat's arrival at which they fade in


def _spans(start: int, end: int, about: int) -> Iterator[tuple[int, int]]:
    """Starts and lengths that fill a stretch exactly."""
    count = max(1, round((end - start) / about))
    edges = (start + (end - start) * index // count for index in range(count + 1))
    return ((near, far - near) for near, far in pairwise(edges))


def _ring(table: Table, thickness: float) -> tuple[Rect, Rect, int]:
    """Its inner and outer edges, and the pixels between them."""
    cells, height = table.layout.cells, table.layout.card_height
    thick, clear = max(2, round(height * thickness)), round(height * _CLEAR)
    inner = cells[0].union(cells[-1]).inflate(2 * clear, 2 * clear)
    return inner, inner.inflate(2 * thick, 2 * thick), thick


class PavedLane(Lane):
    """Blockade's studs, on a strip that shows on any board."""

    def draw_under(self) -> None:
        inner, outer, thick = _ring(self.table, _LANE)
        sides = [(outer.left, y, outer.width, thick) for y in (outer.top, inner.bottom)]
        sides += [(x, inner.top, thick, inner.height) for x in (outer.left, inner.right)]
        for colour, alpha in ((NIGHT, STRONG), (TURQUOISE, FAINT)):
            for side in sides:
                self.ui.canvas.fill(side, colour, alpha * self.table.mat.shown**_LATE)
        super().draw_under()


class Wall(TablePart):
    def draw_under(self) -> None:
        ui, (inner, outer, thick) = self.ui, _ring(self.table, _WALL)
        long = thick * _LONG
        lying = [
            (x, y, width, thick)
            for x, width in _spans(outer.left, outer.right, long)
            for y in (outer.top, inner.bottom)
        ]
        upright = [
            (x, y, thick, length)
            for y, length in _spans(inner.top, inner.bottom, long)
            for x in (outer.left, inner.right)
        ]
        alpha = self.table.mat.shown**_LATE
        ui.canvas.stamp(ui.art.sprite("tens/brick", long, thick), lying, alpha)
        ui.canvas.stamp(ui.art.sprite("tens/brick-upright", thick, long), upright, alpha)
