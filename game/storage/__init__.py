"""Saves, results and settings, in one SQLite file."""

from pathlib import Path

from game.storage.database import Database
from game.storage.results import Results
from game.storage.saves import Saves
from game.storage.settings import Preferences


class Store:
    def __init__(self, folder: Path | None) -> None:
        self.database = Database(folder)
        self.saves = Saves(self.database)
        self.results = Results(self.database)
        self.preferences = Preferences(self.database)
