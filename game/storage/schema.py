"""The stored format. Released steps never change: add one, with a fixture from the old version."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"NBaz", "big")

# The defaults are for salvage: they let a row outlive the loss of a column.
_VERSION_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        writer TEXT NOT NULL DEFAULT '',    -- the running copy that stored it
        mode TEXT NOT NULL,                 -- such as carpet/classic
        deal INTEGER NOT NULL,
        daily TEXT,                         -- the ISO date, for a daily deal
        played_at REAL NOT NULL DEFAULT 0,  -- Unix time of the last move, or of leaving
        moves TEXT NOT NULL DEFAULT '',     -- such as 'draw@1200 2H@3400', with times in ms
        cursor INTEGER NOT NULL DEFAULT 0,  -- how many of them stand; the rest can be redone
        ms INTEGER NOT NULL DEFAULT 0,
        assisted INTEGER NOT NULL DEFAULT 0,
        winnable INTEGER,                   -- NULL if not known
        initials TEXT NOT NULL DEFAULT '',
        outcome TEXT,                       -- NULL, won, lost, left, skipped, twin or damaged
        ranked INTEGER NOT NULL DEFAULT 0,  -- whether it may enter the top ten
        score INTEGER NOT NULL DEFAULT 0,
        scoring INTEGER NOT NULL DEFAULT 0  -- the version of the scoring rules
    )""",
    "CREATE INDEX history ON games (mode, played_at, outcome, winnable)",
    "CREATE INDEX unfinished ON games (played_at) WHERE outcome IS NULL",
    "CREATE INDEX put_aside ON games (mode, outcome, played_at)"
    " WHERE outcome IN ('left', 'skipped')",
    "CREATE INDEX top_scores ON games (mode, score DESC, played_at) WHERE ranked = 1",
    "CREATE INDEX best_times ON games (mode, ms, played_at) WHERE outcome = 'won'",
    "CREATE INDEX dailies ON games (mode, daily) WHERE daily IS NOT NULL AND outcome = 'won'",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_VERSION_1,)


class TooNew(Exception):
    """The data is from a later release, so this one must leave it alone."""


def version_of(connection: sqlite3.Connection) -> int:
    """0 for an empty database. Raises `TooNew`."""
    version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if version > len(MIGRATIONS):
        raise TooNew
    return version


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Bring a database up to date, or up to a version, all or nothing."""
    steps = MIGRATIONS[:to]
    if version_of(connection) >= len(steps):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in steps[version_of(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(steps)}")


def columns(connection: sqlite3.Connection, table: str) -> list[str]:
    rows = connection.execute("SELECT name FROM pragma_table_info(?)", (table,))
    return [name for (name,) in rows]


def names(connection: sqlite3.Connection, kind: str) -> list[str]:
    """Of every `table`, or every `index`."""
    rows = connection.execute("SELECT name FROM sqlite_master WHERE type = ?", (kind,))
    return [name for (name,) in rows]
