"""Saves, results, progress and settings, in one SQLite file."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from game.storage.backlog import Backlog
from game.storage.database import Database
from game.storage.own_puzzles import OwnPuzzles
from game.storage.puzzles import PuzzleTries
from game.storage.records import Records
from game.storage.reviews import Reviews
from game.storage.saves import Saves
from game.storage.settings import Preferences


class Store:
    """All of a player's saved data."""

    def __init__(self, folder: Path | None, now: Callable[[], datetime] = datetime.now) -> None:
        """`now` is the local time, which tells whether a daily deal is won on its day."""
        self.database = Database(folder)
        self.own_puzzles = OwnPuzzles(self.database, now)
        self.backlog = Backlog(self.database, Reviews(self.database, self.own_puzzles))
        self.preferences = Preferences(self.database)
        self.saves = Saves(self.database, self.backlog, self.preferences, now)
        self.records = Records(self.database)
        self.puzzles = PuzzleTries(self.database, self.records, self.own_puzzles)
