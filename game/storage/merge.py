"""Adds the database attached as `other` to the main one, inside the caller's transaction.

Both keep all that they had, and adding the same again changes nothing. A game's lines of play
are its id, and any that start with that and a slash.

- Of a game that both have, the line that goes further is kept, or both lines if they differ.
- An unfinished game takes its seat if that is free. Otherwise it goes to Earlier games, and doesn't
  count as left.
- A streak is the greater of the two, but one that came here before, and has since ended here, stays
  ended.
- Statistics that were reset on one side are the other side's.
- Settings changed here win over those changed there. The window's size and place never move.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.rules import MODES
from game.storage import counting, schema
from game.storage.file.connections import reader
from game.storage.work import Work, scaled

_BATCH = 4000  # rows between reports of progress
_LONGEST_STREAK = 10**9
_WRITER = "import"  # no running copy's, so that one with the game open won't write over it
_OPEN = ("table", "aside")
_MARKS = "assisted", "coached", "untimed"  # a game never loses one
_UNSIGNED = "YOU"  # the initials of a player who has typed none

REVIEWED = "choices", "found", "slip"  # filled in later, and together
# What a result holds, besides its number and its line.
FACTS = (
    *("game", "mode", "deal", "occasion", "recorded", "day", "outcome", "ranked", "score"),
    *("scoring", "goals", "cursor", "ms", "assisted", "helped", "winnable", "initials", "erased"),
    "untimed",
    *REVIEWED,
)

Streaks = dict[str, tuple[int, int]]
_Row = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Gains:
    """What a merge brought."""

    games: int  # new here, or taken further
    is_change: bool


def everything(connection: sqlite3.Connection, other: Path) -> Work[Gains]:
    """Yields the share that is done. `other` is the attached file."""
    with closing(reader(other)) as source:
        ours, theirs = _streaks(connection), _streaks(source)
    yield 0.05
    changes = _settings(connection) + feats(connection) + helps(connection)
    count, moved = yield from scaled(games(connection), 0.05, 0.45)
    [(last,)] = connection.execute("SELECT ifnull(max(number), 0) FROM main.results")
    changes += yield from scaled(_results(connection, moved, last), 0.45, 1)
    changes += _carry(connection, ours, theirs, last)
    return Gains(count, count + changes > 0)


def feats(connection: sqlite3.Connection) -> int:
    return connection.execute(
        """REPLACE INTO main.feats SELECT name, game, value FROM other.feats AS theirs
        WHERE typeof(name) = 'text' AND typeof(value) = 'integer' AND NOT EXISTS (SELECT 1
        FROM main.feats WHERE name = theirs.name AND value BETWEEN theirs.value AND 1e19)"""
    ).rowcount


def helps(connection: sqlite3.Connection) -> int:
    return connection.execute(
        "INSERT OR IGNORE INTO main.helps SELECT occasion FROM other.helps"
        " WHERE typeof(occasion) = 'text'"
    ).rowcount


def pass_over_read_games(connection: sqlite3.Connection) -> None:
    """Their feats came with them, so the backlog needn't replay a whole history for those."""
    mark = "(SELECT ifnull(max(last), 0) FROM {}.feats_read WHERE typeof(last) = 'integer')".format
    connection.execute(
        f"""REPLACE INTO main.feats_read (rowid, last) SELECT 1, coalesce((
            SELECT rowid - 1 FROM main.games AS ours WHERE rowid > {mark("main")} AND NOT EXISTS (
                SELECT 1 FROM other.games WHERE id = ours.id AND rowid <= {mark("other")}
            ) ORDER BY rowid LIMIT 1
        ), max(rowid), 0) FROM main.games"""
    )


def _settings(connection: sqlite3.Connection) -> int:
    """Only a changed setting has a row. Those of the window belong to one computer."""
    return connection.execute(
        "INSERT OR IGNORE INTO main.settings SELECT name, value FROM other.settings"
        " WHERE typeof(name) = 'text' AND name NOT GLOB 'window_*' AND name != 'fullscreen'"
    ).rowcount


# Games


def _of_one_game(ours: str, theirs: str) -> str:
    """A range that an index can use: `0` is the character after the slash."""
    root = f"substr({theirs}, 1, instr({theirs} || '/', '/') - 1)"
    return f"{ours} >= {root} AND {ours} < {root} || '0'"


def games(connection: sqlite3.Connection, revive: bool = True) -> Work[tuple[int, dict[str, str]]]:
    """Returns how many changed, and the id here of each of their lines that has another.

    `revive` brings back the earlier games that a reset has cleared here.
    """
    names = schema.columns(connection, "games")
    listed = ", ".join(names)
    on_table = "SELECT id, mode, occasion FROM main.games WHERE place = 'table'"
    seated = connection.execute(on_table).fetchall()
    connection.execute(
        f"""CREATE TEMP TABLE new_games AS SELECT rowid AS old,
        EXISTS (SELECT 1 FROM main.games WHERE {_of_one_game("id", "theirs.id")}) AS is_known
        FROM other.games AS theirs WHERE typeof(id) = 'text' AND NOT EXISTS (
            SELECT 1 FROM main.games WHERE id = theirs.id AND moves = theirs.moves
            AND place = theirs.place AND seen_at >= theirs.seen_at
            AND assisted >= theirs.assisted AND coached >= theirs.coached
            AND untimed >= theirs.untimed
        ) ORDER BY rowid"""
    )
    select = f"SELECT {listed} FROM new_games CROSS JOIN other.games ON games.rowid = old"
    count, moved = 0, {}
    for share, batch in _batches(connection, "new_games"):
        count += connection.execute(
            f"INSERT OR IGNORE INTO main.games ({listed}) {select} WHERE {batch} AND NOT is_known"
        ).rowcount
        known = f"{select} WHERE {batch} AND is_known AND typeof(moves) = 'text'"
        for values in connection.execute(known).fetchall():
            theirs = dict(zip(names, values, strict=True))
            line, changed = _add_line(connection, theirs, revive)
            count += changed
            if line != theirs["id"]:
                moved[theirs["id"]] = line
        yield share
    connection.execute("DROP TABLE new_games")
    _keep_seats(connection, seated)
    return count, moved


def _add_line(connection: sqlite3.Connection, theirs: _Row, revive: bool) -> tuple[str, bool]:
    """For a game that both have. Returns the line's id here, and whether anything changed."""
    listed = ", ".join(theirs)
    found = connection.execute(
        f"SELECT {listed} FROM main.games WHERE {_of_one_game('id', ':id')}"
        " AND typeof(moves) = 'text' ORDER BY id != :id, id",
        theirs,
    )
    lines = [dict(zip(theirs, values, strict=True)) for values in found]
    ahead = (line for line in lines if _leads_to(theirs["moves"], line["moves"]))
    behind = (line for line in lines if _leads_to(line["moves"], theirs["moves"]))
    ours = next(ahead, None) or next(behind, None)
    if ours is None or (theirs["place"] == "damaged" and ours["moves"] != theirs["moves"]):
        row = dict(theirs)
        if connection.execute("SELECT 1 FROM main.games WHERE id = :id", row).fetchall():
            row["id"] += f"/{zlib.crc32(row['moves'].encode()):08x}"
        query = f"INSERT OR IGNORE INTO main.games ({listed}) VALUES (:{', :'.join(row)})"
    else:
        row = _joined(ours, theirs, revive)
        changes = ", ".join(f"{name} = :{name}" for name in row if name != "id")
        query = f"UPDATE OR IGNORE main.games SET {changes} WHERE id = :id"
    return row["id"], row != ours and connection.execute(query, row).rowcount > 0


def _leads_to(moves: str, further: str) -> bool:
    return not moves or f"{further} ".startswith(f"{moves} ")


def _joined(ours: _Row, theirs: _Row, revive: bool) -> _Row:
    """Two rows for one line of play, as one."""
    if theirs["place"] == "damaged" or len(theirs["moves"]) < len(ours["moves"]):
        return ours
    marks = {name: int(1 in (ours[name], theirs[name])) for name in _MARKS}
    times = ours["seen_at"], theirs["seen_at"]
    is_later = all(type(each) is float for each in times) and times[0] < times[1]
    is_gone = ours["place"] == "damaged" or (revive and ours["place"] == "cleared")
    if not (theirs["moves"] != ours["moves"] or is_later or (is_gone and theirs["place"] in _OPEN)):
        return ours | marks
    row = theirs | marks | {"id": ours["id"], "writer": _WRITER}
    if ours["place"] in _OPEN and theirs["place"] in ("aside", "cleared"):
        row["place"] = ours["place"]
    return row


def _keep_seats(connection: sqlite3.Connection, seated: list[tuple[str, str, str]]) -> None:
    """A game that finds its table taken goes to Earlier games, with no result."""
    ours = {line for line, _, _ in seated}
    found = connection.execute(
        "SELECT id, mode, occasion FROM main.games WHERE place = 'table' AND recorded != 0"
    ).fetchall()
    taken = {(mode, occasion) for line, mode, occasion in found if line in ours}
    connection.executemany(
        "UPDATE main.games SET place = 'aside' WHERE id = ?",
        ([line] for line, *seat in found if line not in ours and tuple(seat) in taken),
    )


# Results

_SAME_KEY = "outcome = theirs.outcome AND cursor = theirs.cursor AND score = theirs.score"
# One game can come to the same end on two computers. A win is news if it is better in any way.
_COVERS = f"""{_of_one_game("line", "theirs.line")} AND {_SAME_KEY}
    AND (+mode, +deal, +occasion, recorded, ranked)
        = (theirs.mode, theirs.deal, theirs.occasion, theirs.recorded, theirs.ranked)
    AND (outcome != 'won' OR (goals | theirs.goals = goals | 0 AND assisted <= theirs.assisted
        AND helped <= theirs.helped AND untimed <= theirs.untimed AND ms <= theirs.ms
        AND (occasion NOT GLOB 'daily/*' OR day <= theirs.day)))"""


def _results(connection: sqlite3.Connection, moved: dict[str, str], last: int) -> Work[int]:
    """Theirs are numbered on from `last`, in their own order. Returns how many rows changed."""
    connection.execute("CREATE TEMP TABLE moved (old TEXT PRIMARY KEY, new TEXT)")
    connection.executemany("INSERT INTO moved VALUES (?, ?)", moved.items())
    connection.execute(
        f"""CREATE TEMP TABLE new_results AS SELECT number AS old,
            ifnull((SELECT new FROM moved WHERE old = line), line) AS here,
            (SELECT number FROM main.results INDEXED BY once WHERE {_COVERS}
             ORDER BY erased != 0 LIMIT 1) AS twin
        FROM other.results AS theirs WHERE typeof(line) = 'text' ORDER BY number"""
    )
    facts, number = ", ".join(FACTS), f"{last} + new_results.rowid"
    pairs = "new_results CROSS JOIN other.results AS theirs ON theirs.number = old"
    with_ours = f"{pairs} CROSS JOIN main.results AS ours ON ours.number = twin"
    line = f"""CASE WHEN EXISTS (SELECT 1 FROM main.results WHERE line = here AND {_SAME_KEY})
        THEN printf('%s/%s-%s-%s%s%s-%s', here, ms, goals, assisted, helped, untimed, day)
        ELSE here END"""
    revived = ", ".join("0" if name == "erased" else f"ours.{name}" for name in FACTS)
    theirs_reviewed = ", ".join(f"theirs.{name}" for name in REVIEWED)
    changes = 0
    for share, batch in _batches(connection, "new_results"):
        signed = connection.execute(
            f"SELECT theirs.initials, twin FROM {with_ours} WHERE {batch}"
            " AND ours.initials IN ('', :unsigned) AND theirs.initials NOT IN ('', :unsigned)",
            {"unsigned": _UNSIGNED},
        ).fetchall()
        connection.executemany("UPDATE main.results SET initials = ? WHERE number = ?", signed)
        reviewed = connection.execute(
            f"SELECT {theirs_reviewed}, twin FROM {with_ours} WHERE {batch}"
            " AND ours.choices IS NULL AND theirs.choices IS NOT NULL"
        ).fetchall()
        connection.executemany(
            f"UPDATE main.results SET ({', '.join(REVIEWED)}) = (?, ?, ?) WHERE number = ?",
            reviewed,
        )
        added = connection.execute(
            f"INSERT OR IGNORE INTO main.results (number, line, {facts})"
            f" SELECT {number}, {line}, {facts} FROM {pairs} WHERE {batch} AND twin IS NULL"
        )
        brought_back = connection.execute(
            f"REPLACE INTO main.results (number, line, {facts}) SELECT {number}, ours.line,"
            f" {revived} FROM {with_ours} WHERE {batch} AND ours.erased != 0 AND theirs.erased = 0"
        )
        changes += len(signed) + len(reviewed) + added.rowcount + brought_back.rowcount
        yield share
    connection.execute("DROP TABLE new_results")
    connection.execute("DROP TABLE moved")
    return changes


# Streaks


def _streaks(connection: sqlite3.Connection) -> Streaks:
    def read(query: str, *values: object, **named: object) -> list[Any]:
        return connection.execute(query, named or values).fetchall()

    return {mode: counting.streaks(read, mode) for mode in MODES}


def _carry(connection: sqlite3.Connection, ours: Streaks, theirs: Streaks, before: int) -> int:
    """Two histories have no one order, so the greater of each streak stands."""
    [(last,)] = connection.execute("SELECT ifnull(max(number), 0) FROM main.results")
    query = f"SELECT DISTINCT +mode FROM main.results WHERE number > ? AND {schema.COUNTED}"
    gained = {mode for (mode,) in connection.execute(query, (before,))}
    carried = []
    for mode, (streak, best) in ours.items():
        their_streak, their_best = (min(each, _LONGEST_STREAK) for each in theirs[mode])
        if mode in gained or their_best > best:
            # With nothing gained, their streak is one that has since been played on here.
            streak = max(streak, their_streak) if mode in gained else streak
            carried.append((mode, last, streak, max(best, their_best)))
    connection.executemany("REPLACE INTO main.carried VALUES (?, ?, ?, ?)", carried)
    return len(carried)


def _batches(connection: sqlite3.Connection, table: str) -> Iterator[tuple[float, str]]:
    """The share that is done after each, and the condition that picks its rows."""
    [(count,)] = connection.execute(f"SELECT count(*) FROM {table}").fetchall()
    for start in range(0, count, _BATCH):
        end = min(count, start + _BATCH)
        yield end / count, f"{table}.rowid BETWEEN {start + 1} AND {end}"
