"""The open database file. Its methods raise `TooNew` or one of `FAULTS`."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path

from game.storage import connections, recovery, schema
from game.storage.connections import FAULTS

Write = Callable[[sqlite3.Connection], object]

_COMMITS_BEFORE_CHECKPOINT = 200  # about 3 MB of log


class Disk:
    def __init__(self, path: Path, seconds: float, damaged: "Disk | None" = None) -> None:
        """Open the file, replacing it if it is damaged or is the one that `damaged` had open."""
        self._path = path
        self._commits = 0
        self._patience = seconds
        self.kept: Path | None = None  # where the damaged file went
        if not path.parent.is_dir() and path.parent.exists():
            raise NotADirectoryError(0, "the data folder is a file")
        path.parent.mkdir(parents=True, exist_ok=True)
        recovery.refuse_newer(path)
        with connections.alone(path, seconds):
            if not recovery.is_sound(path) or (damaged and not damaged.is_replaced()):
                self.kept = recovery.replace(path)
            self.connection = connections.writer(path, seconds)
            self._identity = connections.identity(path)

    def is_replaced(self) -> bool:
        """Whether the file has been moved or deleted, so that writing to it would be in vain."""
        return connections.identity(self._path) != self._identity

    def wait_for_locks(self, seconds: float) -> None:
        if seconds != self._patience:
            self.connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")
            self._patience = seconds

    def commit(self, changes: Iterable[Write]) -> None:
        """All or nothing, and with no wait for the disk."""
        self._commits += 1
        with self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            schema.version_of(self.connection)  # a newer release may be running beside this one
            for change in changes:
                change(self.connection)

    def sync(self) -> None:
        """Wait until the disk has every commit."""
        if self._commits > _COMMITS_BEFORE_CHECKPOINT:
            self._commits = 0
            self.connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
        # The first write to a new or emptied log waits for the disk, so that mustn't be a move.
        mark = f"PRAGMA application_id = {schema.APPLICATION_ID}"
        self.connection.execute("PRAGMA synchronous = FULL")
        try:
            self.commit([lambda connection: connection.execute(mark)])
        finally:
            self.connection.execute("PRAGMA synchronous = NORMAL")

    def abandon(self) -> None:
        """Close without folding the log into a file that is damaged or no longer ours."""
        # Only the last connection to close does that, and a reader can't.
        with suppress(*FAULTS), closing(connections.reader(self._path)) as reader:
            reader.execute("PRAGMA user_version")
            self.connection.close()
        self.connection.close()
