"""Games as rows: saved at every move, and loaded by replaying them through the rules."""

import sqlite3
import time
import uuid
from dataclasses import dataclass
from datetime import date
from weakref import WeakKeyDictionary

from game.rules import MODES, SCORING_VERSION, Mode, Status, parse_move
from game.session.session import Session
from game.storage.database import Database

UNREADABLE = "One saved game couldn’t be read, and was set aside. The others are safe."

_LOADED = "id, revision, mode, deal, daily, moves, cursor, ms, assisted, winnable, played_at"


@dataclass(frozen=True, slots=True)
class _Stored:
    """What this copy last read from a game's row, or wrote to it."""

    revision: int
    progress: tuple[object, ...]
    played_at: float


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._stored: WeakKeyDictionary[Session, _Stored] = WeakKeyDictionary()
        self._held: dict[Session, str | None] = {}  # outcomes that the disk has yet to take

    def save(self, session: Session) -> None:
        """Store the game as it stands. If it is over, this is also its one result."""
        status = session.status
        self._write(session, None if status is Status.PLAYING else status.value)

    def put_aside(self, session: Session) -> None:
        """Leave an unfinished game, which `earlier` can bring back."""
        if session.status is Status.PLAYING:
            self._write(session, "left" if len(session.steps) > 1 else "skipped")

    def unfinished(self, mode: Mode | None = None) -> Session | None:
        """The latest unfinished game, of one mode or of any."""
        for session, outcome in reversed(self._held.items()):
            if outcome is None and mode in (None, session.mode):
                return session
        held = {session.id for session in self._held}
        rows = self._database.read(
            f"SELECT {_LOADED} FROM games INDEXED BY unfinished WHERE outcome IS NULL"
            " AND mode = coalesce(?, mode) ORDER BY played_at DESC",
            mode and mode.key,
        )
        return next(filter(None, (self._load(row) for row in rows if row[0] not in held)), None)

    def earlier(self, mode: Mode, most: int) -> list[Session]:
        """The games last put aside: those with moves first, then the latest first."""
        rows = [
            row
            for outcome in ("left", "skipped")
            for row in self._database.read(
                f"SELECT {_LOADED} FROM games WHERE outcome IN ('left', 'skipped')"
                " AND mode = ? AND outcome = ? ORDER BY played_at DESC LIMIT ?",
                mode.key,
                outcome,
                most if outcome == "skipped" else most - 1,
            )
        ]
        return list(filter(None, map(self._load, rows[:most])))

    def _load(self, row: tuple[object, ...]) -> Session | None:
        try:
            session, revision, played_at = _replay(*row)
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
            mark = "UPDATE games SET outcome = 'damaged' WHERE id IS ?"
            self._database.write(row[0], lambda connection: connection.execute(mark, row[:1]))
            if UNREADABLE not in self._database.notices:
                self._database.notices.append(UNREADABLE)
            return None
        self._stored[session] = _Stored(
            revision, (_moves(session), session.cursor, None), played_at
        )
        return session

    def _write(self, session: Session, outcome: str | None) -> None:
        row: dict[str, object] = {
            "mode": session.mode.key,
            "deal": session.deal,
            "daily": session.daily and session.daily.isoformat(),
            "moves": _moves(session),
            "cursor": session.cursor,
            "ms": int(session.clock_ms),
            "assisted": session.assisted,
            "winnable": session.winnable,
            "initials": session.initials,
            "outcome": outcome,
            "ranked": session.is_ranked,
            "score": session.score,
            "scoring": SCORING_VERSION,
        }

        def store(connection: sqlite3.Connection) -> None:
            self._store(connection, session, row)
            del self._held[session]

        self._held.pop(session, None)
        self._held[session] = outcome
        self._database.write(session, store)

    def _store(
        self, connection: sqlite3.Connection, session: Session, row: dict[str, object]
    ) -> None:
        known = self._stored.get(session, _Stored(0, (), 0.0))
        progress = (row["moves"], row["cursor"], row["outcome"])
        changed = progress != known.progress
        # A result keeps its place in the history when only its initials change.
        played_at = _next_moment(connection) if changed or not row["outcome"] else known.played_at
        row = {**row, "revision": known.revision + changed, "played_at": played_at}
        upsert = (
            f"INSERT INTO games (id, {', '.join(row)}) VALUES (:id, :{', :'.join(row)})"
            f" ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = :{name}' for name in row)}"
            " WHERE revision = :known"
        )
        values = {**row, "known": known.revision}
        if not connection.execute(upsert, {**values, "id": session.id}).rowcount:
            # Another running copy has played on in this game. Its line stays, and so does ours.
            if progress[:2] == known.progress[:2] and row["outcome"] not in ("won", "lost"):
                return
            fork = uuid.uuid4().hex
            connection.execute(upsert, {**values, "id": fork})
            session.id = fork
        self._stored[session] = _Stored(known.revision + changed, progress, played_at)


def _next_moment(connection: sqlite3.Connection) -> float:
    """Now, but after every stored game, so that setting the clock back can't reorder them."""
    query = "SELECT max(played_at) FROM games WHERE mode = ? AND played_at < 1e12"
    latest = max(connection.execute(query, (key,)).fetchone()[0] or 0.0 for key in MODES)
    return max(time.time(), latest + 0.001)


def _moves(session: Session) -> str:
    return " ".join(f"{step.move}@{step.ms}" for step in session.steps[1:])


def _replay(*row: object) -> tuple[Session, int, float]:
    key, revision, mode, deal, daily, moves, cursor, ms, assisted, winnable, played_at = row
    if not (
        isinstance(key, str)
        and isinstance(moves, str)
        and isinstance(revision, int)
        and isinstance(deal, int)
        and isinstance(cursor, int)
        and isinstance(ms, int)
        and isinstance(played_at, float)
        and ms >= 0
    ):
        raise TypeError("a column holds the wrong kind of value")
    session = Session(MODES[str(mode)], deal, date.fromisoformat(str(daily)) if daily else None)
    for timed in moves.split():
        move, at = timed.split("@")
        session.clock_ms = float(int(at))
        session.play(parse_move(move))
    session.go_to(cursor)
    session.id, session.clock_ms, session.assisted = key, float(ms), bool(assisted)
    session.winnable = None if winnable is None else bool(winnable)
    return session, revision, played_at
