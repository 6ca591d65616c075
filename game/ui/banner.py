"""The banner that announces something across a table or the map."""

from pygame import Rect

from game.engine.easing import clamp, overshoot
from game.engine.graphics.rasteriser import ImageSource
from game.ui.art import sprite_source
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.theme import BUTTON, GIANT, HAIR, LARGE, PALE_GOLD, TITLE

GREEN, RED = "race/banner", "race/banner-red"
_SIZE, _CLOTH = (900, 220), (666, 170)  # as it is drawn, and between its tails
_TITLE = TITLE._replace(size=GIANT, colour=PALE_GOLD, outlined=True)
_NOTE = BUTTON.sized(LARGE)
_QUICKENED = 3  # the cloth, and then the words, fade in during a third of its opening
_UNFOLDS = 0.2  # seconds


def banner_box(ui: UiContext, over: Rect) -> Box:
    return Box(over, ui.unit).sized(*_SIZE)


def banner_source(ui: UiContext, over: Rect, sprite: str) -> ImageSource:
    return sprite_source(sprite, *banner_box(ui, over).size)


def draw_banner(
    ui: UiContext, over: Rect, sprite: str, title: str, note: str = "", opened: float = 1.0
) -> None:
    """It unfolds from its middle as `opened` goes from 0 to 1."""
    box = banner_box(ui, over)
    share = 1.0 if ui.reduced_motion else overshoot(opened)
    with ui.canvas.faded(clamp(opened * _QUICKENED)):
        unfolded = box.inflate(box.width * (share - 1), 0)
        ui.canvas.draw(ui.images.get(banner_source(ui, over, sprite)), unfolded)
    heading, under = box.sized(*_CLOTH).column(_TITLE.size, _NOTE.line if note else 0, gap=HAIR)
    with ui.canvas.faded(clamp(opened * _QUICKENED - 1)):
        ui.text.line(title, _TITLE, heading.center, heading.width)
        if note:
            ui.text.line(note, _NOTE, under.center, under.width)


def openness(spent: float, seconds: float) -> float:
    """For a banner that stays so many seconds, of which this share is spent."""
    return clamp(min(spent, 1 - spent) * seconds / _UNFOLDS)
