"""The three dailies and their calendar."""

from datetime import date, timedelta

import pytest

from game.progress import dailies
from game.progress.dailies import Mark, Month
from game.rules import MODES
from game.solver import daily_deal
from tests.storage.games import CARPET, lose, win

MONDAY = date(2027, 3, 8)
WEEK = [MONDAY + timedelta(days) for days in range(7)]


def test_the_released_dailies_keep_their_deals():
    for daily in (dailies.CARPET, dailies.FOUR_BY_TEN):
        mode = daily.mode(MONDAY)
        assert (mode.name, dailies.deal(mode, MONDAY)) == ("classic", daily_deal(mode, MONDAY))


def test_the_third_goes_through_the_other_modes_by_weekday():
    names = [key.partition("/")[2] for key in dailies.ROTATING.keys]
    assert names == ["runner", "doormat", "blockade", "rush", "haggle", "blockade", "haggle"]
    deals = [dailies.game(dailies.ROTATING.mode(day), day).deal for day in WEEK]
    assert deals == [1811071386, 1744013418, 59, 1224625670, 433485673, 62, 1561250860]


def test_blockades_daily_is_fixed_and_can_be_won():
    mode = MODES["four-by-ten/blockade"]
    game = dailies.game(mode, WEEK[2])
    assert (game.deal, win(game).status) == (59, "won")
    assert dailies.deal(mode, WEEK[5]) != game.deal


@pytest.mark.parametrize(
    ("day", "blanks", "weeks"), [(date(2027, 2, 9), 0, 4), (date(2027, 8, 31), 6, 6)]
)
def test_a_month_is_laid_out_from_monday(day, blanks, weeks):
    month = Month(dict.fromkeys(dailies.days_of_month(day), Mark.UNPLAYED))
    assert (month.weeks[0].index(day.replace(day=1)), len(month.weeks)) == (blanks, weeks)


def test_a_leap_february_needs_its_29th_day():
    days = dict.fromkeys((date(2028, 2, day) for day in range(1, 29)), Mark.LATE)
    assert dailies.full_months(days | {date(2028, 2, 29): Mark.LOST}) == []
    assert dailies.full_months(days | {date(2028, 2, 29): Mark.LATE}) == [date(2028, 2, 1)]


def test_a_late_win_ends_the_longest_streak():
    days = dict.fromkeys(WEEK, Mark.ON_THE_DAY)
    assert dailies.longest_streak(days) == 7
    assert dailies.longest_streak(days | {WEEK[2]: Mark.LATE}) == 4


def test_the_result_as_text():
    game = win(dailies.game(CARPET, MONDAY))
    game.coached = True
    assert dailies.result_text(game, "Carpet", 3).split("\n") == [
        "Night Bazaar daily deal, 2027-03-08",
        "Carpet ★☆☆",
        f"{game.score:,} points in 0:{game.clock_ms // 1000:02.0f}",
        "Played with help",
        "3 days in a row",
        f"carpet/classic/{game.deal}",
    ]
    assert "☆☆☆" in dailies.result_text(lose(game.fresh()), "Carpet")
