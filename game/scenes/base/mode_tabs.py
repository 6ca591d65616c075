"""A row of buttons, one for each mode, under the games' names."""

from collections.abc import Callable, Iterator
from functools import partial

from game.rules import MODES, Mode
from game.table.games import game_title, mode_name, modes_by_game
from game.ui.context import UiContext
from game.ui.theme import DESIGN_WIDTH, TAG
from game.ui.widgets import Button, Label, Widget

_GAP, _BETWEEN_GAMES = 8, 32


def mode_tabs(
    ui: UiContext, top: float, width: float, chosen: Mode, choose: Callable[[Mode], None]
) -> Iterator[Widget]:
    """It is 90 units tall."""
    games = modes_by_game()
    step = (width + _GAP - _BETWEEN_GAMES * (len(games) - 1)) / len(MODES)
    x = (DESIGN_WIDTH - width) / 2
    for game, modes in games.items():
        yield Label(ui.box(x, top, step * len(modes) - _GAP, 28), game_title(game).upper(), TAG)
        for mode in modes:
            box, here = ui.box(x, top + 32, step - _GAP, 58), mode is chosen
            yield Button(mode.key, box, partial(choose, mode), mode_name(mode), primary=here)
            x += step
        x += _BETWEEN_GAMES
