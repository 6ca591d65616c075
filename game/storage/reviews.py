"""Reviews each finished game once, and stores with its result what the review found."""

from contextlib import suppress

from game.progress.puzzles.catalogue import own_puzzle
from game.rules import ALL_MODES, Mode
from game.rules.jobs import Job
from game.session.session import Session
from game.solver.methods import has_review, review
from game.solver.own_slips import costliest_step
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
            (*found, mode)
            for mode in self._modes.values()
            for found in self._database.read(_UNREVIEWED, mode=mode.key)
            if found[:2] not in self._done
        ]
        if not unreviewed:
            return False
        number, line, outcome, cursor, mode = max(unreviewed, key=lambda each: each[0])
        yield
        if not has_review(mode.deal(1)):
            del self._modes[mode.key]
            return True
        session = yield from self._as_it_ended(mode, line, outcome, cursor)
        found, choices, slip = (yield from _findings(session)) if session else (0, 0, None)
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


def _findings(session: Session) -> Job[tuple[int, int, str | None]]:
    """The choices found, how many there were, and the id of any puzzle that the game makes."""
    states, moves = [step.state for step in session.steps[: session.cursor + 1]], session.moves
    found = yield from review(states, moves, session.open_stock, session.proved)
    step = yield from costliest_step(found, states)
    if step is None:
        return *found.tally, None
    opening = (*session.opening, *moves[:step])
    return *found.tally, own_puzzle(session.mode, session.deal, opening, session.open_stock).id
