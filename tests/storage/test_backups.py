"""Rolling backups, and mending from them."""

import shutil
import threading
from copy import copy
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from game.progress import feats
from game.progress.journey import Visit
from game.progress.occasion import FreePlay
from game.progress.stalls import STALLS
from game.rules import MODES
from game.session.session import Session
from game.storage import Store
from game.storage.database import FILE_NAME
from game.storage.file import backups
from game.storage.notices import MISSING, TOO_NEW
from tests.rules.haggle.boards import WON_DEAL, WON_RUN
from tests.storage.games import (
    CARPET,
    NOON,
    RUSH,
    begun,
    catch_up,
    cleared,
    earlier,
    kept,
    left_by_a_kill,
    lost,
    play,
    sql,
    won,
)
from tests.storage.moving import contents, records

PAGE = 4096
HAGGLE = MODES["four-by-ten/haggle"]
FIXTURES = Path(__file__).parent / "fixtures"


def played(session, moves):
    for move in moves:
        session.play(move)
    return session


def long_run():
    """Its moves take up several pages."""
    return play(Session(RUSH, 7), 1000, ms=10)


@pytest.fixture(scope="module")
def used(tmp_path_factory):
    """A folder with one backup, and all that it holds."""
    folder = tmp_path_factory.mktemp("used")
    store, stall, game = Store(folder, lambda: NOON), STALLS["first-thread"], won()
    store.preferences.change(back="kilim")
    for number in range(45):
        game.id = f"{number:032}"
        store.saves.save(copy(game))
    for each in (
        *(played(Visit(stall).start(), stall.proof), played(Session(HAGGLE, WON_DEAL), WON_RUN)),
        *(
            lost(seed=2),
            won(3, NOON.date()),
            won(4),
            begun(deal=2),
            begun(),
            cleared(1),
            long_run(),
        ),
    ):
        store.saves.save(each)
    store.database.execute("carry", "INSERT INTO carried VALUES ('carpet/runner', 1, 2, 9)")
    catch_up(store)
    held = SimpleNamespace(folder=folder, rows=facts(store), records=records(store))
    store.database.close()
    held.data = (folder / FILE_NAME).read_bytes()
    return held


def facts(store):
    rows = contents(store)
    rows["games"] = set(store.database.read("SELECT id, place, cursor, ms, moves FROM games"))
    rows["results"] = set(store.database.read("SELECT number, line, score, goals FROM results"))
    return rows | {"feats": store.records.feats()}


def put(used, folder, data=None, with_backup=True):
    shutil.rmtree(folder)
    shutil.copytree(used.folder, folder, ignore=None if with_backup else lambda _, all_: all_)
    (folder / FILE_NAME).write_bytes(used.data if data is None else data)


def zeroed(data, start, length=PAGE):
    return data[:start] + bytes(length) + data[start + length :]


def zero_page_of(folder, name):
    [(page,)] = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    path = folder / FILE_NAME
    path.write_bytes(zeroed(path.read_bytes(), (page - 1) * PAGE))


def names(folder):
    return [path.stem for path in backups.newest_first(folder)]


def test_a_few_are_kept_and_only_a_change_makes_one(folder, relaunch):
    relaunch()
    for seed in range(5):
        relaunch().saves.save(won(seed))
    relaunch(), relaunch()
    assert names(folder) == ["backup-5", "backup-4", "backup-3"]


def test_one_is_made_in_play_by_another_thread(store, folder, monkeypatch):
    def copy_and_tell(*arguments, real=backups.copy):
        real(*arguments)
        threads.append(threading.current_thread())
        made.set()

    threads, made = [], threading.Event()
    monkeypatch.setattr(backups, "copy", copy_and_tell)
    store.database._disk.backups._seconds = 0
    store.saves.save(won())
    assert made.wait(30) and threading.current_thread() not in threads


def test_what_a_kill_left_is_backed_up_by_the_next_run(used, folder, another, tmp_path):
    put(used, folder)
    (running := another()).saves.save(won(9))
    left_by_a_kill(running, tmp_path / "killed")
    Store(tmp_path / "killed").database.close()
    assert names(tmp_path / "killed") == ["backup-2", "backup-1"]


def test_with_any_one_page_zeroed_all_that_was_backed_up_comes_back(used, folder, relaunch):
    assert max(len(moves) for *_, moves in used.rows["games"]) > 2.5 * PAGE
    mended = 0
    for start in range(0, len(used.data), PAGE):
        relaunch(None)
        put(used, folder, zeroed(used.data, start))
        store = relaunch()
        assert records(store) == used.records, start // PAGE
        assert store.saves.unfinished(FreePlay(RUSH)).cursor == 1000, start // PAGE
        assert facts(store) == used.rows, start // PAGE
        store.preferences.change(mirror=True)  # so that quitting backs up, which checks each page
        mended += relaunch(None) and bool(kept(folder))
        assert sql(folder, "PRAGMA integrity_check") == [("ok",)], start // PAGE
    assert mended == len(used.data) // PAGE - sql(used.folder, "PRAGMA freelist_count")[0][0]


def test_a_damaged_file_never_replaces_a_backup(used, folder, relaunch):
    put(used, folder, zeroed(used.data, used.data.rindex(b"@9990") // PAGE * PAGE))
    relaunch().preferences.change(mirror=True)
    relaunch(None)
    (folder / FILE_NAME).unlink()
    assert names(folder) == ["backup-2", "backup-1"]
    assert facts(relaunch())["games"] == used.rows["games"]


@pytest.mark.parametrize("part", ["results", "games", "feats", "settings", "carried", "once"])
def test_what_is_newer_than_the_backup_is_kept_too(used, folder, relaunch, part):
    put(used, folder)
    store = relaunch()
    store.saves.save(play(store.saves.unfinished(FreePlay(CARPET)), 2))
    store.saves.save(play(Session(RUSH, 9), 1100, ms=10))
    store.saves.save(won(9))
    before = records(store)
    relaunch(None)
    (folder / "backup-2.sqlite3").write_bytes(b"spoilt" * 999)
    path, ids = folder / FILE_NAME, b"%032d%032d" % (2, 2)
    if row := {"results": ids + b"carpet", "games": ids + writer(folder)}.get(part):  # an old one
        start = path.read_bytes().rindex(row)
        path.write_bytes(zeroed(path.read_bytes(), start // PAGE * PAGE))
    else:
        zero_page_of(folder, part)
    relaunch().preferences.change(mirror=True)
    store = relaunch()
    assert kept(folder) and store.saves.unfinished(FreePlay(CARPET)).cursor == 5
    assert records(store) == before


def writer(folder):
    return sql(folder, "SELECT writer FROM games WHERE rowid = 1")[0][0].encode()


def test_a_reset_since_the_backup_stands(used, folder, relaunch):
    put(used, folder)
    sql(folder, "INSERT INTO carried VALUES ('carpet/classic', 1, 2, 9)")
    shutil.copy(folder / FILE_NAME, folder / "backup-1.sqlite3")
    relaunch().records.reset(CARPET)
    relaunch(None)
    (folder / "backup-2.sqlite3").unlink()
    sql(folder, "DROP INDEX days")
    store = relaunch()
    totals = store.records.statistics(CARPET)
    assert (totals.played, totals.best_streak, earlier(store)) == (0, 0, [])


def test_a_backup_of_another_history_loses_nothing_of_either(used, folder, relaunch):
    store = relaunch()
    for seed in range(10, 14):
        store.saves.save(won(seed))
    relaunch(None)
    shutil.copy(used.folder / "backup-1.sqlite3", folder)
    sql(folder, "DROP INDEX days")
    store = relaunch()
    totals, theirs = store.records.statistics(CARPET), used.records[1][0]
    assert (totals.won, totals.streak) == (theirs.won + 4, 4)
    assert store.records.earned() == used.records[0].earned


@pytest.mark.parametrize("data", [None, b"", b"x", b"rubbish" * 999])
def test_a_missing_or_ruined_file_comes_back_from_its_backup(used, folder, relaunch, data):
    put(used, folder, data)
    if data is None:
        (folder / FILE_NAME).unlink()
    store = relaunch()
    assert (facts(store), records(store)) == (used.rows, used.records)
    assert (store.database.notices == [MISSING]) == (data is None)


def _flipped(data):
    return data[:5000] + bytes(byte ^ 0xFF for byte in data[5000:5100]) + data[5100:]


HARMS = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2 + 7],
    "no header": lambda data: zeroed(data, 0, 32),
    "flipped": _flipped,
}


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("ending", ["", "-wal", "-shm"])
def test_damage_after_a_kill_costs_nothing_that_was_backed_up(
    used, folder, another, tmp_path, ending, harm
):
    put(used, folder)
    (running := another()).saves.save(won(9))
    path = left_by_a_kill(running, tmp_path / "killed") / f"{FILE_NAME}{ending}"
    path.write_bytes(HARMS[harm](path.read_bytes()))
    store = another(path.parent)
    assert store.records.earned() == used.records[0].earned and store.database.saving
    assert facts(store)["results"] >= used.rows["results"]


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_backup_is_passed_over(used, folder, relaunch, harm):
    put(used, folder, b"")
    (folder / "backup-2.sqlite3").write_bytes(HARMS[harm](used.data))
    assert records(relaunch()) == used.records


def test_a_game_still_counts_when_the_result_that_stood_for_it_is_lost(folder, relaunch):
    relaunch().saves.save(won())
    relaunch(None)
    (folder / "backup-1.sqlite3").unlink()
    sql(folder, "UPDATE results SET stands = 0, felt = 0")
    sql(folder, "DROP INDEX days")
    totals = relaunch().records.statistics(CARPET)
    assert (totals.won, totals.streak) == (1, 1)


def test_a_backup_of_an_older_version_is_migrated(folder, relaunch, tmp_path):
    shutil.copy(FIXTURES / "version-2.sqlite3", folder / "backup-1.sqlite3")
    (tmp_path / "old").mkdir()
    shutil.copy(FIXTURES / "version-2.sqlite3", tmp_path / "old" / FILE_NAME)
    assert records(relaunch(tmp_path / "old"))[1:] == records(relaunch())[1:]


HEADERS = {
    "the first 16 zeroed": (0, bytes(16)),
    "all zeroed": (0, bytes(100)),
    "all spoilt": (0, Random(1).randbytes(100)),
    "page size": (16, b"\2"),
    "read-only": (18, b"\7"),
    "reserved space": (20, b"\x20"),
    "length": (28, b"\0\0\0\2"),
    "schema format": (47, b"\x09"),
    "encoding": (59, b"\2"),
    "a huge version": (60, b"\1\1\1"),
    "a negative version": (60, b"\xff"),
    "version 100": (63, b"\x64"),
    "version 1": (63, b"\1"),
    "version 0": (63, b"\0"),
}


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("harm", HEADERS)
def test_a_spoilt_header_costs_nothing_even_with_no_backup(used, folder, relaunch, harm, version):
    data = used.data if version == 3 else (FIXTURES / "version-2.sqlite3").read_bytes()
    put(used, folder, data, with_backup=False)
    before, (start, bad) = records(relaunch()), HEADERS[harm]
    relaunch(None)
    put(used, folder, data[:start] + bad + data[start + len(bad) :], with_backup=False)
    store = relaunch()
    assert (records(store), store.database.saving) == (before, True)
    assert before[0].earned and TOO_NEW not in store.database.notices


def test_damage_that_stops_a_migration_is_mended(folder, relaunch):
    shutil.copy(FIXTURES / "version-2.sqlite3", folder / FILE_NAME)
    zero_page_of(folder, "history")
    store = relaunch()
    assert store.database.saving and store.records.earned() and kept(folder)


def test_a_long_game_that_lost_its_last_page_goes_back_to_a_whole_move(used, folder, relaunch):
    data = zeroed(used.data, used.data.rindex(b"@9990") // PAGE * PAGE)
    put(used, folder, data, with_backup=False)
    assert 500 < relaunch().saves.unfinished(FreePlay(RUSH)).cursor < 1000
    assert relaunch().database.notices == []


@pytest.mark.parametrize("with_backup", [True, False])
def test_a_repair_in_play_locks_no_level_and_hides_no_keepsake(used, folder, relaunch, with_backup):
    put(used, folder, with_backup=with_backup)
    zero_page_of(folder, "feats")
    store = relaunch()
    assert not kept(folder)
    assert len(feats.open_levels(store.records.feats(), HAGGLE)) == 2
    assert kept(folder) and store.records.career() == used.records[0]


@pytest.mark.parametrize("seed", range(10))
def test_random_damage_beside_a_backup_costs_no_star_or_win(used, folder, relaunch, seed):
    rng, data = Random(seed), bytearray(used.data)
    for _ in range(rng.choice((30, 300, 3000))):
        data[rng.randrange(len(data))] = rng.randrange(256)
    data[60:64] = used.data[60:64]  # a file whose version looks newer is rightly left alone
    put(used, folder, bytes(16) + data[16:])
    store = relaunch()
    assert store.database.saving and store.records.earned() == used.records[0].earned
    assert store.records.statistics(CARPET).won >= used.records[1][0].won


def test_backups_leave_room_for_saving(used, folder, relaunch, monkeypatch):
    def usage(_):
        return SimpleNamespace(free=room - sum(path.stat().st_size for path in folder.iterdir()))

    put(used, folder)
    monkeypatch.setattr(shutil, "disk_usage", usage)
    for copies, left in ((5.5, ["backup-4", "backup-3"]), (2, ["backup-4"])):
        room = backups.MOST_LOG_BYTES + int((copies - 1) * len(used.data))
        for number in range(3):
            relaunch().preferences.change(window_x=number + 1)
        relaunch(None)
        assert names(folder) == left


def test_older_backups_give_way_on_a_full_disk(folder, relaunch):
    for seed in range(3):
        relaunch().saves.save(won(seed))
    store = relaunch()
    store.database.read("PRAGMA max_page_count = 1")
    store.saves.save(long_run())
    assert names(folder) == ["backup-3"]
