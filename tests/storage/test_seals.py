"""Three stars before any help earn a seal, which never falls."""

import shutil

import pytest

from game.progress.journey import Visit
from game.progress.stalls import STALLS
from game.storage.database import FILE_NAME
from tests.storage.games import begun, play, sql
from tests.storage.moving import move
from tests.storage.test_versions import FIXTURES

STALL, OTHER = STALLS["first-thread"], STALLS["hidden-knot"]


def proved(stall=STALL, game=None):
    game = game or stall.start()
    for each in stall.proof[game.cursor :]:
        game.play(each)
    return game


def helped(store, game):
    game.coached = True
    store.saves.save(game)
    return game


def test_undo_and_retry_are_not_help(store):
    store.saves.save(game := play(STALL.start(), 1))
    game.go_to(0)
    store.saves.save(game := store.saves.restart(game))
    assert store.records.is_seal_open(STALL)
    store.saves.save(proved(game=game))
    outcome = store.records.outcome(game, game.id)
    assert (outcome.before.seals, outcome.after.seals) == (set(), {STALL.id})
    assert not store.records.is_seal_open(STALL)


def test_help_costs_the_seal_and_no_star(store):
    store.saves.save(proved(game=helped(store, STALL.start())))
    assert (store.records.earned(), store.records.seals()) == ({STALL.id: 0b111}, set())


def test_help_on_a_try_with_no_move_outlives_a_kill(store, another):
    helped(store, STALL.start())
    later = another()
    assert not later.records.is_seal_open(STALL)
    later.saves.save(proved())
    later.saves.save(proved(OTHER))
    assert later.records.career().seals == {OTHER.id}


def test_help_on_a_retry_that_is_taken_back_counts(store):
    game = STALL.start()
    game.play(STALL.proof[0])
    store.saves.save(game)
    left = store.saves.take_back_restart(helped(store, store.saves.restart(game)))
    store.saves.save(proved(game=left))
    assert (store.records.earned(), store.records.seals()) == ({STALL.id: 0b111}, set())


def test_help_in_a_second_window_counts(store, another):
    store.saves.save(game := STALL.start())
    second = another()
    behind = second.saves.unfinished(Visit(STALL))
    game.play(STALL.proof[0])
    store.saves.save(game)
    helped(second, behind)
    store.saves.save(proved(game=game))
    assert store.records.seals() == set()


def test_stars_add_up_to_a_seal_until_the_first_help(store, folder):
    for stall in (STALL, OTHER):
        store.saves.save(game := proved(stall))
        sql(folder, "UPDATE results SET goals = 3 WHERE line = ?", game.id)
    helped(store, OTHER.start())
    for stall in (STALL, OTHER):
        store.saves.save(game := proved(stall))
        sql(folder, "UPDATE results SET goals = 5 WHERE line = ?", game.id)
    store.saves.save(proved(game=helped(store, STALL.start())))
    assert store.records.seals() == {STALL.id}


def test_help_in_free_play_is_not_listed(store, folder):
    helped(store, begun())
    assert sql(folder, "SELECT * FROM helps") == []


def test_an_import_keeps_both_sides_seals_and_help(store, another, tmp_path):
    there, third = another(tmp_path / "there"), STALLS["loose-ends"]
    for one, won, asked in ((store, STALL, OTHER), (there, OTHER, STALL)):
        one.saves.save(proved(won))
        helped(one, asked.start())
    helped(there, third.start())
    move(there, store)
    assert store.records.seals() == {STALL.id, OTHER.id}
    assert not store.records.is_seal_open(third)


def test_one_game_won_with_help_here_and_without_there_is_sealed(store, another, tmp_path):
    there = another(tmp_path / "there")
    there.saves.save(game := STALL.start())
    move(there, store)
    same = store.saves.unfinished(Visit(STALL))
    helped(store, STALL.start())
    store.saves.save(proved(game=same))
    there.saves.save(proved(game=game))
    assert store.records.seals() == set()
    move(there, store)
    assert store.records.seals() == {STALL.id}


@pytest.mark.parametrize(("shift", "seals"), [(100, {STALL.id}), (-1e6, set())])
def test_the_first_releases_stars_come_under_the_same_rule(another, folder, shift, seals):
    shutil.copyfile(FIXTURES / "version-2.sqlite3", folder / FILE_NAME)
    sql(folder, "UPDATE games SET played_at = played_at + ? WHERE coached AND stall != ''", shift)
    records = another().records
    assert (records.earned()[STALL.id], records.seals()) == (0b111, seals)
