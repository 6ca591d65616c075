from datetime import date, timedelta

from game.engine.desktop import clipboard
from game.progress import dailies
from game.solver import solve
from tests.driver import TODAY


def win(game, day):
    session = dailies.game(dailies.FOUR_BY_TEN.mode(day), day)
    for move in solve(session.state).solution:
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
        assert (game.session.mode, game.session.daily) == (mode, game.today)
        assert game.session.deal == dailies.deal(mode, game.today)
        game.app.routes.title()


def test_a_missed_day_can_be_played_and_a_day_to_come_cannot(start):
    game = start()
    game.click("calendar", "day/2027-03-15")
    assert (game.scene.day, game.caption) == (TODAY, "That day is yet to come.")
    game.click("later")
    assert game.scene.day == TODAY
    game.click("earlier", "day/2027-02-03", "daily/carpet")
    assert game.session.daily == date(2027, 2, 3)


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
