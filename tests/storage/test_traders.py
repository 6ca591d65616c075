"""What a run with a trader counts as, and what it earns."""

from dataclasses import replace

import pytest

from game.progress import feats, keepsakes, traders
from game.progress.career import Career
from game.progress.occasion import FreePlay
from game.rules import MODES
from game.rules.cards import DECK
from game.rules.haggle.faces import PLAIN
from game.rules.run import ACCEPT, LEAVE, RAISE, RETIRE, STAY, choose_trader
from game.session.session import Session
from game.storage import Store
from game.storage.records import TraderRecord
from tests.rules.haggle.boards import WON_DEAL, WON_RUN
from tests.storage.games import begun, lose, put_aside, sql, won
from tests.storage.moving import move
from tests.storage.trading import TRADERS, low_prices, meet, set_up

APPRENTICE = traders.APPRENTICE


@pytest.fixture
def easy():
    with low_prices():
        yield


def standing(store):
    found = store.records.statistics(TRADERS)
    return (
        found.played,
        found.won,
        found.streak,
        [it.score for it in store.records.top_ten(TRADERS)],
    )


def earned(store):
    return traders.earned(store.records.feats())


def test_the_third_run_of_the_apprentice_brings_the_tailor_and_says_so(store):
    news = []
    for deal, key in enumerate(("haggle", "haggle-2", "haggle", "haggle"), 1):
        store.saves.save(run := lose(Session(MODES[f"four-by-ten/{key}"], deal)))
        news.append(store.records.outcome(run, run.id).new_traders)
    assert news == [[], [], ["tailor"], []]
    store.records.reset(APPRENTICE)
    assert earned(store) == ["tailor"]


def test_a_run_that_is_left_again_and_again_is_one_run(store):
    run = begun(APPRENTICE, 1)
    for _ in range(3):
        store.saves.save(run)
        put_aside(store, run)
        run.play(run.state.legal_moves()[0])
    assert store.records.feats()[traders.APPRENTICE_RUNS] == 1


def test_runs_count_that_were_stored_with_no_such_feat(store, folder):
    for deal in (1, 2, 3):
        store.saves.save(lose(Session(APPRENTICE, deal)))
    sql(folder, "DELETE FROM feats")
    assert earned(store) == ["tailor"]


def test_a_win_as_the_apprentice_brings_the_tailor(store):
    run = Session(APPRENTICE, WON_DEAL)
    for each in WON_RUN:
        run.play(each)
    store.saves.save(run)
    outcome = store.records.outcome(run, run.id)
    assert (outcome.new_traders, outcome.levels) == (["tailor"], APPRENTICE.levels[1:2])


@pytest.mark.parametrize(
    ("name", "short", "enough"),
    [
        ("storyteller", [{"knacks": 3}], [{"knacks": 4}, {"knacks": 0}]),
        (
            "flower-seller",
            [{"round": n, "bargain": RAISE, "points": 10**9 * (n % 3)} for n in (1, 2, 2, 3)],
            [{"round": n, "bargain": RAISE, "points": 10**9} for n in (1, 2, 4)],
        ),
        (
            "well-digger",
            [{"marks": frozenset(PLAIN[it]._replace(finish="enamel") for it in DECK[:9])}],
            [{"marks": frozenset(PLAIN[it]._replace(finish="enamel") for it in DECK[:10])}],
        ),
        ("falconer", [{"round": 9}], [{"round": 9, "points": 10**9}]),
        ("cook", [{"round": 10}], [{"round": 11}]),
    ],
)
def test_each_trader_is_earned_by_a_feat_of_the_one_before(name, short, enough):
    def is_earned(trader, changes):
        states = [replace(set_up(trader).state, **each) for each in changes]
        return traders.is_earned(name, dict(traders.feats_of(states)))

    before = traders.NAMES[traders.NAMES.index(name) - 1]
    assert is_earned(before, enough) and not is_earned(before, short)
    assert not any(is_earned(it, enough) for it in traders.NAMES if it not in (before, name))


def test_a_win_opens_the_next_level_for_that_trader_alone(store, easy):
    run = meet(set_up("cook", 2), 9, store.saves.save)
    run.play(RETIRE)
    store.saves.save(run)
    outcome, best = store.records.outcome(run, run.id), store.records.feats()
    assert (outcome.trader_levels, outcome.levels) == ([("cook", 3)], ())
    assert [traders.open_levels(name, best) for name in ("tailor", "cook")] == [1, 3]
    assert traders.open_levels("cook", {"level:cook": 5}) == 5
    assert feats.open_levels(best, APPRENTICE) == (APPRENTICE,)
    assert "pumice" in feats.goods(best)
    assert {it.id for it in outcome.keepsakes} >= {"trade-licence", "scales"}
    assert "signet-ring" not in {it.id for it in outcome.keepsakes}


@pytest.mark.parametrize(
    ("keepsake", "short", "enough"),
    [
        ("trade-licence", {"haggle-level": 3}, {"level:falconer": 1}),
        ("rooster", {traders.FURTHEST: 11}, {traders.FURTHEST: 12}),
        ("signet-ring", {"level:tailor": 5}, {"haggle-level": 3}),
        (
            "six-lamps",
            {f"level:{name}": 5 for name in traders.NAMES[1:]},
            {f"level:{name}": 1 for name in traders.NAMES},
        ),
    ],
)
def test_the_keepsakes(keepsake, short, enough):
    is_earned = keepsakes.KEEPSAKES[keepsake].is_earned
    assert is_earned(Career(feats=enough)) and not is_earned(Career(feats=short))


def _leave(store, run):
    put_aside(store, run)


def _restart(store, run):
    fresh = store.saves.restart(run)
    fresh.play(choose_trader("cook"))
    store.saves.save(fresh)


def _end(store, run):
    assert run.can_stop
    run.stop()
    store.saves.save(run)


@pytest.mark.parametrize("way_out", [_leave, _restart, _end])
@pytest.mark.parametrize("then", [(), (STAY,), (STAY, LEAVE), (STAY, LEAVE, ACCEPT), None])
def test_the_win_is_kept_once_with_its_later_score(store, another, easy, way_out, then):
    run = meet(set_up(), 9, store.saves.save)
    at_the_closing = run.score
    for each in then or ():
        run.play(each)
        store.saves.save(run)
    if then is None:
        assert meet(run, 11, store.saves.save).score > at_the_closing
    after_a_kill = another()
    assert standing(after_a_kill) == (1, 1, 1, [at_the_closing])
    way_out(after_a_kill, after_a_kill.saves.unfinished(FreePlay(TRADERS)))
    assert standing(after_a_kill) == (1, 1, 1, [run.score])
    assert after_a_kill.records.by_trader()["tailor"] == TraderRecord(1, 1, 1)
    assert after_a_kill.records.feats()[traders.FURTHEST] == run.state.prices_met


def test_a_run_left_before_the_ninth_price_is_lost_but_keeps_its_feats(store, easy):
    run = meet(set_up("falconer"), 8, store.saves.save)
    assert not run.can_stop
    put_aside(store, run)
    assert standing(store)[:2] == (1, 0)
    assert store.records.by_trader()["falconer"] == TraderRecord(1, 0, 0)
    store.records.reset(TRADERS)
    assert store.records.by_trader()["falconer"] == TraderRecord(0, 0, 0)
    assert store.records.feats()[traders.FURTHEST] == 8


def test_a_run_that_is_only_set_up_is_no_loss_and_no_try(store, easy):
    store.saves.save(idle := set_up())
    put_aside(store, idle)
    assert standing(store) == (0, 0, 0, []) and not store.saves.was_tried(TRADERS, idle.deal)
    first = meet(set_up("cook"), 9, store.saves.save)
    assert store.saves.was_tried(TRADERS, idle.deal)
    assert not store.records.outcome(first, first.id).result.assisted
    meet(idle, 9, store.saves.save)  # by now its deal is known
    assert store.records.outcome(idle, idle.id).result.assisted


def test_a_very_large_score_stays_exact_here_and_on_another_computer(store, folder, tmp_path):
    with low_prices(10**14 + 1):
        meet(set_up(), 9, store.saves.save)  # the same deal, which holds one place
        run = meet(set_up(), 22, store.saves.save)
        put_aside(store, run)
    assert standing(store)[-1] == [run.score] and run.score > 2 * 10**16
    odd = run.score | 1  # which no float holds
    for table in ("results", "games"):
        sql(folder, f"UPDATE {table} SET score = score | 1")
    move(store, there := Store(tmp_path / "there"))
    for each in (store, there):
        assert standing(each) == (2, 2, 1, [odd])
        assert each.records.statistics(TRADERS).recent[-1].score == odd
        assert each.records.career().mode_stars == {TRADERS.key: 3}
        assert each.saves.summaries(TRADERS, 0, 1)[0].score == odd
        assert each.records.by_trader()["tailor"] == TraderRecord(2, 2, 1)
    there.database.close()


def test_in_other_modes_such_a_score_is_still_damage(store, folder):
    store.saves.save(game := won())
    sql(folder, "UPDATE results SET score = ?", 10**12)
    assert store.records.top_ten(game.mode) == []
