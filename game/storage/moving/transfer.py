"""Export and import, as work whose steps never wait. Closing one midway changes nothing."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import TypeVar

from game.storage import Store, merge, notices
from game.storage.database import Database
from game.storage.file import backups
from game.storage.file.connections import FAULTS, attached, reader, version_of
from game.storage.merge import Gains
from game.storage.moving import archive, refusals
from game.storage.moving.refusals import Failed
from game.storage.schema import TooNew
from game.storage.settings import Preferences
from game.storage.work import Work, in_a_thread, scaled

T = TypeVar("T")

_CACHE_KB = 65536  # or the indexes of a long history are written many times over


def export_to(path: Path, store: Store) -> Work[int]:
    """Returns how many games the file holds. Raises `Refused`."""
    path = Path(os.path.realpath(path))  # a link stays one
    with _failing(refusals.CANT_WRITE, file=path), TemporaryDirectory() as scratch:
        archive.check_target(path)
        copy = Path(scratch, archive.MEMBER)
        games = yield from scaled(_lend(store.database, partial(_copy, copy)), 0, 0.4)
        yield from scaled(in_a_thread(archive.pack(copy, path)), 0.4, 1)
    return games


def import_from(path: Path, open_store: Callable[[], Store]) -> Work[Gains]:
    """The store is opened only for a file that is accepted. Raises `Refused`."""
    with _failing(refusals.CANT_WRITE, file=gettempdir()), TemporaryDirectory() as scratch:
        other = Path(scratch, archive.MEMBER)
        yield from scaled(in_a_thread(archive.unpack(path, other)), 0, 0.25)
        store = open_store()
        with _failing(refusals.CANT_SAVE):
            work = _lend(store.database, partial(_merge, other), to_write=True)
            try:
                gains = yield from scaled(work, 0.25, 1)
            except GeneratorExit:  # which may have come too late to stop the commit
                _take_up(store)
                raise
    if gains.is_change:
        _take_up(store)
    return gains


def _take_up(store: Store) -> None:
    store.database.note_change()
    store.backlog.due = True
    store.preferences.current = Preferences(store.database).current


@contextmanager
def _failing(message: str, **fields: object) -> Iterator[None]:
    try:
        yield
    except TooNew:
        raise Failed(notices.TOO_NEW) from None
    except FAULTS as error:
        if notices.cant_save(error) == notices.DISK_FULL:
            raise Failed(refusals.DISK_FULL) from None
        raise Failed(message, **fields) from error


def _lend(
    database: Database, work: Callable[[sqlite3.Connection], Work[T]], to_write: bool = False
) -> Work[T]:
    """Damage that the work comes upon is mended, and it starts again."""
    while True:
        database.sync()
        if database.is_too_new:
            raise TooNew
        if to_write and not database.saving:
            raise Failed(refusals.CANT_SAVE)
        try:
            with database.lent() as connection:
                return (yield from in_a_thread(work(connection)))
        except FAULTS as error:
            if not database.mend(error):
                raise


def _copy(path: Path, connection: sqlite3.Connection) -> Work[int]:
    yield 0.2
    backups.copy(connection, path, durable=False)
    with closing(reader(path)) as made:
        [(games,)] = made.execute("SELECT count(*) FROM games").fetchall()
    return int(games)


def _merge(other: Path, connection: sqlite3.Connection) -> Work[Gains]:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
    try:
        with attached(connection, other), connection:
            connection.execute("BEGIN IMMEDIATE")
            version_of(connection)  # a newer release may be running too
            gains = yield from scaled(merge.everything(connection, other), 0, 0.9)
            if gains.games:
                merge.pass_over_read_games(connection)
            return gains
    finally:
        with suppress(*FAULTS):  # or the next move would have to fold this long log
            connection.execute("PRAGMA busy_timeout = 1000")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
