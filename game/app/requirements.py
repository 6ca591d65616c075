"""Whether the packages in requirements.txt are installed."""

import os
from importlib.util import find_spec

MODULES = {
    "pygame-ce": "pygame",
    "platformdirs": "platformdirs",
    "fontpkg-dm-serif-display": "fontpkg_dm_serif_display",
    "fontpkg-barlow-condensed": "fontpkg_barlow_condensed",
}
OLDEST_PYGAME = (2, 5, 8)
_ADVICE = "Install the requirements with the command in README.md."


def what_is_missing() -> str:
    """One line for the player, or nothing."""
    for package, module in MODULES.items():
        if not find_spec(module):
            return f"{package} is missing. {_ADVICE}"
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    if not getattr(pygame, "IS_CE", False) or pygame.version.vernum < OLDEST_PYGAME:
        return f"pygame-ce {'.'.join(map(str, OLDEST_PYGAME))} or later is missing. {_ADVICE}"
    return ""
