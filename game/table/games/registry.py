"""The registry of games' specs. The games and modes themselves are in `rules/modes.py`."""

from dataclasses import replace

from game.rules import Mode
from game.table.games import carpet, four_by_ten, haggle
from game.table.spec import TableSpec

GAME_SPECS = {
    "carpet": carpet.GAME,
    "four-by-ten": replace(four_by_ten.GAME, modes={**four_by_ten.GAME.modes, **haggle.TABLES}),
}


def spec_for(mode: Mode) -> TableSpec:
    game = GAME_SPECS[mode.game]
    return game.modes.get(mode.name, game.table)
