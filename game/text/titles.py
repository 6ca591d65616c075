"""What the games and modes are called. Apart from their tables, which are slow to load."""

from game.rules import GAMES, MODES, Mode
from game.rules.haggle import Haggle
from game.text import N_, _

_GAMES = {"carpet": N_("Carpet"), "four-by-ten": N_("Four by Ten")}
_MODES = {
    "classic": N_("Classic"),
    "runner": N_("Runner"),
    "doormat": N_("Doormat"),
    "blockade": N_("Blockade"),
    "rush": N_("Rush"),
    "haggle": N_("Apprentice"),
    "haggle-2": N_("Apprentice II"),
    "haggle-3": N_("Apprentice III"),
    "traders": N_("Traders"),
    "paths": N_("Paths"),
    "sampler": N_("Sampler"),
    "tiles": N_("Tiles"),
    "blend": N_("Blend"),
    "jar": N_("Jar"),
    "mirrors": N_("Mirrors"),
    "hammer": N_("Hammer"),
    "swap": N_("Swap"),
    "steer": N_("Steer"),
    "turn": N_("Turn"),
    "comets": N_("Comets"),
}


def english_name(mode: Mode) -> str:
    return _MODES.get(mode.name, mode.name.title())


def english_family(mode: Mode) -> str:
    """The name of its shelf, where that isn't its game's."""
    return N_("Haggle") if mode.rules is Haggle else ""


def game_title(game: str) -> str:
    return _(_GAMES.get(game, GAMES[game]))


def mode_name(mode: Mode) -> str:
    return _(english_name(mode))


def shelf_title(mode: Mode) -> str:
    return _(english_family(mode)) or game_title(mode.game)


def mode_title(mode: Mode) -> str:
    """With its shelf's name."""
    return f"{shelf_title(mode)} · {mode_name(mode)}"


def daily_name(mode: Mode) -> str:
    """A daily deal has no levels, so it goes by its family's name."""
    return _(english_family(mode)) or mode_name(mode)


def daily_title(mode: Mode) -> str:
    return f"{game_title(mode.game)} · {daily_name(mode)}"


def shelves(also: Mode | None = None) -> dict[str, list[Mode]]:
    """The listed modes under their shelves' titles, and `also`, even if no list offers it."""
    found: dict[str, list[Mode]] = {}
    modes = dict.fromkeys([*MODES.values(), also] if also else MODES.values())
    for mode in sorted(modes, key=lambda mode: list(GAMES).index(mode.game)):
        found.setdefault(shelf_title(mode), []).append(mode)
    return found
