"""The tags that hang beside a result: ivory for what was gained, and dark for what is next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.engine.easing import clamp
from game.scenes.base.top_ten import NIGHT_INKS, PAPER_INKS
from game.scenes.result.count_up import Beat
from game.text import _
from game.ui.context import UiContext
from game.ui.text import LEFT
from game.ui.theme import GOLD, HEADING, INK, NOTE, SHADE, TAG, TURQUOISE, Style
from game.ui.widgets import Bar, Button, Label, Picture, Widget

WIDTH, HEIGHT = 336, 176


class Tag(NamedTuple):
    """What one says. If it has a target, a click on it does `action`."""

    heading: str
    title: str
    note: str
    picture: Callable[[Rect], Widget]
    target: str = ""
    action: Callable[[], object] = lambda: None
    share: float | None = None  # how far the player has come toward it


def face(ui: UiContext, x: float, y: float, tag: Tag, gained: bool) -> list[Widget]:
    box, inks = ui.box, PAPER_INKS if gained else NIGHT_INKS
    left, width = x + 114, 192
    title, note = HEADING.sized(26).coloured(inks.strong), NOTE.sized(21).coloured(inks.faint)
    title = ui.text.narrowed(max(tag.title.split(), key=len), title, ui.px(width))
    title, title_height = _fitted(ui, tag.title, title, width, 60 if tag.note else 94)
    note, note_height = _fitted(ui, tag.note, note, width, 118 - title_height)
    top = y + 84 - (26 + title_height + note_height) / 2
    heading = TAG.coloured(inks.heading)
    widgets = [
        Picture(box(x, y, WIDTH, HEIGHT), "result/tag-gained" if gained else "result/tag-next"),
        tag.picture(box(x + 18, y + (36 if tag.share is None else 28), 90, 98)),
        Label(box(left, top, width - 8, 26), tag.heading.upper(), heading, LEFT),
        Label(box(left, top + 26, width, title_height), tag.title, title, LEFT),
    ]
    if tag.note:
        place = box(left, top + 26 + title_height, width, note_height)
        widgets.append(Label(place, tag.note, note, LEFT))
    if tag.share is not None:
        widgets.append(Bar(box(x + 24, y + 132, 78, 9), SHADE))
        widgets.append(Bar(box(x + 24, y + 132, 78 * clamp(tag.share), 9), TURQUOISE))
    return widgets


def _fitted(
    ui: UiContext, text: str, style: Style, width: float, most: float
) -> tuple[Style, float]:
    """The style at which a text fits, and the height that it then takes."""
    lines, style = ui.text.fit(text, style, ui.box(0, 0, width, most))
    return style, (len(lines) * ui.text.line_height(style) + 1) / ui.unit if text else 0


def wrapped(ui: UiContext, x: float, y: float) -> list[Widget]:
    """The face of a prize that is yet to be opened."""
    words = Label(
        ui.box(x + 132, y + 20, 180, 128), _("Open your prize!"), HEADING.sized(34).coloured(INK)
    )
    return [Picture(ui.box(x + 14, y + 24, 120, 120), "result/gift"), words]


@dataclass
class TagButton(Button):
    """It drops in on its beat. The gold of a primary one is its own; others bring their faces."""

    beat: Beat | None = None

    def draw(self, ui: UiContext) -> None:
        shown = self.beat.shown if self.beat else 1
        drop = 0 if ui.reduced_motion else ui.px(40) * (shown - 1)
        with ui.canvas.faded(clamp(shown), drop):
            if self.primary:
                ui.halo(self.rect, GOLD)
                super().draw(ui)
                return
            with ui.canvas.faded(1, -ui.px(5) * self.hover):
                for widget in self.content:
                    widget.draw(ui)
