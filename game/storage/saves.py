"""Saving games at every move, and finding the ones that can be picked up again."""

import sqlite3
import time
import uuid
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from game.rules import MODES, Mode, Status
from game.session.session import Session
from game.storage import merge, rows
from game.storage.database import Database

UNREADABLE = "One saved game couldn’t be read, and was set aside. The others are safe."

_SELECT = f"SELECT rowid, {rows.REPLAYED} FROM games"
# The range leaves out damaged values: SQLite sorts text above every number.
_LATEST = "SELECT max(at) FROM ({})".format(
    " UNION ALL ".join(
        ["SELECT max(played_at) AS at FROM games WHERE mode = ? AND played_at < 1e12"] * len(MODES)
    )
)
_DETAILS = (
    "UPDATE games SET ms = max(ms, :ms), assisted = max(assisted, :assisted),"
    " winnable = coalesce(:winnable, winnable), initials = :initials"
    " WHERE id = :id AND moves = :moves AND ranked = :ranked"
)


@dataclass(slots=True)
class _Written:
    """What this copy last wrote of a game."""

    moves: rows.MoveText = field(default_factory=rows.MoveText)
    progress: tuple[object, ...] = ()


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._writer = uuid.uuid4().hex[:12]
        self._written: WeakKeyDictionary[Session, _Written] = WeakKeyDictionary()

    def save(self, session: Session) -> None:
        """Store the game as it stands. If it is over, this is also its one result."""
        status = session.status
        self._write(session, None if status is Status.PLAYING else status.value)

    def put_aside(self, session: Session) -> None:
        """Leave an unfinished game, which `earlier` can bring back."""
        if session.status is Status.PLAYING:
            self._write(session, "left" if len(session.steps) > 1 else "skipped")

    def unfinished(self, mode: Mode | None = None, daily: bool | None = None) -> Session | None:
        """The latest unfinished game: of one mode or any, and a daily deal, not one, or either."""
        # A mode that this release doesn't know may be a later one's, so its games are left alone.
        keys = [mode.key] if mode else list(MODES)
        found = self._database.read(
            f"{_SELECT} INDEXED BY unfinished WHERE outcome IS NULL"
            f" AND mode IN ({', '.join('?' * len(keys))})"
            " AND coalesce(? = (daily IS NOT NULL), 1) ORDER BY played_at DESC",
            *keys,
            daily,
        )
        return next(filter(None, map(self._load, found)), None)

    def earlier(self, mode: Mode, most: int) -> list[Session]:
        """The games last put aside: those with moves first, then the latest first."""
        query = (
            f"{_SELECT} INDEXED BY put_aside WHERE outcome IN ('left', 'skipped')"
            " AND mode = ? AND outcome = ? ORDER BY played_at DESC LIMIT ?"
        )
        left, skipped = (
            self._database.read(query, mode.key, outcome, most) for outcome in ("left", "skipped")
        )
        if skipped and most > 1:
            del left[most - 1 :]  # room for a deal that was passed over by mistake
        return list(filter(None, map(self._load, (left + skipped)[:most])))

    def _load(self, found: tuple[Any, ...]) -> Session | None:
        try:
            return rows.replay(*found[1:])
        except rows.UNSOUND:
            mark = "UPDATE games SET outcome = 'damaged', ranked = 0 WHERE rowid = ?"
            self._database.write(found[0], lambda connection: connection.execute(mark, found[:1]))
            if UNREADABLE not in self._database.notices:
                self._database.notices.append(UNREADABLE)
            return None

    def _write(self, session: Session, outcome: str | None) -> None:
        written = self._written.setdefault(session, _Written())
        row = rows.to_row(session, written.moves, outcome)
        progress = (row["moves"], row["cursor"], outcome)
        if progress == written.progress:
            # This can't reorder the history, undo another copy's moves or revive an erased result.
            subject = ("details", session.id)
            self._database.write(subject, lambda connection: connection.execute(_DETAILS, row))
            return
        written.progress = progress
        row["writer"] = self._writer

        def store(connection: sqlite3.Connection) -> None:
            if "played_at" not in row:  # a write that is run again keeps its moment
                row["played_at"] = _next_moment(connection)
            merge.store(connection, row)

        self._database.write(("game", session.id), store)


def _next_moment(connection: sqlite3.Connection) -> float:
    """Now, but after every stored game, so that setting the clock back can't reorder them."""
    latest: float = connection.execute(_LATEST, tuple(MODES)).fetchone()[0] or 0.0
    return max(time.time(), latest + 0.001)
