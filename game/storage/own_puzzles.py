"""The player's own puzzles: each is a result's `slip`, and its tries say when it is due."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from game.progress.puzzles.occasion import Attempt
from game.progress.puzzles.returning import MOST_WAITING, due_day
from game.rules import ALL_MODES
from game.storage import rows
from game.storage.database import Database
from game.storage.schema import PUZZLES

_SLIPS = "results INDEXED BY slips WHERE slip IS NOT NULL"
# `helped` would hold one hint against every later visit, so this asks each try's own game.
_TRIES = f"""SELECT day, number, outcome = 'won' AND NOT EXISTS (
    SELECT 1 FROM games WHERE id = line AND coached
) FROM results INDEXED BY puzzles WHERE {PUZZLES} AND occasion = ? AND mode = ?"""


class Waiting(NamedTuple):
    attempt: Attempt
    due: date
    was_tried: bool
    number: int  # of the result that it came from


class OwnPuzzles:
    def __init__(self, database: Database, now: Callable[[], datetime]) -> None:
        self._database, self._now = database, now

    def waiting(self) -> list[Waiting]:
        """All that are yet to be solved for good, due or not, the soonest first."""
        found: dict[Attempt, Waiting] = {}
        for number, mode, slip, day in self._database.read(
            f"SELECT number, mode, slip, day FROM {_SLIPS} ORDER BY number"
        ):
            with suppress(*rows.UNSOUND):
                attempt = Attempt(ALL_MODES[mode], str(slip))
                tries = sorted(self._database.read(_TRIES, attempt.key, mode))
                tried = [(date.fromisoformat(on), bool(solved)) for on, _, solved in tries]
                if due := due_day(date.fromisoformat(day), tried):
                    found.setdefault(attempt, Waiting(attempt, due, bool(tried), number))
        return sorted(found.values(), key=lambda each: each.due)

    def due(self) -> list[Attempt]:
        """The longest overdue first."""
        today = self._now().date()
        due = (each.attempt for each in self.waiting() if each.due <= today)
        return list(filter(_can_be_played, due))

    def trim(self) -> None:
        """Forget those that are solved, and past the cap the oldest that were never tried."""
        best = sorted(self.waiting(), key=lambda each: (each.was_tried, each.number))
        kept = {each.number for each in best[-MOST_WAITING:]}
        for (number,) in self._database.read(f"SELECT number FROM {_SLIPS}"):
            if number not in kept:
                query = "UPDATE results SET slip = NULL WHERE number = ?"
                self._database.execute(("trim", number), query, number)


def _can_be_played(attempt: Attempt) -> bool:
    """Its id may have been damaged."""
    with suppress(*rows.UNSOUND):
        return attempt.is_own and bool(attempt.puzzle.start.legal_moves())
    return False
