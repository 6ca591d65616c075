"""Results, streaks and top tens."""

from datetime import date, datetime, timedelta

import pytest

from game.rules import SCORING_VERSION, scoring
from game.session.session import Session
from tests.storage.games import (
    CARPET,
    DOORMAT,
    NOON,
    begun,
    catch_up,
    earlier,
    lose,
    lost,
    put_aside,
    sql,
    win,
    winnable,
    won,
)

TODAY = date(2027, 3, 1)
IMPOSSIBLE = 36


def record(store, letters):
    """Won, Lost, Abandoned, Skipped before a move, or lost on an Impossible deal."""
    for seed, letter in enumerate(letters, 2):
        game = won(seed) if letter == "W" else {"A": begun, "S": winnable}.get(letter, lost)()
        game.winnable = True
        if letter == "I":
            game = lose(Session(CARPET, IMPOSSIBLE))  # the solver answers after it has ended
        put_aside(store, game)
        catch_up(store)


def figures(store):
    found = store.records.statistics(CARPET)
    return found.played, found.won, found.streak, found.best_streak


@pytest.mark.parametrize(
    ("letters", "expected"),
    [
        ("", (0, 0, 0, 0)),
        ("WWLW", (4, 3, 1, 2)),
        ("WAW", (3, 2, 1, 1)),
        ("WSWS", (2, 2, 2, 2)),
        ("WIWI", (4, 2, 2, 2)),
    ],
)
def test_streaks(store, relaunch, letters, expected):
    record(store, letters)
    assert figures(relaunch()) == expected


def test_undoing_out_of_a_loss_and_winning_leaves_one_result(store):
    store.saves.save(game := lose(winnable()))
    assert figures(store) == (1, 0, 0, 0)
    game.go_to(0)
    store.saves.save(game)
    assert figures(store) == (1, 0, 0, 0)
    store.saves.save(win(game))
    assert figures(store) == (1, 1, 1, 1)
    assert store.records.top_ten(CARPET)[0].assisted


def test_a_win_is_recorded_before_its_show_and_only_once(start):
    game = start(CARPET.code(winnable().deal))
    game.win()
    assert (game.scene.name, figures(game.store)) == ("play", (1, 1, 1, 1))
    game.result()
    game.type("abc")
    store = start().store
    assert figures(store) == (1, 1, 1, 1)
    assert store.records.top_ten(CARPET)[0].initials == "ABC"


def test_signing_a_result_keeps_its_place_in_the_history(store):
    store.saves.save(game := won())
    record(store, "L")
    store.saves.sign(game, "NEW")
    assert [entry.initials for entry in store.records.statistics(CARPET).recent] == ["NEW", "YOU"]


def test_the_top_ten_is_by_score_and_then_by_who_was_first(store):
    games = [won(seed, ms=900 - seed) for seed in range(14)]
    for game in [*games, lost()]:
        store.saves.save(game)
    best = sorted(games, key=lambda game: -game.score)[:10]
    assert [entry.id for entry in store.records.top_ten(CARPET)] == [game.id for game in best]
    quickest = sorted(game.clock_ms for game in games)[:2]
    assert [entry.ms for entry in store.records.fastest(CARPET)] == quickest
    assert store.records.top_ten(DOORMAT) == []


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [
        ((), (0, False)),
        ((0, 0, 1, 2, 4), (3, True)),
        ((1, 2), (2, False)),
        ((2, 3), (0, False)),
        ((-1, 0), (1, True)),
    ],
)
def test_daily_streaks(store, another, days_ago, expected):
    for days in range(5):
        store.saves.save(lost(TODAY - timedelta(days)))
    for days in days_ago:
        another.now = datetime(2027, 3, 1, 12) - timedelta(days)
        store.saves.save(won(daily=another.now.date()))
    assert store.records.daily_streak(CARPET, TODAY) == expected
    assert store.records.daily_streak(DOORMAT, TODAY) == (0, False)


def test_reset_spares_the_unfinished_game_and_other_modes(store, relaunch):
    record(store, "WLAS")
    put_aside(store, begun(DOORMAT))
    store.saves.save(game := begun())
    store.records.reset(CARPET)
    store = relaunch()
    assert (figures(store), earlier(store)) == ((0, 0, 0, 0), [])
    assert store.saves.unfinished().id == game.id
    assert store.records.statistics(DOORMAT).played == 1


def test_the_game_on_the_table_does_not_bring_its_erased_result_back(store):
    store.saves.save(game := lost())
    store.records.reset(CARPET)
    store.saves.leave(game)
    assert figures(store) == (0, 0, 0, 0)


def test_retuned_scoring_leaves_past_results(store, relaunch, folder, monkeypatch):
    store.saves.save(game := won())
    monkeypatch.setattr(scoring, "WIN_POINTS", 1)
    assert won().score != game.score
    assert relaunch().records.top_ten(CARPET)[0].score == game.score
    assert sql(folder, "SELECT scoring FROM results") == [(SCORING_VERSION,)]


def test_setting_the_clock_back_reorders_nothing(store, another, relaunch):
    record(store, "L")
    store.saves.save(begun(DOORMAT))
    another.now = NOON - timedelta(days=9000)
    store = relaunch()
    record(store, "WW")
    store.saves.save(game := begun())
    assert (figures(store), store.saves.unfinished().id) == ((3, 2, 2, 2), game.id)


def test_a_result_that_is_put_back_is_weighed_against_its_game(store, folder):
    """As an import does, to one that a reset had erased."""
    store.saves.save(game := lose(winnable()))
    catch_up(store)
    store.records.reset(CARPET)
    game.go_to(0)
    store.saves.save(win(game))
    catch_up(store)
    sql(folder, "UPDATE results SET erased = 0")
    assert figures(store) == (1, 1, 1, 1)
