"""A row of buttons, one for each mode, under the games' names."""

from collections.abc import Callable, Iterator
from functools import partial

from game.rules import Mode
from game.table.games import game_title, mode_name, modes_by_game
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.theme import BUTTON, DESIGN_WIDTH, TAG
from game.ui.widgets import Label, Widget

_ROW = 96
_GAP, _BETWEEN_GAMES, _PADDING = 8, 32, 48


def mode_tabs(
    ui: UiContext,
    top: float,
    width: float,
    chosen: Mode,
    choose: Callable[[Mode], None],
    stacked: bool = False,
) -> Iterator[Widget]:
    """One row, or `stacked`, a row for each game. A row is 96 units tall."""
    games = modes_by_game()
    for row in [{game: modes} for game, modes in games.items()] if stacked else [games]:
        needs = {
            mode: ui.text.width(mode_name(mode), BUTTON) / ui.unit + _PADDING
            for modes in row.values()
            for mode in modes
        }
        scale = (width + _GAP - _BETWEEN_GAMES * (len(row) - 1)) / sum(needs.values())
        x = (DESIGN_WIDTH - width) / 2
        for game, modes in row.items():
            across = scale * sum(map(needs.__getitem__, modes)) - _GAP
            yield Label(ui.box(x, top, across, 28), game_title(game).upper(), TAG)
            for mode in modes:
                box = ui.box(x, top + 32, needs[mode] * scale - _GAP, 58)
                lit = mode is chosen
                yield Button(mode.key, box, partial(choose, mode), mode_name(mode), primary=lit)
                x += needs[mode] * scale
            x += _BETWEEN_GAMES
        top += _ROW
