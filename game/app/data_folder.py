"""Where the system keeps a program's data."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from game.app.console import PROGRAM


def usual_folder() -> Path | None:
    """None for an account that has no home."""
    if sys.platform == "darwin":
        os.environ.pop("XDG_DATA_HOME", None)  # platformdirs would follow it away from the saves
    try:
        folder = user_data_path(PROGRAM, appauthor=False, roaming=True)
    except (OSError, RuntimeError):
        return None
    with suppress(OSError):  # the store tells the player
        folder.mkdir(parents=True, exist_ok=True)
    # The Microsoft Store's Python is given a private folder, which shows only once it is made.
    return Path(os.path.realpath(folder))
