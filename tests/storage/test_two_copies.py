"""Two copies of the game on the same data lose nothing and count nothing twice."""

import sys
from pathlib import Path

import pytest

from game.progress.occasion import FreePlay
from game.storage import Store
from game.storage.database import FILE_NAME
from tests.storage.children import finish, spawn
from tests.storage.games import (
    CARPET,
    DOORMAT,
    RUSH,
    begun,
    earlier,
    lose,
    play,
    sql,
    win,
    winnable,
    won,
)


@pytest.fixture
def both(store, another):
    """Resumes a game in two copies, and returns a (save, game) pair for each."""

    def both(game):
        store.saves.save(game)
        copies = [(saves.save, saves.unfinished()) for saves in (another().saves, another().saves)]
        for save, resumed in copies:
            save(resumed)
        return copies

    return both


def test_an_idle_copy_does_not_undo_the_others_moves(both, relaunch, folder):
    (save, game), (save_idle, idle) = both(begun())
    save(play(game, 2))
    idle.pass_time(9000)
    save_idle(idle)
    back = relaunch().saves.unfinished()
    assert (back.moves, back.clock_ms) == (game.moves, game.clock_ms)
    assert sql(folder, "SELECT count(*) FROM games") == [(1,)]


def test_resuming_a_stale_game_does_not_undo_them_either(store, another):
    store.saves.save(game := begun())
    saves = another().saves
    stale = saves.unfinished()  # as the title does
    store.saves.save(play(game, 2))
    saves.save(stale)
    assert saves.unfinished().moves == game.moves


def test_the_latest_line_continues_and_the_other_is_under_earlier_games(both, relaunch):
    (save_one, one), (save_two, two) = both(begun())
    for _ in range(4):
        save_one(play(one, 1))
        save_two(play(two, 1, choice=-1, ms=701))
    store = relaunch()
    assert store.saves.unfinished().steps == two.steps
    assert [game.steps for game in earlier(store)] == [one.steps]
    assert store.records.statistics(CARPET).played == 0


def test_a_line_picked_up_from_earlier_games_keeps_its_win(both, store):
    (save_one, one), (save_two, two) = both(winnable())
    save_one(play(one, 1))
    save_two(play(two, 1, ms=701))
    [spare] = earlier(store)
    spare.go_to(0)
    store.saves.save(win(spare))
    save_one(play(one, 1))
    assert store.records.statistics(CARPET).won == 1


def test_going_back_to_the_first_line_leaves_the_branch_whole(store, another):
    store.saves.save(begun())
    saves = another().saves
    first, branch = saves.unfinished(), store.saves.unfinished()
    saves.save(play(first, 1))
    store.saves.save(play(branch, 2, ms=701))
    [back] = earlier(store)
    store.saves.save(play(back, 1))
    assert [game.steps for game in earlier(store)] == [branch.steps]
    assert (saves.unfinished().steps, saves.unfinished().assisted) == (back.steps, False)


@pytest.mark.parametrize("endings", [(win, win), (win, lose), (lose, win)])
def test_a_game_finished_in_both_counts_once(both, store, folder, endings):
    pauses = iter((1, 2))  # so that the two lines differ
    for (save, game), end in zip(both(winnable()), endings, strict=True):
        game.pass_time(next(pauses))
        save(end(game))
    record = store.records.statistics(CARPET)
    assert (record.played, record.won, len(store.records.top_ten(CARPET))) == (1, 1, 1)
    assert sql(folder, "SELECT assisted FROM results ORDER BY number") == [(0,), (1,)]
    assert store.saves.unfinished() is None


def test_a_run_that_times_out_in_both_counts_once_with_the_better_score(both, store):
    copies = both(begun(RUSH))
    play(copies[0][1], 2)
    for save, run in copies:
        run.pass_time(10**7)
        save(run)
    assert [entry.score for entry in store.records.top_ten(RUSH)] == [copies[0][1].score]
    assert store.records.statistics(RUSH).played == 1


def test_a_game_put_aside_by_one_copy_goes_on_in_the_other(store, another):
    store.saves.save(game := play(winnable(), 1))
    saves = another().saves
    saves.save(other := begun(deal=2))
    store.saves.save(play(game, 1))
    assert saves.unfinished().id == game.id
    game.go_to(0)
    store.saves.save(win(game))
    record = store.records.statistics(CARPET)
    assert (saves.unfinished().id, record.played, record.streak) == (other.id, 1, 1)


def test_each_copys_settings_and_games_are_kept(store, another, relaunch):
    other = another()
    store.preferences.change(back="kilim")
    other.preferences.change(speed="swift")
    store.saves.save(begun())
    other.saves.save(begun(DOORMAT))
    store = relaunch()
    assert (store.preferences.current.back, store.preferences.current.speed) == ("kilim", "swift")
    assert store.saves.unfinished(FreePlay(CARPET)) and store.saves.unfinished(FreePlay(DOORMAT))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't rename an open file")
def test_a_copy_follows_when_the_other_replaces_a_damaged_file(store, folder, relaunch):
    store.saves.save(game := begun())
    sql(folder, "DROP INDEX days")
    finish(spawn(win_on_cue, folder))
    store.saves.save(play(game, 1))
    store = relaunch()
    assert (store.saves.unfinished().moves, store.database.notices) == (game.moves, [])
    assert store.records.statistics(CARPET).won == 20


def win_on_cue(folder):
    games = [won() for _ in range(20)]
    print(flush=True)
    sys.stdin.read()
    store = Store(Path(folder))
    for game in games:
        store.saves.save(game)
    store.database.close()


@pytest.mark.parametrize("rubbish", [b"", b"rubbish" * 999], ids=["first launch", "damaged file"])
def test_copies_that_start_together(folder, relaunch, rubbish):
    if rubbish:
        (folder / FILE_NAME).write_bytes(rubbish)
    children = [spawn(win_on_cue, folder) for _ in range(3)]
    for child in children:
        child.stdout.readline()
    for child in children:
        child.stdin.close()
        child.stdin = None
    for child in children:
        finish(child)
    assert relaunch().records.statistics(CARPET).won == 60
    assert [path.read_bytes() for path in folder.glob("damaged-*")] == [rubbish] * bool(rubbish)
