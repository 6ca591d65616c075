"""What the player is told of a failure, its log, and word of it at the next launch."""

import json
import os
import platform
import re
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.text import _

_UNANNOUNCED = "last-error.txt"  # holds the log's path until the player has been told
_NO_MEMORY = re.compile("out of memory|can't start new thread", re.IGNORECASE)


def write_log(folder: Path | None, error: Exception, game: dict[str, object]) -> str:
    """Returns where the log is."""
    pygame = getattr(sys.modules.get("pygame"), "__version__", "not loaded")
    report = (
        f"Night Bazaar {__version__}, pygame-ce {pygame},"
        f" Python {platform.python_version()}, {platform.platform()}\n"
        f"{json.dumps(game)}\n\n{''.join(traceback.format_exception(error))}"
    )
    prefix = time.strftime("night-bazaar-error-%Y%m%d-%H%M%S-")
    for place in (folder, None):  # then the system's temporary folder
        try:
            handle, path = tempfile.mkstemp(".log", prefix, place and place.absolute())
            with open(handle, "w", encoding="utf-8", errors="replace") as log:
                log.write(report)
        except OSError:
            continue
        path = os.path.realpath(path)  # where Explorer finds it, if Python came from the Store
        if folder:
            with suppress(OSError):
                (folder / _UNANNOUNCED).write_text(path, encoding="utf-8", errors="replace")
        return path
    with suppress(OSError):
        print(report, file=sys.stderr)
    return "the lines above"


def cant_start(error: Exception, log: str) -> str:
    return _("the game can't start ({error}). The details are in {path}", error=error, path=log)


def no_window(error: Exception) -> str:
    return _("can't open a window ({error}). The game needs a graphical desktop.", error=error)


def last_words(error: Exception, saved: bool, log: str) -> str:
    from game.ui.art import BadSprite

    if isinstance(error, MemoryError) or _NO_MEMORY.search(str(error)):
        if saved:
            return _("the memory ran out, but your game is saved. Close some other programs.")
        return _("the memory ran out. Close some other programs.")
    if isinstance(error, BadSprite):
        return _("{error}. Install the game again.", error=error)
    if saved:
        return _(
            "something went wrong, but your game is saved. The details are in {path}", path=log
        )
    return _("something went wrong. The details are in {path}", path=log)


def notice(folder: Path | None) -> str:
    """For a player who started the game with no terminal to read the message in."""
    if folder is None:
        return ""
    try:
        path = (folder / _UNANNOUNCED).read_text(encoding="utf-8", errors="replace")
        (folder / _UNANNOUNCED).unlink()
    except OSError:
        return ""
    return _(
        "The last run ended with an error, but your game is saved. Its log is {path}",
        path=path[:300],
    )
