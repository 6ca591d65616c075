"""Files and rows that aren't what this version wrote."""

import shutil
from contextlib import closing
from copy import copy
from datetime import timedelta
from itertools import count
from pathlib import Path
from random import Random

import pytest

from game.progress.occasion import FreePlay
from game.storage import Store, schema
from game.storage.database import FILE_NAME
from game.storage.file.connections import connect
from game.storage.notices import DAMAGED, TOO_NEW, UNREADABLE
from tests.driver import TODAY
from tests.storage.games import (
    CARPET,
    DOORMAT,
    begun,
    catch_up,
    earlier,
    files,
    kept,
    look_at_everything,
    lost,
    play,
    sql,
    won,
)

PAGE, RESULTS = 4096, 300
BAD_VALUES = (
    *("'x'", "''", "-1", "1.5", "9e999", "9223372036854775807", "x'00ff'", "NULL"),
    *("CAST(x'ff00' AS TEXT)", "'draw@x'", "'draw@-5'", "'KS@1 KS@2'"),
)


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    """The bytes of a well-used file."""
    folder = tmp_path_factory.mktemp("full")
    store, game = Store(folder), won()
    store.preferences.change(back="kilim")
    store.saves.save(begun(DOORMAT))
    for number in range(RESULTS):
        game.id = f"{number:032}"
        store.saves.save(copy(game))
    store.database.close()
    return (folder / FILE_NAME).read_bytes()


def assert_told_and_saving(store, folder, relaunch):
    [name] = {path.with_suffix(".sqlite3").name for path in folder.glob("damaged-*")}
    assert store.database.notices == [DAMAGED.format(file=name)]
    store.saves.save(game := begun())
    store = relaunch()
    assert (store.saves.unfinished().id, store.database.notices) == (game.id, [])


@pytest.mark.parametrize(
    "contents",
    [
        {"": b"x"},
        {"": b"not a database" * 999},
        {"": b"not a database" * 999, "-wal": b"log" * 999, "-journal": b"journal" * 999},
        {"": b"", "-wal": b"log" * 999},
        {"-wal": b"log" * 999},
    ],
    ids=["stub", "garbage", "garbage with journals", "empty with a log", "only a log"],
)
def test_rubbish_is_kept_byte_for_byte(folder, relaunch, contents):
    for ending, data in contents.items():
        (folder / f"{FILE_NAME}{ending}").write_bytes(data)
    assert_told_and_saving(relaunch(), folder, relaunch)
    assert kept(folder).items() >= contents.items()


def test_an_empty_file_is_simply_used(folder, relaunch):
    (folder / FILE_NAME).touch()
    assert (relaunch().database.notices, kept(folder)) == ([], {})


def test_a_spoilt_lock_file_does_no_harm(folder, relaunch):
    (folder / "night-bazaar.lock").write_bytes(b"rubbish" * 999)
    assert relaunch().database.notices == []


def test_a_second_damaged_file_does_not_replace_the_first(folder):
    for data in (b"one", b"two"):
        (folder / FILE_NAME).write_bytes(data)
        Store(folder).database.close()
    assert sorted(path.read_bytes() for path in folder.glob("damaged-*")) == [b"one", b"two"]


@pytest.mark.parametrize("version", [-1, 0, 1])
def test_another_programs_database_is_kept(folder, relaunch, version):
    sql(folder, "CREATE TABLE games AS SELECT 'chess' AS title")
    sql(folder, f"PRAGMA user_version = {version}")
    before = (folder / FILE_NAME).read_bytes()
    assert_told_and_saving(relaunch(), folder, relaunch)
    assert kept(folder) == {"": before}


def test_a_truncated_file_gives_up_its_first_half(folder, relaunch, full):
    (folder / FILE_NAME).write_bytes(half := full[: len(full) // 2 + 100])
    store = relaunch()
    assert RESULTS // 3 < store.records.statistics(CARPET).won < RESULTS
    assert (store.preferences.current.back, kept(folder)) == ("kilim", {"": half})
    assert_told_and_saving(store, folder, relaunch)


def test_damaged_middle_pages_cost_only_their_rows(folder, relaunch, full):
    data = bytearray(full)
    for row in (b"%032d%032dcarpet" % (200, 200), b"draw@"):  # a page of results, and one of games
        start = full.index(row, len(full) // 2) // PAGE * PAGE
        data[start : start + PAGE] = b"\xff" * PAGE
    (folder / FILE_NAME).write_bytes(data)
    store = relaunch()
    store.saves.save(game := begun())  # only in the log when the damage is met
    look_at_everything(store, TODAY)
    catch_up(store)
    assert RESULTS - 40 < store.records.statistics(CARPET).won < RESULTS
    assert store.records.statistics(CARPET).recent[-1].id == f"{RESULTS - 1:032}"
    assert store.saves.unfinished().id == game.id
    assert (kept(folder)[""], bool(kept(folder)["-wal"])) == (data, True)
    assert_told_and_saving(store, folder, relaunch)


@pytest.mark.parametrize(
    "harm",
    ["ALTER TABLE results DROP COLUMN initials", "DROP INDEX unfinished", "DROP TABLE settings"],
)
def test_a_missing_part_costs_no_games(folder, relaunch, full, harm):
    (folder / FILE_NAME).write_bytes(full)
    sql(folder, harm)
    before, store = (folder / FILE_NAME).read_bytes(), relaunch()
    assert store.records.statistics(CARPET).won == RESULTS
    assert (store.saves.unfinished().cursor, kept(folder)) == (3, {"": before})
    assert_told_and_saving(store, folder, relaunch)


@pytest.mark.parametrize("renames", range(5))
def test_a_repair_that_is_cut_short_is_finished_next_time(folder, relaunch, full, renames):
    def rename(path, target, real=Path.rename):
        if next(calls) == renames:
            raise SystemExit
        return real(path, target)

    calls = count()
    (folder / FILE_NAME).write_bytes(full)
    sql(folder, "DROP INDEX days")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Path, "rename", rename)
        Store(folder)
    store = relaunch()
    assert store.records.statistics(CARPET).won == RESULTS
    assert_told_and_saving(store, folder, relaunch)


@pytest.mark.parametrize("seed", range(20))
def test_random_damage_never_raises(folder, relaunch, full, seed):
    rng, data = Random(seed), bytearray(full)
    for _ in range(rng.choice((3, 30, 300))):
        data[rng.randrange(64, rng.choice((PAGE, 12 * PAGE, len(data))))] = rng.randrange(256)
    (folder / FILE_NAME).write_bytes(data)
    store = relaunch()
    look_at_everything(store, TODAY)
    store.saves.save(game := begun())
    assert relaunch().saves.unfinished(FreePlay(CARPET)).id == game.id


def every_column():
    with closing(connect(None)) as model:
        schema.migrate(model)
        tables = "games", "results", "carried"
        found = [f"{table}.{name}" for table in tables for name in schema.columns(model, table)]
    return [column for column in found if column != "results.number"]  # it can't be but a number


@pytest.mark.parametrize("column", every_column())
def test_one_bad_row_of_each_kind_costs_no_other(store, column):
    def run(query):
        store.database.write("test", lambda connection: connection.execute(query))

    good, left, playing = won(daily=TODAY), begun(deal=2), begun()
    for game in (good, left, playing):
        store.saves.save(game)
    catch_up(store)
    table, name = column.split(".")
    [(sound,)] = store.database.read(f"SELECT ifnull(max(rowid), 0) FROM {table}")
    for value in BAD_VALUES:
        run("DELETE FROM games WHERE rowid > 3")
        run("DELETE FROM results WHERE line NOT IN (SELECT id FROM games)")
        run("REPLACE INTO carried VALUES ('carpet/classic', 1, 1, 1)")
        yesterday = TODAY - timedelta(1)
        others = won(2, TODAY), lost(), begun(daily=yesterday), begun(count=0, daily=yesterday)
        for game in (*others, begun(daily=TODAY), begun(DOORMAT)):
            store.saves.save(game)
        run(f"UPDATE OR IGNORE {table} SET {name} = {value} WHERE rowid > {sound}")
        look_at_everything(store, TODAY)
        catch_up(store)
        store.saves.save(newest := begun(DOORMAT))
        assert store.saves.unfinished(FreePlay(DOORMAT)).id == newest.id, value
        for _ in range(6):  # until the good game is the only one
            if (game := store.saves.unfinished(FreePlay(CARPET))).id != playing.id:
                run(f"UPDATE games SET place = 'aside' WHERE id = '{game.id}'")
        assert game.id == playing.id, value
        assert left.id in [game.id for game in earlier(store)], value
        best = store.records.top_ten(CARPET)
        assert good.id in [entry.id for entry in best], value
        assert all(entry.initials.isprintable() and entry.score >= 0 for entry in best), value
        assert store.records.daily_streak(CARPET, TODAY) == (1, True), value
    assert set(store.database.notices) <= {UNREADABLE}


def test_an_unreadable_game_is_kept_and_announced_once(store, relaunch, folder):
    store.saves.save(begun())
    sql(folder, "UPDATE games SET moves = 'nonsense'")
    assert (store.saves.unfinished(), store.database.notices) == (None, [UNREADABLE])
    store = relaunch()
    store.records.reset(CARPET)
    assert (store.saves.unfinished(), store.database.notices) == (None, [])
    assert sql(folder, "SELECT moves FROM games") == [("nonsense",)]


def test_the_player_is_told_and_plays_on(folder, start):
    (folder / FILE_NAME).write_bytes(b"rubbish")
    game = start("carpet/classic/617")
    game.play("draw")
    assert (game.moves, "damaged" in game.caption) == ("draw", True)


def test_newer_data_is_left_exactly_as_it_is(folder, relaunch, full):
    (folder / FILE_NAME).write_bytes(full)
    sql(folder, "PRAGMA user_version = 99")
    before, store = files(folder), relaunch()
    store.saves.save(game := begun())
    store.records.reset(CARPET)
    store.database.sync()
    assert (store.saves.unfinished().id, store.database.notices) == (game.id, [TOO_NEW])
    store.database.close()
    assert files(folder) == before


def test_a_newer_version_known_only_to_the_log_is_left_too(store, another, folder, tmp_path):
    sql(folder, "PRAGMA user_version = 99")
    killed = tmp_path / "killed"
    shutil.copytree(folder, killed, ignore=shutil.ignore_patterns("*-shm"))
    before, older = files(killed), another(killed)
    older.saves.save(begun())
    older.database.close()
    assert older.database.notices == [TOO_NEW]
    assert files(killed).items() >= before.items()


def test_a_newer_version_that_starts_meanwhile_is_not_written_to(store, folder):
    store.saves.save(game := begun())
    sql(folder, "PRAGMA user_version = 99")
    sql(folder, "ALTER TABLE games RENAME TO rounds")
    store.saves.save(play(game, 1))
    assert (store.database.notices, kept(folder)) == ([TOO_NEW], {})
    assert sql(folder, "SELECT cursor FROM rounds") == [(3,)]
