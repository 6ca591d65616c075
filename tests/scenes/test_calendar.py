from datetime import date, timedelta

import pytest

from game.engine.desktop import clipboard
from game.progress import dailies
from game.progress.dailies import DailyDeal
from game.progress.occasions import occasion_of
from game.solver import daily_deal, solve
from game.text.formats import weekday_name
from tests.driver import TODAY


def win(game, day, ms=0):
    session = DailyDeal(dailies.FOUR_BY_TEN.mode(day), day).start()
    for move in solve(session.state).solution:
        session.pass_time(ms)
        session.play(move)
    game.store.saves.save(session)
    return session


def test_the_title_starts_each_of_todays_deals_and_follows_midnight(start):
    game = start()
    game.today = date(2027, 3, 15)
    game.wait(0.1)
    assert "Daily deals, 15 Mar" in game.words()
    for daily in dailies.DAILIES:
        game.click(f"daily/{daily.id}")
        mode = daily.mode(game.today)
        assert occasion_of(game.session) == DailyDeal(mode, game.today)
        assert game.session.deal == daily_deal(mode, game.today)
        game.app.routes.title()


def test_a_missed_day_can_be_played_and_a_day_to_come_cannot(start):
    game = start()
    game.click("calendar", "day/2027-03-15")
    assert (game.scene.day, game.caption) == (TODAY, "That day is yet to come.")
    game.click("later")
    assert game.scene.day == TODAY
    game.click("earlier", "day/2027-02-03", "daily/carpet")
    assert occasion_of(game.session).date == date(2027, 2, 3)


def test_the_calendar_follows_midnight_into_a_new_month(start):
    game = start()
    game.click("calendar")
    game.today = date(2027, 4, 1)
    game.wait(0.1)
    assert "April 2027" in game.words()
    assert not game.scene.buttons["day/2027-04-01"].disabled_reason


def test_the_last_day_of_a_month_earns_its_trophy(start):
    game = start()
    *days, last = dailies.days_of_month(date(2027, 2, 1))
    for day in days:
        win(game, day)
    game.app.routes.calendar(last)
    assert "27 of 28 days won" in game.words()
    assert "trophy is yours" not in game.words()
    win(game, last)
    game.app.routes.calendar(last)
    assert "trophy is yours" in game.words()


def test_a_past_result_is_copied_with_the_streak_of_its_day(start, monkeypatch):
    game, copied = start(), []
    monkeypatch.setattr(clipboard, "copy", lambda text: not copied.append(text))
    for back in (3, 2, 1):
        game.today = TODAY - timedelta(back)
        win(game, game.today)
    game.today = TODAY
    game.click("calendar")
    assert "copy/four-by-ten" not in game.scene.targets()
    game.click("day/2027-03-12", "copy/four-by-ten")
    assert "Won with " in game.words()
    assert "2027-03-12" in copied[0]
    assert "2 days in a row" in copied[0]


@pytest.mark.parametrize(("language", "first_weekday"), [("en", 0), ("pt_BR", 6)])
def test_every_day_lies_under_its_weekdays_heading(start, language, first_weekday):
    game = start(language=language)
    names = [weekday_name(weekday, short=True).upper() for weekday in range(7)]
    # Months of four, five and six rows, and a leap day.
    for month in (date(2027, 2, 1), date(2027, 3, 1), date(2026, 8, 1), date(2024, 2, 1)):
        game.app.routes.calendar(month)
        headings = {label.text: label.rect for label in game.labels() if label.text in names}
        assert min(headings, key=lambda name: headings[name].left) == names[first_weekday]
        targets, days = game.scene.targets(), dailies.days_of_month(month)
        assert sum(name.startswith("day/") for name in targets) == len(days)
        boxes = [targets[f"day/{day}"] for day in days]
        for day, box in zip(days, boxes, strict=True):
            heading = headings[names[day.weekday()]]
            assert heading.left <= box.left < box.right <= heading.right, day
            assert box.top >= heading.bottom, day
        assert boxes == sorted(boxes, key=lambda box: (box.top, box.left))
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def stars(game):
    """On the Four by Ten ticket."""
    content = game.scene.buttons["daily/four-by-ten"].content
    return [part.sprite for part in content if "star" in getattr(part, "sprite", "")]


def test_an_assisted_win_has_its_own_star_and_the_words_for_it(start):
    game = start()
    game.click("daily/four-by-ten")
    win(game, TODAY)
    for route in (game.app.routes.title, game.app.routes.calendar):
        route()
        assert (stars(game), "Assisted win" in game.words()) == (["ui/star-assisted"], True)


def test_a_better_later_try_shows_its_score_as_assisted_and_leaves_the_days_star(start):
    game = start()
    first, second = win(game, TODAY, ms=9000), win(game, TODAY)
    game.app.routes.title()
    assert stars(game) == ["ui/star"]
    game.app.routes.calendar()
    assert second.score > first.score and f"Won with {second.score:,} points" in game.words()
    assert stars(game) == ["ui/star-assisted"]
    assert game.scene.buttons[f"day/{TODAY}"].assisted == [False] * 3
