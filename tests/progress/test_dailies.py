"""The three dailies and their calendar."""

from dataclasses import replace
from datetime import date, timedelta

from game.progress import dailies
from game.progress.career import Mark, Result
from game.progress.dailies import DailyDeal
from game.rules import MODES
from game.solver import daily_deal
from tests.storage.games import CARPET, win

MONDAY = date(2027, 3, 8)
WEEK = [MONDAY + timedelta(days) for days in range(7)]


def test_the_released_dailies_keep_their_deals():
    for daily in (dailies.CARPET, dailies.FOUR_BY_TEN):
        mode = daily.mode(MONDAY)
        assert (mode.name, DailyDeal(mode, MONDAY).start().deal) == (
            "classic",
            daily_deal(mode, MONDAY),
        )


def test_the_third_goes_through_the_other_modes_by_weekday():
    names = [key.partition("/")[2] for key in dailies.ROTATING.keys]
    assert names == ["runner", "doormat", "blockade", "rush", "haggle", "blockade", "haggle"]
    deals = [DailyDeal(dailies.ROTATING.mode(day), day).start().deal for day in WEEK]
    assert deals == [1811071386, 1744013418, 59, 1224625670, 433485673, 62, 1561250860]


def test_blockades_daily_is_fixed_and_can_be_won():
    mode = MODES["four-by-ten/blockade"]
    game = DailyDeal(mode, WEEK[2]).start()
    assert (game.deal, win(game).status) == (59, "won")
    assert daily_deal(mode, WEEK[5]) != game.deal


def test_a_leap_february_needs_its_29th_day():
    days = dict.fromkeys((date(2028, 2, day) for day in range(1, 29)), Mark.LATE)
    assert dailies.full_months(days | {date(2028, 2, 29): Mark.LOST}) == []
    assert dailies.full_months(days | {date(2028, 2, 29): Mark.LATE}) == [date(2028, 2, 1)]


def test_a_late_win_ends_the_longest_streak():
    days = dict.fromkeys(WEEK, Mark.ON_THE_DAY)
    assert dailies.longest_streak(days) == 7
    assert dailies.longest_streak(days | {WEEK[2]: Mark.LATE}) == 4


def test_the_result_as_text():
    daily, won = DailyDeal(CARPET, MONDAY), Result("id", 617, "YOU", 1560, 53_200, True, True)
    assert dailies.result_text(daily, won, "Carpet", 3).split("\n") == [
        "Night Bazaar daily deal, 2027-03-08",
        "Carpet ★☆☆",
        "1,560 points in 0:53",
        "Played with help",
        "3 days in a row",
        "carpet/classic/617",
    ]
    assert "☆☆☆" in dailies.result_text(daily, replace(won, won=False), "Carpet")
    assert "\nPlayed untimed\n" in dailies.result_text(daily, replace(won, untimed=True), "Carpet")
