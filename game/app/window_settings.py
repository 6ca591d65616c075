"""A look at the few settings that open the window, for which the store is too slow to load."""

import json
import os
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import quote

from game.engine.desktop.placement import Placement

_DEFAULTS = {"language": "", "fullscreen": True} | {
    f"window_{name}": value for name, value in asdict(Placement()).items()
}
_FARTHEST = 16384


def peek(folder: Path | None) -> dict[str, Any] | None:
    """It changes nothing. None if anything is amiss, which only the store can put right."""
    if folder is None:
        return None
    try:
        stored = {name: json.loads(text) for name, text in _rows(folder) if name in _DEFAULTS}
    except (OSError, sqlite3.Error, ValueError, TypeError, RecursionError):
        return None
    return _DEFAULTS | stored if all(map(_is_plain, stored, stored.values())) else None


def _rows(folder: Path) -> list[tuple[str, str]]:
    path = folder.absolute() / "night-bazaar.sqlite3"
    if not (path.exists() or any(folder.glob("backup-*"))):
        return []
    if not path.stat().st_size:  # even to read it, SQLite would delete its log
        raise ValueError("the file is empty")
    # The latest settings may be in the log, but asking for one that isn't there would create it.
    access = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    address = f"file:{quote(os.fsencode(path), safe='')}?{access}"
    with closing(sqlite3.connect(address, timeout=0, uri=True)) as connection:
        return connection.execute("SELECT name, value FROM settings").fetchall()


def _is_plain(name: str, value: object) -> bool:
    if isinstance(value, str) and not value.isprintable():
        return False
    if isinstance(value, int) and abs(value) > _FARTHEST:
        return False
    return type(value) is type(_DEFAULTS[name])
