"""Whatever players do, in two windows at once, the records are those of a plain model.

`python -m tests.storage.test_state_machine FIRST LAST` tries more seeds.
"""

import sys
import tempfile
from contextlib import closing
from dataclasses import dataclass
from datetime import timedelta, timezone
from functools import cache
from pathlib import Path
from random import Random

import pytest

from game.progress import dailies
from game.progress.career import Mark
from game.progress.dailies import DailyDeal
from game.progress.journey import Visit
from game.progress.occasion import FreePlay
from game.progress.occasions import occasion_of
from game.progress.stalls import STALLS
from game.rules import MODES
from game.session import dealer
from game.session.session import Session
from game.solver import finish, solve
from game.storage import Store
from game.storage.current import CurrentGames
from tests.rules.haggle.boards import WON_DEAL, WON_RUN
from tests.storage.games import DOORMAT, NOON, RUSH, catch_up
from tests.storage.model import Model, Seat, timed_moves
from tests.storage.moving import contents, export, move, take_in
from tests.storage.trading import TRADERS, low_prices, onward

FOUR_BY_TEN, HAGGLE = MODES["four-by-ten/classic"], MODES["four-by-ten/haggle"]
PLAYED = (DOORMAT, DOORMAT, FOUR_BY_TEN, RUSH, RUSH, *HAGGLE.levels[:2], TRADERS)
SOME_STALLS = list(STALLS.values())[:3]
STEPS = {}


def step(weight):
    """Makes a method of `Machine` one of the things that may happen next, in some window."""

    def register(method):
        STEPS[method] = weight
        return method

    return register


@cache
def is_winnable(mode, deal):
    return finish(dealer.is_winnable(mode, deal)) is True


@dataclass(eq=False)
class Window:
    store: Store
    games: CurrentGames
    session: Session | None = None
    seat: Seat | None = None


class Machine:
    """Calls the store as the routes and the table do, and tells the model."""

    def __init__(self, folder, seed):
        self.folder, self.rng, self.model = folder, Random(seed), Model()
        self.now = NOON.replace(hour=22, tzinfo=timezone.utc)
        self.modes = self.rng.sample(PLAYED, 2)  # few, so that their games get in each other's way
        self.days = {self.now.date()}
        self.windows = [Window(*self._launch()) for _ in range(2)]
        self.had = {}
        self.imported, self.brought = None, []  # the latest export that came here, and its lines
        self.log, self.words = [], set()

    def run(self, steps):
        try:
            for method in self.rng.choices(list(STEPS), list(STEPS.values()), k=steps):
                [which] = self.rng.choices((0, 1), (4, 1))
                self.log.append(f"{method.__name__} in window {which}")
                method(self, self.windows[which])
                self.check(self.rng.choice(self.windows).store)
        finally:
            self.close()

    def close(self):
        for window in self.windows:
            window.store.database.close()

    def _launch(self):
        store = Store(self.folder, lambda: self.now)
        return store, CurrentGames(store, Random(self.rng.random()))

    # Coming and going

    @step(3)
    def leave(self, window):
        if window.session:
            window.store.saves.leave(window.session)
            self.model.leave(window.seat, window.session, self.now)
        window.session = window.seat = None

    def _sit_down(self, window, session, line=None):
        """At the model's line, or else at a new game."""
        window.games.bring_to_table(session)
        if line:
            assert (session.id.split("/")[0], timed_moves(session)) == (line.game, line.moves)
            window.seat = self.model.sit_down(line, session, self.now)
        else:
            assert session.id not in {each.game for each in self.model.lines}
            window.seat = self.model.begin(session, self.now)
        window.session = session

    def _go_to(self, window, occasion):
        self.leave(window)
        waiting = self.model.waiting(occasion)
        self._sit_down(window, window.games.unfinished_or_new(occasion), waiting)

    @step(3)
    def choose_a_mode(self, window):
        self._go_to(window, FreePlay(self.rng.choice(self.modes)))

    @step(5)
    def choose_a_daily(self, window):
        day = self.now.date() - timedelta(self.rng.choice((0, 0, 0, 1)))
        self.days.add(day)
        daily = self.rng.choice((dailies.FOUR_BY_TEN, dailies.ROTATING))
        self._go_to(window, DailyDeal(daily.mode(day), day))

    @step(1)
    def choose_a_stall(self, window):
        self._go_to(window, Visit(self.rng.choice(SOME_STALLS)))

    @step(4)
    def pick_a_deal(self, window):
        self.leave(window)
        self._sit_down(window, Session(self.rng.choice(self.modes), self.rng.randint(1, 6)))

    @step(4)
    def join_the_other_window(self, window):
        for other in self.windows:
            if other is not window and other.session:
                self._go_to(window, occasion_of(other.session))

    @step(3)
    def restart(self, window):
        if session := window.session:
            self.leave(window)
            self._sit_down(window, session.fresh())

    @step(4)
    def next_deal(self, window):
        session, seat = window.session, window.seat
        if not session or not occasion_of(session).is_recorded:
            return
        following = window.games.after(session)
        waiting = self.model.waiting(FreePlay(session.mode))
        if not (session.occasion or (seat.is_looking and waiting and waiting.moves)):
            waiting = None
        assert waiting or not self.model.was_tried(session.mode, following.deal)
        self.leave(window)
        self._sit_down(window, following, waiting)

    @step(4)
    def open_an_earlier_game(self, window):
        self.leave(window)
        mode = self.rng.choice([*self.modes, *(line.occasion.mode for line in self.model.lines)])
        saves = window.store.saves
        listed = [*saves.summaries(mode, 0, 999), *saves.summaries(mode, 0, 999, begun=False)]
        lines = self.model.earlier(mode)
        assert [each.deal for each in listed] == [line.deal for line in lines]
        if lines:
            place = self.rng.randrange(len(lines))
            self._sit_down(window, saves.load(listed[place]), lines[place])

    @step(4)
    def look(self, window):
        self.leave(window)
        before = self.records(window.store)
        self.open_an_earlier_game(window)
        self.rng.choice((self.leave, self.next_deal))(window)
        assert self.records(window.store) == before

    @step(2)
    def kill(self, window):
        """Nothing more is written: a move is on the disk before it is shown."""
        window.store.database.close()
        window.store, window.games = self._launch()
        window.session = window.seat = None

    @step(1)
    def quit(self, window):
        self.leave(window)
        self.kill(window)

    # Playing

    def _changed(self, window):
        window.store.saves.save(window.session)
        self.model.move(window.seat, window.session, self.now)

    def _play(self, window, moves):
        """A move of None is the first that is legal."""
        session = window.session
        for each in moves:
            if session.status != "playing":
                return
            session.pass_time(ms := self.rng.randint(200, 900))
            self.now += timedelta(milliseconds=ms)
            if session.status == "playing":
                made = session.play(each or session.state.legal_moves()[0]).move
                self.words.add(getattr(made, "word", ""))
            self._changed(window)

    @step(8)
    def make_some_moves(self, window):
        if window.session:
            self._play(window, [None] * self.rng.randint(1, 4))

    @step(4)
    def play_badly(self, window):
        if window.session:
            self._play(window, [None] * 70)

    @step(9)
    def play_well(self, window):
        if not (session := window.session):
            return
        if session.state.can_be_searched:
            self._play(window, solve(session.state, 2000).solution or ())
        elif (session.mode, session.deal, session.cursor) == (HAGGLE, WON_DEAL, 0):
            self._play(window, WON_RUN)
        elif session.mode is TRADERS:
            self._play(window, self._trade(session, self.rng.choice((3, 9, 9, 10, 11))))

    def _trade(self, session, prices):
        """Toward so many prices, and a little past, by every kind of move."""
        while session.status == "playing" and session.state.prices_met < prices:
            run = session.state
            is_idle = run.stage not in ("round", "closing") or run.left == run.allowance
            is_new = run.in_shop and not self.words >= {"buy", "shift", "sell"}
            strays = is_idle and (is_new or self.rng.random() < 0.3)
            yield self._any_kind(run) if strays else onward(run)
        for _ in range(self.rng.randrange(3)):
            if session.status == "playing":
                yield self._any_kind(session.state)

    def _any_kind(self, run):
        kinds = {getattr(each, "word", ""): each for each in reversed(run.legal_moves())}
        if "buy" in kinds and "shift" not in self.words:  # which takes two charms
            return kinds.get("shift", kinds["buy"])
        untried = [word for word in kinds if word not in self.words]
        return kinds[self.rng.choice(untried or list(kinds))]

    @step(3)
    def undo(self, window):
        if window.session and window.session.can_undo:
            window.session.go_to(self.rng.choice((0, window.session.cursor - 1)))
            window.seat.helped = True
            self._changed(window)

    @step(1)
    def ask_for_a_hint(self, window):
        session = window.session
        if session and session.allows_help and session.status == "playing":
            session.coached = window.seat.helped = True
            self._wait(window)

    @step(1)
    def end_the_run(self, window):
        if window.session and window.session.can_stop:
            window.session.stop()
            self._changed(window)

    @step(2)
    def think(self, window):
        if window.session and window.session.status == "playing":
            window.session.pass_time(self.rng.choice((5000, 240_000)))
            (self._wait if window.session.status == "playing" else self._changed)(window)

    def _wait(self, window):
        window.store.saves.save(window.session)
        self.model.wait(window.seat, window.session, self.now)

    # Time, and the rest

    @step(4)
    def pause(self, window):
        if window.session:
            self._wait(window)
        self.now += timedelta(minutes=self.rng.choice((2, 2, 45, 119, 121, 600)))

    @step(3)
    def wait_until_nearly_midnight(self, window):
        midnight = self.now.replace(hour=0, minute=0, second=0) + timedelta(1)
        self.now = midnight + timedelta(seconds=self.rng.choice((-120, -5, 60)))

    @step(1)
    def set_the_clock(self, window):
        self.now += timedelta(hours=self.rng.choice((-9000, -30, -3, -1, 1, 30, 9000)))

    @step(1)
    def change_zone(self, window):
        self.now = self.now.astimezone(timezone(timedelta(hours=self.rng.randint(-11, 14))))

    @step(4)
    def have_a_lull(self, window):
        catch_up(window.store)
        self.model.judge(is_winnable)

    @step(0.3)
    def reset(self, window):
        window.store.records.reset(mode := self.rng.choice(self.modes))
        self.model.reset(mode)
        self.had = {key: figure for key, figure in self.had.items() if key[0] != mode.key}
        self.imported = None  # which would now bring something back

    # Another computer

    @step(1.5)
    def import_another_computers_games(self, window):
        other = Machine(self.folder / f"other-{len(self.log)}", self.rng.random())
        other.modes, other.now = self.modes, self.now + timedelta(hours=self.rng.uniform(-30, 3))
        with closing(other):
            there = other.windows[0]
            for _ in range(3):
                other.play_any_game(there)
            other.check(there.store)
            self.imported = export(there.store, other.folder / "export")
            take_in(window.store, self.imported)
            self.model.take_in(other.model)
            self.brought = [(line, line.moves) for line in other.model.lines]
            self.days |= other.days
            for key, figure in other.had.items():
                self.had[key] = max(figure, self.had.get(key, 0))
            self.import_it_again(window)
            self._go_both_ways(window.store, there.store)

    def play_any_game(self, window):
        self.rng.choice((self.choose_a_daily, self.pick_a_deal, self.choose_a_stall))(window)
        self.rng.choice((self.play_well, self.play_badly, self.make_some_moves))(window)

    def _go_both_ways(self, here, there):
        move(here, there)
        assert self.earnings(there) == self.earnings(here)
        before = contents(here), contents(there)
        assert not (move(here, there).is_change or move(there, here).is_change)
        assert (contents(here), contents(there)) == before

    @step(1.5)
    def import_it_again(self, window):
        """Unless an undo has since dropped some of its moves, which it would bring back."""
        if self.imported and all(line.moves[: len(was)] == was for line, was in self.brought):
            before = contents(window.store)
            assert not take_in(window.store, self.imported).is_change
            assert contents(window.store) == before

    # Chains of those steps that chance would seldom make

    @step(4)
    def lose_and_go_back(self, window):
        self.choose_a_mode(window)
        for action in (self.play_badly, self.have_a_lull, self.undo, self.play_well):
            action(window)

    @step(3)
    def break_off_a_daily_at_midnight(self, window):
        self.wait_until_nearly_midnight(window)
        self.choose_a_daily(window)
        occasion = occasion_of(window.session)
        self.rng.choice((self.leave, self.kill, self.think))(window)
        self.pause(window)
        self._go_to(window, occasion)
        self.play_well(window)

    @step(3)
    def play_one_game_in_both_windows(self, window):
        self.choose_a_mode(window)
        for each in self.windows:
            self._go_to(each, occasion_of(window.session))
        for each in self.rng.sample(self.windows * 2, 3):
            self.rng.choice((self.make_some_moves, self.play_badly, self.play_well))(each)

    # What must hold

    def _modes(self):
        return {line.occasion.mode for line in self.model.lines}

    def records(self, store):
        records = store.records
        tables = {
            mode: (records.statistics(mode), records.top_ten(mode), records.fastest(mode))
            for mode in self._modes()
        }
        return tables, records.career(), [records.month(day) for day in sorted(self.days)]

    def earnings(self, store):
        """The records that don't depend on which computer's games come first."""
        tables, career, months = self.records(store)
        figures = {
            mode: (it.played, it.won, it.streak, it.best_streak, [each.score for each in best])
            for mode, (it, best, _) in tables.items()
        }
        return figures, career, months

    def check(self, store):
        has = {}  # every figure that may never fall
        for mode in self._modes():
            has |= self._check_mode(store.records, mode)
        has |= self._check_dailies(store.records) | self._check_career(store.records)
        assert [key for key, figure in self.had.items() if has.get(key, 0) < figure] == []
        self.had = has
        assert store.database.notices == []

    def _check_mode(self, records, mode):
        found, games = records.statistics(mode), self.model.games(mode)
        stars = [mode.stars(each.score) for each in games if each.won]
        assert (found.played, found.won) == (len(games), len(stars))
        assert found.stars == tuple(map(stars.count, (1, 2, 3)))
        assert found.total_ms == sum(each.was.ms for each in games)
        recent = [(each.deal, each.score, each.won) for each in found.recent]
        assert recent == [(each.was.deal, each.score, each.won) for each in games[-30:]]
        if mode is TRADERS:
            for name, record in records.by_trader().items():
                own = [each.won for each in games if each.was.moves[0][0].name == name]
                assert (record.runs, record.wins) == (len(own), sum(own))
        assert (found.streak, found.best_streak) == self.model.streaks(mode)
        best = [(each.deal, each.score, each.assisted) for each in records.top_ten(mode)]
        assert best == self.model.top_ten(mode)
        figures = found.played, found.won, found.best_streak, *(score for _, score, _ in best)
        return {(mode.key, place): figure for place, figure in enumerate(figures)}

    def _check_dailies(self, records):
        has, today = {}, self.now.date()
        for daily in (dailies.FOUR_BY_TEN, dailies.ROTATING):
            streak = records.daily_streak(daily.mode(today), today)[0]
            assert streak == self.model.daily_streak(daily, today)
            firsts = {day.replace(day=1) for day in self.days}
            months = {first: records.month(first, daily) for first in firsts}
            for day in self.days:
                month = months[day.replace(day=1)]
                mark, assisted = month.marks[day], day in month.assisted
                assert (mark, assisted) == self.model.day(daily, day)
                has[daily.id, day] = mark
                has[daily.id, day, "unassisted"] = mark >= Mark.LATE and not assisted
        return has

    def _check_career(self, records):
        career, deals = records.career(), self.model.deals_won()
        assert (career.deals_won, set(career.mode_stars)) == (len(deals), {key for key, _ in deals})
        assert career.earned == self.model.earned()
        wins = [each.was for each in self.model.endings if each.won]
        clean = {line.occasion.mode.key for line in wins if _is_clean_free_play(line)}
        assert {name[8:] for name in career.feats if name.startswith("unaided:")} == clean
        figures = {**career.feats, **career.earned, **career.days, "deals": career.deals_won}
        return {("career", name): figure for name, figure in figures.items()}


def _is_clean_free_play(line):
    return line.occasion.is_recorded and not line.assisted


@pytest.mark.parametrize("seed", range(6))
def test_the_records_are_the_models_and_nothing_earned_falls(folder, seed):
    machine = Machine(folder, seed)
    try:
        with low_prices():
            machine.run(120)
    finally:
        print("\n".join(machine.log))
    assert machine.model.deals_won()


def test_so_are_those_of_runs_with_a_trader_through_each_of_their_steps(folder):
    machine = Machine(folder, 1)
    machine.modes = [TRADERS]
    with low_prices(10**12 + 1):
        machine.run(100)
    assert machine.words >= {kind.word for kind in TRADERS.rules.move_kinds}
    assert any(key == TRADERS.key for key, _ in machine.model.deals_won())


if __name__ == "__main__":
    for number in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        print(number, flush=True)
        with tempfile.TemporaryDirectory() as place, low_prices():
            Machine(Path(place), number).run(250)
