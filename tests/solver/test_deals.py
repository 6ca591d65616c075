import random
from datetime import date, datetime, timedelta

import pytest

from game.rules import LAST_DEAL, MODES
from game.solver import Verdict, daily_deal, finish, solve, winnable_deal
from game.solver.deals import DEAL_LISTS
from game.tools.list_deals import DEALS_LISTED, QUICK_BUDGET

SOLVED = {key: mode for key, mode in MODES.items() if mode.rules.can_be_searched}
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
