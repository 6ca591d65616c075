"""Versions 1 and 2 of the format, as steps of migration. They are released, and never change."""

# The defaults are for salvage: they let a row outlive the loss of a column.
VERSION_1 = (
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

_COUNTED = "stall IS NULL AND erased = 0"
_PUT_ASIDE = f"(outcome IN ('left', 'skipped') OR banked = 1) AND {_COUNTED}"

_ADDED_IN_2 = (
    "stall TEXT",  # the id of a Journey stall
    "opening TEXT NOT NULL DEFAULT ''",  # its moves that were played before `moves`
    "open_stock INTEGER NOT NULL DEFAULT 0",
    "goals INTEGER NOT NULL DEFAULT 0",  # a bit for each of its goals that this win met
    "coached INTEGER NOT NULL DEFAULT 0",  # assisted by more than an undo
    "late INTEGER NOT NULL DEFAULT 0",  # a daily deal played after its day
    "rematch INTEGER NOT NULL DEFAULT 0",  # its deal was already won, so no streak feels it
    "banked INTEGER NOT NULL DEFAULT 0",  # a run that counts as won, but can be picked up again
    "erased INTEGER NOT NULL DEFAULT 0",  # by a reset of its mode's statistics
)
_EARLIER_TRY = (
    "EXISTS (SELECT 1 FROM games AS other INDEXED BY {} WHERE {} AND other.mode = games.mode"
    " AND other.deal = games.deal AND other.played_at < games.played_at)"
)
VERSION_2 = (
    *(f"DROP INDEX {name}" for name in ("history", "put_aside", "top_scores", "best_times")),
    "DROP INDEX dailies",
    *(f"ALTER TABLE games ADD COLUMN {column}" for column in _ADDED_IN_2),
    # Each game that bettered a feat, and the last row whose feats were read. Both can be rebuilt.
    "CREATE TABLE feats (name TEXT, game TEXT, value INTEGER, PRIMARY KEY (name, game))",
    "CREATE TABLE feats_read (last INTEGER)",
    # Version 1's games come under the same rules as new ones. A Rush board takes 22 removals.
    "UPDATE games SET outcome = 'won', ranked = 1, banked = 1"
    " WHERE mode = 'four-by-ten/rush' AND outcome = 'left' AND cursor >= 22",
    "UPDATE games SET outcome = 'untouched'"
    " WHERE mode = 'four-by-ten/rush' AND outcome = 'lost' AND moves = ''",
    "UPDATE games SET late = 1"
    " WHERE daily < date(played_at - ms / 1000.0, 'unixepoch', 'localtime')",
    "CREATE INDEX helped ON games (mode, deal) WHERE assisted = 1",
    "CREATE INDEX deals ON games (mode, deal, score, played_at, outcome, erased, banked)"
    " WHERE ranked = 1 AND stall IS NULL",
    "UPDATE games SET assisted = 1 WHERE assisted = 0 AND "
    + _EARLIER_TRY.format("helped", "assisted = 1"),
    "UPDATE games SET rematch = 1 WHERE outcome IS NOT NULL AND "
    + _EARLIER_TRY.format("deals", "ranked = 1 AND stall IS NULL AND outcome = 'won'"),
    "CREATE INDEX history ON games (mode, played_at, outcome, winnable, rematch, score, ms)"
    f" WHERE {_COUNTED} AND outcome IS NOT NULL",
    f"CREATE INDEX earlier ON games (mode, moves != '', played_at) WHERE {_PUT_ASIDE}",
    f"CREATE INDEX top_scores ON games (mode, score DESC, played_at)"
    f" WHERE ranked = 1 AND {_COUNTED}",
    f"CREATE INDEX best_times ON games (mode, ms, played_at) WHERE outcome = 'won' AND {_COUNTED}",
    "CREATE INDEX days ON games (daily, mode, outcome, late)"
    " WHERE daily IS NOT NULL AND outcome IN ('won', 'lost', 'left')",
    "CREATE INDEX stars ON games (stall, goals, id) WHERE goals > 0",
    "CREATE INDEX unjudged ON games (mode)"
    " WHERE winnable IS NULL AND outcome IN ('lost', 'left') AND stall IS NULL",
)
