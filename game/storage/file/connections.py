"""The ways to open an SQLite file: to write, to look without touching, and as a lock."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from game.storage import schema

# SQLite quotes damaged bytes in some messages, which Python then fails to decode.
FAULTS = (OSError, sqlite3.Error, UnicodeDecodeError)


def connect(path: Path | None, options: str = "", seconds: float = 1.0) -> sqlite3.Connection:
    """With no path, an empty database in memory."""
    name = quote(os.fsencode(path), safe="") if path else ":memory:"
    connection = sqlite3.connect(
        f"file:{name}?{options}",
        timeout=seconds,
        isolation_level=None,
        uri=True,
        check_same_thread=False,
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def writer(path: Path, seconds: float) -> sqlite3.Connection:
    if path.exists() and not os.access(path, os.W_OK):
        # SQLite would make read-only journals, which stop saving even once the file is writable.
        raise PermissionError(errno.EACCES, "the file is read-only")
    connection = connect(path, seconds=seconds)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        # A commit reaches the system at once, which survives a kill, with no wait for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        # The log shrinks when it starts afresh, so its size tells how much is in it.
        connection.execute("PRAGMA journal_size_limit = 0")
        # On macOS, a plain fsync stops at the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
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
