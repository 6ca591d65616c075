"""The player's tries at puzzles, read from the stored results."""

from game.progress.puzzles import choosing
from game.progress.puzzles.catalogue import OWN
from game.progress.puzzles.occasion import PUZZLE, Attempt
from game.progress.puzzles.standing import Standing
from game.storage import tries
from game.storage.database import Database
from game.storage.own_puzzles import OwnPuzzles
from game.storage.records import Records
from game.storage.schema import PUZZLES

_LAST_WAS_OWN = f"""SELECT 1 FROM results WHERE occasion GLOB '{PUZZLE}/{OWN}-*'
    AND number = (SELECT max(number) FROM results INDEXED BY puzzles WHERE {PUZZLES})"""


class PuzzleTries:
    def __init__(self, database: Database, records: Records, own: OwnPuzzles) -> None:
        self._database, self._records, self._own = database, records, own

    def standing(self) -> Standing:
        return tries.standing(self._database)

    def modes(self) -> set[str]:
        """The keys of those whose puzzles may come up."""
        return choosing.taught_modes(self._records.earned())

    def next_try(self, theme: str = "") -> Attempt:
        """Once all have been tried, the one that was tried longest ago."""
        modes, standing = self.modes(), self.standing()
        if standing.is_placed and not theme and (own := self._own_turn()):
            return own
        puzzle = choosing.next_puzzle(standing, modes, theme)
        if puzzle is None:
            last = tries.tries(self._database, "max")
            latest = {each.id: place for place, each in enumerate(last)}
            puzzle = min(choosing.on_offer(modes, theme), key=lambda each: latest[each.id])
        return Attempt.at(puzzle, theme)

    def _own_turn(self) -> Attempt | None:
        """One of the player's own that is due, unless the last try was at one too."""
        due = self._own.due()
        return due[0] if due and not self._database.read(_LAST_WAS_OWN) else None
