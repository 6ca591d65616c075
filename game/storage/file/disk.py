"""The open database file. Its methods raise `TooNew` or one of `FAULTS`."""

import errno
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path

from game.storage.file import checks, connections, recovery
from game.storage.file.backups import Backups
from game.storage.file.connections import FAULTS
from game.storage.file.syncer import Syncer, start_log

Write = Callable[[sqlite3.Connection], object]


class Disk:
    """The open database file."""

    def __init__(self, path: Path, seconds: float, damaged: "Disk | None" = None) -> None:
        """Open the file, replacing it if it is damaged or is the one that `damaged` had open."""
        self._path = path
        self._patience = seconds
        self.kept: Path | None = None  # where the damaged file went, if it wasn't missing
        if not path.parent.is_dir() and path.parent.exists():
            raise NotADirectoryError(errno.ENOTDIR, "the data folder is a file")
        path.parent.mkdir(parents=True, exist_ok=True)
        recovery.refuse_newer(path)
        with connections.alone(path, seconds):
            if not recovery.is_sound(path) or (damaged and not damaged.is_replaced()):
                self.kept = recovery.replace(path)
            lacks_backup = recovery.lacks_backup(path)
            try:
                self.connection = connections.writer(path, seconds)
            except FAULTS as error:  # migrating reads pages that judging it didn't
                if self.kept or not checks.is_damage(error):
                    raise
                self.kept = recovery.replace(path)
                self.connection = connections.writer(path, seconds)
            self._identity = connections.identity(path)
            try:
                self._syncer = Syncer(path, self.is_replaced)
            except BaseException:
                self.connection.close()
                raise
        self.backups = Backups(path)
        if self.kept or lacks_backup:
            self.backups.note_change()

    def is_replaced(self) -> bool:
        """Whether the file has been moved or deleted, so that writing to it would be in vain."""
        return connections.identity(self._path) != self._identity

    def wait_for_locks(self, seconds: float) -> None:
        if seconds != self._patience:
            self.connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")
            self._patience = seconds

    def commit(self, changes: Iterable[Write]) -> None:
        """All or nothing, and with no wait for the disk."""
        before = self.connection.total_changes
        try:
            with self._syncer.writing, self.connection:
                self.connection.execute("BEGIN IMMEDIATE")
                connections.version_of(self.connection)  # a newer release may be running too
                for change in changes:
                    change(self.connection)
        except sqlite3.OperationalError:
            self._syncer.schedule(0)  # folding the log may make room for the next try
            raise
        self._syncer.after_commit()
        if self.connection.total_changes != before:
            self.backups.note_change()

    def open_log(self) -> None:
        """Wait for the disk once, so that the first move needn't. It also proves it writable."""
        self.connection.execute("PRAGMA synchronous = FULL")
        try:
            self.commit([start_log])
        finally:
            self.connection.execute("PRAGMA synchronous = NORMAL")

    def second_connection(self, seconds: float) -> sqlite3.Connection:
        """For another thread."""
        return connections.writer(self._path, seconds)

    def close(self) -> None:
        self.backups.stop()
        self._syncer.stop()
        self.connection.close()

    def abandon(self) -> None:
        """Close without folding the log into a file that is damaged or no longer ours."""
        self.backups.stop()
        self._syncer.stop()
        # Only the last connection to close does that, and a reader can't.
        with suppress(*FAULTS), closing(connections.reader(self._path)) as reader:
            reader.execute("PRAGMA user_version")
            self.connection.close()
        self.connection.close()
