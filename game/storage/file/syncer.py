"""The waiting for the disk, done in a thread so that no frame waits with it.

A move waits only if it falls within the one sync that starts the log afresh, or if the log has
passed `MOST_LOG_BYTES` or half of the disk's free space.
"""

import shutil
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.storage import schema
from game.storage.file import connections
from game.storage.file.connections import FAULTS

SYNC_SECONDS = 5.0  # the longest that a commit stays unsynced
LOG_BYTES = 256 * 1024  # a longer log is folded at once
MOST_LOG_BYTES = 4 * 1024 * 1024  # moves wait for a disk that has fallen this far behind


def start_log(connection: sqlite3.Connection) -> None:
    """The first write to a new or emptied log syncs its header, so that mustn't be a move."""
    connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")


class Syncer:
    """Folds the write-ahead log into the file, which syncs both, and starts the log afresh."""

    def __init__(self, path: Path, is_replaced: Callable[[], bool]) -> None:
        # Held for each commit. SQLite's own lock would take our thread for another copy.
        self.writing = threading.Lock()
        # Held for any use of the connection: two threads would read each other's errors.
        self._folding = threading.RLock()
        self._log = Path(f"{path}-wal")
        self._is_replaced = is_replaced
        self._connection = connections.writer(path, 0)
        self._changed = threading.Condition()
        self._due: float | None = None
        self._stopped = False
        self._thread = threading.Thread(target=self._run, name="sync", daemon=True)
        self._thread.start()

    def after_commit(self) -> None:
        with suppress(OSError):
            size = self._log.stat().st_size
            # Folding may need as much room as the log takes, so it can't wait for a full disk.
            if size > min(MOST_LOG_BYTES, shutil.disk_usage(self._log.parent).free // 2):
                with suppress(*FAULTS):
                    self.fold()
            elif size > LOG_BYTES:
                self.schedule(0)
        self.schedule(SYNC_SECONDS)

    def schedule(self, seconds: float) -> None:
        due = time.monotonic() + seconds
        with self._changed:
            if self._due is None or due < self._due:
                self._due = due
                self._changed.notify()

    def fold(self) -> None:
        """Return once the disk has every commit so far. Raises one of `FAULTS`."""
        with self._folding:
            # This is nearly all of the wait, and a passive checkpoint holds no commit up.
            busy, frames, folded = self._connection.execute("PRAGMA wal_checkpoint").fetchone()
            # Another program's reading can keep a checkpoint from syncing anything.
            level = "FULL" if busy or folded < frames else "NORMAL"
            self._connection.execute(f"PRAGMA synchronous = {level}")
            with self.writing:
                start_log(self._connection)

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify()
        self._thread.join()
        self._connection.close()

    def _run(self) -> None:
        while self._wait_until_due():
            try:
                if not self._is_replaced():
                    with self._folding:
                        connections.version_of(self._connection)
                        self.fold()
            except schema.TooNew:
                return
            except FAULTS:  # the commits are still in the log, and a lasting fault stops the next
                self.schedule(SYNC_SECONDS / 2)

    def _wait_until_due(self) -> bool:
        with self._changed:
            while not self._stopped:
                left = None if self._due is None else self._due - time.monotonic()
                if left is not None and left <= 0:
                    self._due = None
                    return True
                self._changed.wait(left)
        return False
