"""Judging the file at launch, and putting a mended one in a damaged one's place."""

import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from game.storage import schema
from game.storage.file import backups, checks, salvage
from game.storage.file.connections import FAULTS, connect, reader, version_of
from game.storage.file.mending import mended

_JOURNALS = ("-wal", "-shm", "-journal")
_SMALLEST_PAGE = 512
_WRITE_VERSION = 18  # in the header. Above 2, SQLite takes the file for a read-only one


def refuse_newer(path: Path) -> None:
    """Raises `TooNew`, having touched nothing and created nothing."""
    if _size(path):
        with suppress(*FAULTS), closing(reader(path, with_log=False)) as connection:
            version_of(connection)


def is_sound(path: Path) -> bool:
    """Whether the file is yet to be made, or has all that its version should. Raises `TooNew`."""
    if _size(path) < _SMALLEST_PAGE:
        # SQLite would write over a stub, and delete a log that has lost its file.
        has_traces = _size(path) or _size(Path(f"{path}-wal")) or _half_replaced(path)
        return not (has_traces or backups.newest_sound(path.parent))
    with path.open("rb") as file:
        write_version = file.read(_SMALLEST_PAGE)[_WRITE_VERSION]
    try:
        with closing(reader(path)) as connection:
            if version_of(connection) == 0 and not checks.parts(connection):
                return not backups.newest_sound(path.parent)
            return checks.has_its_parts(connection) and write_version <= 2
    except FAULTS as error:
        if checks.is_damage(error):
            return False
        raise


def lacks_backup(path: Path) -> bool:
    """Whether an earlier run may have left changes that no backup has: a kill leaves the log."""
    was_killed = _size(Path(f"{path}-wal"))
    return bool(was_killed or (_size(path) and not backups.newest_first(path.parent)))


def replace(path: Path) -> Path:
    """Put a mended file in a damaged one's place, and return where that one is kept."""
    # The new file is finished first, so that after a full disk or a kill the next try can go on.
    fresh = _half_replaced(path) or _prepare(path)
    kept = fresh.with_suffix(path.suffix)
    for ending in ("", *_JOURNALS):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    fresh.rename(path)
    return kept


def stand_in(path: Path | None) -> sqlite3.Connection:
    """A database in memory, with all that can still be read."""
    if path:
        with suppress(schema.TooNew):
            with suppress(*FAULTS):
                return mended(path)
            return salvage.salvage(path).connection
    return salvage.empty()


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _half_replaced(path: Path) -> Path | None:
    return None if path.exists() else next(path.parent.glob("damaged-*.new"), None)


def _prepare(path: Path) -> Path:
    """Write the replacement, under a name that the damaged file can share and no other has."""
    for unfinished in path.parent.glob("damaged-*.new*"):
        unfinished.unlink()
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"damaged-{stamp}-{number}.new") for number in count(1))
    fresh = next(name for name in names if not list(path.parent.glob(f"{name.stem}.*")))
    unfinished = fresh.with_suffix(".new-part")
    try:
        with closing(mended(path)) as saved, closing(connect(unfinished)) as target:
            saved.backup(target)
        return unfinished.replace(fresh)
    finally:
        unfinished.unlink(missing_ok=True)
