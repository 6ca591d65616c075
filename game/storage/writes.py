"""What goes into the file as a game is played. Each of these may be run again, with no harm."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from game.rules import SCORING_VERSION, Mode
from game.storage.rows import Row

_COPIED = (
    "game, mode, deal, occasion, recorded, outcome, ranked, score, goals, cursor, ms, assisted,"
    " untimed, winnable"
)
_BESIDE = (
    "games INDEXED BY unfinished WHERE place = 'table' AND mode = :mode AND occasion = :occasion"
    " AND id != :id"
)
# A copy's lines of one game. Its branch gains a + each time that another copy takes that over too.
OWN_LINES = "id BETWEEN :id AND :branch || ',' AND (id = :id OR rtrim(id, '+') = :branch)"


@dataclass(frozen=True, slots=True)
class Write:
    """A game as one running copy has it."""

    row: Row
    base: str  # its moves as this copy last read or wrote them
    mode: Mode
    initials: str
    branch: str  # its id from the time that another copy takes it a different way


def store_moves(connection: sqlite3.Connection, write: Write, takes_place: bool) -> str:
    """Returns the id of the game's row. A new game takes the place of its occasion's last one."""
    row = write.row | {"seen_at": _next_moment(connection, write)}
    stored = connection.execute(
        "SELECT id, game, writer, place, moves, assisted, coached, untimed, outcome FROM games"
        f" WHERE {OWN_LINES} ORDER BY id DESC",
        {"id": row["id"], "branch": write.branch},
    ).fetchone()
    if stored is None:
        # Only the first try at a deal comes to it unseen.
        row |= {"game": row["id"], "assisted": row["assisted"] or _was_tried(connection, write)}
        takes_place = True
    else:
        line, game, writer, place, moves, assisted, coached, untimed, outcome = stored
        if write.mode.format.choices and row["outcome"] and not outcome:  # its try begins now
            row |= {"assisted": row["assisted"] or _was_tried(connection, write)}
        row |= {"id": line, "game": game}
        row |= {"assisted": row["assisted"] or assisted == 1}
        row |= {"coached": row["coached"] or coached == 1}
        row |= {"untimed": row["untimed"] or untimed == 1}
        is_behind = not moves or f"{write.base} ".startswith(f"{moves} ")
        if writer != row["writer"] and (place == "over" or not is_behind):
            # Another copy has seen further, so this line is like a later try.
            branch = write.branch if line == write.row["id"] else f"{line}+"
            row |= {"id": branch, "assisted": True}
        _put_other_lines_aside(connection, row, write.initials)
    if takes_place and row["place"] == "table":
        _displace(connection, row, write.initials)
    connection.execute(_upsert(tuple(row)), row)
    return str(row["id"])


def store_clock(connection: sqlite3.Connection, write: Write) -> None:
    """All that changes without a move. It can't undo another copy's moves, or touch a record."""
    connection.execute(
        "UPDATE games SET ms = CASE WHEN writer = :writer THEN :ms ELSE max(ms, :ms) END,"
        " writer = CASE WHEN ms <= :ms THEN :writer ELSE writer END,"
        " assisted = max(assisted, :assisted), coached = max(coached, :coached),"
        " untimed = max(untimed, :untimed), winnable = coalesce(:winnable, winnable),"
        " day = CASE place WHEN 'table' THEN :day ELSE day END,"
        " sat_at = CASE place WHEN 'table' THEN :sat_at ELSE sat_at END,"
        " seen_at = CASE place WHEN 'table' THEN :seen_at ELSE seen_at END"
        f" WHERE {OWN_LINES} AND moves = :moves AND place != 'over'",
        write.row | {"branch": write.branch, "seen_at": _next_moment(connection, write)},
    )


def store_result(connection: sqlite3.Connection, line: str, initials: str) -> None:
    """The only way in which a result is made: from a game's row, as that stands."""
    connection.execute(
        f"INSERT OR IGNORE INTO results (line, day, scoring, initials, helped, {_COPIED})"
        " SELECT id, day, ?, ?, EXISTS (SELECT 1 FROM helps WHERE occasion = games.occasion),"
        f" {_COPIED} FROM games WHERE id = ? AND outcome IS NOT NULL",
        (SCORING_VERSION, initials, line),
    )


def store_help(connection: sqlite3.Connection, occasion: str) -> None:
    connection.execute("INSERT OR IGNORE INTO helps VALUES (?)", (occasion,))


def store_feats(
    connection: sqlite3.Connection, line: str, done: Mapping[str, int], unaided: Mapping[str, int]
) -> None:
    """Only a feat that beats all before it is kept, so the table stays tiny."""
    if connection.execute("SELECT 1 FROM games WHERE id = ? AND NOT assisted", (line,)).fetchone():
        done = {**done, **unaided}
    connection.executemany(
        "INSERT OR REPLACE INTO feats SELECT :name, :game, :value WHERE NOT EXISTS"
        " (SELECT 1 FROM feats WHERE name = :name AND value BETWEEN :value AND 1e18)",
        ({"name": name, "game": line, "value": value} for name, value in done.items()),
    )


def tries(mode: Mode, deal: object) -> tuple[str, tuple[object, ...]]:
    """A query for any try at a deal, and its values. A game that is only set up isn't one."""
    keys = [level.key for level in mode.levels]
    played = " AND outcome IS NOT NULL" if mode.format.choices else ""
    which = f"deal = ? AND mode IN ({', '.join('?' * len(keys))}){played}"
    return f"SELECT 1 FROM games INDEXED BY tries WHERE {which} LIMIT 1", (deal, *keys)


def _was_tried(connection: sqlite3.Connection, write: Write) -> bool:
    return bool(connection.execute(*tries(write.mode, write.row["deal"])).fetchone())


def _displace(connection: sqlite3.Connection, row: Row, initials: str) -> None:
    query = f"SELECT id FROM {_BESIDE} ORDER BY seen_at DESC LIMIT 1"
    for (line,) in connection.execute(query, row).fetchall():
        store_result(connection, line, initials)
        _put_aside(connection, line)


def _put_other_lines_aside(connection: sqlite3.Connection, row: Row, initials: str) -> None:
    """Of a game's lines, the one played last waits on the table. The game itself isn't left."""
    for line, outcome in connection.execute(
        f"SELECT id, outcome FROM {_BESIDE} AND game = :game", row
    ).fetchall():
        if outcome == "won":
            store_result(connection, line, initials)
        _put_aside(connection, line)


def _put_aside(connection: sqlite3.Connection, line: str) -> None:
    connection.execute("UPDATE games SET place = 'aside' WHERE id = ?", (line,))


def _next_moment(connection: sqlite3.Connection, write: Write) -> float:
    """After every stored game, so that setting the clock back can't reorder them."""
    # The range leaves out damaged values: SQLite sorts text above every number.
    (latest,) = connection.execute("SELECT max(seen_at) FROM games WHERE seen_at < 1e12").fetchone()
    return max(float(write.row["sat_at"]), float(latest or 0) + 0.001)


@cache
def _upsert(names: tuple[str, ...]) -> str:
    changes = ", ".join(f"{name} = :{name}" for name in names if name not in ("id", "mode", "deal"))
    return (
        f"INSERT INTO games ({', '.join(names)}) VALUES (:{', :'.join(names)})"
        f" ON CONFLICT (id) DO UPDATE SET {changes}"
    )
