"""The write-ahead log stays short, and reaches the disk without holding a move up."""

import shutil
import subprocess
import tempfile
import threading

import pytest

from game.storage.database import FILE_NAME
from game.storage.file import syncer
from tests.benchmarks import small_disk
from tests.storage.games import begun, play, sql


def test_a_long_spell_of_undos_leaves_the_log_short(store, folder):
    store.saves.save(game := begun())
    log, sizes = folder / f"{FILE_NAME}-wal", []
    for number in range(1500):
        game.go_to(number % 2)
        store.saves.save(game)
        sizes.append(log.stat().st_size)
    assert max(sizes) < syncer.MOST_LOG_BYTES * 1.1


def test_a_move_reaches_the_file_with_no_lull_and_from_another_thread(
    store, folder, tmp_path, monkeypatch
):
    def fold(self, real=syncer.Syncer.fold):
        real(self)
        threads.append(threading.current_thread())
        folded.set()

    assert syncer.SYNC_SECONDS < 10
    threads, folded = [], threading.Event()
    monkeypatch.setattr(syncer, "SYNC_SECONDS", 0.01)
    monkeypatch.setattr(syncer.Syncer, "fold", fold)
    store.saves.save(play(begun(), 1))
    assert folded.wait(30) and threading.current_thread() not in threads
    shutil.copyfile(folder / FILE_NAME, tmp_path / FILE_NAME)  # without its log
    assert sql(tmp_path, "SELECT cursor FROM games") == [(4,)]


def test_a_move_never_shares_the_connection_with_the_thread(store, monkeypatch):
    disk_syncer, inside, go_on = store.database._disk._syncer, threading.Event(), threading.Event()

    def version_of(connection):
        inside.set()
        go_on.wait(10)

    monkeypatch.setattr(syncer.connections, "version_of", version_of)
    disk_syncer.schedule(0)
    assert inside.wait(10)
    could_fold = disk_syncer._folding.acquire(blocking=False)
    if could_fold:
        disk_syncer._folding.release()
    go_on.set()
    assert not could_fold


def test_syncs_go_past_the_drives_cache(store):
    disk = store.database._disk
    for connection in (disk.connection, disk._syncer._connection):
        assert connection.execute("PRAGMA fullfsync").fetchall() == [(1,)]


def test_ten_wins_on_a_1_mb_disk_are_all_kept():
    mount = (*small_disk.ON_A_SMALL_DISK, tempfile.gettempdir(), "true")
    if not shutil.which("unshare") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs Linux's user namespaces, to mount a small disk")
    done = small_disk.run()
    assert "All 10 wins were kept" in done.stdout, done.stderr
