"""Reading what is left of a damaged database."""

import shutil
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.storage import schema
from game.storage.file import checks
from game.storage.file.connections import FAULTS, Damage, connect, reader, version_of

_MOST_MISSES = 5000  # in a row; with their growing stride, they cross 125,000 unreadable rows
_DERIVED = {"stands", "felt"}  # these may rest on a row that is lost
# SQLite's header as far as `user_version`, with pages of 4 KB, a log, and UTF-8. It gives no
# length and no free pages, which a reader can do without.
_HEADER = struct.pack(">16sH6B20xI8xI", b"SQLite format 3", 4096, 2, 2, 0, 64, 32, 32, 4, 1)


class Salvage(NamedTuple):
    """A database in memory, of today's version."""

    connection: sqlite3.Connection
    has_all_feats: bool


def salvage(path: Path) -> Salvage:
    """Every row that can still be read. Raises `TooNew`."""
    # A full disk may rule out the first way, and a read-only folder the second.
    for opened in (_with_sound_header, _as_it_is, partial(_as_it_is, with_log=False)):
        with suppress(*FAULTS), opened(path) as source:
            return _copy(source)
    return Salvage(empty(), False)


def empty() -> sqlite3.Connection:
    connection = connect(None)
    schema.migrate(connection)
    return connection


def _as_it_is(path: Path, with_log: bool = True) -> AbstractContextManager[sqlite3.Connection]:
    if not path.stat().st_size:  # SQLite would delete its log
        raise Damage("the file is empty")
    return closing(reader(path, with_log))


@contextmanager
def _with_sound_header(path: Path) -> Iterator[sqlite3.Connection]:
    with TemporaryDirectory() as scratch:
        twin = Path(scratch, path.name)
        shutil.copyfile(path, twin)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{twin}-wal")
        with twin.open("r+b") as file:
            file.write(_HEADER)
            file.seek(64)  # past `user_version`
            file.write(bytes(36))
        with closing(reader(twin)) as source:
            yield source


def _version_by_tables(source: sqlite3.Connection) -> int:
    found = checks.parts(source)
    if not found:
        raise Damage("no table can be read")
    versions = range(1, len(schema.MIGRATIONS) + 1)
    return min(versions, key=lambda version: len(found ^ checks.parts_of(version)))


def _copy(source: sqlite3.Connection) -> Salvage:
    # Lets SQLite read a file that is shorter than its header says.
    source.execute("PRAGMA writable_schema = ON")
    with suppress(Damage):
        version_of(source)  # only to leave a newer one alone
    target = connect(None)
    schema.migrate(target, _version_by_tables(source))
    for table in schema.names(target, "table"):
        present = set(schema.columns(source, table)) - _DERIVED
        columns = ["rowid", *(name for name in schema.columns(target, table) if name in present)]
        listed, blanks = ", ".join(columns), ", ".join("?" * len(columns))
        rows = _readable_rows(source, f"SELECT {listed} FROM {table}") if columns[1:] else ()
        target.executemany(f"INSERT OR IGNORE INTO {table} ({listed}) VALUES ({blanks})", rows)
    schema.migrate(target)
    _trim_torn_games(target)
    target.execute("DELETE FROM feats_read")  # so that any feats that were lost are read again
    return Salvage(target, _has_all_feats(source))


def _has_all_feats(source: sqlite3.Connection) -> bool:
    try:
        source.execute("SELECT name, game, value FROM feats").fetchall()
    except FAULTS:
        return False
    return True


def _trim_torn_games(target: sqlite3.Connection) -> None:
    """A long game that has lost its last page goes back to its last whole move."""
    query = f"SELECT rowid, CAST(moves AS BLOB) FROM games WHERE {checks.TORN}"
    for rowid, moves in target.execute(query).fetchall():
        whole = moves.partition(b"\0")[0].decode(errors="replace").split(" ")[:-1]
        target.execute(
            "UPDATE games SET moves = ?, cursor = min(cursor, ?) WHERE rowid = ?",
            (" ".join(whole), len(whole), rowid),
        )


def _readable_rows(source: sqlite3.Connection, select: str) -> Iterator[tuple[object, ...]]:
    last = misses = 0
    while misses < _MOST_MISSES:
        before = last
        # Python may read a row ahead, so go singly near damage, and then step over it.
        query = f"{select} WHERE rowid > ? ORDER BY rowid LIMIT {1 if misses else -1}"
        try:
            for row in source.execute(query, (last,)):
                yield row
                last = max(last, row[0])
        except FAULTS:
            last += (misses + 99) // 100
            misses += 1
        else:
            if last == before:
                return
            misses = 0
