"""The connection, and what happens when the disk lets us down. No method raises."""

import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.storage import recovery, schema

FILE_NAME = "night-bazaar.sqlite3"
CANT_SAVE = "Can’t save ({}). You can play on, but new progress may be lost."
TOO_NEW = "Your saved games are from a newer Night Bazaar, so they are left as they are. This version can’t save."  # noqa: E501
DAMAGED = "Your saved data was damaged. What could be read is back, and the file is kept as {}."

PATIENT_MS = 3000  # for another copy's lock, at launch and exit
BRIEF_MS = 50  # the same in play

Write = Callable[[sqlite3.Connection], object]


class Database:
    def __init__(self, folder: Path | None) -> None:
        self.notices: list[str] = []  # for the player; whoever shows them takes them
        self._path = folder / FILE_NAME if folder else None
        self._pending: dict[Hashable, Write] = {}
        self._failing = False
        self._repaired = False
        self._connection = self._open()

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            return self.read(query, *values) if self._repair(error) else []

    def write(self, subject: Hashable, change: Write) -> None:
        """Make a change, or hold it for the next try. It replaces a held one of its subject."""
        self._pending.pop(subject, None)
        self._pending[subject] = change
        self._flush()

    def sync(self) -> None:
        """Make what is saved survive a power cut. It waits for the disk: call it in a lull."""
        self._flush()
        with suppress(sqlite3.Error):
            self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        self._wait_for_locks(PATIENT_MS)
        self._flush()
        self._connection.close()

    def _flush(self) -> None:
        try:
            for subject, change in list(self._pending.items()):
                change(self._connection)
                del self._pending[subject]
        except sqlite3.Error as error:
            if self._repair(error):
                self._flush()
            elif not self._failing:
                self._failing = True
                self._wait_for_locks(0)
                self.notices.append(CANT_SAVE.format(error))
        else:
            if self._failing:
                self._failing = False
                self._wait_for_locks(BRIEF_MS)
                self.notices.append("Saving works again, and nothing was lost.")

    def _wait_for_locks(self, ms: int) -> None:
        with suppress(sqlite3.Error):
            self._connection.execute(f"PRAGMA busy_timeout = {ms}")

    def _repair(self, error: sqlite3.Error) -> bool:
        """Damage deep in the file shows only when a query reaches it."""
        if self._repaired or not recovery.is_damage(error):
            return False
        self._repaired = True
        self._connection.close()
        self._connection = self._open(damaged=True)
        return True

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        if self._path is None:
            return self._in_memory(CANT_SAVE.format("there is no folder for saved data"))
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            version = None if damaged else recovery.inspect(self._path)
            if version is None:
                return self._start_afresh(self._path)
            return self._in_memory(TOO_NEW) if version > schema.VERSION else _connect(self._path)
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            return self._in_memory(CANT_SAVE.format(reason), copy_of=self._path)

    def _start_afresh(self, path: Path) -> sqlite3.Connection:
        kept = recovery.move_aside(path)
        connection = _connect(path)
        recovery.salvage(kept, connection)
        self.notices.append(DAMAGED.format(kept.name))
        return connection

    def _in_memory(self, notice: str, copy_of: Path | None = None) -> sqlite3.Connection:
        self.notices.append(notice)
        connection = recovery.connect(":memory:")
        schema.migrate(connection)
        if copy_of:
            recovery.salvage(copy_of, connection)
        return connection


def _connect(path: Path) -> sqlite3.Connection:
    connection = recovery.connect(path, timeout=PATIENT_MS / 1000)
    try:
        _use_write_ahead_log(connection)
        # A commit reaches the system at once, which survives a kill, with no wait for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        schema.migrate(connection)
        connection.execute(f"PRAGMA busy_timeout = {BRIEF_MS}")
    except sqlite3.Error:
        with closing(connection):
            raise
    return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # SQLite doesn't wait for this lock, which two copies starting together can meet.
    for tries_left in reversed(range(20)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not tries_left or "locked" not in str(error):
                raise
            time.sleep(0.02)
