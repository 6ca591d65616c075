"""A row of buttons, one for each mode, under the games' names."""

from collections.abc import Callable, Iterator
from functools import partial

from game.rules import GAMES, MODES, Mode
from game.ui.context import UiContext
from game.ui.theme import DESIGN_WIDTH, TAG
from game.ui.widgets import Button, Label, Widget

_GAP, _BETWEEN_GAMES = 8, 32


def mode_tabs(
    ui: UiContext, top: float, width: float, chosen: Mode, choose: Callable[[Mode], None]
) -> Iterator[Widget]:
    """It is 90 units tall."""
    step = (width + _GAP - _BETWEEN_GAMES * (len(GAMES) - 1)) / len(MODES)
    x = (DESIGN_WIDTH - width) / 2
    for game, title in GAMES.items():
        modes = [mode for mode in MODES.values() if mode.game == game]
        yield Label(ui.box(x, top, step * len(modes) - _GAP, 28), title.upper(), TAG)
        for mode in modes:
            box = ui.box(x, top + 32, step - _GAP, 58)
            label, here = mode.name.title(), mode is chosen
            yield Button(mode.key, box, partial(choose, mode), label, primary=here)
            x += step
        x += _BETWEEN_GAMES
