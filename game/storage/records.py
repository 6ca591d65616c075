"""Every record, derived from the stored results as it is asked for."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, partial
from typing import Any

from game.progress import dailies, keepsakes, traders
from game.progress.career import Career, Effort, Mark, Result
from game.progress.dailies import Daily, DailyDeal, Month
from game.progress.journey import BROUGHT
from game.progress.outcome import Outcome
from game.progress.stalls import STALL, Stall
from game.rules import MODES, TWISTS, Mode, Status
from game.rules.formats import Format
from game.rules.run import choose_trader
from game.session.session import Session
from game.storage import tries
from game.storage.counting import BEST_OF_ITS_DEAL, FIRST_OF_ITS_GAME, HISTORY, STANDING, streaks
from game.storage.database import Database
from game.storage.schema import COUNTED, DAILY, EARLIER
from game.storage.writes import store_feats

RECENT_GAMES = 30
FORM_GAMES = 10
REVIEWED_GAMES = RECENT_GAMES + FORM_GAMES  # of each mode: the latest, which its chart shows
FINISHED = f"{HISTORY} AND outcome != 'left'"
_ALL_GOALS = 0b111

_RESULT = "line, deal, initials, score, ms, assisted, outcome, untimed"
# SQLite sorts text above every number, so these ranges also leave out damaged values.
_SOUND_SCORE = "score BETWEEN 0 AND :most_score"
_SOUND = f"{_SOUND_SCORE} AND ms BETWEEN 0 AND 1e12 AND typeof(deal) = 'integer'"
_DAYS = f"results INDEXED BY days WHERE {DAILY}"
_DUE = "substr(occasion, 7)"  # a daily deal's own day
_TOTALS = f"""SELECT count(*), total(CASE WHEN ms BETWEEN 0 AND 1e12 THEN ms END),
    count(CASE WHEN outcome = 'won' THEN 1 END),
    count(CASE WHEN score >= :two AND outcome = 'won' THEN 1 END),
    count(CASE WHEN score >= :three AND outcome = 'won' THEN 1 END)
    FROM {HISTORY} AND {STANDING}"""
# A result doesn't name its trader, but its game's first move does.
_FIRST_MOVE = "(SELECT substr(moves, 1, instr(moves, '@') - 1) FROM games WHERE id = this.{})"
_BY_FIRST_MOVE = f"""SELECT ifnull({_FIRST_MOVE.format("line")}, {_FIRST_MOVE.format("game")}),
    outcome = 'won' FROM {HISTORY} AND {STANDING}"""


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int
    won: int
    streak: int
    best_streak: int
    total_ms: int
    stars: tuple[int, int, int]  # how many wins earned one, two and three
    latest: list[Result]  # oldest first, and enough of them for the form before each recent one

    @property
    def average_ms(self) -> int:
        return self.total_ms // max(self.played, 1)

    @property
    def recent(self) -> list[Result]:
        return self.latest[-RECENT_GAMES:]

    @property
    def form(self) -> list[bool]:
        """Whether each of the latest games was won, oldest first."""
        return [result.won for result in self.latest[-FORM_GAMES:]]

    @property
    def win_rates(self) -> list[float]:
        """After each recent game, the share won of the `FORM_GAMES` up to it."""
        wins = [result.won for result in self.latest]
        windows = [wins[max(0, end - FORM_GAMES) : end] for end in range(1, len(wins) + 1)]
        return [sum(window) / len(window) for window in windows[-RECENT_GAMES:]]


@dataclass(frozen=True, slots=True)
class TraderRecord:
    runs: int
    wins: int
    best_level: int  # that was won, or 0. It is a feat, so a reset leaves it


class _Lazy(Mapping[date, Mark]):
    """Days that are read when first wanted. There may be years of them, and a loss shows none."""

    def __init__(self, read: Callable[[], dict[date, Mark]]) -> None:
        self._read = cache(read)

    def __getitem__(self, day: date) -> Mark:
        return self._read()[day]

    def __iter__(self) -> Iterator[date]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())


class Records:
    """A reset takes away a mode's statistics and top ten, and nothing else."""

    def __init__(self, database: Database) -> None:
        self._database = database

    # A mode's

    def top_ten(self, mode: Mode) -> list[Result]:
        """A deal holds one place, with its best score."""
        which = f"ranked = 1 AND {BEST_OF_ITS_DEAL}"
        return self._results(mode, "top_scores", which, "score DESC, number", 10)

    def fastest(self, mode: Mode) -> list[Result]:
        """The two quickest wins: enough to tell whether the latest beat a record."""
        which = "outcome = 'won' AND NOT untimed"  # whose time is only a count of moves
        return self._results(mode, "best_times", which, "ms, number", 2)

    def latest_in_free_play(self, mode: Mode, most: int) -> list[Result]:
        """The newest first."""
        return self._results(mode, "history", "occasion = ''", "number DESC", most)

    def statistics(self, mode: Mode) -> Statistics:
        two, three = mode.pars
        found = self._database.read(_TOTALS, mode=mode.key, two=two, three=three)
        played, ms, won, two, three = map(int, found[0] if found else (0,) * 5)
        latest = self._results(mode, "history", STANDING, "number DESC", RECENT_GAMES + FORM_GAMES)
        stars = won - two, two - three, three
        return Statistics(played, won, *self.streaks(mode), ms, stars, latest[::-1])

    def choices_found(self, mode: Mode) -> list[float]:
        """After each recent game, the share found of the choices in the `FORM_GAMES` up to it.

        Only games that held a choice count, and each as it first ended, before any going back.
        """
        games = self._database.read(
            f"SELECT found, choices FROM (SELECT found, choices, {FIRST_OF_ITS_GAME} AS first"
            f" FROM {FINISHED} ORDER BY number DESC LIMIT {REVIEWED_GAMES})"
            " WHERE first AND choices BETWEEN 1 AND 1e3 AND found BETWEEN 0 AND choices",
            mode=mode.key,
        )[::-1]
        windows = [games[max(0, end - FORM_GAMES) : end] for end in range(1, len(games) + 1)]
        totals = (map(sum, zip(*window, strict=True)) for window in windows[-RECENT_GAMES:])
        return [found / choices for found, choices in totals]

    def by_trader(self) -> dict[str, TraderRecord]:
        ends = Counter(self._database.read(_BY_FIRST_MOVE, mode=traders.MODE.key))
        best, found = self.feats(), {}
        for name in traders.NAMES:
            lost, won = (ends[str(choose_trader(name)), is_win] for is_win in (0, 1))
            found[name] = TraderRecord(lost + won, won, traders.level_won(name, best))
        return found

    def streaks(self, mode: Mode) -> tuple[int, int]:
        """The present one, and the best."""
        return streaks(self._database.read, mode.key)

    def reset(self, mode: Mode) -> None:
        """Take a mode's games out of its statistics, and clear its earlier games."""
        queries = (
            f"UPDATE results INDEXED BY history SET erased = 1 WHERE {COUNTED} AND mode = ?",
            f"UPDATE games INDEXED BY earlier SET place = 'cleared' WHERE {EARLIER} AND mode = ?",
            "DELETE FROM carried WHERE mode = ?",
        )
        runs = self._apprentice_runs("1") if mode in traders.APPRENTICE.levels else 0

        def erase(connection: sqlite3.Connection) -> None:
            store_feats(connection, "reset", {traders.APPRENTICE_RUNS: runs} if runs else {}, {})
            for query in queries:
                connection.execute(query, (mode.key,))

        self._database.write(mode, erase)

    def _results(self, mode: Mode, index: str, which: str, order: str, most: int) -> list[Result]:
        found = self._database.read(
            f"SELECT {_RESULT} FROM results AS this INDEXED BY {index}"
            f" WHERE mode = :mode AND {COUNTED} AND {which} AND {_SOUND}"
            f" ORDER BY {order} LIMIT {most}",
            **_of(mode),
        )
        return list(map(_result, found))

    # The dailies'

    def daily_streak(self, mode: Mode, today: date) -> tuple[int, bool]:
        """Days in a row that this mode's daily was won on the day, and whether today is one.

        An unplayed today doesn't end the streak. The rotating daily's modes share one.
        """
        done = self._days_won_until(mode, today)
        return done or self._days_won_until(mode, today - timedelta(1)), done > 0

    def _days_won_until(self, mode: Mode, last: date) -> int:
        found = self._database.read(
            "WITH RECURSIVE streak (due) AS (SELECT ? UNION ALL SELECT date(due, '-1 day')"
            f" FROM streak WHERE EXISTS (SELECT 1 FROM {_DAYS} AND occasion = 'daily/' || due"
            " AND outcome = 'won' AND day <= due AND +mode IN (?, ?, ?, ?, ?, ?, ?)))"
            " SELECT count(*) - 1 FROM streak",
            last.isoformat(),
            *dailies.series(mode).keys,
        )
        return int(found[0][0]) if found else 0

    def month(self, day: date, daily: Daily | None = None) -> Month:
        """The calendar around a day: of one daily, or else the best of the three on each day."""
        days = {dailies.key_of(each): each for each in dailies.days_of_month(day)}
        marks, unaided = dict.fromkeys(days.values(), Mark.UNPLAYED), set()
        for key, mode, outcome, on_the_day, assisted in self._database.read(
            f"SELECT DISTINCT occasion, mode, outcome, day <= {_DUE}, assisted FROM {_DAYS}"
            f" AND occasion IN ({', '.join('?' * len(days))})",
            *days,
        ):
            if daily is None or mode in daily.keys:
                mark = _mark(on_the_day) if outcome == "won" else Mark.LOST
                marks[days[key]] = max(marks[days[key]], mark)
                if outcome == "won" and not assisted:
                    unaided.add(days[key])
        won = {each for each, mark in marks.items() if mark >= Mark.LATE}
        return Month(marks, frozenset(won - unaided))

    def daily_result(self, daily: DailyDeal) -> Result | None:
        """Its best win, or else its latest loss."""
        found = self._database.read(
            f"SELECT {_RESULT} FROM {_DAYS} AND occasion = :day AND mode = :mode"
            f" AND outcome != 'left' AND {_SOUND} ORDER BY outcome = 'won' DESC,"
            " CASE WHEN outcome = 'won' THEN score ELSE number END DESC, assisted LIMIT 1",
            day=daily.key,
            **_of(daily.mode),
        )
        return _result(found[0]) if found else None

    def days_won(self) -> dict[date, Mark]:
        return self._days_won("1")

    def _days_won(self, which: str) -> dict[date, Mark]:
        days = {}
        for day, on_the_day in self._database.read(
            f"SELECT {_DUE}, min(day) <= {_DUE} FROM {_DAYS}"
            f" AND outcome = 'won' AND {which} GROUP BY occasion"
        ):
            with suppress(ValueError, TypeError):
                days[date.fromisoformat(day)] = _mark(on_the_day)
        return days

    # The career

    def earned(self) -> dict[str, int]:
        """The goals met at each stall that is won, as bits, over all of its tries."""
        return self._earned("1")

    def seals(self) -> frozenset[str]:
        """The stalls at which all three stars were earned before the coach first helped."""
        return self._seals("1")

    def is_seal_open(self, stall: Stall) -> bool:
        """Whether its seal is yet to be earned, and still can be."""
        helped = self._database.read("SELECT 1 FROM helps WHERE occasion = ?", stall.key)
        return not helped and stall.id not in self.seals()

    def efforts(self) -> dict[str, Effort]:
        """What the player has spent at each stall that they have tried, by its id."""
        found = self._database.read(
            "SELECT occasion, count(*), total(ms) FROM (SELECT occasion, max(ms) AS ms FROM results"
            f" WHERE occasion GLOB '{STALL}/*' AND cursor > 0 AND {_SOUND} GROUP BY line)"
            " GROUP BY occasion",
            most_score=Format().most_score,
        )
        return {str(key).partition("/")[2]: Effort(count, int(ms)) for key, count, ms in found}

    def feats(self) -> dict[str, int]:
        """The best of each."""
        return self._feats("1", "")

    def career(self) -> Career:
        return self._career("1", "", self.days_won())

    def star_record(self) -> Career:
        """The career without its days, of which there may be years, for what asks only of stars."""
        return self._career("1", "", {})

    def outcome(self, session: Session, line: str) -> Outcome:
        """Of a finished game, which is stored as `line`."""
        own = self._database.read("SELECT number, assisted FROM results WHERE line = ?", line)
        last = self._database.read("SELECT ifnull(max(number), 0) FROM results")
        so_far = f"+number <= {last[0][0] if last else 0}"
        others = f"{so_far} AND number NOT IN ({', '.join(str(number) for number, _ in own)})"
        before, after = (
            self._career(which, but_line, _Lazy(partial(self._days_won, which)))
            for which, but_line in ((others, line), (so_far, ""))
        )
        assisted = session.assisted or any(assisted for _, assisted in own)
        ms, won = int(session.clock_ms), session.status is Status.WON
        result = Result(line, session.deal, "", session.score, ms, assisted, won, session.untimed)
        return Outcome(session, result, before, after)

    def _career(self, which: str, but_line: str, days: Mapping[date, Mark]) -> Career:
        read = self._database.read
        won = f"WHERE outcome = 'won' AND recorded = 1 AND {which}"
        deals = read(
            # A twist's deals are a few small layouts, over and over.
            f"SELECT DISTINCT mode, deal FROM results INDEXED BY wins {won}"
            f" AND +mode NOT IN ({', '.join('?' * len(TWISTS))}) LIMIT ?",
            *TWISTS,
            keepsakes.MOST_DEALS,
        )
        best = (
            f"SELECT score FROM results INDEXED BY best_wins {won} AND mode = :mode"
            f" AND {_SOUND_SCORE} ORDER BY score DESC LIMIT 1"
        )
        stars = {
            it.key: it.stars(score) for it in MODES.values() for (score,) in read(best, **_of(it))
        }
        earned, seals = self._earned(which), self._seals(which)
        feats, puzzles = self._feats(which, but_line), tries.standing(self._database, which)
        return Career(
            len(deals), stars, feats, days, earned, seals, puzzles.solved, puzzles.best_run
        )

    def _earned(self, which: str) -> dict[str, int]:
        brought = "SELECT name, value FROM feats WHERE name = ? AND typeof(value) = 'integer'"
        return dict(self._database.read(f"{brought} ORDER BY value", BROUGHT)) | self._met(which)

    def _seals(self, which: str) -> frozenset[str]:
        unhelped = self._met(f"helped = 0 AND {which}")
        return frozenset(stall for stall, bits in unhelped.items() if bits == _ALL_GOALS)

    def _met(self, which: str) -> dict[str, int]:
        earned: dict[str, int] = {}
        for key, bits in self._database.read(
            "SELECT DISTINCT occasion, goals FROM results INDEXED BY stars"
            f" WHERE goals > 0 AND goals IN (1, 3, 5, 7) AND {which}"
        ):
            kind, _, stall = str(key).partition("/")
            if kind == STALL:
                earned[stall] = earned.get(stall, 0) | bits
        return earned

    def _feats(self, which: str, but_line: str) -> dict[str, int]:
        best: dict[str, int] = dict(
            self._database.read(
                "SELECT name, max(value) FROM feats WHERE game != ?"
                " AND typeof(name) = 'text' AND typeof(value) = 'integer' GROUP BY name",
                but_line,
            )
        )
        if (runs := self._apprentice_runs(which)) > best.get(traders.APPRENTICE_RUNS, 0):
            best[traders.APPRENTICE_RUNS] = runs
        return best

    def _apprentice_runs(self, which: str) -> int:
        """No one game shows this feat, so it is counted, and only a reset has to store it."""
        first = (
            f"SELECT 1 FROM {HISTORY} AND {which} AND {FIRST_OF_ITS_GAME}"
            f" LIMIT {traders.RUNS_TO_LEARN}"
        )
        runs = sum(len(self._database.read(first, mode=it.key)) for it in traders.APPRENTICE.levels)
        return min(runs, traders.RUNS_TO_LEARN)


def _of(mode: Mode) -> dict[str, object]:
    return {"mode": mode.key, "most_score": mode.format.most_score}


def _mark(on_the_day: object) -> Mark:
    return Mark.ON_THE_DAY if on_the_day else Mark.LATE


def _result(row: Sequence[Any]) -> Result:
    line, deal, initials, score, ms, assisted, outcome, untimed = row
    shown = initials[:3] if isinstance(initials, str) and initials.isprintable() else ""
    won = outcome == "won"
    return Result(line, deal, shown, int(score), int(ms), bool(assisted), won, bool(untimed))
