"""The cabinet's own skins and widgets, and how its shelves are divided."""

import math
from collections.abc import Iterator

from game.scenes.collection.exhibits import Exhibit
from game.text import _
from game.text.formats import number, out_of
from game.ui.button import Button, frameless
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BUTTON, GAP, GOLD, LARGE_ICON, REGULAR, TIGHT
from game.ui.widgets import Label, Picture, ProgressBar, Widget

NICHE_CORNER = 32
_FOOT = 36  # under a design, for its title or its price
_LOCKED = (150, 142, 170)


def niche(ui: UiContext, button: Button) -> None:
    corner = min(NICHE_CORNER, button.rect.height / ui.unit / 5)
    ui.frame("collection/niche", button.rect, corner)
    if lit := 1 if button.chosen else max(0, button.hover) / 2:
        ui.frame("collection/niche-lit", button.rect, corner, lit)
    frameless(ui, button)


def drawer(ui: UiContext, button: Button) -> None:
    """The chosen one is pulled out."""
    with ui.canvas.faded(1, ui.unit * TIGHT * (1 if button.chosen else button.hover / 2)):
        ui.frame("collection/drawer-open" if button.chosen else "collection/drawer", button.rect)
        button.draw_face(ui)


def display(exhibit: Exhibit, box: Box, in_use: bool) -> Iterator[Widget]:
    """What stands in a niche."""
    design, inner = exhibit.design, box.pad(GAP)
    if not (design or exhibit.is_finale):
        yield exhibit.picture(inner)
        if exhibit.progress and exhibit.progress[0]:
            yield progress_bar(inner.sized(None, TIGHT, At.BOTTOM), *exhibit.progress)
        return
    stand, foot = inner.column(FILL, _FOOT, gap=0)
    yield (
        picture := design.picture(stand, _LOCKED)
        if design and not exhibit.owned
        else exhibit.picture(stand)
    )
    badge = Box(picture.rect, box.unit).pad(-GAP).square(LARGE_ICON, At.TOP_RIGHT).clamp(box)
    if not exhibit.owned:
        yield Picture(badge, "collection/padlock", label=_("Locked"))
    if exhibit.owned or not design:
        yield Label(foot, exhibit.title, BUTTON.sized(REGULAR))
    else:
        star, price = foot.row(FILL, FILL, gap=TIGHT)
        yield Picture(star.square(at=At.RIGHT), "ui/star")
        yield Label(price, number(design.stars), BUTTON.coloured(GOLD), LEFT)
    if in_use:
        yield Picture(badge, "collection/seal", label=_("In use"))


def progress_bar(box: Box, count: int, total: int) -> ProgressBar:
    return ProgressBar(box, count / total, out_of(count, total))


def shelve(area: Box, exhibits: list[Exhibit]) -> list[Box]:
    """Niches that fill an area, as many across as shows things of their shape largest."""
    count, (width, height) = len(exhibits), area.units
    aspect, foot = exhibits[0].aspect, _FOOT if exhibits[0].design else 0

    def size(columns: int) -> float:
        return min(width / columns / aspect, height / math.ceil(count / columns) - foot)

    # Never one alone on a shelf.
    plans = (columns for columns in range(2, count + 1) if math.ceil(count / columns) * 2 <= count)
    rows = math.ceil(count / max(plans, key=size))
    return [
        box
        for row, shelf in enumerate(area.column(*[FILL] * rows, gap=TIGHT))
        for box in shelf.row(*[FILL] * ((count + row) // rows), gap=TIGHT)
    ]
