import random
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice

import pytest

from game.rules import LAST_DEAL, MODES
from game.rules.jobs import within
from game.solver import Verdict, daily_deal, finish, search, solve, winnable_deal
from game.solver.carpet import opening
from game.solver.deals import DEAL_LISTS, deal_with_choices, is_easy
from game.solver.methods import has_odds
from game.tools.list_deals import DEALS_LISTED, QUICK_BUDGET
from tests.benchmarks.new_deals import play_well

SOLVED = {key: mode for key, mode in MODES.items() if mode.rules.can_be_searched}
CARPETS = {key: mode for key, mode in MODES.items() if has_odds(mode.deal(1))}
BLOCKADE = MODES["four-by-ten/blockade"]


@pytest.mark.parametrize("mode", SOLVED.values(), ids=SOLVED)
def test_new_deals_are_winnable_and_varied(mode):
    rng = random.Random(1)
    deals = {finish(winnable_deal(mode, rng)) for _ in range(20)}
    assert len(deals) > 15
    assert all(solve(mode.deal(deal)).verdict is Verdict.WINNABLE for deal in deals)


def test_carpet_deals_come_from_the_whole_range():
    rng = random.Random(1)
    deals = [finish(winnable_deal(MODES["carpet/classic"], rng)) for _ in range(20)]
    assert max(deals) > LAST_DEAL // 2


@pytest.mark.parametrize("mode", CARPETS.values(), ids=CARPETS)
def test_testing_deals_are_winnable_and_hold_a_real_choice(mode):
    rng = random.Random(1)
    deals = {finish(deal_with_choices(mode, rng)) for _ in range(12)}
    assert len(deals) == 12
    for deal in deals:
        assert solve(mode.deal(deal)).verdict is Verdict.WINNABLE
        plays_itself, _won = play_well(mode, deal)
        assert not plays_itself
        assert not finish(is_easy(mode, deal))


@pytest.mark.parametrize("mode", CARPETS.values(), ids=CARPETS)
def test_an_openings_promise_never_depends_on_the_order_of_the_stock(mode):
    rng, answers = random.Random(1), set()
    for state in map(mode.deal, range(1, 201)):
        orders = [tuple(rng.sample(state.stock, len(state.stock))) for _ in range(3)]
        orders += [state.stock, tuple(sorted(state.stock)), tuple(sorted(state.stock))[::-1]]
        twins = (replace(state, stock=order) for order in orders)
        answers.add(frozenset(finish(opening.promises_choices(twin)) for twin in twins))
    assert answers == {frozenset({True}), frozenset({False})}


def test_a_testing_deal_is_the_first_winnable_one_however_slow_its_proof():
    """Leaving out any winnable order of the stock would make the odds untrue."""
    mode, picking, drawing = CARPETS["carpet/doormat"], random.Random(1), random.Random(1)
    numbers = iter(lambda: drawing.randint(1, LAST_DEAL), None)
    fit = (n for n in numbers if not finish(is_easy(mode, n)) and solve(mode.deal(n)).solution)
    deals = [finish(deal_with_choices(mode, picking)) for _ in range(300)]
    assert deals == list(islice(fit, 300))
    assert any(finish(within(3, search(mode.deal(deal)))) is None for deal in deals)


@pytest.mark.parametrize("key", [key for key in MODES if key not in CARPETS])
def test_other_modes_take_testing_for_winnable(key):
    picks = deal_with_choices, winnable_deal
    [deal] = {finish(pick(MODES[key], random.Random(1))) for pick in picks}
    assert not finish(is_easy(MODES[key], deal))


def test_a_mode_whose_deals_are_all_easy_still_gets_a_winnable_one(monkeypatch):
    monkeypatch.setattr(opening, "EASY", 0)
    mode = CARPETS["carpet/doormat"]
    assert solve(mode.deal(finish(deal_with_choices(mode, random.Random(1))))).solution


def test_a_sample_of_the_shipped_list_is_quickly_proved():
    listed = sorted(set(map(int, DEAL_LISTS[BLOCKADE.key].read_text().split())))
    assert len(listed) == DEALS_LISTED
    for deal in listed[::50]:
        assert solve(BLOCKADE.deal(deal), QUICK_BUDGET).verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    ("key", "day", "deal"),
    [
        ("carpet/classic", "2026-12-25", 1466832455),
        ("carpet/classic", "2027-01-07", 730721100),  # its first candidate can't be won
        ("four-by-ten/classic", "2026-12-25", 539952358),
        ("four-by-ten/classic", "2028-02-29", 219584957),
    ],
)
def test_daily_deals_never_change(key, day, deal):
    assert daily_deal(MODES[key], date.fromisoformat(day)) == deal


def test_daily_deals_are_winnable_and_differ():
    mode = MODES["carpet/classic"]
    deals = {daily_deal(mode, date(2027, 1, 1) + timedelta(days)) for days in range(365)}
    assert len(deals) == 365
    assert all(solve(mode.deal(deal)).verdict is Verdict.WINNABLE for deal in deals)


def test_the_time_of_day_makes_no_difference():
    mode = MODES["carpet/classic"]
    assert daily_deal(mode, datetime(2027, 1, 1, 23, 59)) == daily_deal(mode, date(2027, 1, 1))


def test_blockades_daily_deal_is_the_one_that_players_get():
    assert [daily_deal(BLOCKADE, date(2027, 3, day)) for day in (10, 13)] == [59, 62]


def test_a_loop_over_the_modes_finds_a_daily_deal_in_all_but_blockade():
    modes = [mode for mode in MODES.values() if mode.name != "blockade"]
    assert len({daily_deal(mode, date(2027, 3, 14)) for mode in modes}) == len(modes)
