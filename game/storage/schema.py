"""The stored format. Released steps never change: add one, with a fixture from the old version."""

import sqlite3

from game.storage.old_formats import VERSION_1, VERSION_2

APPLICATION_ID = int.from_bytes(b"NBaz", "big")

# Queries repeat these conditions word for word, or SQLite couldn't use the indexes made with them.
COUNTED = "recorded = 1 AND erased = 0"  # a result that is in its mode's records
EARLIER = "place = 'aside' AND recorded = 1"  # a game that is under Earlier games
DAILY = "occasion BETWEEN 'daily/' AND 'daily/~'"
PUZZLES = "occasion BETWEEN 'puzzle/' AND 'puzzle/~' AND outcome != 'left'"

# The defaults are for salvage: they let a row outlive the loss of a column.
_TABLES = (
    # Each game as it stands, so that it can be played on. Records read only its trader here.
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,                    -- of this line of play
        game TEXT NOT NULL DEFAULT '',          -- the same, unless a second copy branched off
        writer TEXT NOT NULL DEFAULT '',        -- the running copy that stored it
        mode TEXT NOT NULL,                     -- such as carpet/classic
        deal INTEGER NOT NULL,
        occasion TEXT NOT NULL DEFAULT '',      -- such as daily/2027-03-14; empty in free play
        recorded INTEGER NOT NULL DEFAULT 1,    -- whether that counts in the mode's records
        opening TEXT NOT NULL DEFAULT '',       -- the moves that were played before `moves`
        open_stock INTEGER NOT NULL DEFAULT 0,
        proved INTEGER NOT NULL DEFAULT 0,      -- the deal was chosen for being winnable
        winnable INTEGER,                       -- NULL if not known
        place TEXT NOT NULL DEFAULT 'over',     -- table, aside, over, cleared or damaged
        outcome TEXT,                           -- won, lost or left, were it to end here
        ranked INTEGER NOT NULL DEFAULT 0,      -- whether it could then enter the top ten
        score INTEGER NOT NULL DEFAULT 0,
        goals INTEGER NOT NULL DEFAULT 0,       -- a bit for each that a win met
        cursor INTEGER NOT NULL DEFAULT 0,      -- how many moves stand; the rest can be redone
        ms INTEGER NOT NULL DEFAULT 0,
        assisted INTEGER NOT NULL DEFAULT 0,    -- it had help, or wasn't the first try at its deal
        coached INTEGER NOT NULL DEFAULT 0,     -- by more than an undo
        untimed INTEGER NOT NULL DEFAULT 0,     -- its clock has waited for the player
        day TEXT NOT NULL DEFAULT '',           -- the local date on which its latest sitting began
        sat_at REAL NOT NULL DEFAULT 0,         -- Unix time at which it was last on the table
        seen_at REAL NOT NULL DEFAULT 0,        -- the same, but in order if the clock went back
        moves TEXT NOT NULL DEFAULT ''          -- such as 'draw@1200 2H@3400', with times in ms
    )""",
    # What happened: a row for each time that a game ended or was left, copied from its own.
    """CREATE TABLE results (
        number INTEGER PRIMARY KEY,             -- their order, whatever the clock said
        line TEXT NOT NULL,                     -- the `id` in games
        game TEXT NOT NULL DEFAULT '',
        mode TEXT NOT NULL,
        deal INTEGER NOT NULL,
        occasion TEXT NOT NULL DEFAULT '',
        recorded INTEGER NOT NULL DEFAULT 1,
        day TEXT NOT NULL DEFAULT '',
        outcome TEXT NOT NULL,
        ranked INTEGER NOT NULL DEFAULT 0,
        score INTEGER NOT NULL DEFAULT 0,
        scoring INTEGER NOT NULL DEFAULT 0,     -- the version of the scoring rules
        goals INTEGER NOT NULL DEFAULT 0,
        cursor INTEGER NOT NULL DEFAULT 0,
        ms INTEGER NOT NULL DEFAULT 0,
        assisted INTEGER NOT NULL DEFAULT 0,
        untimed INTEGER NOT NULL DEFAULT 0,
        helped INTEGER NOT NULL DEFAULT 0,      -- its occasion was in `helps` by then
        winnable INTEGER,                       -- the solver may fill this in later,
        initials TEXT NOT NULL DEFAULT '',      -- the player this,
        erased INTEGER NOT NULL DEFAULT 0,      -- and a reset of the mode's statistics this
        stands INTEGER,                         -- two answers that records.py keeps for speed,
        felt INTEGER,                           -- and works out afresh where they are NULL
        choices INTEGER,                        -- that mattered; NULL until it is reviewed
        found INTEGER,                          -- of those
        slip TEXT                               -- the id of the puzzle made of its costliest move
    )""",
    # A mode's streaks up to a result, where those came from another history than this file's.
    """CREATE TABLE carried (
        mode TEXT PRIMARY KEY,
        last INTEGER NOT NULL DEFAULT 0,
        streak INTEGER NOT NULL DEFAULT 0,
        best INTEGER NOT NULL DEFAULT 0
    )""",
    # The stalls and puzzles at which the coach has helped, even on a try that was never stored.
    "CREATE TABLE helps (occasion TEXT PRIMARY KEY)",
)
_INDEXES = (
    "CREATE INDEX tries ON games (deal, mode)",
    "CREATE INDEX latest ON games (seen_at)",
    "CREATE INDEX unfinished ON games (mode, occasion, seen_at) WHERE place = 'table'",
    f"CREATE INDEX earlier ON games (mode, moves != '', seen_at) WHERE {EARLIER}",
    # Coming to the same end again, as by looking at a game and leaving it, adds no result.
    "CREATE UNIQUE INDEX once ON results (line, outcome, cursor, score)",
    "CREATE INDEX history ON results"
    f" (mode, number, stands, felt, outcome, winnable, score, ms) WHERE {COUNTED}",
    f"CREATE INDEX deals ON results (mode, deal, score, ranked, assisted) WHERE {COUNTED}",
    f"CREATE INDEX unweighed ON results (number) WHERE stands IS NULL AND {COUNTED}",
    f"CREATE INDEX top_scores ON results (mode, score DESC) WHERE ranked = 1 AND {COUNTED}",
    f"CREATE INDEX best_times ON results (mode, ms) WHERE outcome = 'won' AND {COUNTED}",
    "CREATE INDEX wins ON results (mode, deal) WHERE outcome = 'won' AND recorded = 1",
    "CREATE INDEX best_wins ON results (mode, score) WHERE outcome = 'won' AND recorded = 1",
    f"CREATE INDEX days ON results (occasion, mode, outcome, day, assisted) WHERE {DAILY}",
    f"CREATE INDEX puzzles ON results (occasion, outcome, helped, day) WHERE {PUZZLES}",
    "CREATE INDEX stars ON results (occasion, goals, helped) WHERE goals > 0",
    "CREATE INDEX slips ON results (number) WHERE slip IS NOT NULL",
    "CREATE INDEX unjudged ON results (mode)"
    " WHERE winnable IS NULL AND outcome != 'won' AND recorded = 1",
)
# However a result comes to count, it may change the answers kept for any at its deal.
_TRIGGERS = tuple(
    f"""CREATE TRIGGER {name} AFTER {change} ON results WHEN new.erased = 0 BEGIN
        UPDATE results SET stands = NULL, felt = NULL
        WHERE {COUNTED} AND mode = new.mode AND deal = new.deal AND stands IS NOT NULL;
    END"""
    for name, change in (("added", "INSERT"), ("restored", "UPDATE OF erased"))
)

_BEGAN = "played_at - ms / 1000.0"
_WESTMOST = "'-12 hours'"
# Version 2 kept no day. A daily deal stays late unless it was on time somewhere on Earth.
_DAY = f"""CASE
    WHEN daily IS NULL THEN coalesce(date(played_at, 'unixepoch', 'localtime'), '')
    WHEN late = 0 OR (date({_BEGAN}, 'unixepoch', {_WESTMOST}) <= daily
                      AND date(played_at, 'unixepoch', '+14 hours') > daily) THEN daily
    ELSE max(date(daily, '+1 day'), date(played_at, 'unixepoch', 'localtime')) END"""
_ENDED = "outcome IN ('won', 'lost', 'left')"
_BOARD_CLEARED = "outcome IS NULL AND mode = 'four-by-ten/rush' AND cursor >= 22"
_TWIN_WITH_STARS = "outcome = 'twin' AND stall IS NOT NULL AND goals > 0"
_SAME = "mode, deal, occasion, recorded, day, outcome, ranked, score, goals, cursor, ms, assisted"
_RESULTS = f"""INSERT INTO results (line, game, {_SAME}, winnable, scoring, initials, erased)
    SELECT id, id, {_SAME}, winnable, scoring, initials, erased FROM games JOIN
    (SELECT rowid AS old, scoring, initials, erased FROM old_games WHERE {{}}) ON games.rowid = old
    ORDER BY seen_at"""
_VERSION_3 = (
    "ALTER TABLE games RENAME TO old_games",
    *_TABLES,
    f"""INSERT OR IGNORE INTO games (
        rowid, id, game, writer, mode, deal, occasion, recorded, opening, open_stock, proved,
        winnable, place, outcome, ranked, score, goals, cursor, ms, assisted, coached, day,
        sat_at, seen_at, moves
    ) SELECT
        rowid, id, id, writer, mode, deal, coalesce('stall/' || stall, 'daily/' || daily, ''),
        stall IS NULL, opening, open_stock, winnable IS 1, winnable,
        CASE WHEN outcome IS NULL THEN 'table'
             WHEN outcome = 'damaged' THEN 'damaged'
             WHEN outcome NOT IN ('left', 'skipped') AND banked = 0 THEN 'over'
             WHEN erased = 1 THEN 'cleared' ELSE 'aside' END,
        CASE WHEN {_ENDED} THEN outcome
             WHEN ({_BOARD_CLEARED}) OR ({_TWIN_WITH_STARS}) THEN 'won'
             WHEN outcome IS NULL AND moves != '' THEN 'left' END,
        ranked = 1 OR ({_BOARD_CLEARED}), score, goals, cursor, ms, assisted, coached,
        coalesce({_DAY}, ''), played_at, played_at, moves
    FROM old_games WHERE outcome IS NOT 'seen'""",
    _RESULTS.format(_ENDED),
    "UPDATE results SET stands = 1, felt = 0",  # each game ended once, and its streak is carried
    # The streaks stand as version 2 counted them.
    f"""INSERT INTO carried SELECT
        mode, (SELECT max(number) FROM results), sum(CASE spell WHEN final THEN wins ELSE 0 END),
        max(wins)
    FROM (
        SELECT mode, spell, sum(win) AS wins, max(spell) OVER (PARTITION BY mode) AS final FROM (
            SELECT mode, outcome = 'won' AND NOT rematch AS win,
                sum(outcome != 'won' AND winnable IS 1 AND NOT rematch)
                OVER (PARTITION BY mode ORDER BY played_at ROWS UNBOUNDED PRECEDING) AS spell
            FROM old_games WHERE stall IS NULL AND erased = 0 AND {_ENDED}
        ) GROUP BY mode, spell
    ) GROUP BY mode""",
    _RESULTS.format(f"({_BOARD_CLEARED}) OR ({_TWIN_WITH_STARS})"),
    # Stars used to open the Journey's streets, which stay open.
    """INSERT INTO feats SELECT 'brought-stars', 'version 2', sum(stars) FROM (
        SELECT max(goals & 1) + max(goals >> 1 & 1) + max(goals >> 2 & 1) AS stars
        FROM results WHERE occasion LIKE 'stall/%' AND goals IN (1, 3, 5, 7) GROUP BY occasion
    ) GROUP BY NULL""",
    # A stall has one try at a time, so the help in a later one came after this one's stars.
    """WITH first (occasion, at) AS (
        SELECT occasion, min(seen_at) FROM games WHERE recorded = 0 AND coached = 1 GROUP BY 1
    ) UPDATE results SET helped = 1 WHERE recorded = 0 AND line IN (
        SELECT id FROM games JOIN first USING (occasion) WHERE seen_at >= at
    )""",
    "INSERT INTO helps SELECT DISTINCT occasion FROM games WHERE recorded = 0 AND coached = 1",
    # A switch became a choice of three.
    """UPDATE OR IGNORE settings SET name = 'new_deals',
        value = CASE value WHEN 'false' THEN '"any"' ELSE '"winnable"' END
    WHERE name = 'winnable_only' AND value IN ('true', 'false')""",
    "DROP TABLE old_games",
    *_INDEXES,
    *_TRIGGERS,
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (VERSION_1, VERSION_2, _VERSION_3)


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
