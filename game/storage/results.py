"""Statistics and top tens: queries on finished games, so that no result can count twice."""

from dataclasses import dataclass
from datetime import date, timedelta

from game.progress import dailies
from game.rules import Mode
from game.storage.database import Database
from game.storage.schema import COUNTED, HISTORY

RECENT_GAMES = 30
FORM_GAMES = 10

# SQLite sorts text above every number, so these ranges also leave out damaged values.
_SOUND = "score BETWEEN 0 AND 1e9 AND ms BETWEEN 0 AND 1e12"
_PLAYED = "outcome IN ('won', 'lost', 'left')"
_BEST_OF_ITS_DEAL = (
    "NOT EXISTS (SELECT 1 FROM games AS other INDEXED BY deals"
    f" WHERE ranked = 1 AND {COUNTED} AND other.mode = games.mode AND other.deal = games.deal"
    " AND other.score BETWEEN games.score AND 1e9"
    " AND (other.score > games.score OR other.played_at < games.played_at))"
)
# W and L move a streak. The lower case doesn't: a deal already won, or not known to be winnable.
_LETTER = (
    "CASE WHEN outcome = 'won' THEN CASE WHEN rematch THEN 'w' ELSE 'W' END"
    " WHEN winnable = 1 AND NOT rematch THEN 'L' ELSE 'l' END"
)


@dataclass(frozen=True, slots=True)
class Entry:
    """One game in a list of results."""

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
    total_ms: int
    average_ms: int  # of a game played
    stars: tuple[int, int, int]  # how many wins earned one, two and three
    wins: str  # a letter for each game played, oldest first: W if it was won, and else L

    @property
    def form(self) -> list[bool]:
        """Whether each of the latest games was won, oldest first."""
        return [letter == "W" for letter in self.wins[-FORM_GAMES:]]

    def win_rates(self, most: int) -> list[float]:
        """After each of the latest games, the share won of the `FORM_GAMES` up to it."""
        ends = range(max(0, self.played - most) + 1, self.played + 1)
        windows = (self.wins[max(0, end - FORM_GAMES) : end] for end in ends)
        return [window.count("W") / len(window) for window in windows]


class Results:
    """Queries on finished games."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def top_ten(self, mode: Mode) -> list[Entry]:
        """A deal holds one place, with its best score."""
        which = f"ranked = 1 AND {_BEST_OF_ITS_DEAL}"
        return self._entries(mode, "top_scores", which, "score DESC, played_at", 10)

    def fastest(self, mode: Mode) -> list[Entry]:
        """The two quickest wins: enough to tell whether the latest beat a record."""
        return self._entries(mode, "best_times", "outcome = 'won'", "ms, played_at", 2)

    def statistics(self, mode: Mode) -> Statistics:
        # One letter a game, straight from an index, is quick even for 100,000 of them.
        rows = self._database.read(
            "SELECT group_concat(letter, ''), total(ms),"
            " total(won AND score >= ?), total(won AND score >= ?)"
            f" FROM (SELECT {_LETTER} AS letter, outcome = 'won' AS won, score,"
            " CASE WHEN ms BETWEEN 0 AND 1e12 THEN ms END AS ms"
            f" FROM {HISTORY} AND {_PLAYED} ORDER BY played_at)",
            *mode.pars,
            mode.key,
        )
        letters, *sums = rows[0] if rows else ("", 0, 0, 0)
        letters = letters or ""
        ms, two, three = map(int, sums)
        wins = letters.upper()
        played, won = len(wins), wins.count("W")
        streaks = letters.replace("w", "").replace("l", "").split("L")
        which = f"outcome IS NOT NULL AND {_PLAYED}"
        return Statistics(
            played=played,
            won=won,
            streak=len(streaks[-1]),
            best_streak=max(map(len, streaks)),
            recent=self._entries(mode, "history", which, "played_at DESC", RECENT_GAMES)[::-1],
            total_ms=ms,
            average_ms=ms // max(played, 1),
            stars=(won - two, two - three, three),
            wins=wins,
        )

    def daily_streak(self, mode: Mode, today: date) -> tuple[int, bool]:
        """Days in a row that this mode's daily was won on the day, and whether today is one.

        An unplayed today doesn't end the streak. The rotating daily's modes share one.
        """
        done = self._days_won_until(mode, today)
        return done or self._days_won_until(mode, today - timedelta(1)), done > 0

    def reset(self, mode: Mode) -> None:
        """Take a mode's games out of its statistics. What they earned, and their help, stays."""
        query = (
            f"UPDATE games INDEXED BY history SET erased = 1 WHERE {COUNTED}"
            " AND outcome IS NOT NULL AND mode = ?"
        )
        self._database.execute(mode, query, mode.key)

    def _days_won_until(self, mode: Mode, last: date) -> int:
        rows = self._database.read(
            "WITH RECURSIVE run (day) AS (SELECT ? UNION ALL SELECT date(day, '-1 day') FROM run"
            f" WHERE EXISTS (SELECT 1 FROM games INDEXED BY days WHERE daily = day AND {_PLAYED}"
            " AND outcome = 'won' AND late = 0 AND +mode IN (?, ?, ?, ?, ?, ?, ?)))"
            " SELECT count(*) - 1 FROM run",
            last.isoformat(),
            *dailies.series(mode).keys,
        )
        return int(rows[0][0]) if rows else 0

    def _entries(self, mode: Mode, index: str, which: str, order: str, most: int) -> list[Entry]:
        rows = self._database.read(
            f"SELECT id, initials, score, ms, assisted, outcome FROM games INDEXED BY {index}"
            f" WHERE mode = ? AND {COUNTED} AND {which} AND {_SOUND} ORDER BY {order} LIMIT ?",
            mode.key,
            most,
        )
        return [
            Entry(key, _shown(initials), int(score), int(ms), bool(assisted), outcome == "won")
            for key, initials, score, ms, assisted, outcome in rows
        ]


def _shown(initials: object) -> str:
    return initials[:3] if isinstance(initials, str) and initials.isprintable() else ""
