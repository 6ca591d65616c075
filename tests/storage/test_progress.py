"""Stars, keepsakes and trophies follow from the stored games."""

from dataclasses import replace
from datetime import date
from random import Random

from game.progress import dailies, feats, keepsakes
from game.progress.dailies import DailyDeal
from game.progress.journey import Visit
from game.progress.occasion import FreePlay
from game.progress.stalls import STALLS
from game.rules import MODES
from game.session.session import Session
from game.storage.current import CurrentGames
from tests.rules.haggle.boards import WON_DEAL, WON_RUN
from tests.storage.games import (
    CARPET,
    begun,
    catch_up,
    cleared,
    earlier,
    essence,
    lose,
    lost,
    play,
    put_aside,
    sql,
    won,
)

STALL = next(stall for stall in STALLS.values() if stall.opening and len(stall.proof) > 3)
HAGGLE = MODES["four-by-ten/haggle"]


def outcome(store, game):
    return store.records.outcome(game, store.saves.line(game))


def proved():
    game = STALL.start()
    for move in STALL.proof:
        game.play(move)
    return game


def test_stars_add_up_over_tries(store, relaunch, folder):
    store.saves.save(proved())
    sql(folder, "UPDATE results SET goals = 1")
    assert store.records.earned() == {STALL.id: 0b001}
    store.saves.save(best := proved())
    store.saves.save(proved())
    sql(folder, "UPDATE results SET goals = 1 WHERE line != ?", best.id)
    store = relaunch()
    assert store.records.earned() == {STALL.id: 0b111}
    assert outcome(store, best).before.earned == {STALL.id: 0b001}


def test_stalls_stay_out_of_free_plays_records(store):
    store.saves.save(proved())
    put_aside(store, play(STALL.start(), 1))
    results, mode = store.records, STALL.mode
    assert (results.statistics(mode).played, results.top_ten(mode), results.fastest(mode)) == (
        *(0, [], []),
    )
    assert (earlier(store, mode), store.records.career().deals_won) == ([], 0)


def test_a_stall_waits_beside_its_modes_own_game(store, relaunch):
    games = CurrentGames(store, Random(1))
    games.bring_to_table(free := begun(STALL.mode))
    games.bring_to_table(game := games.unfinished_or_new(Visit(STALL)))
    game.play(STALL.proof[0])
    store.saves.save(game)
    store = relaunch()
    back = CurrentGames(store, Random(1)).unfinished_or_new(Visit(STALL))
    assert (essence(back), back.opening, back.occasion) == (essence(game), STALL.opening, STALL.key)
    assert (store.saves.unfinished(FreePlay(STALL.mode)).id, store.saves.unfinished().id) == (
        free.id,
        game.id,
    )
    assert store.saves.begun() == {free.occasion, STALL.key}


def test_a_keepsake_is_gained_once_and_outlasts_a_reset(store, relaunch):
    store.saves.save(first := won(1))
    assert "brass-key" in [each.id for each in outcome(store, first).keepsakes]
    store.saves.save(second := won(1))
    assert outcome(store, second).keepsakes == []
    before = store.records.career()
    store.records.reset(CARPET)
    assert relaunch().records.career() == before


def test_a_run_earns_its_keepsake_on_the_way(store):
    store.saves.save(run := cleared(3))
    assert [each.id for each in outcome(store, run).keepsakes] == ["brass-key", "drum"]


def test_lost_feats_are_read_again_from_the_games(store, relaunch, folder):
    store.saves.save(won())
    store.saves.save(cleared(3))
    catch_up(store)
    before = store.records.career()
    relaunch(None)
    sql(folder, "DROP TABLE feats")
    catch_up(store := relaunch())
    assert before.feats and store.records.career() == before


def test_a_full_month_earns_a_trophy(store):
    *others, last = dailies.days_of_month(date(2027, 2, 1))
    for day in others:
        store.saves.save(won(daily=day))
    assert (dailies.full_months(store.records.days_won()), store.records.month(last).won) == (
        [],
        27,
    )
    store.saves.save(game := won(daily=last))
    assert outcome(store, game).full_months == [date(2027, 2, 1)]
    assert outcome(store, game).keepsakes == [keepsakes.KEEPSAKES["moon-dial"]]
    assert store.records.month(last, dailies.FOUR_BY_TEN).won == 0


def test_a_days_result_is_its_best_win_or_else_its_loss(store):
    daily = DailyDeal(CARPET, day := date(2027, 3, 14))
    put_aside(store, begun(daily=day))
    assert store.records.daily_result(daily) is None
    store.saves.save(loss := lost(day, seed=4))
    assert store.records.daily_result(daily) == replace(outcome(store, loss).result, initials="YOU")
    wins = [won(seed, day) for seed in (1, 2, 3)]
    for game in (*wins, lost(day)):
        store.saves.save(game)
    assert store.records.daily_result(daily).score == max(game.score for game in wins)


def haggled(moves):
    run = Session(HAGGLE, WON_DEAL)
    for move in moves:
        run.play(move)
    return run


def test_a_won_run_of_haggle_opens_the_next_level(store, relaunch):
    assert feats.open_levels(store.records.feats(), HAGGLE) == (HAGGLE,)
    store.saves.save(run := haggled(WON_RUN))
    gained = outcome(relaunch(), run)
    assert feats.open_levels(gained.after.feats, HAGGLE) == HAGGLE.levels[:2]
    assert gained.levels == (MODES["four-by-ten/haggle-2"],)
    assert keepsakes.KEEPSAKES["scales"] in gained.keepsakes
    assert set(gained.charms) == {name for step in run.steps for name in step.state.charms}


def test_a_lost_run_of_haggle_keeps_its_charms_and_its_score(store):
    bought = next(at for at, move in enumerate(WON_RUN) if str(move).startswith("buy"))
    store.saves.save(run := lose(haggled(WON_RUN[: bought + 1])))
    assert str(WON_RUN[bought]).removeprefix("buy:") in feats.charms(store.records.feats())
    assert [(each.score, each.won) for each in store.records.top_ten(run.mode)] == [
        (run.score, False)
    ]
    assert feats.open_levels(store.records.feats(), HAGGLE) == (HAGGLE,)
