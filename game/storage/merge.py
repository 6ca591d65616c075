"""Storing a game that another running copy may have played on in.

One line of play keeps the game's row, so the game counts once. The other is kept beside it.
"""

import sqlite3
from functools import cache

from game.storage.rows import Row

# Our own earlier lines of this game, unless one has been picked up as a game of its own.
_OUTDATED_SPARES = (
    "DELETE FROM games WHERE id > :id || '/' AND id < :id || '0'"
    " AND writer = :writer AND outcome IN ('skipped', 'twin')"
)


def store(connection: sqlite3.Connection, ours: Row) -> None:
    if_still_ours = f"UPDATE games SET {_changes(tuple(ours))} WHERE id = :id AND writer = :writer"
    if connection.execute(if_still_ours, ours).rowcount:
        return
    query = f"SELECT {', '.join(ours)} FROM games WHERE id = :id"
    stored = connection.execute(query, ours).fetchone()
    if stored is None:
        _put(connection, ours)
        return
    theirs = dict(zip(ours, stored, strict=True))
    try:
        yields = _claim(theirs, ours) > _claim(ours, theirs)
    except TypeError:  # theirs is damaged
        yields = False
    kept, other = (theirs, ours) if yields else (ours, theirs)
    # Help in either copy was help with this game.
    helped = {name: 1 in (ours[name], theirs[name]) for name in ("assisted", "coached")}
    _put(connection, kept if yields else kept | helped)
    connection.execute(_OUTDATED_SPARES, ours)
    if not _contains(kept, other):
        ended = other["outcome"] in ("won", "lost", "untouched") and not other["banked"]
        outcome = "twin" if ended else "skipped"
        spare = f"{other['id']}/{other['played_at']}"
        _put(
            connection, {**other, "id": spare, "outcome": outcome, "ranked": False, "banked": False}
        )


def _claim(row: Row, rival: Row) -> tuple[int, bool, float]:
    """The better result comes first, then the line that goes further, then the later one."""
    is_result = row["ranked"] == 1 and not row["banked"]
    return row["score"] if is_result else -1, _contains(row, rival), row["played_at"]


def _contains(row: Row, other: Row) -> bool:
    return not other["moves"] or f"{row['moves']} ".startswith(f"{other['moves']} ")


def _put(connection: sqlite3.Connection, row: Row) -> None:
    connection.execute(
        f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
        f" ON CONFLICT (id) DO UPDATE SET {_changes(tuple(row))}",
        row,
    )


@cache
def _changes(names: tuple[str, ...]) -> str:
    return ", ".join(f"{name} = :{name}" for name in names if name != "id")
