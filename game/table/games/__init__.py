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


def shelves(also: Mode | None = None) -> dict[str, list[Mode]]:
    """The listed modes under their shelves' titles, and `also`, even if no list offers it."""
    found: dict[str, list[Mode]] = {}
    modes = dict.fromkeys([*MODES.values(), also] if also else MODES.values())
    for mode in sorted(modes, key=lambda mode: list(GAMES).index(mode.game)):
        found.setdefault(shelf_title(mode), []).append(mode)
    return found


def shelf_title(mode: Mode) -> str:
    return _(spec_for(mode).family) or game_title(mode.game)


def game_title(game: str) -> str:
    return _(GAME_SPECS[game].title)


def mode_name(mode: Mode) -> str:
    return _(spec_for(mode).title) or mode.name.title()


def mode_title(mode: Mode) -> str:
    """With its shelf's name."""
    return f"{shelf_title(mode)} · {mode_name(mode)}"


def daily_name(mode: Mode) -> str:
    """A daily deal has no levels, so it goes by its family's name."""
    return _(spec_for(mode).family) or mode_name(mode)


def daily_title(mode: Mode) -> str:
    return f"{game_title(mode.game)} · {daily_name(mode)}"
