"""The stored format. Released steps never change: add one, with a fixture from the old version."""

import sqlite3

_VERSION_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,  -- rises with each change, to notice another running copy
        mode TEXT NOT NULL,         -- such as carpet/classic
        deal INTEGER NOT NULL,
        daily TEXT,                 -- the ISO date, for a daily deal
        played_at REAL NOT NULL,    -- Unix time of the last move, or of leaving
        moves TEXT NOT NULL,        -- such as 'draw@1200 2H@3400', with times in ms
        cursor INTEGER NOT NULL,    -- how many of them stand; the rest can be redone
        ms INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        winnable INTEGER,           -- NULL if not known
        initials TEXT NOT NULL,
        outcome TEXT,               -- NULL while unfinished; won, lost, left, skipped or damaged
        ranked INTEGER NOT NULL,    -- whether it may enter the top ten
        score INTEGER NOT NULL,
        scoring INTEGER NOT NULL    -- the version of the scoring rules
    )""",
    "CREATE INDEX history ON games (mode, played_at, outcome, winnable)",
    "CREATE INDEX unfinished ON games (played_at) WHERE outcome IS NULL",
    "CREATE INDEX put_aside ON games (mode, outcome, played_at)"
    " WHERE outcome IN ('left', 'skipped')",
    "CREATE INDEX top_scores ON games (mode, score DESC, played_at) WHERE ranked = 1",
    "CREATE INDEX best_times ON games (mode, ms) WHERE outcome = 'won'",
    "CREATE INDEX dailies ON games (mode, daily) WHERE daily IS NOT NULL",
)

MIGRATIONS = (_VERSION_1,)
VERSION = len(MIGRATIONS)
TABLES = ("settings", "games")


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a database up to date, all or nothing."""
    if version_of(connection) >= VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another copy may have just done it.
        for version in range(version_of(connection), VERSION):
            for statement in MIGRATIONS[version]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version + 1}")
