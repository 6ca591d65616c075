"""Disks that are full, locked or read-only, and folders with odd names."""

import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from game.storage import Store, database
from game.storage.database import FILE_NAME
from game.storage.notices import SAVING_AGAIN
from tests.storage.children import finish, spawn
from tests.storage.games import CARPET, begun, earlier, essence, files, kept, play, won

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and limits")
NOBODY = 65534


def busy_evening(store):
    """Returns the game that it leaves unfinished."""
    store.preferences.change(back="lantern")
    for seed in range(3):
        store.saves.save(won(seed))
    store.saves.save(begun(deal=2))
    store.saves.save(game := begun())
    store.saves.save(play(game, 1))
    game.pass_time(500)
    store.saves.save(game)
    return game


def assert_remembers(store, game, wins=3):
    assert essence(store.saves.unfinished()) == essence(game)
    assert [left.deal for left in earlier(store)] == [2]
    assert store.records.statistics(CARPET).won == wins
    assert store.preferences.current.back == "lantern"


def assert_warned_once(store):
    [notice] = store.database.notices
    assert notice.startswith("Can’t save")
    assert not store.database.saving


def with_one_win(folder):
    store = Store(folder)
    store.saves.save(won())
    store.database.close()


def limit_files(size):
    import resource

    most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.setrlimit(resource.RLIMIT_FSIZE, (most if size is None else size, most))


def fill_and_free_the_disk(folder, when):
    folder = Path(folder)
    if when != "first launch":
        with_one_win(folder)
    if when == "damaged":
        with (folder / FILE_NAME).open("r+b") as file:
            file.truncate(file.seek(0, os.SEEK_END) - 4096)
    store = Store(folder) if when.startswith("in play") else None
    limit_files(0)
    store = store or Store(folder)
    game, wins = busy_evening(store), 3 if when == "first launch" else 4
    store.database.sync()
    assert_warned_once(store)
    assert_remembers(store, game, wins)
    assert not kept(folder)
    limit_files(None)
    if when != "in play, until exit":
        store.database.sync()
        assert store.database.notices[-1] == SAVING_AGAIN
        assert_remembers(Store(folder), game, wins)
    store.database.close()
    assert_remembers(Store(folder), game, wins)


@posix
@pytest.mark.parametrize(
    "when", ["first launch", "launch", "damaged", "in play", "in play, until exit"]
)
def test_a_full_disk_loses_nothing_once_there_is_room(folder, when):
    finish(spawn(fill_and_free_the_disk, folder, when))


def test_a_full_database_saves_again_at_the_next_move(store, relaunch):
    store.database.read("PRAGMA max_page_count = 1")
    for _ in range(12):
        store.saves.save(won())
    game = busy_evening(store)
    assert_warned_once(store)
    assert_remembers(store, game, 15)
    store.database._disk.connection.execute("PRAGMA max_page_count = 99999")
    store.saves.save(play(game, 1))
    assert store.database.notices[1:] == [SAVING_AGAIN]
    assert_remembers(relaunch(), game, 15)


def test_a_lock_held_by_another_program_loses_nothing(store, relaunch, folder, monkeypatch):
    monkeypatch.setattr(database, "BRIEF_SECONDS", 0)
    with closing(sqlite3.connect(folder / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        game = busy_evening(store)
        assert_warned_once(store)
    assert_remembers(relaunch(), game)


def play_without_permission(what):
    won()  # loads all that is needed while it can still be read
    if os.getuid() == 0:  # root may write anywhere
        os.setuid(NOBODY)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with_one_win(folder)
        locked = {"folder": [folder], "file": [folder / FILE_NAME]}.get(
            what, [folder, *folder.iterdir()]
        )
        for path in locked:
            path.chmod(0o500)
        before, store = files(folder), Store(folder)
        game = busy_evening(store)
        assert_warned_once(store)
        assert_remembers(store, game, 4)
        assert files(folder) == before
        for path in locked:
            path.chmod(0o700)
        store.database.close()
        assert_remembers(Store(folder), game, 4)


@posix
@pytest.mark.parametrize("what", ["folder", "file", "everything"])
def test_read_only_data_is_shown_and_left_unchanged(what):
    finish(spawn(play_without_permission, what))


@pytest.mark.parametrize("inside", ["", "below"])
def test_a_data_folder_that_is_a_file(tmp_path, another, inside):
    (tmp_path / "file").write_text("mine")
    store = another(tmp_path / "file" / inside)
    assert_remembers(store, busy_evening(store))
    assert_warned_once(store)
    assert (tmp_path / "file").read_text() == "mine"


def test_no_folder_at_all(another):
    store = another(None)
    assert_remembers(store, busy_evening(store))
    assert_warned_once(store)


@pytest.mark.parametrize(
    "name",
    [
        *("my games", "50% #1 %41 [x] it's&", "Ünïcödé 夜市 🎴"),
        *(pytest.param(name, marks=posix) for name in ("why?mode=ro", "file:x")),
    ],
)
def test_odd_folder_names(tmp_path, relaunch, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    game = busy_evening(relaunch(Path(name)))
    relaunch(None)
    with (tmp_path / name / FILE_NAME).open("r+b") as file:
        file.truncate(file.seek(0, os.SEEK_END) - 4096)  # an index, so that all can be salvaged
    assert_remembers(relaunch(tmp_path / name), game)
    assert {path.name for path in tmp_path.iterdir()} == {"data", name}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't delete an open file")
def test_a_file_deleted_during_play_is_made_again(store, relaunch, folder):
    store.saves.save(game := begun())
    for path in folder.iterdir():
        path.unlink()
    store.saves.save(play(game, 1))
    assert essence(relaunch().saves.unfinished()) == essence(game)
