"""A few rolling copies of the database, each checked before it takes an older one's place.

One is made a minute after a run's first change, then at most every ten minutes, and at quitting. On
a nearly full disk, the older ones give way to saving.
"""

import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from game.storage.file import checks, connections
from game.storage.file.connections import FAULTS, connect, reader
from game.storage.file.syncer import MOST_LOG_BYTES
from game.storage.schema import TooNew

KEPT = 3
FIRST_SECONDS, LATER_SECONDS = 60.0, 600.0  # from a change to its backup


def newest_first(folder: Path) -> list[Path]:
    """They are numbered, so that the clock has no say."""
    found = (path for path in folder.glob("backup-*.sqlite3") if _number(path))
    return sorted(found, key=_number, reverse=True)


def newest_sound(folder: Path) -> Path | None:
    for path in newest_first(folder):
        with suppress(TooNew, *FAULTS), closing(reader(path)) as backup:
            checks.verify(backup)
            return path
    return None


def copy(source: sqlite3.Connection, path: Path, durable: bool = True) -> None:
    """A checked copy, as of one moment. Raises `TooNew` or one of `FAULTS`."""
    with closing(connect(path)) as target:
        target.execute("PRAGMA journal_mode = OFF")
        target.execute("PRAGMA fullfsync = ON" if durable else "PRAGMA synchronous = OFF")
        source.backup(target)
    with closing(reader(path)) as made:
        checks.verify(made)


def give_way(folder: Path) -> bool:
    """Delete the oldest, unless it is the only one. Returns whether that made any room."""
    with suppress(OSError):
        for oldest in newest_first(folder)[1:][-1:]:
            oldest.unlink()
            return True
    return False


class Backups:
    """Backs a file up in a thread, a while after it changes."""

    def __init__(self, path: Path) -> None:
        self._path, self._folder = path, path.parent
        self._is_due = False
        self._seconds = FIRST_SECONDS
        self._timer: threading.Timer | None = None
        self._working = threading.Lock()
        self.found_damage = False

    def note_change(self) -> None:
        self._is_due = True
        if not (self._timer and self._timer.is_alive()):
            self._timer = threading.Timer(self._seconds, self.catch_up)
            self._timer.daemon, self._seconds = True, LATER_SECONDS
            self._timer.start()

    def catch_up(self) -> None:
        """Back up now, if anything has changed. A failure leaves the older ones as they were."""
        with self._working:
            if self._is_due:
                self._is_due = False
                try:
                    # Another copy of the game may be at it too.
                    with connections.alone(self._folder / "backup", seconds=3):
                        self._roll()
                except (TooNew, *FAULTS) as error:
                    self._is_due = True
                    self.found_damage |= checks.is_damage(error)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()

    def _roll(self) -> None:
        fresh = self._folder / "backup.new"
        fresh.unlink(missing_ok=True)
        with closing(reader(self._path)) as source:
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            [(size,)] = source.execute(query)
            # It must leave room for the log, and for mending the file.
            while shutil.disk_usage(self._folder).free < 2 * size + MOST_LOG_BYTES:
                if not give_way(self._folder):
                    return
            try:
                copy(source, fresh)
                older = newest_first(self._folder)
                number = _number(older[0]) + 1 if older else 1
                fresh.replace(self._folder / f"backup-{number}.sqlite3")
            finally:
                fresh.unlink(missing_ok=True)
        for path in older[KEPT - 1 :]:
            path.unlink()


def _number(path: Path) -> int:
    digits = path.stem.removeprefix("backup-")
    return int(digits) if digits.isdecimal() else 0
