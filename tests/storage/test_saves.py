"""Unfinished games come back as they were left."""

from datetime import date

import pytest

from game.progress.dailies import DailyDeal
from game.progress.occasion import FreePlay
from game.rules import MODES
from game.session.session import Session
from tests.storage.games import (
    CARPET,
    DOORMAT,
    RUSH,
    begun,
    earlier,
    essence,
    play,
    put_aside,
    sql,
    won,
)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_a_game_comes_back_whole(store, relaunch, mode):
    daily = DailyDeal(mode, date(2027, 3, 14))
    game = Session(mode, 617, daily.key)
    for _ in range(5):
        store.saves.save(play(game, 1))
    if game.can_undo:
        game.go_to(3)
        store.saves.save(game)
    game.pass_time(1234)
    game.assisted = game.winnable = True
    store.saves.save(game)
    back = relaunch().saves.unfinished(daily)
    assert essence(back) == essence(game)
    assert (len(back.steps), back.can_redo) == (6, mode.allows_help)


def test_redo_history_alone_does_not_make_a_game_assisted(store, relaunch):
    store.saves.save(begun())
    assert not relaunch().saves.unfinished().assisted


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_new_line_replaces_the_one_undone(store, relaunch, count):
    store.saves.save(game := begun(count=4))
    game.go_to(2)
    store.saves.save(play(game, count, choice=-1))
    assert essence(relaunch().saves.unfinished()) == essence(game)


def test_each_mode_keeps_its_own_and_the_latest_continues(store, relaunch):
    games = [begun(mode) for mode in MODES.values()]
    for game in games:
        store.saves.save(game)
    store.saves.save(play(games[2], 1))
    saves = relaunch().saves
    assert [saves.unfinished(FreePlay(game.mode)).id for game in games] == [
        game.id for game in games
    ]
    assert saves.unfinished().id == games[2].id
    saves.save(saves.unfinished(FreePlay(CARPET)))  # as resuming does
    assert saves.unfinished().id == games[0].id


def test_a_run_comes_back_on_a_later_board_and_ends_once(store, relaunch):
    run = Session(RUSH, 5)
    while run.step.boards < 2:
        store.saves.save(play(run, 1))
    store = relaunch()
    back = store.saves.unfinished(FreePlay(RUSH))
    assert essence(back) == essence(run)
    back.pass_time(10**7)
    store.saves.save(back)
    store.saves.save(back)
    store = relaunch()
    assert store.saves.unfinished() is None
    [entry] = store.records.top_ten(RUSH)
    assert (entry.score, entry.ms, entry.won) == (run.score, back.clock_ms, True)


@pytest.mark.parametrize("way", ["restart", "new"])
def test_a_game_left_in_the_menu_comes_back(start, way):
    game = start("carpet/classic/617")
    game.play("draw draw")
    left = game.session.id
    game.click("menu", way)
    game = start("carpet/classic")
    assert (game.moves, game.session.deal == 617) == ("", way == "restart")
    game.click("menu", "earlier", "earlier-1")
    assert (game.session.id, game.moves) == (left, "draw draw")
    assert game.store.records.statistics(CARPET).played == 1


def test_every_earlier_game_is_listed_with_no_replay(store, monkeypatch):
    put_aside(store, begun(DOORMAT))
    for deal in range(1, 21):
        store.saves.save(begun(deal=deal))
    current = put_aside(store, begun(count=0, deal=99))
    with monkeypatch.context() as patch:
        patch.setattr(Session, "play", None)
        pages = [store.saves.summaries(CARPET, start, 8) for start in (0, 8, 16)]
        [passed_over] = store.saves.summaries(CARPET, 0, 8, begun=False)
    assert [game.deal for page in pages for game in page] == list(range(20, 0, -1))
    assert (store.saves.count_earlier(CARPET), passed_over.deal) == (20, 99)
    assert store.saves.load(pages[-1][-1]).moves == begun(deal=1).moves
    assert store.saves.unfinished().id == current.id


def test_a_finished_game_cannot_be_put_aside(store):
    store.saves.save(game := won())
    put_aside(store, game)
    assert (store.records.statistics(CARPET).won, earlier(store)) == (1, [])


def test_a_later_releases_mode_is_left_alone(store, folder):
    store.saves.save(begun())
    sql(folder, "UPDATE games SET mode = 'golf/classic'")
    assert (store.saves.unfinished(), store.database.notices) == (None, [])
    assert sql(folder, "SELECT place FROM games") == [("table",)]
