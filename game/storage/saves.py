"""Saving games at every move, and finding the ones that can be picked up again."""

import math
import sqlite3
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from game.progress import feats
from game.progress.occasion import Occasion
from game.progress.occasions import find_occasion, occasion_of
from game.rules import ALL_MODES, LAST_DEAL, Mode, Status
from game.rules.jobs import finish
from game.session.session import Session
from game.storage import rows, writes
from game.storage.backlog import Backlog
from game.storage.database import Database
from game.storage.notices import UNREADABLE, Notice
from game.storage.schema import EARLIER
from game.storage.settings import Preferences, Settings

# A sitting outlasts this long away from the table, so a break at midnight costs no daily streak.
BREAK_SECONDS = 2 * 3600

_SELECT = f"SELECT rowid, place, day, sat_at, {rows.REPLAYED} FROM games"
_UNFINISHED = "INDEXED BY unfinished WHERE place = 'table'"
_OF_OCCASION = f"{_UNFINISHED} AND mode = ? AND occasion = ? ORDER BY seen_at DESC"
_EARLIER = f"games INDEXED BY earlier WHERE {EARLIER} AND mode = ? AND (moves != '') = ?"


@dataclass(frozen=True, slots=True)
class Summary:
    """A game that was put aside, as far as it can be told without replaying it."""

    key: int  # for `load`
    deal: int
    occasion: Occasion
    moves: int
    score: int
    ms: int
    day: date
    assisted: bool
    untimed: bool
    counted: bool  # as a win, though it can be played on


@dataclass(slots=True)
class _Known:
    """What this copy last read or wrote of a game."""

    text: rows.MoveText = field(default_factory=rows.MoveText)
    row: rows.Row = field(default_factory=dict)
    is_aside: bool = False  # an earlier game, which is yet to take the current one's place
    sitting: tuple[str, float] | None = None  # the day on which it began, and its latest moment
    is_seated: bool = False
    # New at each opening, or going back to the line that it left would write over the branch.
    branch_suffix: str = field(default_factory=lambda: f"/{uuid.uuid4().hex[:12]}")


def _progress(row: rows.Row) -> tuple[object, ...]:
    return tuple(row.get(name) for name in ("moves", "cursor", "place"))


def _has_begun(session: Session) -> bool:
    return len(session.steps) > 1 or session.status is not Status.PLAYING


class Saves:
    """Saving never changes the game, and a game that hasn't moved changes no record."""

    def __init__(
        self,
        database: Database,
        backlog: Backlog,
        preferences: Preferences,
        now: Callable[[], datetime],
    ) -> None:
        self._database = database
        self._backlog = backlog
        self._preferences = preferences
        self._now = now
        self._writer = uuid.uuid4().hex[:12]
        self._known: WeakKeyDictionary[Session, _Known] = WeakKeyDictionary()
        self._helped: WeakSet[Session] = WeakSet()
        # Each restart that is yet to be stored, with the game that it left. None once taken back.
        self._restarts: WeakKeyDictionary[Session, Session | None] = WeakKeyDictionary()

    def save(self, session: Session, ahead_ms: int = 0) -> None:
        """Store the game as it stands, and its result as soon as it is lost or sure to be won.

        An unfinished game's clock is stored `ahead_ms` on, though never as far as its end.
        """
        if session.coached:
            self.note_help(session)
        if session in self._restarts and not _has_begun(session):
            return
        self._restarts.pop(session, None)
        known = self._known.setdefault(session, _Known())
        before, write = known.row, self._prepare(session, known, ahead_ms)
        row = known.row = write.row
        if _progress(row) == _progress(before):
            self._database.write(("clock", session.id), lambda db: writes.store_clock(db, write))
            return
        takes_place = known.is_aside and row["place"] == "table"
        known.is_aside &= not takes_place
        won = row["outcome"] == "won"
        is_result = row["place"] == "over" or (won and before.get("outcome") != "won")
        counts = row["recorded"]  # a puzzle may be won with its cards still on the table
        done, unaided = (
            (feats.of(session, won), feats.unaided(session, won)) if counts else ({}, {})
        )

        def store(connection: sqlite3.Connection) -> None:
            line = writes.store_moves(connection, write, takes_place)
            if is_result:
                writes.store_result(connection, line, write.initials)
            if counts:
                writes.store_feats(connection, line, done, unaided)

        # A write that waits for the disk gives way to the game's next, unless it makes a result.
        makes_result = is_result or takes_place or not before
        self._database.write(("game", session.id, makes_result and _progress(row)), store)
        self._backlog.due |= makes_result

    def note_help(self, session: Session) -> None:
        """The coach has helped with this game. From now on, no try earns a seal or is rated."""
        if session not in self._helped and occasion_of(session).remembers_help:
            self._helped.add(session)
            key = session.occasion
            self._database.write(("help", session.id), lambda db: writes.store_help(db, key))

    def leave(self, session: Session) -> None:
        """The game goes off the table. If it counts as won, so does its score so far."""
        self.settle_restart(session)
        self.save(session)
        if not (known := self._known.get(session)):
            return
        known.is_seated = False
        if known.row["outcome"] == "won" and not known.is_aside:
            self._backlog.due = True
            line, initials = self.line(session), self._initials
            subject = ("left", session.id, session.score)
            self._database.write(subject, lambda db: writes.store_result(db, line, initials))

    def restart(self, session: Session) -> Session:
        """A new try, which is stored only once it begins, so that taking it back leaves no mark."""
        fresh, left = session.fresh(), self.take_back_restart(session) or session
        if left.status is Status.PLAYING and _has_begun(left):
            self._restarts[fresh] = left
        return fresh

    def can_take_back(self, session: Session) -> bool:
        return self._restarts.get(session) is not None

    def take_back_restart(self, session: Session) -> Session | None:
        """Returns the game that it left, if there is still a way back."""
        if left := self._restarts.get(session):
            self._restarts[session] = None
        return left

    def settle_restart(self, session: Session) -> None:
        """It takes the place of the game that it left."""
        if self.can_take_back(session):
            del self._restarts[session]
            self.save(session)

    def sign(self, session: Session, initials: str) -> None:
        query = "UPDATE results SET initials = ? WHERE line = ?"
        self._database.execute(("initials", session.id), query, initials, self.line(session))

    def line(self, session: Session) -> str:
        """The id that the game is stored under."""
        if session not in self._known:
            return session.id
        branch = session.id + self._known[session].branch_suffix
        query = f"SELECT id FROM games WHERE {writes.OWN_LINES} ORDER BY id DESC"
        found = self._database.read(query, id=session.id, branch=branch)
        return str(found[0][0]) if found else session.id

    def is_new(self, session: Session) -> bool:
        return session not in self._known

    def is_detour(self, session: Session) -> bool:
        """Whether this is an earlier game that hasn't displaced the current one."""
        return session in self._known and self._known[session].is_aside

    def was_tried(self, mode: Mode, deal: int) -> bool:
        query, values = writes.tries(mode, deal)
        return bool(self._database.read(query, *values))

    def unfinished(self, occasion: Occasion | None = None) -> Session | None:
        """The latest unfinished game: of one occasion, or else of any."""
        if occasion:
            query = f"{_SELECT} {_OF_OCCASION}"
            return self._first(self._database.read(query, occasion.mode.key, occasion.key))
        return self._first(self._database.read(f"{_SELECT} {_UNFINISHED} ORDER BY seen_at DESC"))

    def has_unfinished(self, occasion: Occasion, begun: bool = False) -> bool:
        """With no replay. `begun` asks for one with a move in it, even if that was undone."""
        query = f"SELECT moves != '' FROM games {_OF_OCCASION} LIMIT 1"
        found = self._database.read(query, occasion.mode.key, occasion.key)
        return any(has_moves or not begun for (has_moves,) in found)

    def begun(self) -> set[str]:
        """The keys of the occasions that have an unfinished game with a move in it."""
        found = self._database.read(f"SELECT occasion FROM games {_UNFINISHED} AND moves != ''")
        return {key for (key,) in found}

    def count_earlier(self, mode: Mode, begun: bool = True) -> int:
        """The games put aside after a move, or else the deals passed over before one."""
        found = self._database.read(f"SELECT count(*) FROM {_EARLIER}", mode.key, begun)
        return int(found[0][0]) if found else 0

    def summaries(self, mode: Mode, start: int, most: int, begun: bool = True) -> list[Summary]:
        """One page of those games, the latest first."""
        found = self._database.read(
            "SELECT rowid, deal, occasion, cursor, score, ms, day, assisted, untimed, outcome"
            f" FROM {_EARLIER} ORDER BY seen_at DESC LIMIT ? OFFSET ?",
            *(mode.key, begun, most, start),
        )
        return [summary for each in found if (summary := self._summary(mode, each))]

    def load(self, summary: Summary) -> Session | None:
        """None if it is unreadable, or another copy has picked it up meanwhile."""
        query = f"{_SELECT} WHERE rowid = ? AND {EARLIER}"
        return self._first(self._database.read(query, summary.key))

    @property
    def _initials(self) -> str:
        return self._preferences.current.initials.strip() or Settings().initials

    def _prepare(self, session: Session, known: _Known, ahead_ms: int) -> writes.Write:
        now, row = self._now(), rows.to_row(session, known.text)
        today, moment = now.date().isoformat(), now.timestamp()
        day, latest = known.sitting or (today, moment)
        if not known.is_seated and abs(moment - latest) > BREAK_SECONDS:
            day = today
        day = min(day, today)  # the player may have flown west
        known.sitting, known.is_seated = (day, moment), True
        if session.status is Status.PLAYING:
            row["ms"] += int(min(ahead_ms, max(0, (session.left_ms or math.inf) - 1)))
        row |= {"writer": self._writer, "day": day, "sat_at": moment}
        base, branch = known.row.get("moves", ""), session.id + known.branch_suffix
        return writes.Write(row, base, session.mode, self._initials, branch)

    def _first(self, found: list[Any]) -> Session | None:
        for rowid, place, day, sat_at, *values in found:
            try:
                if not _is_known(values[1], values[3]):
                    continue
                session = finish(rows.replay(*values))
                sitting = date.fromisoformat(day).isoformat(), float(sat_at)
                if occasion_of(session).is_judged:  # its last move may still wait for its ruling
                    session.call(Status.PLAYING)
                if session.status is not Status.PLAYING:
                    raise ValueError("the game is over")
            except rows.UNSOUND:
                self._set_aside_as_damaged(rowid)
                continue
            known = self._known[session] = _Known(is_aside=place == "aside", sitting=sitting)
            known.row = rows.to_row(session, known.text)
            return session
        return None

    def _summary(self, mode: Mode, found: tuple[Any, ...]) -> Summary | None:
        key, deal, occasion, moves, score, ms, day, assisted, untimed, outcome = found
        try:
            if not all(type(each) is int and each >= 0 for each in (deal, moves, score, ms)):
                raise TypeError("a column holds the wrong kind of value")
            if not 1 <= deal <= LAST_DEAL:
                raise ValueError("there is no such deal")
            why = find_occasion(mode, str(occasion))
            when = why.date or date.fromisoformat(day)
        except rows.UNSOUND:
            self._set_aside_as_damaged(key)
            return None
        marks = assisted == 1, untimed == 1, outcome == "won"
        return Summary(key, deal, why, moves, score, ms, when, *marks)

    def _set_aside_as_damaged(self, rowid: int) -> None:
        self._database.execute(rowid, "UPDATE games SET place = 'damaged' WHERE rowid = ?", rowid)
        if UNREADABLE not in self._database.notices:
            self._database.notices.append(Notice(UNREADABLE))


def _is_known(mode: str, occasion: object) -> bool:
    """A mode or a stall that this release doesn't have may be a later one's, and is left alone."""
    try:
        find_occasion(ALL_MODES[mode], str(occasion))
    except KeyError:
        return False
    return True
