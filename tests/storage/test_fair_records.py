"""No way of playing makes a record better than the play was, or worse."""

from datetime import date, datetime, timedelta
from random import Random

import pytest

from game.progress import dailies
from game.progress.career import Mark
from game.progress.dailies import DailyDeal
from game.progress.occasion import FreePlay
from game.rules import MODES
from game.session import dealer
from game.session.session import Session
from game.solver import daily_deal
from game.storage.current import CurrentGames
from tests.rules.haggle.boards import WON_DEAL, WON_RUN
from tests.storage.games import (
    CARPET,
    DOORMAT,
    NOON,
    RUSH,
    begun,
    catch_up,
    cleared,
    earlier,
    lost,
    play,
    put_aside,
    win,
    winnable,
    won,
)

BLOCKADE = MODES["four-by-ten/blockade"]
TODAY = NOON.date()


def games_of(store):
    return CurrentGames(store, Random(1))


def figures(store, mode=CARPET):
    found = store.records.statistics(mode)
    return found.played, found.won, found.streak


@pytest.mark.parametrize("way", ["again", "by number", "as a daily", "after a reset"])
@pytest.mark.parametrize("help_", ["hint", "undo", "none"])
def test_a_later_try_at_a_deal_is_assisted(store, relaunch, way, help_):
    store.saves.save(first := play(winnable(), 1))
    if help_ == "hint":
        first.coached = True
    elif help_ == "undo":
        first.go_to(0)
    put_aside(store, first)
    store = relaunch()
    if way == "after a reset":
        store.records.reset(CARPET)
    game = first.fresh() if way == "again" else winnable(1, TODAY if way == "as a daily" else None)
    games_of(store).bring_to_table(game)
    store.saves.save(win(game))
    assert store.records.top_ten(CARPET)[0].assisted
    assert not game.assisted  # saving never changes the game


def test_a_later_try_never_marks_an_earlier_one(store):
    store.saves.save(first := winnable())
    (helped := first.fresh()).coached = True
    store.saves.save(play(helped, 1))
    games_of(store).bring_to_table(game := earlier(store)[0])
    store.saves.save(win(game))
    assert [(each.id, each.assisted) for each in store.records.top_ten(CARPET)] == [
        (first.id, False)
    ]


def test_help_stays_off_other_deals_and_modes(store):
    (helped := begun()).coached = True
    store.saves.save(helped)
    for game in (begun(deal=618), begun(DOORMAT)):
        store.saves.save(game)
        assert not store.saves.unfinished().assisted


def test_a_deal_holds_one_place_and_one_step_of_a_streak(store):
    mode = MODES["four-by-ten/classic"]
    tries = [win(Session(mode, 1), ms) for ms in (9000, 500, 500, 9000)]
    for game in (*tries, other := win(Session(mode, 2), 9000)):
        store.saves.save(game)
    assert tries[1].score > tries[0].score
    assert [entry.id for entry in store.records.top_ten(mode)] == [tries[1].id, other.id]
    assert figures(store, mode) == (5, 5, 2)


def test_losing_a_deal_that_is_already_won_keeps_the_streak(store):
    for game in (won(1), lost(seed=1), won(2)):
        store.saves.save(game)
    assert figures(store) == (3, 2, 2)


def test_dailies_won_late_are_won_but_make_no_streak(store):
    for days in (2, 1, 0):
        store.saves.save(won(days, TODAY - timedelta(days)))
    assert store.records.daily_streak(CARPET, TODAY) == (1, True)
    marks = store.records.month(TODAY).marks
    assert [marks[TODAY - timedelta(days)] for days in (3, 2, 1, 0)] == [
        *(Mark.UNPLAYED, Mark.LATE, Mark.LATE, Mark.ON_THE_DAY)
    ]
    assert figures(store)[:2] == (3, 3)


@pytest.mark.parametrize(
    ("minutes_away", "streak"), [(None, 1), (0, 1), (119, 1), (121, 0), (24 * 60, 0)]
)
def test_a_daily_is_on_its_day_if_its_sitting_began_then(store, another, minutes_away, streak):
    another.now = datetime(2027, 3, 14, 23, 59)
    store.saves.save(game := winnable(1, TODAY))
    if minutes_away is None:  # it stays on the table
        another.now += timedelta(hours=5)
    else:
        store.saves.leave(game)
        another.now += timedelta(minutes=minutes_away)
        games_of(store).bring_to_table(game := store.saves.unfinished())
        another.now += timedelta(minutes=5)
    store.saves.save(win(game))
    assert store.records.daily_streak(CARPET, TODAY) == (streak, streak == 1)


def test_after_midnight_the_daily_is_the_new_days_and_the_old_one_waits(store):
    games, tomorrow = games_of(store), TODAY + timedelta(1)
    games.bring_to_table(old := play(games.unfinished_or_new(DailyDeal(CARPET, TODAY)), 2))
    games.bring_to_table(new := games.unfinished_or_new(DailyDeal(CARPET, tomorrow)))
    assert (new.occasion, new.deal) == ("daily/2027-03-15", daily_deal(CARPET, tomorrow))
    assert (games.unfinished_or_new(DailyDeal(CARPET, TODAY)).id, figures(store)) == (
        old.id,
        (0, 0, 0),
    )


def test_the_rotating_dailys_modes_share_one_streak(store, another):
    for day in (date(2027, 3, 8), date(2027, 3, 9)):
        another.now = datetime.combine(day, NOON.time())
        store.saves.save(win(DailyDeal(dailies.ROTATING.mode(day), day).start()))
    assert store.records.daily_streak(BLOCKADE, day + timedelta(1)) == (2, False)
    assert store.records.daily_streak(CARPET, day) == (0, False)


def test_an_ended_run_keeps_its_score(store, relaunch):
    (run := cleared(1)).stop()
    store.saves.save(run)
    store = relaunch()
    assert [entry.score for entry in store.records.top_ten(RUSH)] == [run.score]
    assert (figures(store, RUSH), store.saves.unfinished()) == ((1, 1, 1), None)


def test_a_run_left_after_a_board_is_won_and_can_still_be_played_on(store):
    put_aside(store, run := cleared(1))
    assert (figures(store, RUSH), store.records.top_ten(RUSH)[0].score) == ((1, 1, 1), run.score)
    [back] = earlier(store, RUSH)
    play(back, 3).pass_time(10**7)
    store.saves.save(back)
    assert (figures(store, RUSH), store.records.top_ten(RUSH)[0].score) == ((1, 1, 1), back.score)


@pytest.mark.parametrize("ending", ["left", "time's up", "ended"])
def test_an_untouched_run_is_not_a_game_played(store, ending):
    store.saves.save(run := Session(RUSH, 5))
    run.pass_time(10**7 if ending == "time's up" else 5000)
    if ending == "ended":
        run.stop()
    store.saves.save(run)
    put_aside(store, run)
    assert figures(store, RUSH) == (0, 0, 0)


def test_a_run_that_clears_no_board_is_lost_but_ranked(store):
    (run := begun(RUSH, 2)).pass_time(10**7)
    store.saves.save(run)
    assert (figures(store, RUSH), len(store.records.top_ten(RUSH))) == ((1, 0, 0), 1)


@pytest.mark.parametrize(("deal", "streak"), [(230, 1), (3, 0)])
def test_a_deal_left_before_its_verdict_is_judged_later(store, relaunch, deal, streak):
    store.saves.save(win(Session(BLOCKADE, 2)))
    put_aside(store, begun(BLOCKADE, 1, deal))
    assert figures(store, BLOCKADE) == (2, 1, 1)
    catch_up(store := relaunch())
    assert figures(store, BLOCKADE) == (2, 1, streak)


def test_the_running_game_judges_it_too(start):
    game = start()
    game.store.saves.save(won())
    put_aside(game.store, begun(deal=winnable(2).deal))
    game.app.routes.settings()
    game.until(lambda: figures(game.store) == (2, 1, 0))


def test_a_branch_is_a_new_assisted_game_and_the_loss_stands(store):
    store.saves.save(loss := lost())
    games = games_of(store)
    games.bring_to_table(branch := dealer.branch(loss, 1))
    assert (branch.moves, branch.coached, branch.status) == (loss.moves[:1], True, "playing")
    assert (figures(store), store.saves.unfinished().id) == ((1, 0, 0), branch.id)
    with pytest.raises(ValueError, match="over"):
        dealer.branch(loss, loss.cursor)


def test_a_run_displaced_by_a_new_deal_is_signed(store):
    store.preferences.change(initials="ANN")
    games = games_of(store)
    games.bring_to_table(cleared(1))
    games.bring_to_table(games.new(FreePlay(RUSH)))
    assert [entry.initials for entry in store.records.top_ten(RUSH)] == ["ANN"]


def haggling(store, moves, key="four-by-ten/haggle"):
    games_of(store).bring_to_table(run := Session(MODES[key], WON_DEAL))
    for move in WON_RUN[:moves]:
        run.play(move)
        store.saves.save(run)
    return run


@pytest.mark.parametrize("scouted", ["four-by-ten/haggle", "four-by-ten/haggle-2"])
def test_a_haggle_run_that_knows_what_is_coming_is_marked(store, relaunch, scouted):
    haggling(store, 2, scouted)
    store = relaunch()
    store.records.reset(MODES[scouted])
    run = haggling(store, len(WON_RUN))
    assert [entry.assisted for entry in store.records.top_ten(run.mode)] == [True]


def test_a_first_haggle_run_stays_unmarked_through_a_quit_and_an_idle_restart(store, relaunch):
    first = haggling(store, 3)
    store = relaunch()
    haggling(store, 0)
    games_of(store).bring_to_table(run := earlier(store, first.mode)[0])
    for move in WON_RUN[3:]:
        run.play(move)
        store.saves.save(run)
    assert [entry.assisted for entry in store.records.top_ten(run.mode)] == [False]
    assert figures(store, run.mode) == (1, 1, 1)
