"""Saving games at every move, and finding the ones that can be picked up again."""

import math
import sqlite3
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any
from weakref import WeakKeyDictionary

from game.progress import feats
from game.progress.stalls import STALLS
from game.rules import LAST_DEAL, MODES, Mode, Status
from game.session.session import Session
from game.storage import merge, rows
from game.storage.backlog import Backlog
from game.storage.database import Database
from game.storage.notices import UNREADABLE, Notice
from game.storage.progress import record_feats
from game.storage.schema import COUNTED, HISTORY, PUT_ASIDE

_SELECT = f"SELECT rowid, {rows.REPLAYED} FROM games"
_UNFINISHED = "INDEXED BY unfinished WHERE outcome IS NULL"
_EARLIER = f"games INDEXED BY earlier WHERE {PUT_ASIDE} AND mode = ? AND (moves != '') = ?"
# The range leaves out damaged values: SQLite sorts text above every number.
_LATEST_OF_MODE = f"SELECT max(played_at) FROM {HISTORY} AND played_at < 1e12"
_LATEST_UNFINISHED = f"SELECT max(played_at) AS at FROM games {_UNFINISHED} AND played_at < 1e12"
_DETAILS = (
    "UPDATE games SET ms = CASE WHEN writer = :writer THEN :ms ELSE max(ms, :ms) END,"
    " assisted = max(assisted, :assisted),"
    " coached = max(coached, :coached), winnable = coalesce(:winnable, winnable),"
    " initials = :initials WHERE id = :id AND moves = :moves AND ranked = :ranked"
)
_HELPED = (
    "SELECT 1 FROM games INDEXED BY helped WHERE assisted = 1 AND mode = ? AND deal = ?"
    " AND id != ? || ':seen' LIMIT 1"
)
# A row that is no game. It marks every try at a deal but the one that left it.
_SEEN = (
    "INSERT OR IGNORE INTO games (id, mode, deal, assisted, outcome, erased)"
    " VALUES (:id || ':seen', :mode, :deal, 1, 'seen', 1)"
)
_WON_BEFORE = (
    f"SELECT 1 FROM games INDEXED BY deals WHERE ranked = 1 AND {COUNTED}"
    " AND mode = :mode AND deal = :deal AND outcome = 'won' AND id != :id"
)


@dataclass(frozen=True, slots=True)
class Summary:
    """A game that was put aside, as far as it can be told without replaying it."""

    key: int  # for `load`
    deal: int
    daily: date | None
    moves: int
    score: int
    ms: int
    left_on: date
    assisted: bool
    banked: bool  # a run whose score already counts


@dataclass(slots=True)
class _Written:
    """What this copy last wrote of a game."""

    moves: rows.MoveText = field(default_factory=rows.MoveText)
    progress: tuple[object, ...] = ()


class Saves:
    def __init__(self, database: Database, backlog: Backlog, now: Callable[[], datetime]) -> None:
        self._database = database
        self._backlog = backlog
        self._now = now
        self._writer = uuid.uuid4().hex[:12]
        self._written: WeakKeyDictionary[Session, _Written] = WeakKeyDictionary()

    def save(self, session: Session, ahead_ms: int = 0) -> None:
        """Store the game as it stands. If it is over, this is also its one result.

        A game whose deal has ever had help becomes assisted here, whatever road led to it.
        An unfinished game's clock is stored `ahead_ms` on, though never as far as its end.
        """
        if session.status is Status.PLAYING:
            left_ms = session.left_ms or math.inf
            self._write(session, None, ahead_ms=int(min(ahead_ms, max(0, left_ms - 1))))
        elif session.mode.countdown and len(session.steps) == 1:
            self._write(session, "untouched")
        else:
            self._write(session, session.status.value)

    def put_aside(self, session: Session) -> bool:
        """Leave an unfinished game. Returns whether it is now among the earlier games."""
        if session.status is not Status.PLAYING:
            return False
        if not session.step.boards:
            self._write(session, "left" if len(session.steps) > 1 else "skipped")
        elif session.daily:  # picking it up another day would take its mark off the calendar
            session.end_run()
            self.save(session)
        else:
            self._write(session, "won", banked=True)
        return session.status is Status.PLAYING and not session.stall

    def mark_seen(self, session: Session) -> None:
        """This game has shown what would help another try at its deal. Its own record stands."""
        row = {"id": session.id, "mode": session.mode.key, "deal": session.deal}
        self._database.write(
            ("seen", session.id), lambda connection: connection.execute(_SEEN, row)
        )

    def unfinished(
        self, mode: Mode | None = None, daily: date | bool | None = None
    ) -> Session | None:
        """The latest unfinished game: of one mode in free play, or else of any kind.

        `daily` asks for the deal of one day, for any daily deal, or for none.
        """
        return self._first(self._unfinished(_SELECT, mode, daily))

    def has_unfinished(self, mode: Mode | None = None, daily: date | bool | None = None) -> bool:
        """The same question with no replay."""
        return bool(self._unfinished("SELECT 1 FROM games", mode, daily))

    def unfinished_stall(self, stall: str) -> Session | None:
        query = f"{_SELECT} {_UNFINISHED} AND stall = ? ORDER BY played_at DESC"
        return self._first(self._database.read(query, stall))

    def stalls_in_play(self) -> set[str]:
        """The ids of the stalls that have an unfinished game with a move in it."""
        found = self._database.read(f"SELECT stall FROM games {_UNFINISHED} AND moves != ''")
        return {stall for (stall,) in found if stall in STALLS}

    def daily_result(self, mode: Mode, day: date) -> Session | None:
        """A day's best win in this mode, or else its latest loss."""
        for _, *values in self._database.read(
            f"{_SELECT} INDEXED BY days WHERE daily = ? AND outcome IN ('won', 'lost', 'left')"
            " AND +mode = ? AND outcome != 'left'"
            " ORDER BY outcome = 'won' DESC, score * (outcome = 'won') DESC, played_at DESC",
            day.isoformat(),
            mode.key,
        ):
            with suppress(*rows.UNSOUND):
                return rows.replay(*values)
        return None

    def count_earlier(self, mode: Mode, begun: bool = True) -> int:
        """The games put aside after a move, or else the deals passed over before one."""
        found = self._database.read(f"SELECT count(*) FROM {_EARLIER}", mode.key, begun)
        return int(found[0][0]) if found else 0

    def summaries(self, mode: Mode, start: int, most: int, begun: bool = True) -> list[Summary]:
        """One page of those games, the latest first."""
        found = self._database.read(
            "SELECT rowid, deal, daily, cursor, score, ms, played_at, assisted, banked"
            f" FROM {_EARLIER} ORDER BY played_at DESC LIMIT ? OFFSET ?",
            *(mode.key, begun, most, start),
        )
        return list(filter(None, map(self._summary, found)))

    def load(self, summary: Summary) -> Session | None:
        """None if it is unreadable, or another copy has picked it up meanwhile."""
        query = f"{_SELECT} WHERE rowid = ? AND {PUT_ASIDE}"
        return self._first(self._database.read(query, summary.key))

    def _unfinished(self, select: str, mode: Mode | None, daily: date | bool | None) -> list[Any]:
        # A mode or stall that this release doesn't know may be a later one's, so it is left alone.
        keys, stalls = ([mode.key], []) if mode else (list(MODES), list(STALLS))
        which = "daily = ?" if isinstance(daily, date) else "coalesce(? = (daily IS NOT NULL), 1)"
        return self._database.read(
            f"{select} {_UNFINISHED} AND mode IN ({', '.join('?' * len(keys))})"
            f" AND (stall IS NULL OR stall IN ({', '.join('?' * len(stalls))}))"
            f" AND {which} ORDER BY played_at DESC",
            *keys,
            *stalls,
            daily.isoformat() if isinstance(daily, date) else daily,
        )

    def _first(self, found: list[Any]) -> Session | None:
        for rowid, *values in found:
            try:
                return rows.replay_unfinished(*values)
            except rows.UNSOUND:
                self._set_aside_as_damaged(rowid)
        return None

    def _summary(self, found: tuple[Any, ...]) -> Summary | None:
        key, deal, daily, moves, score, ms, played_at, assisted, banked = found
        try:
            if not all(type(each) is int and each >= 0 for each in (deal, moves, score, ms)):
                raise TypeError("a column holds the wrong kind of value")
            if not 1 <= deal <= LAST_DEAL:
                raise ValueError("there is no such deal")
            day, left_on = daily and date.fromisoformat(daily), date.fromtimestamp(played_at)
        except (*rows.UNSOUND, OSError):
            self._set_aside_as_damaged(key)
            return None
        return Summary(
            key, deal, day or None, moves, score, ms, left_on, assisted == 1, banked == 1
        )

    def _set_aside_as_damaged(self, rowid: int) -> None:
        mark = "UPDATE games SET outcome = 'damaged', ranked = 0, banked = 0 WHERE rowid = ?"
        self._database.execute(rowid, mark, rowid)
        if UNREADABLE not in self._database.notices:
            self._database.notices.append(Notice(UNREADABLE))

    def _write(
        self, session: Session, outcome: str | None, banked: bool = False, ahead_ms: int = 0
    ) -> None:
        written = self._written.setdefault(session, _Written())
        row = rows.to_row(session, written.moves, outcome)
        row |= {"writer": self._writer, "ms": row["ms"] + ahead_ms}
        progress = (row["moves"], row["cursor"], outcome, banked)
        if progress == written.progress:
            # This can't reorder the history, undo another copy's moves or revive an erased result.
            subject = ("details", session.id)
            self._database.write(subject, lambda connection: connection.execute(_DETAILS, row))
            return
        written.progress = progress
        if not (session.assisted or session.stall):
            session.assisted = self._was_helped(session)
        # A run shows its boards and shops only once: a second try knows what is coming.
        shows_future = session.mode.rules.has_shop and session.cursor > 0
        row |= {
            "assisted": session.assisted,
            "banked": banked,
            "ranked": banked or session.is_ranked,
            "late": self._is_late(session),
        }
        done = feats.of(session)
        self._backlog.due |= outcome in ("lost", "left") and session.winnable is None

        def store(connection: sqlite3.Connection) -> None:
            if "played_at" not in row:  # a write that is run again keeps its moment
                row["played_at"] = _next_moment(connection)
            row["rematch"] = bool(outcome and connection.execute(_WON_BEFORE, row).fetchone())
            merge.store(connection, row)
            record_feats(connection, row["id"], done)
            if shows_future:
                connection.execute(_SEEN, row)

        self._database.write(("game", session.id), store)

    def _was_helped(self, session: Session) -> bool:
        keys: tuple[str, ...] = (session.mode.key,)
        if session.mode.rules.has_shop:
            # The levels share their deals. A restart with no move mustn't mark the first run.
            keys = feats.HAGGLE if session.cursor else ()
        return any(self._database.read(_HELPED, key, session.deal, session.id) for key in keys)

    def _is_late(self, session: Session) -> bool:
        """A game that was being played as midnight passed is still on its day."""
        if session.daily is None:
            return False
        return (self._now() - timedelta(milliseconds=session.clock_ms)).date() > session.daily


def _next_moment(connection: sqlite3.Connection) -> float:
    """Now, but after every stored game, so that setting the clock back can't reorder them."""
    each = " UNION ALL ".join([_LATEST_UNFINISHED, *[_LATEST_OF_MODE] * len(MODES)])
    latest: float = (
        connection.execute(f"SELECT max(at) FROM ({each})", (*MODES,)).fetchone()[0] or 0
    )
    return max(time.time(), latest + 0.001)
