"""Stars, keepsakes, charms and dailies, all read from the stored games.

A reset of statistics only marks games as erased, so it takes none of these away.
"""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from game.progress import dailies, feats, keepsakes
from game.progress.dailies import Daily, Mark, Month
from game.progress.keepsakes import Career, Keepsake
from game.rules import MODES
from game.storage.database import Database

# A run that is banked can still be picked up, and progress must never go back.
_WINS = (
    "games INDEXED BY deals WHERE ranked = 1 AND stall IS NULL"
    " AND outcome = 'won' AND banked = 0 AND id != ?"
)


class Progress:
    """Where a method takes `without`, it answers as if the game of that id hadn't been played."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def earned(self, without: str = "") -> dict[str, int]:
        """The goals met at each stall that is won, as bits, over all of its tries."""
        earned: dict[str, int] = {}
        for stall, bits in self._database.read(
            "SELECT DISTINCT stall, goals FROM games INDEXED BY stars"
            " WHERE goals > 0 AND goals IN (1, 3, 5, 7) AND id != ?",
            without,
        ):
            if isinstance(stall, str):
                earned[stall] = earned.get(stall, 0) | bits
        return earned

    def career(self, without: str = "") -> Career:
        """All that the keepsakes ask about."""
        read = self._database.read
        deals = read(
            f"SELECT DISTINCT mode, deal FROM {_WINS} LIMIT ?", without, keepsakes.MOST_DEALS
        )
        modes = (
            key
            for key in MODES
            if read(f"SELECT 1 FROM {_WINS} AND mode = ? LIMIT 1", without, key)
        )
        return Career(
            len(deals),
            frozenset(modes),
            self._feats(without),
            self._days_won(without),
            self.earned(without),
        )

    def keepsakes_from(self, game: str) -> list[Keepsake]:
        """Those that the stored game of this id has just earned."""
        return keepsakes.gained(self.career(without=game), self.career())

    def charms_found(self, without: str = "") -> frozenset[str]:
        """Every charm that was ever bought in Haggle."""
        return feats.charms(self._feats(without))

    def haggle_levels(self, without: str = "") -> tuple[str, ...]:
        """The mode keys of the levels that are open."""
        return feats.open_levels(self._feats(without))

    def month(self, day: date, daily: Daily | None = None) -> Month:
        """The calendar around a day: of one daily, or else the best of the three on each day."""
        days = dailies.days_of_month(day)
        marks = dict.fromkeys(days, Mark.UNPLAYED)
        by_name = {each.isoformat(): each for each in days}
        for name, mode, outcome, late in self._database.read(
            "SELECT DISTINCT daily, mode, outcome, late FROM games INDEXED BY days"
            " WHERE daily BETWEEN ? AND ? AND outcome IN ('won', 'lost', 'left')",
            days[0].isoformat(),
            days[-1].isoformat(),
        ):
            if name in by_name and (daily is None or mode in daily.keys):
                mark = Mark.LOST if outcome != "won" else Mark.LATE if late else Mark.ON_THE_DAY
                marks[by_name[name]] = max(marks[by_name[name]], mark)
        return Month(marks)

    def trophies(self, without: str = "") -> list[date]:
        """The first day of each full month, oldest first."""
        return dailies.full_months(self._days_won(without))

    def _days_won(self, without: str) -> dict[date, Mark]:
        # Comparing ids would read each row. Comparing rowids needs only the index.
        found = self._database.read(
            "SELECT daily, min(late) FROM games INDEXED BY days WHERE daily IS NOT NULL"
            " AND outcome IN ('won', 'lost', 'left') AND outcome = 'won'"
            " AND rowid IS NOT (SELECT rowid FROM games WHERE id = ?) GROUP BY daily",
            without,
        )
        days = {}
        for name, late in found:
            with suppress(ValueError, TypeError):
                days[date.fromisoformat(name)] = Mark.LATE if late else Mark.ON_THE_DAY
        return days

    def _feats(self, without: str) -> dict[str, int]:
        return dict(
            self._database.read(
                "SELECT name, max(value) FROM feats WHERE game != ?"
                " AND typeof(name) = 'text' AND typeof(value) = 'integer' GROUP BY name",
                without,
            )
        )


def record_feats(connection: sqlite3.Connection, game: str, done: Mapping[str, int]) -> None:
    """Only a feat that beats all before it is kept, so the table stays tiny."""
    connection.executemany(
        "INSERT OR REPLACE INTO feats SELECT :name, :game, :value WHERE NOT EXISTS"
        " (SELECT 1 FROM feats WHERE name = :name AND value BETWEEN :value AND 1e18)",
        ({"name": name, "game": game, "value": value} for name, value in done.items()),
    )
