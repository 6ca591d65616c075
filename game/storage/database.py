"""Reads and writes that never raise: when the disk lets us down, memory stands in for it."""

import errno
import sqlite3
from collections.abc import Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from game.storage.file import backups, checks, recovery
from game.storage.file.connections import FAULTS, Damage, connect
from game.storage.file.disk import Disk, Write
from game.storage.notices import (
    DAMAGED,
    DISK_FULL,
    MISSING,
    SAVING_AGAIN,
    TOO_NEW,
    Notice,
    cant_save,
)
from game.storage.schema import TooNew

FILE_NAME = "night-bazaar.sqlite3"

PATIENT_SECONDS = 3.0  # for another copy's lock, at launch and exit
BRIEF_SECONDS = 0.25  # the same in play, until it has once been in vain
LENT_SECONDS = 10.0  # the same for an import, behind its progress bar


class Database:
    """Reads and writes that never fail: without a disk, they go to a copy in memory."""

    def __init__(self, folder: Path | None) -> None:
        self.notices: list[Notice] = []  # for the player, until they are taken
        self._path = folder.absolute() / FILE_NAME if folder else None
        self._disk: Disk | None = None
        self._damaged: Disk | None = None  # closed, and its file yet to be replaced
        self._repaired = False  # once a run, or a failing disk would fill up with kept files
        self._stand_in: sqlite3.Connection | None = None
        self._pending: dict[Hashable, Write] = {}  # in the stand-in, but not on disk
        self._is_lent = False
        self.is_too_new = False
        self.repairs = 0  # how many times a mended file has been put in place
        self._flush(PATIENT_SECONDS, sync=True)

    @property
    def saving(self) -> bool:
        """Whether changes are reaching the disk."""
        return self._stand_in is None

    def take_notices(self) -> list[str]:
        """What the player is yet to be told, in their language."""
        taken, self.notices[:] = self.notices[:], []
        return [notice.translated() for notice in taken]

    def read(self, query: str, *values: object, **named: object) -> list[Any]:
        connection = self._stand_in or (self._disk and self._disk.connection)
        try:
            return connection.execute(query, named or values).fetchall() if connection else []
        except FAULTS as error:
            if not self.mend(error):
                return []
        return self.read(query, *values, **named)

    def write(self, subject: Hashable, change: Write) -> None:
        """Make a change, which may be run again later. It replaces a held one of its subject."""
        self._pending.pop(subject, None)
        self._pending[subject] = change
        if self._stand_in:
            with suppress(*FAULTS):
                change(self._stand_in)
        if self._disk:  # opening it again is too slow to try at every move
            self._flush(BRIEF_SECONDS if self.saving else 0)

    def execute(self, subject: Hashable, query: str, *values: object) -> None:
        """Write one statement."""
        self.write(subject, lambda connection: connection.execute(query, values))

    def sync(self) -> None:
        """Try the disk again if saving has stopped. It may wait, so call it in a lull."""
        if not self._damaged:  # a repair that has failed is slow to fail again
            self._flush(BRIEF_SECONDS if self.saving else 0, sync=True)

    @contextmanager
    def lent(self) -> Iterator[sqlite3.Connection]:
        """A connection for another thread's long work, while changes here wait their turn.

        If nothing is being saved, it is to a copy of the stand-in. Raises one of `FAULTS`.
        """
        disk = self._disk if self.saving else None
        if disk:
            connection = disk.second_connection(LENT_SECONDS)
        else:
            connection = connect(None)
            if self._stand_in:
                self._stand_in.backup(connection)
        self._is_lent = True
        try:
            with closing(connection):
                yield connection
        finally:
            self._is_lent = False
            if self._pending:
                self._flush(BRIEF_SECONDS)

    def note_change(self) -> None:
        """One that was made through a lent connection."""
        if self._disk:
            self._disk.backups.note_change()

    def mend(self, error: Exception) -> bool:
        """Replace the file, if the error shows it to be damaged. Returns whether it did so."""
        if not self._drop_if_damaged(error):
            return False
        self._flush(PATIENT_SECONDS)
        return True

    def close(self) -> None:
        if self._pending:
            self._flush(PATIENT_SECONDS)
        self._back_up()
        for opened in (self._disk, self._stand_in):
            if opened:
                opened.close()
        self._path = self._disk = None

    def _back_up(self) -> None:
        if self._disk and not self._disk.is_replaced():
            self._disk.backups.catch_up()
            if self._disk.backups.found_damage and self.mend(Damage()):
                self._back_up()

    def _flush(self, seconds: float, sync: bool = False) -> None:
        if self._is_lent:
            return
        if self._disk and self._disk.backups.found_damage:
            self._drop_if_damaged(Damage())
        try:
            disk = self._open(seconds)
            disk.wait_for_locks(seconds)
            if self._pending:
                disk.commit(self._pending.values())
                self._pending.clear()
            if sync:
                disk.open_log()
        except TooNew:
            self.is_too_new = True
            self._drop()
            self._fall_back(Notice(TOO_NEW))
        except FAULTS as error:
            if self._drop_if_damaged(error):
                self._flush(PATIENT_SECONDS, sync)
            elif (
                self._path and cant_save(error) == DISK_FULL and backups.give_way(self._path.parent)
            ):
                self._flush(seconds, sync)
            else:
                self._fall_back(cant_save(error))
        else:
            self.is_too_new = False
            if self._stand_in:
                self._stand_in.close()
                self._stand_in = None
                self.notices.append(Notice(SAVING_AGAIN))

    def _open(self, seconds: float) -> Disk:
        if self._path is None:
            raise FileNotFoundError(errno.ENOENT, "there is no folder for saved data")
        if self._disk and self._disk.is_replaced():
            self._drop()
        if self._disk is None:
            self._disk, self._damaged = Disk(self._path, seconds, self._damaged), None
            if kept := self._disk.kept:
                self.repairs += 1
                was_there = any(kept.parent.glob(f"{kept.name}*"))
                self.notices.append(
                    Notice(DAMAGED, file=kept.name) if was_there else Notice(MISSING)
                )
        return self._disk

    def _drop(self) -> None:
        if self._disk:
            self._disk.abandon()
            self._disk = None

    def _drop_if_damaged(self, error: Exception) -> bool:
        """Damage deep in the file shows only when a query reaches it."""
        if self._repaired or self._is_lent or not (self._disk and checks.is_damage(error)):
            return False
        self._repaired = True
        self._damaged = self._disk
        self._drop()
        return True

    def _fall_back(self, notice: Notice) -> None:
        if self._stand_in:
            return
        self.notices.append(notice)
        self._stand_in = self._quick_copy() or recovery.stand_in(self._path)
        for change in self._pending.values():
            with suppress(*FAULTS):
                change(self._stand_in)

    def _quick_copy(self) -> sqlite3.Connection | None:
        if self._disk:
            with suppress(*FAULTS):
                copy = connect(None)
                self._disk.connection.backup(copy)
                return copy
        return None
