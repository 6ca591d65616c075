"""The rules of docs/players/records.md in plain Python, with no database.

It is told what a player does.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from itertools import count

from game.progress import goals
from game.progress.career import Mark
from game.progress.occasion import Occasion
from game.progress.occasions import occasion_of
from tests.storage.trading import TRADERS

BREAK = timedelta(hours=2)


@dataclass(eq=False)
class Line:
    """One way that a game was taken. A game has more only if two windows disagree."""

    game: str
    occasion: Occasion
    deal: int
    assisted: bool
    place: str = "table"  # or aside, over or cleared
    touched: float = 0
    mover: object = None  # the seat from which it last changed
    moves: tuple = ()
    position: tuple = ()  # how many moves stand, and the score
    outcome: str | None = None  # were it to end here
    ranked: bool = False
    goals: int = 0
    ms: int = 0
    winnable: bool | None = None
    day: date | None = None  # on which its latest sitting began
    last_at_table: datetime | None = None


@dataclass(eq=False)
class Seat:
    """A window's hold on a line."""

    line: Line
    day: date
    moves: tuple
    is_looking: bool = False
    helped: bool = False


@dataclass(eq=False)
class Ending:
    line: Line
    was: Line  # a copy, as it stood
    blamed: bool | None  # whether a loss was known to be winnable in time; None until it is judged
    erased: bool = False

    @property
    def won(self):
        return self.was.outcome == "won"

    @property
    def score(self):
        return self.was.position[1]


def _is_won(session):
    has_met_nine = session.mode is TRADERS and session.state.prices_met >= 9
    return session.status == "won" or session.step.boards > 0 or has_met_nine


def timed_moves(session):
    return tuple((step.move, step.ms) for step in session.steps[1:])


@dataclass
class Model:
    lines: list[Line] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    carried: dict = field(default_factory=dict)  # by mode: so many endings, and their streaks

    # What a player does

    def was_tried(self, mode, deal):
        games = [it for it in self.lines if it.deal == deal and it.occasion.mode in mode.levels]
        return any(line.outcome or mode is not TRADERS for line in games)

    def waiting(self, occasion):
        there = [line for line in self.lines if (line.occasion, line.place) == (occasion, "table")]
        return max(there, key=lambda line: line.touched, default=None)

    def earlier(self, mode):
        """In the ledger's order."""
        aside = [line for line in self.lines if line.place == "aside" and _counts(line, mode)]
        return sorted(aside, key=lambda line: (bool(line.moves), line.touched), reverse=True)

    def begin(self, session, now):
        is_later_try = self.was_tried(session.mode, session.deal)
        line = Line(session.id, occasion_of(session), session.deal, is_later_try)
        self._displace(line)
        self.lines.append(line)
        self.move(seat := Seat(line, now.date(), ()), session, now)
        return seat

    def sit_down(self, line, session, now):
        day = line.day if abs(now - line.last_at_table) <= BREAK else now.date()
        self.wait(seat := Seat(line, day, line.moves, line.place == "aside"), session, now)
        return seat

    def wait(self, seat, session, now):
        line, seat.day = seat.line, min(seat.day, now.date())
        if line.moves == seat.moves and line.place != "over":
            line.ms = max(line.ms, int(session.clock_ms))
            line.assisted |= seat.helped
            if line.place == "table":
                line.day, line.last_at_table, line.touched = seat.day, now, self._moment(now)

    def move(self, seat, session, now):
        """Also an undo, and the end of the time."""
        line, is_over = seat.line, session.status != "playing"
        is_played = any(
            not str(it).startswith(("trader", "level")) for it, _ in timed_moves(session)
        )
        if session.mode is TRADERS and is_played and not line.outcome:
            line.assisted |= self.was_tried(TRADERS, line.deal)
        has_gone_on = line.moves != seat.moves or line.place == "over"
        if has_gone_on and line.mover is not seat:
            self.lines.append(line := replace(line, assisted=True))
        for other in self.lines:
            if other is not line and (other.game, other.place) == (line.game, "table"):
                other.place = "aside"
                if other.outcome == "won":
                    self._end(other)
        if seat.is_looking and not is_over:
            self._displace(line)
            seat.is_looking = False
        seat.line, seat.moves, seat.day = line, timed_moves(session), min(seat.day, now.date())
        line.place, line.mover, line.moves = "over" if is_over else "table", seat, seat.moves
        line.day, line.last_at_table, line.touched = seat.day, now, self._moment(now)
        line.position, line.ms = (session.cursor, session.score), int(session.clock_ms)
        line.assisted |= seat.helped
        line.winnable, line.goals = session.winnable, goals.earned(line.occasion.goals, session)
        is_won, was_won = _is_won(session), line.outcome == "won"
        line.outcome = ("won" if is_won else "lost" if is_over else "left") if is_played else None
        line.ranked = is_won or session.is_ranked
        if is_over or (is_won and not was_won):
            self._end(line)

    def leave(self, seat, session, now):
        self.wait(seat, session, now)
        if _is_won(session) and session.status == "playing" and not seat.is_looking:
            self._end(seat.line)

    def judge(self, is_winnable):
        for ending in self.endings:
            if ending.blamed is None and not ending.won and ending.was.occasion.is_recorded:
                ending.blamed = is_winnable(ending.was.occasion.mode, ending.was.deal)

    def reset(self, mode):
        for ending in self._counted(mode):
            ending.erased = True
        for line in self.earlier(mode):
            line.place = "cleared"
        self.carried.pop(mode, None)

    def take_in(self, other):
        """An import from a computer that shares no game with this one."""
        modes = {each.was.occasion.mode for each in other.endings}
        gained = [mode for mode in modes if other._counted(mode)]
        streaks = {mode: map(max, self.streaks(mode), other.streaks(mode)) for mode in gained}
        for line in other.lines:
            if line.place == "table" and line.occasion.is_recorded and self.waiting(line.occasion):
                line.place = "aside"
        self.lines += other.lines
        self.endings += other.endings
        self.carried |= {mode: (len(self._counted(mode)), *streaks[mode]) for mode in gained}

    def _moment(self, now):
        """Later than all before it, whatever the clock says."""
        return max(now.timestamp(), *(line.touched + 0.001 for line in self.lines))

    def _displace(self, line):
        was, line.place = line.place, "coming"
        if before := self.waiting(line.occasion):
            before.place = "aside"
            self._end(before)
        line.place = was

    def _end(self, line):
        ends = [(each.was.outcome, each.was.position) for each in self.endings if each.line is line]
        if not line.outcome or (line.outcome, line.position) in ends:
            return
        if line.outcome == "won" and line.occasion.is_recorded:
            for ending in self._counted(line.occasion.mode):
                ending.blamed = bool(ending.blamed)  # any verdict is now too late
        self.endings.append(Ending(line, replace(line), line.winnable))

    # The records

    def _counted(self, mode):
        return [each for each in self.endings if _counts(each.was, mode) and not each.erased]

    def games(self, mode):
        """The ending that stands for each, oldest first."""
        counted, stands = self._counted(mode), {}
        for ending in counted:
            held = stands.get(ending.was.game)
            if not (held and held.won) or (ending.won and ending.score > held.score):
                stands[ending.was.game] = ending
        return [ending for ending in counted if ending in stands.values()]

    def streaks(self, mode):
        carried, streak, best = self.carried.get(mode, (0, 0, 0))
        before, since = self._counted(mode)[:carried], self._counted(mode)[carried:]
        deals_won = {each.was.deal for each in before if each.won}
        games_lost = {each.was.game for each in before if not each.won}
        last_line, before_it = None, 0  # the line that ended last, and the streak that it found
        for ending in since:
            if ending.line is not last_line:
                last_line, before_it = ending.line, streak
            if ending.was.deal in deals_won:
                continue
            if ending.won:
                deals_won.add(ending.was.deal)
                streak = before_it + 1
                best = max(best, streak)
            elif ending.was.game not in games_lost:
                games_lost.add(ending.was.game)
                streak = 0 if ending.blamed else streak
        return streak, best

    def top_ten(self, mode):
        ranked = [ending for ending in self._counted(mode) if ending.was.ranked]
        best = {}
        for ending in sorted(ranked, key=lambda each: (-each.score, each.was.assisted)):
            best.setdefault(ending.was.deal, ending)
        places = sorted(best.values(), key=lambda each: (-each.score, ranked.index(each)))
        return [(each.was.deal, each.score, each.was.assisted) for each in places[:10]]

    def day(self, daily, day):
        """Its mark, and whether every win of it had help."""
        tries = [each.was for each in self.endings if each.was.occasion.date == day]
        tries = [line for line in tries if line.occasion.mode.key in daily.keys]
        wins = [line for line in tries if line.outcome == "won"]
        if not wins:
            return Mark.LOST if tries else Mark.UNPLAYED, False
        mark = Mark.ON_THE_DAY if any(line.day <= day for line in wins) else Mark.LATE
        return mark, all(line.assisted for line in wins)

    def daily_streak(self, daily, today):
        def is_on_time(days_ago):
            return self.day(daily, today - timedelta(days_ago))[0] is Mark.ON_THE_DAY

        first = 0 if is_on_time(0) else 1
        return next(days for days in count() if not is_on_time(first + days))

    def deals_won(self):
        wins = [each.was for each in self.endings if each.won and each.was.occasion.is_recorded]
        return {(line.occasion.mode.key, line.deal) for line in wins}

    def earned(self):
        earned = Counter()
        for ending in self.endings:
            if ending.was.goals:
                earned[ending.was.occasion.stall.id] |= ending.was.goals
        return dict(earned)


def _counts(line, mode):
    return line.occasion.is_recorded and line.occasion.mode is mode
