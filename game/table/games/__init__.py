"""The registry of games' specs. The games and modes themselves are in `rules/modes.py`."""

from dataclasses import replace

from game.rules import GAMES, MODES, Mode
from game.table.games import carpet, four_by_ten, haggle
from game.table.spec import TableSpec
from game.text import _

GAME_SPECS = {
    "carpet": carpet.GAME,
    "four-by-ten": replace(four_by_ten.GAME, modes={**four_by_ten.GAME.modes, **haggle.TABLES}),
}


def spec_for(mode: Mode) -> TableSpec:
    game = GAME_SPECS[mode.game]
    return game.modes.get(mode.name, game.table)


def modes_by_game() -> dict[str, list[Mode]]:
    return {game: [mode for mode in MODES.values() if mode.game == game] for game in GAMES}


def game_title(game: str) -> str:
    return _(GAME_SPECS[game].title)


def mode_name(mode: Mode) -> str:
    return _(spec_for(mode).title) or mode.name.title()


def mode_title(mode: Mode) -> str:
    """With its game's name."""
    return f"{game_title(mode.game)} · {mode_name(mode)}"
