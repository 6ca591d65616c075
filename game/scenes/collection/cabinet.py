"""The cabinet's own widgets, and how its shelves are divided."""

import math
from dataclasses import dataclass

from pygame import Rect

from game.scenes.collection.exhibits import Exhibit
from game.text.formats import number
from game.ui.context import UiContext
from game.ui.text import LEFT
from game.ui.theme import BRASS, BUTTON, GOLD, NIGHT
from game.ui.widgets import Button, Label, Picture, Widget

FOOT = 36  # under a design, for its title or its price
_LOCKED = (150, 142, 170)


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


def display(ui: UiContext, exhibit: Exhibit, box: Rect, in_use: bool) -> list[Widget]:
    """What stands in a niche."""
    px, design = ui.px, exhibit.design
    inner = box.inflate(-px(28), -px(28)) if design else box.inflate(-px(18), -px(22))
    foot = inner.move_to(height=px(FOOT)).move_to(bottom=inner.bottom)
    inner.height -= foot.height if design else 0
    picture = (
        design.picture(inner, _LOCKED) if design and not exhibit.owned else exhibit.picture(inner)
    )
    content: list[Widget] = [picture]
    corner = picture.rect.inflate(-px(24), -px(24)).topright
    badge = Rect(0, 0, px(52), px(52)).move_to(center=corner).clamp(box)
    if design and exhibit.owned:
        content.append(Label(foot, exhibit.title, BUTTON.sized(26)))
    elif design:
        star = foot.move_to(width=foot.height).move_to(right=foot.centerx - px(2))
        price = foot.move_to(left=foot.centerx + px(2), width=foot.width // 2)
        content += [
            Picture(badge, "collection/padlock"),
            Picture(star, "ui/star"),
            Label(price, number(design.stars), BUTTON.coloured(GOLD), LEFT),
        ]
    elif exhibit.progress and not exhibit.owned and exhibit.progress[0]:
        bar = inner.move_to(height=px(10)).move_to(bottom=inner.bottom)
        content.append(Gauge(bar, exhibit.progress[0] / exhibit.progress[1]))
    if in_use:
        content.append(Picture(badge, "collection/seal"))
    return content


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
