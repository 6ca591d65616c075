"""Statistics and top tens: queries on finished games, so that no result can count twice."""

from dataclasses import dataclass
from datetime import date, timedelta

from game.rules import Mode
from game.storage.database import Database

RECENT_GAMES = 30

# SQLite sorts text above every number, so these ranges also leave out damaged values.
_SOUND = "score BETWEEN 0 AND 1e9 AND ms BETWEEN 0 AND 1e12"
_PLAYED = "outcome IN ('won', 'lost', 'left')"


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    initials: str
    score: int
    ms: int
    assisted: bool
    won: bool


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int
    won: int
    streak: int
    best_streak: int
    recent: list[Entry]  # oldest first


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def top_ten(self, mode: Mode) -> list[Entry]:
        return self._entries(mode, "ranked = 1", "score DESC, played_at", 10)

    def fastest(self, mode: Mode) -> list[Entry]:
        """The two quickest wins: enough to tell whether the latest beat a record."""
        return self._entries(mode, "outcome = 'won'", "ms, played_at", 2)

    def statistics(self, mode: Mode) -> Statistics:
        # One letter a game, straight from an index, is quick even for 100,000 of them.
        # A deal that nobody could win is played, but breaks no streak.
        rows = self._database.read(
            "SELECT group_concat(letter, '') FROM (SELECT CASE WHEN outcome = 'won' THEN 'W'"
            " WHEN winnable = 0 THEN '-' ELSE 'L' END AS letter FROM games"
            f" WHERE mode = ? AND {_PLAYED} ORDER BY played_at)",
            mode.key,
        )
        history = (rows[0][0] or "") if rows else ""
        streaks = history.replace("-", "").split("L")
        recent = self._entries(mode, _PLAYED, "played_at DESC", RECENT_GAMES)[::-1]
        best = max(map(len, streaks))
        return Statistics(len(history), history.count("W"), len(streaks[-1]), best, recent)

    def daily_streak(self, mode: Mode, today: date) -> tuple[int, bool]:
        """Days won in a row, and whether today is one. An unplayed today doesn't end the streak."""
        done = self._days_won_until(mode, today)
        return done or self._days_won_until(mode, today - timedelta(1)), done > 0

    def reset(self, mode: Mode) -> None:
        """Forget a mode's results. Its unfinished game stays."""
        query = "DELETE FROM games WHERE mode = ? AND outcome IS NOT NULL AND outcome != 'damaged'"
        self._database.write(mode, lambda connection: connection.execute(query, (mode.key,)))

    def _days_won_until(self, mode: Mode, last: date) -> int:
        rows = self._database.read(
            "WITH RECURSIVE run (day) AS (SELECT ? UNION ALL SELECT date(day, '-1 day') FROM run"
            " WHERE EXISTS (SELECT 1 FROM games INDEXED BY dailies"
            " WHERE mode = ? AND daily = day AND outcome = 'won')) SELECT count(*) - 1 FROM run",
            last.isoformat(),
            mode.key,
        )
        return int(rows[0][0]) if rows else 0

    def _entries(self, mode: Mode, which: str, order: str, most: int) -> list[Entry]:
        rows = self._database.read(
            "SELECT id, initials, score, ms, assisted, outcome FROM games"
            f" WHERE mode = ? AND {which} AND {_SOUND} ORDER BY {order} LIMIT ?",
            mode.key,
            most,
        )
        return [
            Entry(key, _shown(initials), int(score), int(ms), bool(assisted), outcome == "won")
            for key, initials, score, ms, assisted, outcome in rows
        ]


def _shown(initials: object) -> str:
    return initials[:3] if isinstance(initials, str) and initials.isprintable() else ""
