"""Export and import: both sides keep all that they had."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from game.progress.journey import Visit
from game.progress.occasion import FreePlay
from game.progress.stalls import STALLS
from game.storage import Store, merge
from game.storage.database import FILE_NAME
from game.storage.moving import archive, refusals
from game.storage.moving.refusals import Failed, Refused
from game.storage.moving.transfer import export_to, import_from
from tests.storage.children import spawn
from tests.storage.games import (
    CARPET,
    DOORMAT,
    NOON,
    begun,
    catch_up,
    cleared,
    earlier,
    essence,
    kept,
    lost,
    play,
    sql,
    win,
    winnable,
    won,
)
from tests.storage.moving import contents, export, move, records, take_in

FREE, STALL, TODAY = FreePlay(CARPET), STALLS["first-thread"], NOON.date()
FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def there(another, tmp_path):
    return another(tmp_path / "there")


def save(store, *games):
    for game in games:
        store.saves.save(game)
    return game


def at_the_stall(moves=None):
    game = Visit(STALL).start()
    for each in STALL.proof[:moves]:
        game.play(each)
    return game


def settle(one, other):
    """Back and forth, after which neither has anything new for the other."""
    move(one, other), move(other, one), move(one, other)
    before = contents(one), contents(other)
    assert not (move(other, one).is_change or move(one, other).is_change)
    assert (contents(one), contents(other)) == before


def lines(store):
    return sorted(str(game.moves) for game in (store.saves.unfinished(FREE), *earlier(store)))


def test_a_new_computer_gets_everything_but_the_window(store, there):
    there.preferences.change(back="kilim", fullscreen=False, window_width=900)
    games = won(1), lost(seed=2), won(3, TODAY), at_the_stall(), cleared(1), begun(deal=2), begun()
    game = save(there, *games)
    assert move(there, store) == merge.Gains(games=7, is_change=True)
    assert records(store) == records(there)
    assert essence(store.saves.unfinished()) == essence(game)
    assert [each.deal for each in earlier(store)] == [2]
    assert (store.preferences.current.back, store.preferences.current.fullscreen) == ("kilim", True)
    assert store.preferences.current.window_width == 0


@pytest.mark.parametrize(("here", "after"), [("winnable", "testing"), ("any", "any")])
def test_testing_deals_move_unless_another_choice_was_made_here(store, there, here, after):
    store.preferences.change(new_deals=here)
    there.preferences.change(new_deals="testing", knows_testing=True)
    move(there, store)
    settings = store.preferences.current
    assert (settings.new_deals, settings.knows_testing) == (after, True)


def test_both_sides_keep_all_that_they_had(store, there):
    store.preferences.change(back="lantern")
    there.preferences.change(back="kilim", mirror=True)
    save(store, won(1), won(2), won(3), lost(seed=4), won(5), cleared(1))
    save(there, lost(seed=6), won(7), won(8), cleared(3, deal=6), at_the_stall())
    move(there, store)
    totals = store.records.statistics(CARPET)
    assert (totals.played, totals.won, totals.streak, totals.best_streak) == (8, 6, 2, 3)
    assert (store.records.feats()["boards"], list(store.records.earned())) == (3, [STALL.id])
    assert (store.preferences.current.back, store.preferences.current.mirror) == ("lantern", True)
    save(store, won(9), won(10))
    assert store.records.streaks(CARPET) == (4, 4)
    settle(store, there)


def test_a_second_import_changes_nothing_even_after_more_play(store, there, tmp_path):
    save(there, won(1), won(2), begun())
    take_in(store, path := export(there, tmp_path / "export"))
    save(store, win(store.saves.unfinished()), lost(seed=3))
    before = contents(store)
    assert take_in(store, path) == merge.Gains(0, False)
    assert (contents(store), store.records.streaks(CARPET)) == (before, (0, 3))


def test_what_was_reset_here_comes_back_and_what_was_reset_there_stays(store, there):
    save(there, won(1), won(2), begun(deal=2), begun())
    move(there, store)
    before = records(there)
    store.records.reset(CARPET)
    move(store, there)
    assert (records(there), len(earlier(there))) == (before, 1)
    move(there, store)
    assert (records(store), len(earlier(store))) == (before, 1)
    settle(store, there)


def test_the_line_that_goes_further_wins(store, there):
    game = save(there, begun())
    move(there, store)
    save(there, play(game, 2))
    move(store, there), move(there, store)
    assert lines(store) == lines(there) == [str(game.moves)]


def test_a_line_that_differs_is_kept_beside_it_and_can_go_further(store, there):
    theirs = save(there, begun())
    move(there, store)
    ours = save(store, play(store.saves.unfinished(), 1, ms=5))
    for _ in range(2):
        save(there, play(theirs, 2))
        move(there, store)
        assert lines(store) == sorted(str(game.moves) for game in (ours, theirs))
        assert essence(store.saves.unfinished(FREE)) == essence(ours)
    settle(store, there)
    assert len(lines(store)) == len(lines(there)) == 2


def test_no_unfinished_game_is_lost_or_counted_as_left(store, there):
    ours, theirs = save(store, won(), begun(deal=2)), save(there, begun(deal=3))
    other = save(there, begun(DOORMAT))
    move(there, store)
    assert store.saves.unfinished(FREE).id == ours.id
    assert [game.id for game in earlier(store)] == [theirs.id]
    assert store.saves.unfinished(FreePlay(DOORMAT)).id == other.id
    assert store.records.statistics(CARPET).played == 1


def test_an_open_game_that_went_further_there_keeps_both_lines(store, there):
    ours = save(store, begun())
    move(store, there)
    theirs = save(there, play(there.saves.unfinished(), 2))
    move(there, store)
    save(store, play(ours, 1, ms=5))
    assert lines(store) == sorted(str(game.moves) for game in (ours, theirs))


def test_a_branch_that_went_further_there_is_kept_too(store, there):
    ours, expected = save(store, begun()), []
    for count in range(2, 5):
        move(store, there)
        games = there.saves.unfinished(), *earlier(there)
        [same] = (game for game in games if game.id == store.saves.line(ours))
        theirs = save(there, play(same, 2))
        move(there, store)
        save(store, play(ours, 1, ms=5))
        assert len(lines(store)) == count
        expected.append(str(theirs.moves))
    assert lines(store) == sorted([*expected, str(ours.moves)])


def test_a_daily_won_on_its_day_there_and_late_here_is_on_its_day(store, there, another):
    game = winnable(daily=TODAY)
    save(there, game)
    move(there, store)
    save(there, win(game))
    another.now = NOON + timedelta(1)
    save(store, win(store.saves.unfinished()))
    assert store.records.daily_streak(CARPET, TODAY) == (0, False)
    move(there, store)
    assert store.records.daily_streak(CARPET, TODAY) == (1, True)
    assert store.records.statistics(CARPET).won == 1
    settle(store, there)


def test_initials_that_were_typed_since_come_along(store, there):
    game = save(there, won())
    move(there, store)
    there.saves.sign(game, "ABC")
    move(there, store)
    assert store.records.top_ten(CARPET)[0].initials == "ABC"


@pytest.mark.parametrize("seed", range(3))
def test_nothing_falls_among_three_computers(another, tmp_path, seed):
    def figures(store):
        totals = store.records.statistics(CARPET)
        return totals.played, totals.won, totals.streak, totals.best_streak

    rng, stores = Random(seed), [another(tmp_path / name) for name in "abc"]
    for number in range(30):
        store, other = rng.sample(stores, 2)
        game = store.saves.unfinished(FREE) or winnable(number % 6)
        step = rng.choice(("move", "move", "play", "play", "win", "lose", "new", "reset"))
        if step == "move":
            ours, theirs = figures(store), figures(other)
            move(other, store)
            after = figures(store)
            assert all(map(int.__ge__, after, ours))
            assert all(map(int.__ge__, after[:2] + after[3:], theirs[:2] + theirs[3:]))
            assert after[2] >= theirs[2] or after[:2] == ours[:2]
            assert not move(other, store).is_change
        elif step == "reset" and number % 3 == 0:
            store.records.reset(CARPET)
        elif step == "play":
            save(store, play(game, 1, ms=rng.randrange(999)))
        else:
            save(store, {"win": won, "lose": lost}.get(step, winnable)(seed=number % 6))
    settle(*stores[:2])


def zipped(path, database, name=archive.MEMBER):
    with ZipFile(path, "w", ZIP_DEFLATED) as file:
        file.write(database, name)
    return path


def test_an_export_of_an_older_version_is_migrated(store, another, tmp_path):
    (tmp_path / "old").mkdir()
    shutil.copy(FIXTURES / "version-2.sqlite3", tmp_path / "old" / FILE_NAME)
    take_in(store, zipped(tmp_path / "export", FIXTURES / "version-2.sqlite3"))
    catch_up(store), catch_up(old := another(tmp_path / "old"))
    assert records(store)[1:] == records(old)[1:]
    assert store.records.earned() == old.records.earned()
    assert store.records.feats() == old.records.feats()


def test_only_games_that_were_never_read_for_feats_are_replayed(store, there):
    save(there, won(1), won(2)), catch_up(there), save(there, won(3))
    move(there, store)
    assert store.database.read("SELECT last FROM feats_read") == [(2,)]


def altered(there, tmp_path, *queries):
    save(there, won(), begun())
    with ZipFile(export(there, tmp_path / "export")) as file:
        database = file.extract(archive.MEMBER, tmp_path)
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        for query in queries:
            connection.execute(query)
    return zipped(tmp_path / "export", database)


def refusal(path):
    with pytest.raises(Refused) as caught:
        for _ in import_from(path, lambda: pytest.fail("the store was opened")):
            pass
    assert not isinstance(caught.value, Failed)
    return caught.value.notice._message


ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n"


@pytest.mark.parametrize(
    ("queries", "cause"),
    [
        (["PRAGMA user_version = 4"], refusals.NEWER),
        (["PRAGMA user_version = -1"], refusals.SPOILT),
        (["PRAGMA user_version = 0"], refusals.FOREIGN),
        (["DROP TABLE carried"], refusals.FOREIGN),
        (
            ["DROP TABLE feats_read", f"CREATE VIEW feats_read (last) AS {ENDLESS}"],
            refusals.FOREIGN,
        ),
    ],
)
def test_a_database_that_isnt_ours_is_refused(there, tmp_path, queries, cause):
    assert refusal(altered(there, tmp_path, *queries)) == cause


@pytest.mark.parametrize("value", ["'x'", "x'00ff'", "NULL", "-1", "9e999", "9223372036854775807"])
def test_bad_values_in_an_export_cost_nothing_here(store, there, tmp_path, value):
    game = save(store, won(5), won(6), begun(deal=9))
    move(store, there)
    columns = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c"
    for table, column in Random(value).sample(store.database.read(columns), 10):
        if column != "number":
            carry = "REPLACE INTO carried VALUES ('carpet/classic', 1, 1, 1)"
            harm = f"UPDATE OR IGNORE {table} SET {column} = {value}"
            take_in(store, altered(there, tmp_path, carry, harm))
            assert store.records.streaks(CARPET)[1] >= 2, column
            assert essence(store.saves.unfinished(FREE)) == essence(game), column
    assert store.database.saving and not store.database.repairs


def test_any_damage_to_an_export_is_refused_or_harmless(store, there, tmp_path):
    save(there, won())
    data, rng = export(there, path := tmp_path / "export").read_bytes(), Random(1)
    for size in (70, len(data) // 2, len(data) - 1):
        path.write_bytes(data[:size])
        assert refusal(path) == refusals.SPOILT
    refused = 0
    for at in (*range(0, 60, 4), *rng.sample(range(len(data)), 10), *range(-95, -1, 3)):
        path.write_bytes(data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :])
        try:
            take_in(store, path)
        except Refused as error:
            refused += not isinstance(error, Failed)
        else:
            assert contents(store)["results"] == contents(there)["results"]
    assert refused > 25


def test_other_files_are_refused_with_their_causes(store, folder, tmp_path, monkeypatch):
    (tmp_path / "empty").touch()
    for path in (tmp_path / "empty", folder / FILE_NAME, zipped(tmp_path / "z", __file__, "z")):
        assert refusal(path) == refusals.FOREIGN
    assert refusal(zipped(tmp_path / "z", __file__)) == refusals.SPOILT
    assert (refusal(folder), refusal(folder / "no")) == (refusals.FOLDER, refusals.NOT_THERE)
    monkeypatch.setattr(archive, "MOST_MB", 1)
    (tmp_path / "large").write_bytes(bytes(10**6 + 1))
    assert refusal(tmp_path / "large") == refusals.TOO_LARGE
    assert refusal(zipped(tmp_path / "z", tmp_path / "large")) == refusals.TOO_LARGE


def test_an_export_replaces_only_an_export(store, there, folder, tmp_path):
    path = export(there, tmp_path / "export")
    save(store, won())
    assert take_in(there, export(store, path)).games == 1
    with ZipFile(path, "a") as file:
        file.writestr("mine", "mine")
    (tmp_path / "empty").touch()
    (tmp_path / "notes").write_text("mine")
    for target in (path, tmp_path / "empty", tmp_path / "notes", folder / FILE_NAME):
        before = target.read_bytes()
        with pytest.raises(Refused, match="was not replaced"):
            export(store, target)
        assert target.read_bytes() == before
    assert not list(tmp_path.glob(".*"))


def test_a_cancelled_export_leaves_no_file(store, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "_CHUNK", 1)
    with closing(export_to(tmp_path / "export", store)) as work:
        next(share for share in work if share > 0.4)
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_what_cant_be_saved_can_be_exported_but_takes_no_import(store, another):
    unsaved = another(None)
    save(unsaved, won())
    assert move(unsaved, store).games == 1
    with pytest.raises(Failed, match="Nothing was imported"):
        move(store, unsaved)


def test_newer_saved_data_is_neither_exported_nor_added_to(store, there, folder):
    sql(folder, "PRAGMA user_version = 99")
    for sides in ((store, there), (there, store)):
        with pytest.raises(Failed, match="newer"):
            move(*sides)


@pytest.mark.parametrize("exporting", [True, False])
def test_damage_that_is_met_on_the_way_is_mended(folder, relaunch, another, tmp_path, exporting):
    save(relaunch(), won(1))
    relaunch(None)
    [(page,)] = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'once'")
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    store, there = relaunch(), another(tmp_path / "there")
    save(there, won(2))
    source, target = (store, there) if exporting else (there, store)
    move(source, target)
    assert kept(folder) and target.records.statistics(CARPET).won == 2


def test_a_move_made_during_an_import_waits_and_is_saved(store, there, relaunch, tmp_path):
    save(there, won())
    work = import_from(export(there, tmp_path / "export"), lambda: store)
    next(share for share in work if share >= 0.25 and store.database._is_lent)
    game = save(store, begun())
    list(work)
    assert store.database.notices == []
    assert relaunch().saves.unfinished().id == game.id


def stall_before_the_commit(folder, path):
    def carry(*arguments, real=merge._carry):
        real(*arguments)
        print("merged", flush=True)
        time.sleep(120)

    merge._carry = carry
    take_in(Store(Path(folder)), Path(path))


def test_a_kill_midway_changes_nothing(store, there, folder, tmp_path, monkeypatch):
    save(store, won(1)), save(there, won(2), begun())
    before = contents(store)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with spawn(stall_before_the_commit, folder, export(there, tmp_path / "export")) as child:
        line = child.stdout.readline()
        child.kill()
    assert (line, contents(store)) == ("merged\n", before)
