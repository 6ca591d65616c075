"""The page of keys."""

import math
from collections.abc import Iterator

from game.engine.desktop.keys import MAC
from game.text import N_, _
from game.ui.context import UiContext
from game.ui.text import LEFT
from game.ui.theme import BODY, BUTTON, DESIGN_WIDTH, GOLD
from game.ui.widgets import Label, Panel, Widget

_CONTROLS = (
    (N_("Click or drag"), N_("Play a card, or pick a pair")),
    (N_("Arrows, Tab"), N_("Move the focus")),
    (N_("Enter, Space"), N_("Use what has the focus")),
    ("D", N_("Draw from the stock")),
    (N_("Cmd+Z, Cmd+Y") if MAC else N_("Ctrl+Z, Ctrl+Y"), N_("Undo, redo")),
    ("H", N_("Hint")),
    ("W", N_("Spread the waste")),
    ("O", N_("Win meter on or off")),
    ("B", N_("Take me back, when offered")),
    ("F", N_("Finish, when offered")),
    ("N", N_("New deal")),
    (N_("Cmd+C") if MAC else N_("Ctrl+C"), N_("Copy the deal’s code")),
    ("M", N_("Sound on or off")),
    (N_("Ctrl+Cmd+F") if MAC else N_("F11, Alt+Enter"), N_("Full screen on or off")),
    ("F1", N_("How to play")),
    (N_("Esc"), N_("Back one step, or the menu")),
)


def controls(ui: UiContext, top: float, columns: int) -> Iterator[Widget]:
    left, rows = (DESIGN_WIDTH + 20 - 620 * columns) / 2, math.ceil(len(_CONTROLS) / columns)
    for index, (keys, effect) in enumerate(_CONTROLS):
        column, row = divmod(index, rows)
        x, y = left + column * 620, top + row * 73
        yield Panel(ui.box(x, y, 236, 68), small=True)
        yield Label(ui.box(x + 10, y + 2, 216, 64), _(keys), BUTTON.sized(28).coloured(GOLD))
        yield Label(ui.box(x + 256, y, 344, 68), _(effect), BODY, LEFT)
