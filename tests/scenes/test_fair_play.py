"""Through the real scenes: looking, leaving, restarting and a second window bend no record."""

from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from game.progress import dailies
from game.progress.career import Mark
from game.progress.dailies import DailyDeal
from game.progress.occasion import FreePlay
from game.rules import MODES
from game.session.session import Session
from game.solver import solve
from game.storage import Store
from tests.driver import TODAY
from tests.rules.haggle.boards import WON_DEAL, WON_RUN
from tests.storage.games import CARPET, DOORMAT, NOON, RUSH, cleared, lose, play, win, winnable, won

FOUR_BY_TEN, HAGGLE = MODES["four-by-ten/classic"], MODES["four-by-ten/haggle"]
THURSDAY = NOON - timedelta(3)  # when the rotating daily is Rush
BEFORE_MIDNIGHT = datetime(2027, 3, 14, 23, 58)


@pytest.fixture
def clock(monkeypatch):
    """The time of day, as every launch's store sees it."""
    clock = SimpleNamespace(now=NOON)
    monkeypatch.setattr("tests.driver.Store", lambda folder, _: Store(folder, lambda: clock.now))
    return clock


@pytest.fixture
def second_window(tmp_path, clock):
    store = Store(tmp_path / "data", lambda: clock.now)
    yield store
    store.database.close()


def finish_with(game, moves):
    """Only the last move is made with the mouse, which is slow."""
    session, (*first, last) = game.session, moves
    for move in first:
        session.play(move)
    game.app.routes.resume(session)
    game.play(last)


def win_it(game):
    finish_with(game, solve(game.session.state).solution)
    game.result()


def all_records(game):
    records = game.store.records
    tables = [(records.statistics(mode), records.top_ten(mode)) for mode in (CARPET, RUSH)]
    return tables, records.career(), records.month(TODAY)


def streaks(game):
    return game.store.records.streaks(CARPET)


def marks(game, mode):
    return [result.assisted for result in game.store.records.top_ten(mode)]


# Looking

WAYS_OUT = {
    "N": lambda game: game.key("n"),
    "New deal": lambda game: game.click("menu", "new"),
    "Change game": lambda game: game.click("menu", "select"),
    "Quit": lambda game: (game.click("menu", "quit"), game.close()),
}


def leave_a_game(start, wins_before, wins_after):
    game = start(CARPET.code(winnable(99).deal))
    for seed in range(wins_before):
        game.store.saves.save(won(seed))
    game.play("draw")
    game.key("n")
    game.until(
        lambda: streaks(game)[0] == 0 and not game.store.backlog.due and not game.app.ui.jobs
    )
    for seed in range(wins_after):
        game.store.saves.save(won(10 + seed))
    return game


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize(("before", "after"), [(0, 5), (3, 3)])
def test_looking_at_an_earlier_game_changes_no_streak(start, way, before, after):
    game = leave_a_game(start, before, after)
    game.play("draw")
    current, had = game.session, all_records(game)
    game.click("menu", "earlier", "earlier-1")
    assert (game.session.deal, all_records(game)) == (winnable(99).deal, had)
    WAYS_OUT[way](game)
    game = start("carpet/classic")
    assert (streaks(game), all_records(game)) == ((after, after), had)
    assert (game.session.id, game.store.saves.count_earlier(CARPET)) == (current.id, 1)


def test_a_game_left_twice_breaks_a_streak_once(start):
    game = leave_a_game(start, 0, 5)
    game.click("menu", "earlier", "earlier-1")
    game.play("draw")
    game.key("n")
    assert (streaks(game), game.store.records.statistics(CARPET).played) == ((5, 5), 6)


def test_n_goes_back_to_a_current_game_whose_moves_are_all_undone(start):
    game = leave_a_game(start, 0, 1)
    game.click("stock", "undo")
    current, had = game.session, all_records(game)
    game.click("menu", "earlier", "earlier-1")
    game.key("n")
    assert (game.session.id, all_records(game)) == (current.id, had)


@pytest.mark.parametrize("way", [*WAYS_OUT, "time's up"])
def test_a_counted_run_stays_in_the_top_ten_when_it_is_opened(start, way):
    game = start()
    game.app.routes.resume(run := play(cleared(1), 2))
    game.key("n")
    game.play(game.session.state.legal_moves()[0])
    current, had = game.session, all_records(game)
    game.click("menu", "earlier", "earlier-1")
    assert (game.session.id, all_records(game)) == (run.id, had)
    if way in WAYS_OUT:
        WAYS_OUT[way](game)
    else:
        game.settle()
        game.session.pass_time(game.session.left_ms - 50)
        game.result()
        game.click("next")
    game = start("four-by-ten/rush")
    assert (game.session.id, all_records(game)) == (current.id, had)
    assert [result.score for result in game.store.records.top_ten(RUSH)] == [run.score]


# Dailies


def begin_daily(start, clock, now, name):
    game, clock.now = start(), now
    game.today = now.date()
    game.click(f"daily/{name}")
    return game


def pass_time(game, clock, **span):
    clock.now += timedelta(**span)
    game.today = clock.now.date()
    game.wait(0.1)


@pytest.mark.parametrize(
    ("where", "minutes", "mark"),
    [
        ("menu", 2.5, Mark.ON_THE_DAY),
        ("menu", 300, Mark.ON_THE_DAY),
        ("title", 30, Mark.ON_THE_DAY),
        ("closed", 30, Mark.ON_THE_DAY),
        ("closed", 300, Mark.LATE),
    ],
)
def test_a_daily_begun_before_midnight(start, clock, where, minutes, mark):
    game = begin_daily(start, clock, BEFORE_MIDNIGHT, "four-by-ten")
    game.click("menu")
    if where == "title":
        game.click("select", "back")
    elif where == "closed":
        game = start()
    pass_time(game, clock, minutes=minutes)
    game.click("resume" if where == "menu" else "continue")
    win_it(game)
    streak = game.store.records.daily_streak(FOUR_BY_TEN, game.today)[0]
    assert (game.store.records.month(TODAY).marks[TODAY], streak) == (mark, mark > Mark.LATE)


def test_a_clock_that_was_once_ahead_ends_no_sitting(start, clock):
    clock.now = NOON + timedelta(400)
    start("carpet/classic")
    game = begin_daily(start, clock, BEFORE_MIDNIGHT, "four-by-ten")
    game.click("menu", "select", "back")
    pass_time(game, clock, minutes=5)
    game.click("continue")
    win_it(game)
    assert game.store.records.daily_streak(FOUR_BY_TEN, game.today) == (1, False)


@pytest.mark.parametrize("way", [*WAYS_OUT, "Restart", "a kill"])
def test_a_daily_rush_that_cleared_a_board_is_won_however_it_is_left(start, clock, way):
    game = begin_daily(start, clock, THURSDAY, "rotating")
    run = game.session
    finish_with(game, solve(run.state).solution)
    first_board = run.score
    game.play(run.state.legal_moves()[0])
    if way == "a kill":
        game.app.stack.scenes[0].close = lambda: None
    else:
        WAYS_OUT.get(way, lambda game: game.click("menu", "restart"))(game)
    records = start().store.records
    assert records.daily_streak(RUSH, THURSDAY.date()) == (1, True)
    score = records.daily_result(DailyDeal(RUSH, THURSDAY.date())).score
    assert score == (first_board if way == "a kill" else run.score) > 0


# Later tries


@pytest.mark.parametrize("way", ["Restart", "Pick a deal", "--deal"])
def test_a_board_that_was_studied_is_assisted(start, way):
    game = start("four-by-ten/classic/1")
    game.settle()
    game.session.pass_time(240_000)
    if way == "Restart":
        game.click("menu", "restart")
    elif way == "Pick a deal":
        game.click("menu", "choose-deal")
        game.type("1")
        game.key("return")
    else:
        game = start("four-by-ten/classic/1")
    win_it(game)
    assert game.session.clock_ms < 60_000
    assert (marks(game, FOUR_BY_TEN), "assisted" in game.words()) == ([True], True)
    assert "stars-unaided" not in game.store.records.feats()


def test_a_doormat_whose_stock_was_seen_is_assisted(start):
    game = start("carpet/doormat/2")
    finish_with(game, lose(Session(DOORMAT, 2)).moves)
    game.result()
    game.click("again")
    win_it(game)
    assert marks(game, DOORMAT) == [True]
    assert "unaided:carpet/doormat" not in game.store.records.feats()


def test_the_first_try_stays_unassisted_after_a_second_with_a_hint(start):
    game = start("four-by-ten/classic/1")
    game.play(solve(game.session.state).solution[0])
    first = game.session
    game.click("menu", "restart", "hint")
    game.until(lambda: game.session.coached)
    game.click("menu", "earlier", "earlier-1")
    win_it(game)
    assert (game.session.id, marks(game, FOUR_BY_TEN)) == (first.id, [False])


@pytest.mark.parametrize("restarts", [False, True])
def test_the_calendar_marks_a_daily_won_at_a_later_try(start, clock, restarts):
    game = begin_daily(start, clock, NOON, "four-by-ten")
    if restarts:
        game.click("menu", "restart")
    win_it(game)
    game.app.routes.calendar()
    day = game.scene.buttons[f"day/{TODAY}"]
    assert (day.marks[1], day.assisted) == (Mark.ON_THE_DAY, [False, restarts, False])


# Two windows


def test_a_finish_the_next_day_leaves_the_daily_won_on_its_day(start, clock, second_window):
    game = begin_daily(start, clock, NOON, "four-by-ten")
    daily = DailyDeal(FOUR_BY_TEN, TODAY)
    stale = second_window.saves.unfinished(daily)
    game.play(solve(game.session.state).solution[0])
    game.session.pass_time(100_000)
    win_it(game)
    pass_time(game, clock, days=1)
    second_window.saves.save(win(stale, ms=10))
    records = game.store.records
    assert stale.score > game.session.score
    assert records.month(TODAY, dailies.FOUR_BY_TEN).marks[TODAY] is Mark.ON_THE_DAY
    assert records.daily_streak(FOUR_BY_TEN, game.today) == (1, False)
    assert records.daily_result(daily).id == second_window.saves.line(stale)
    assert records.statistics(FOUR_BY_TEN).won == 1


@pytest.mark.parametrize("scouted", ["to a loss", "by one move"])
def test_a_haggle_round_seen_in_another_window_is_no_clean_win(start, second_window, scouted):
    game = start(HAGGLE.code(WON_DEAL))
    scout = second_window.saves.unfinished(FreePlay(HAGGLE))
    second_window.saves.save(lose(scout) if scouted == "to a loss" else play(scout, 1))
    finish_with(game, WON_RUN)
    game.result()
    assert (marks(game, HAGGLE), "assisted" in game.words()) == ([True], True)
    assert game.store.records.statistics(HAGGLE).played == 1
    assert "unaided:four-by-ten/haggle" not in game.store.records.feats()
