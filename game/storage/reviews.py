"""Reviews each finished game once, and stores with its result what the review found."""

from contextlib import suppress

from game.progress.puzzles.catalogue import own_puzzle
from game.rules import ALL_MODES, Mode
from game.rules.jobs import Job
from game.session.findings import Findings, findings, is_reviewed
from game.session.session import Session
from game.storage import rows
from game.storage.database import Database
from game.storage.own_puzzles import OwnPuzzles
from game.storage.records import FINISHED, REVIEWED_GAMES

_UNREVIEWED = f"""SELECT number, line, outcome, cursor FROM (
    SELECT number, line, outcome, cursor, choices FROM {FINISHED}
    ORDER BY number DESC LIMIT {REVIEWED_GAMES}
) WHERE choices IS NULL"""
_STORE = """UPDATE results SET found = ?, choices = ?, slip = ?
    WHERE number = ? AND line = ? AND choices IS NULL"""


class Reviews:
    def __init__(self, database: Database, own: OwnPuzzles) -> None:
        self._database, self._own = database, own
        self._modes = dict(ALL_MODES)  # less those that turn out to have no review
        self._done: set[tuple[int, str]] = set()  # even if the write is still held up

    def review_next(self) -> Job[bool]:
        """The latest game that has none. Returns whether there was one."""
        unreviewed = [
            (found, mode)
            for mode in self._modes.values()
            for found in self._database.read(_UNREVIEWED, mode=mode.key)
            if found[:2] not in self._done
        ]
        if not unreviewed:
            return False
        (number, line, outcome, cursor), mode = max(unreviewed, key=lambda each: each[0][0])
        yield
        if not is_reviewed(mode):
            del self._modes[mode.key]
            return True
        session = yield from self._as_it_ended(mode, line, outcome, cursor)
        found, choices, opening = (yield from findings(session)) if session else Findings()
        slip = None
        if session and opening is not None:
            slip = own_puzzle(mode, session.deal, opening, session.open_stock).id
        self._done.add((number, line))
        self._database.execute(("review", number), _STORE, found, choices, slip, number, line)
        if slip:
            yield
            self._own.trim()
        return True

    def _as_it_ended(self, mode: Mode, line: str, outcome: str, cursor: int) -> Job[Session | None]:
        """None if it is unreadable, or has since been played another way."""
        for values in self._database.read(f"SELECT {rows.REPLAYED} FROM games WHERE id = ?", line):
            with suppress(*rows.UNSOUND):
                session = yield from rows.replay(*values)
                session.go_to(cursor)
                if session.mode is mode and rows.outcome_of(session) == outcome:
                    return session
        return None
