"""Telling a damaged database from a sound one."""

import re
import sqlite3
from contextlib import closing
from functools import cache

from game.storage import schema
from game.storage.file.connections import Damage, connect, version_of

# SQLite can't see that the last page of a long game has been zeroed.
TORN = "substr(CAST(moves AS BLOB), -8) = zeroblob(8)"


def is_damage(error: BaseException) -> bool:
    # Corruption is the bare class; a full, locked or read-only disk is an OperationalError.
    kinds = (sqlite3.DatabaseError, sqlite3.IntegrityError, sqlite3.DataError, UnicodeDecodeError)
    signs = "no such (table|column|index)|no query solution|has no column|unsupported file format"
    return type(error) in (Damage, *kinds) or bool(re.search(signs, str(error)))


def parts(connection: sqlite3.Connection) -> set[str]:
    """Its indexes and columns."""
    return set(schema.names(connection, "index")) | {
        f"{table}.{column}"
        for table in schema.names(connection, "table")
        for column in schema.columns(connection, table)
    }


@cache
def parts_of(version: int) -> frozenset[str]:
    with closing(connect(None)) as model:
        schema.migrate(model, version)
        return frozenset(parts(model))


def has_its_parts(connection: sqlite3.Connection) -> bool:
    """Raises `TooNew`."""
    version = version_of(connection)
    return version > 0 and parts(connection) >= parts_of(version)


def verify(connection: sqlite3.Connection, with_indexes: bool = True) -> None:
    """Read every page. Raises `TooNew` or one of `FAULTS`."""
    check = "integrity_check" if with_indexes else "quick_check"
    if not has_its_parts(connection):
        raise Damage("a table or an index is missing")
    if connection.execute(f"PRAGMA {check}(1)").fetchall() != [("ok",)]:
        raise Damage("a page is spoilt")
    if connection.execute(f"SELECT 1 FROM games WHERE {TORN} LIMIT 1").fetchall():
        raise Damage("a game has lost its last page")
