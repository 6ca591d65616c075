"""Telling a damaged database from a sound one, keeping it, and reading what is left of it."""

import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from game.storage import schema

_JOURNALS = ("-wal", "-shm", "-journal")
_MOST_TRIES = 20_000  # at reading on past unreadable rows


def connect(target: Path | str, timeout: float = 1.0) -> sqlite3.Connection:
    connection = sqlite3.connect(
        target, timeout=timeout, isolation_level=None, uri=isinstance(target, str)
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _read_only(path: Path, frozen: bool = False) -> sqlite3.Connection:
    """A reader never folds the journal into the file or deletes it, as a writer does on closing."""
    return connect(path.resolve().as_uri() + ("?immutable=1" if frozen else "?mode=ro"))


def is_damage(error: sqlite3.Error) -> bool:
    # Corruption is the bare class; a full, locked or read-only disk is an OperationalError.
    signs = ("no such table", "no such column", "has no column", "unsupported file format")
    return type(error) is sqlite3.DatabaseError or any(sign in str(error) for sign in signs)


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def inspect(path: Path) -> int | None:
    """The file's format version, 0 if there is none yet, or None if it is damaged."""
    has_log = _has_content(Path(f"{path}-wal"))
    if not _has_content(path):
        return None if has_log else 0  # SQLite would delete a log that has lost its file
    try:
        with closing(_read_only(path)) as connection:
            connection.execute("BEGIN")  # one view, even if another copy is creating the tables
            version = schema.version_of(connection)
            if version > schema.VERSION:
                return version
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    except sqlite3.Error as error:
        if is_damage(error):
            return None
        if Path(f"{path}-journal").exists():
            return 0  # killed while being created; only a writer can roll that back
        raise
    sound = names.issuperset(schema.TABLES) if version > 0 else version == 0 and not names
    return version if sound else None


def move_aside(path: Path) -> Path:
    """Rename a database and its journals, to a name that no file has yet."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"damaged-{stamp}-{number}{path.suffix}") for number in count(1))
    kept = next(name for name in names if not list(path.parent.glob(f"{name.name}*")))
    for ending in ("", *_JOURNALS):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    return kept


def salvage(source: Path, target: sqlite3.Connection) -> None:
    """Copy every row that can still be read."""
    # With the journal if possible. A read-only folder allows only the second way.
    for frozen in (False, True):
        with suppress(OSError, sqlite3.Error), closing(_read_only(source, frozen)) as reader:
            # Lets SQLite read a file that is shorter than its header says.
            reader.execute("PRAGMA writable_schema = ON")
            if schema.version_of(reader) <= schema.VERSION:
                with target:
                    target.execute("BEGIN")
                    for table in schema.TABLES:
                        _copy_rows(reader, target, table)
            return


def _copy_rows(reader: sqlite3.Connection, target: sqlite3.Connection, table: str) -> None:
    columns = [row[1] for row in target.execute(f"PRAGMA table_info({table})")]
    select = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid > ? ORDER BY rowid"
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
    last, limit = 0, ""
    for _ in range(_MOST_TRIES):
        try:
            before = last
            for rowid, *row in reader.execute(select + limit, (last,)):
                target.execute(insert, row)
                last = rowid
            if last == before:
                return
            limit = ""
        except sqlite3.DatabaseError:
            # Python reads a row ahead, so go singly near damage, and then step over it.
            last, limit = last + bool(limit), " LIMIT 1"
