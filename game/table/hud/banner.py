"""The banner that announces something across the table."""

from pygame import Rect

from game.engine.easing import clamp, overshoot
from game.engine.graphics.rasteriser import ImageSource
from game.table.table import Table
from game.ui.art import sprite_source
from game.ui.theme import BUTTON, PALE_GOLD, TITLE

GREEN, RED = "race/banner", "race/banner-red"
_WIDTH, _HEIGHT = 900, 220  # as it is drawn
_TITLE = TITLE._replace(colour=PALE_GOLD, outlined=True)


def banner_box(table: Table) -> Rect:
    box = Rect(0, 0, table.ui.px(_WIDTH), table.ui.px(_HEIGHT))
    box.center = table.layout.mat.center
    return box


def banner_source(table: Table, sprite: str) -> ImageSource:
    return sprite_source(sprite, *banner_box(table).size)


def draw_banner(table: Table, sprite: str, title: str, note: str, opened: float = 1.0) -> None:
    """It unfolds from its middle as `opened` goes from 0 to 1."""
    ui, box = table.ui, banner_box(table)
    share = 1.0 if ui.reduced_motion else overshoot(opened)
    with ui.canvas.faded(clamp(opened * 3)):
        unfolded = box.inflate(box.width * (share - 1), 0)
        ui.canvas.draw(ui.images.get(banner_source(table, sprite)), unfolded)
    with ui.canvas.faded(clamp(opened * 3 - 1)):
        x, y, room = box.centerx, box.centery, box.width * 0.74
        ui.text.line(title, _TITLE.sized(104), (x, y - ui.px(26)), room)
        ui.text.line(note, BUTTON.sized(38), (x, y + ui.px(54)), room)
