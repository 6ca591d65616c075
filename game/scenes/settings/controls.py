"""The rows that the settings page is made of."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.scenes.base.sections import Row
from game.storage.settings import LOUDEST
from game.text import _, pgettext
from game.text.formats import percent
from game.ui.button import Button, quiet
from game.ui.context import UiContext
from game.ui.layout import FILL, Box
from game.ui.text import LEFT
from game.ui.theme import (
    BODY,
    BUTTON,
    GOLD,
    HALF,
    ICON,
    NOTE,
    PAD,
    REGULAR,
    SHADE,
    SMALL_BUTTON,
    TIGHT,
)
from game.ui.widgets import Label, Picture, ProgressBar, Role, Widget

Steps = Sequence[Callable[[], None]]  # down, and up
_WAYS = "less", "more"
_HEIGHT, _NOTE_HEIGHT, _SWITCH, _VALUE, _ARROW = 88, 70, 96, 170, 56


def _parts(box: Box, *widths: float) -> list[Box]:
    """The room for a row's words, and then for its controls."""
    line = box.sized(None, min(SMALL_BUTTON, box.units[1] - TIGHT))
    return line.pad(TIGHT, 0).row(FILL, *widths, gap=TIGHT)


def shaded(ui: UiContext, button: Button) -> None:
    ui.canvas.fill(button.rect, SHADE, max(0, button.hover) * HALF)
    button.draw_face(ui)


def switch(name: str, label: str, on: bool, flip: Callable[[], None], about: str = "") -> Row:
    row = partial(Button, skin=shaded, kind=Role.SWITCH, chosen=on, about=about)

    def fill(box: Box) -> Iterator[Widget]:
        words, end = _parts(box, _SWITCH)
        sprite = "ui/switch-on" if on else "ui/switch-off"
        face = Label(words, label, BODY, LEFT), Picture(end.shaped(2), sprite)
        yield row(name, box, flip, content=face)

    return Row(_HEIGHT, fill)


def note(words: str) -> Row:
    """It explains the row above."""
    return Row(_NOTE_HEIGHT, lambda box: [Label(box.pad(TIGHT, 0), words, NOTE, LEFT, at_top=True)])


def errand(name: str, label: str, verb: str, action: Callable[[], None]) -> Row:
    def fill(box: Box) -> Iterator[Widget]:
        words, end = _parts(box, _VALUE)
        return iter((Label(words, label, BODY, LEFT), Button(name, end, action, verb, skin=quiet)))

    return Row(_HEIGHT, fill)


def stepper(
    name: str, label: str, value: str | int, steps: Steps, icon: str = "", about: str = ""
) -> Row:
    """Its value is a title, or a volume."""
    arrow = partial(Button, skin=quiet, icon_only=True, about=about)

    def fill(box: Box) -> Iterator[Widget]:
        words, badge, less, middle, more = _parts(box, ICON if icon else 0, _ARROW, _VALUE, _ARROW)
        yield Label(words, label, BODY, LEFT)
        if icon:
            yield Picture(badge.square(), f"icons/{icon}", GOLD)
        if isinstance(value, str):
            yield Label(middle, value, BUTTON.sized(REGULAR))
            ways = ("back", _("Previous")), ("next", pgettext("choice", "Next"))
        else:
            bar, level = middle.pad(TIGHT, 0).sized(None, PAD), value / LOUDEST
            yield ProgressBar(bar, level, f"{label} · {percent(level)}", steps=LOUDEST)
            ways = ("minus", _("Quieter")), ("plus", _("Louder"))
        for key, place, step, (sign, told) in zip(_WAYS, (less, more), steps, ways, strict=True):
            yield arrow(f"{name}-{key}", place, step, f"{label} · {told}", sign)

    return Row(_HEIGHT, fill)
