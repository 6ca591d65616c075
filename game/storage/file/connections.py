"""The ways to open an SQLite file: to write, to look without touching, and as a lock."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from game.storage import schema

# SQLite quotes damaged bytes in some messages, which Python then fails to decode.
FAULTS = (OSError, sqlite3.Error, UnicodeDecodeError)

# Versions go up by one, so a later number than this comes from a spoilt header.
_LAST_VERSION = 99


class Damage(sqlite3.DatabaseError):
    """Of a kind that SQLite itself lets pass."""


def connect(path: Path | None, options: str = "", seconds: float = 1.0) -> sqlite3.Connection:
    """With no path, an empty database in memory."""
    connection = sqlite3.connect(
        _address(path, options),
        timeout=seconds,
        isolation_level=None,
        uri=True,
        check_same_thread=False,
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _address(path: Path | None, options: str) -> str:
    name = quote(os.fsencode(path), safe="") if path else ":memory:"
    return f"file:{name}?{options}"


def version_of(connection: sqlite3.Connection) -> int:
    """Raises `TooNew`, or `Damage` if no release could have written it."""
    [(version,)] = connection.execute("PRAGMA user_version").fetchall()
    if not 0 <= version <= _LAST_VERSION:
        raise Damage("the header is spoilt")
    return schema.version_of(connection)


def _whole_text(data: bytes) -> str:
    if data.endswith(bytes(8)):
        raise Damage("a long value has lost its last page")
    return data.decode(errors="replace")


def writer(path: Path, seconds: float) -> sqlite3.Connection:
    if path.exists() and not os.access(path, os.W_OK):
        # SQLite would make read-only journals, which stop saving even once the file is writable.
        raise PermissionError(errno.EACCES, "the file is read-only")
    connection = connect(path, seconds=seconds)
    connection.text_factory = _whole_text
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        # A commit reaches the system at once, which survives a kill, with no wait for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        # The log shrinks when it starts afresh, so its size tells how much is in it.
        connection.execute("PRAGMA journal_size_limit = 0")
        # On macOS, a plain fsync stops at the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        version_of(connection)
        schema.migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def reader(path: Path, with_log: bool = True) -> sqlite3.Connection:
    """It never folds the log into the file or deletes it, as a writer does on closing."""
    # A plain read-only connection would create a missing log, and balk at a rollback journal.
    with_log &= Path(f"{path}-wal").exists() and not Path(f"{path}-journal").exists()
    return connect(path, "mode=ro" if with_log else "immutable=1")


@contextmanager
def attached(connection: sqlite3.Connection, path: Path) -> Iterator[None]:
    """A file that nothing is writing to, for reading as `other`."""
    connection.execute("ATTACH ? AS other", (_address(path, "immutable=1"),))
    try:
        yield
    finally:
        with suppress(sqlite3.Error):  # a query that failed may still hold it
            connection.execute("DETACH other")


@contextmanager
def alone(path: Path, seconds: float) -> Iterator[None]:
    """Keep other copies of the game from creating, judging or replacing the file meanwhile."""
    # SQLite's lock works on every system, and ends with the process.
    with closing(connect(path.with_suffix(".lock"), seconds=seconds)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if "locked" in str(error):  # a lock file that is merely spoilt mustn't stop saving
                raise
        yield


def identity(path: Path) -> tuple[int, int] | None:
    """It changes when the file is replaced."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino
