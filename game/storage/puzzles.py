"""The player's tries at puzzles, read from the stored results."""

from game.progress.puzzles import choosing
from game.progress.puzzles.occasion import Attempt
from game.progress.puzzles.standing import Standing
from game.storage import tries
from game.storage.database import Database
from game.storage.records import Records


class PuzzleTries:
    def __init__(self, database: Database, records: Records) -> None:
        self._database, self._records = database, records

    def standing(self) -> Standing:
        return tries.standing(self._database)

    def modes(self) -> set[str]:
        """The keys of those whose puzzles may come up."""
        return choosing.taught_modes(self._records.earned())

    def next_try(self, theme: str = "") -> Attempt:
        """Once all have been tried, the one that was tried longest ago."""
        modes = self.modes()
        puzzle = choosing.next_puzzle(self.standing(), modes, theme)
        if puzzle is None:
            last = tries.tries(self._database, "max")
            latest = {each.id: place for place, each in enumerate(last)}
            puzzle = min(choosing.on_offer(modes, theme), key=lambda each: latest[each.id])
        return Attempt.at(puzzle, theme)
