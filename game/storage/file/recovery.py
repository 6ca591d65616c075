"""Telling a damaged database from a sound one, keeping it, and reading what is left of it."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from game.storage import schema
from game.storage.file.connections import FAULTS, connect, reader

_JOURNALS = ("-wal", "-shm", "-journal")
_SMALLEST_PAGE = 512
_MOST_MISSES = 5000  # in a row; with their growing stride, they cross 125,000 unreadable rows


def is_damage(error: Exception) -> bool:
    # Corruption is the bare class; a full, locked or read-only disk is an OperationalError.
    kinds = (sqlite3.DatabaseError, sqlite3.IntegrityError, sqlite3.DataError, UnicodeDecodeError)
    signs = "no such (table|column|index)|no query solution|has no column|unsupported file format"
    return type(error) in kinds or bool(re.search(signs, str(error)))


def refuse_newer(path: Path) -> None:
    """Raises `TooNew`, having touched nothing and created nothing."""
    if _size(path):
        with suppress(*FAULTS), closing(reader(path, with_log=False)) as connection:
            schema.version_of(connection)


def is_sound(path: Path) -> bool:
    """Whether the file is yet to be made, or has all that its version should. Raises `TooNew`."""
    if _size(path) < _SMALLEST_PAGE:
        # SQLite would write over a stub, and delete a log that has lost its file.
        return not (_size(path) or _size(Path(f"{path}-wal")) or _half_replaced(path))
    try:
        with closing(reader(path)) as connection, closing(connect(None)) as model:
            version = schema.version_of(connection)
            if version < 1:
                return version == 0 and not _parts(connection)
            schema.migrate(model, version)
            return _parts(connection) >= _parts(model)
    except FAULTS as error:
        if is_damage(error):
            return False
        raise


def replace(path: Path) -> Path:
    """Put what can be read in a damaged file's place, and return where that file is kept."""
    # The new file is finished first, so that after a full disk or a kill the next try can go on.
    fresh = _half_replaced(path) or _prepare(path)
    kept = fresh.with_suffix(path.suffix)
    for ending in ("", *_JOURNALS):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    fresh.rename(path)
    return kept


def salvage(path: Path | None) -> sqlite3.Connection:
    """A database in memory, with every row that can still be read."""
    for with_log in (True, False):  # a read-only folder may allow only the second way
        with suppress(schema.TooNew, *FAULTS):
            if path and _size(path):
                with closing(reader(path, with_log)) as source:
                    return _copy(source)
    empty = connect(None)
    schema.migrate(empty)
    return empty


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _parts(connection: sqlite3.Connection) -> set[str]:
    return set(schema.names(connection, "index")) | {
        f"{table}.{column}"
        for table in schema.names(connection, "table")
        for column in schema.columns(connection, table)
    }


def _half_replaced(path: Path) -> Path | None:
    return None if path.exists() else next(path.parent.glob("damaged-*.new"), None)


def _prepare(path: Path) -> Path:
    """Write the replacement, under a name that the damaged file can share and no other has."""
    for unfinished in path.parent.glob("damaged-*.new*"):
        unfinished.unlink()
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"damaged-{stamp}-{number}.new") for number in count(1))
    fresh = next(name for name in names if not list(path.parent.glob(f"{name.stem}.*")))
    try:
        with closing(salvage(path)) as saved, closing(connect(fresh)) as target:
            saved.backup(target)
    except FAULTS:
        fresh.unlink(missing_ok=True)
        raise
    return fresh


def _copy(source: sqlite3.Connection) -> sqlite3.Connection:
    # Lets SQLite read a file that is shorter than its header says.
    source.execute("PRAGMA writable_schema = ON")
    version = max(1, schema.version_of(source))
    target = connect(None)
    schema.migrate(target, version)
    for table in schema.names(target, "table"):
        present = schema.columns(source, table)
        columns = ["rowid", *(name for name in schema.columns(target, table) if name in present)]
        listed, blanks = ", ".join(columns), ", ".join("?" * len(columns))
        rows = _readable_rows(source, f"SELECT {listed} FROM {table}") if columns[1:] else ()
        target.executemany(f"INSERT OR IGNORE INTO {table} ({listed}) VALUES ({blanks})", rows)
    schema.migrate(target)
    target.execute("DELETE FROM feats_read")  # so that any feats that were lost are read again
    return target


def _readable_rows(source: sqlite3.Connection, select: str) -> Iterator[tuple[object, ...]]:
    last = misses = 0
    while misses < _MOST_MISSES:
        before = last
        # Python may read a row ahead, so go singly near damage, and then step over it.
        query = f"{select} WHERE rowid > ? ORDER BY rowid LIMIT {1 if misses else -1}"
        try:
            for row in source.execute(query, (last,)):
                yield row
                last = max(last, row[0])
        except FAULTS:
            last += (misses + 99) // 100
            misses += 1
        else:
            if last == before:
                return
            misses = 0
