"""The setting for new deals, and the one offer of testing ones."""

from itertools import islice
from random import Random

import pytest

from game.progress.dailies import DailyDeal
from game.scenes.result import news
from game.scenes.result.tags import Tag
from game.session.session import Session
from game.solver import finish, solve
from game.solver.deals import deal_with_choices, is_easy
from tests.storage.games import CARPET, lose, win
from tests.tour import easy_deals, last_move, win_unseen

EASY = list(islice(easy_deals(), 9))


def is_offered_after(game, number):
    last_move(game, CARPET.key, number)
    game.result()
    return "testing" in game.scene.buttons


@pytest.fixture
def game(start):
    """One easy win short of the offer."""
    game = start()
    game.stop_painting()
    for number in EASY[:3]:
        win_unseen(game, number)
    return game


@pytest.mark.parametrize(
    ("code", "step", "winnable", "easy"),
    [
        ("carpet/doormat", "less", False, None),
        ("carpet/doormat", "", True, None),
        ("carpet/classic", "", True, True),
        ("carpet/classic", "more", True, False),
    ],
)
def test_new_deals_follow_the_setting(start, code, step, winnable, easy):
    game = start(code)
    game.stop_painting()
    if step:
        game.click("menu", "settings", f"new_deals-{step}", "close")
        game.key("escape")
    games = []
    for _ in range(12):
        game.key("n")
        games.append(game.session)
    assert all(solve(each.state).solution for each in games) == winnable
    assert {each.proved for each in games} == {winnable}
    if easy is not None:
        assert any(finish(is_easy(each.mode, each.deal)) for each in games) == easy


def test_the_setting_leaves_dailies_and_numbers_alone(start):
    game = start()
    game.app.change(new_deals="testing")
    daily = DailyDeal(CARPET, game.today)
    game.app.routes.play(daily)
    assert game.session.deal == daily.start().deal
    game.app.routes.deal(CARPET, EASY[0])
    assert game.session.deal == EASY[0]


def test_one_click_takes_the_offer(game):
    assert is_offered_after(game, EASY[3])
    assert (game.app.settings.new_deals, game.scene.default) == ("winnable", "next")
    game.click("testing")
    assert (game.scene.name, game.app.settings.new_deals) == ("result", "testing")
    assert "FROM NOW ON" in game.scene.buttons["testing"].label
    game.click("next")
    assert not finish(is_easy(CARPET, game.session.deal))


def test_an_offer_that_is_passed_over_never_comes_again(game, start):
    assert is_offered_after(game, EASY[3])
    game.close()
    game = start()
    assert not is_offered_after(game, EASY[4])
    assert game.app.settings.new_deals == "winnable"


def helped():
    game = Session(CARPET, EASY[8])
    game.coached = True
    return win(game)


@pytest.mark.parametrize(
    "between",
    [
        helped,
        lambda: lose(Session(CARPET, EASY[8])),
        lambda: win(Session(CARPET, finish(deal_with_choices(CARPET, Random(1))))),
    ],
    ids=["help", "a loss", "a testing deal"],
)
def test_it_takes_four_easy_wins_in_a_row_with_no_help(game, between):
    game.store.saves.save(between())
    for number in EASY[3:5]:
        win_unseen(game, number)
    assert not is_offered_after(game, EASY[5])
    assert is_offered_after(game, EASY[6])


def test_a_daily_deal_neither_counts_nor_breaks_the_row(game):
    game.store.saves.save(lose(Session(CARPET, EASY[8], DailyDeal(CARPET, game.today).key)))
    assert is_offered_after(game, EASY[3])


@pytest.mark.parametrize("steps", ["less", "more", "more less"])
def test_one_who_has_chosen_gets_no_offer(game, steps):
    game.click("settings", *(f"new_deals-{step}" for step in steps.split()), "close")
    assert not is_offered_after(game, EASY[3])


def test_nor_does_one_who_allowed_any_deal_in_an_earlier_release(game):
    game.app.change(new_deals="any")
    assert not is_offered_after(game, EASY[3])


def test_an_offer_that_gains_leave_no_room_for_waits(game, monkeypatch):
    gains = [Tag("Found", "A drum", "", news.sprite("keepsakes/drum"), name) for name in "abc"]
    with monkeypatch.context() as patch:
        patch.setattr(news, "gains", lambda *_: gains)
        assert not is_offered_after(game, EASY[3])
    assert is_offered_after(game, EASY[4])
