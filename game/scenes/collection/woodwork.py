"""The cabinet's own widgets, and how its shelves are divided."""

import math
from dataclasses import dataclass

from pygame import Rect

from game.ui.context import UiContext
from game.ui.theme import BRASS, GOLD, NIGHT
from game.ui.widgets import Button


@dataclass
class Niche(Button):
    """A place on a shelf. The chosen one is `primary`, and lit."""

    def draw(self, ui: UiContext) -> None:
        corner = min(32, self.rect.height / ui.unit / 5)
        ui.frame("collection/niche", self.rect, corner)
        if lit := 1 if self.primary else max(0, self.hover) / 2:
            ui.frame("collection/niche-lit", self.rect, corner, lit)
        with ui.canvas.faded(1, -ui.unit * 4 * self.hover):
            for widget in self.content:
                widget.draw(ui)


@dataclass
class Drawer(Button):
    """A tab. The chosen one is `primary`, and pulled out."""

    def draw(self, ui: UiContext) -> None:
        with ui.canvas.faded(1, ui.unit * (6 if self.primary else 3 * self.hover)):
            ui.frame("collection/drawer-open" if self.primary else "collection/drawer", self.rect)
            for widget in self.content:
                widget.draw(ui)


@dataclass
class Gauge:
    """A brass-edged bar, part full."""

    rect: Rect
    share: float

    def draw(self, ui: UiContext) -> None:
        edge = 2 * ui.px(2)
        inside = self.rect.inflate(-edge, -edge)
        ui.canvas.fill(self.rect, BRASS)
        ui.canvas.fill(inside, NIGHT)
        ui.canvas.fill(inside.move_to(width=round(inside.width * self.share)), GOLD)


def shelve(area: Rect, count: int, aspect: float, gap: int, foot: int) -> list[Rect]:
    """Niches that fill an area, as many across as shows things of this shape largest."""

    def size(columns: int) -> float:
        return min(area.width / columns / aspect, area.height / math.ceil(count / columns) - foot)

    # Never one alone on a shelf.
    plans = (columns for columns in range(2, count + 1) if math.ceil(count / columns) * 2 <= count)
    rows = math.ceil(count / max(plans, key=size))
    boxes = []
    for row in range(rows):
        across = count // rows + (row >= rows - count % rows)
        top, bottom = (area.top + (area.height + gap) * edge // rows for edge in (row, row + 1))
        for column in range(across):
            left, right = (
                area.left + (area.width + gap) * edge // across for edge in (column, column + 1)
            )
            boxes.append(Rect(left, top, right - left - gap, bottom - top - gap))
    return boxes
