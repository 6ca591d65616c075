"""Finished games are reviewed in the background, and their costly moves come back as puzzles."""

from datetime import timedelta
from itertools import islice

import pytest

from game.progress.puzzles.returning import MOST_WAITING
from game.rules import DRAW, MODES, Status
from game.session import umpire
from game.session.session import Session
from game.solver import finish
from game.storage import reviews
from game.storage.database import FILE_NAME
from tests.solver.test_reviews import best, hasty, played
from tests.storage.games import CARPET, NOON, cleared, left_by_a_kill, play, sql
from tests.storage.moving import move

SLIP = 431129037  # after a draw, to play costs about 40 points
SMALL, DEEP, PLAIN = 2, 2, 8  # hasty play slips a little in Carpet, and loses at Blockade
BLOCKADE = MODES["four-by-ten/blockade"]


def finished(deal=SLIP, first="draw 2D", choose=best, mode=CARPET):
    game = Session(mode, deal)
    for each in played(game.state, choose, first)[1]:
        game.play(each)
    return game


def review_all(store):
    finish(store.backlog.work_and_review())


def reviewed(store):
    return store.database.read("SELECT found, choices, slip FROM results ORDER BY number")


def attempt(store, at, solved, hinted=False):
    game = at.start()
    game.play(game.state.legal_moves()[0])
    game.coached = hinted
    game.call(Status.WON if solved else Status.LOST)
    store.saves.save(game)


@pytest.fixture
def slipped(store):
    store.saves.save(finished())
    review_all(store)
    return store


def test_a_costly_move_becomes_a_puzzle_that_only_the_better_move_solves(slipped):
    [(found, choices, _slip)], [waiting] = reviewed(slipped), slipped.own_puzzles.waiting()
    assert found == choices - 1
    assert slipped.records.choices_found(CARPET) == [found / choices]
    for each in waiting.attempt.start().state.legal_moves():
        game = waiting.attempt.start()
        assert game.state == finished().steps[1].state
        game.play(each)
        assert finish(umpire.rule(game, 1)).solved == (each == DRAW)


def test_sound_play_a_small_slip_and_a_deep_loss_make_no_puzzle(store):
    for game in (
        finished(first=""),
        finished(SMALL, "", hasty),
        finished(DEEP, "", hasty, BLOCKADE),
    ):
        store.saves.save(game)
    store.saves.save(finished(PLAIN, "", hasty, BLOCKADE))
    review_all(store)
    found = [(choices - found, slip is not None) for found, choices, slip in reviewed(store)]
    assert found == [(0, False), (1, False), (1, False), (1, True)]


def test_it_comes_back_after_a_day_a_week_and_each_month_until_solved_at_once(slipped, another):
    [(at, *_)] = slipped.own_puzzles.waiting()
    for days, hinted in ((1, False), (7, True), (30, False), (30, False)):
        another.now += timedelta(days - 1)
        assert slipped.own_puzzles.due() == []
        another.now += timedelta(1)
        assert slipped.own_puzzles.due() == [at]
        attempt(slipped, at, solved=hinted, hinted=hinted)
        attempt(slipped, at, solved=True)  # a second try of the same visit
    another.now += timedelta(45)
    attempt(slipped, at, solved=True)
    assert slipped.own_puzzles.waiting() == []
    assert slipped.puzzles.standing().tried == 0


def test_one_comes_up_after_the_first_ten_and_never_twice_running(slipped, another):
    slipped.saves.save(finished(PLAIN, "", hasty, BLOCKADE))
    review_all(slipped)
    another.now += timedelta(1)
    own = []
    for _ in range(15):
        at = slipped.puzzles.next_try()
        own.append(at.is_own)
        if at.is_own:
            theme = slipped.puzzles.standing().themes.popitem()[0]
            assert not slipped.puzzles.next_try(theme).is_own
        attempt(slipped, at, solved=False)
    assert own == [False] * 10 + [True, False, True, False, False]


def test_past_the_cap_the_oldest_untried_goes(slipped, another, folder):
    another.now += timedelta(1)
    [tried] = slipped.own_puzzles.due()
    attempt(slipped, tried, solved=False)
    for deal in range(1, MOST_WAITING + 1):
        row = "INSERT INTO results (line, mode, deal, outcome, day, choices, slip)"
        values = str(deal), CARPET.key, deal, "lost", "2027-03-15", 1, f"own-{deal}-down-draw"
        sql(folder, f"{row} VALUES (?, ?, ?, ?, ?, ?, ?)", *values)
    slipped.saves.save(finished(PLAIN, "", hasty, BLOCKADE))
    review_all(slipped)
    kept = [slip for *_, slip in reviewed(slipped) if slip]
    assert len(kept) == MOST_WAITING and kept[:2] == [tried.id, "own-3-down-draw"]


def test_a_review_that_a_kill_cuts_short_is_done_at_the_next_launch(store, another, tmp_path):
    store.saves.save(finished())
    list(islice(store.backlog.work_and_review(), 150))
    later = another(left_by_a_kill(store, tmp_path / "killed"))
    assert reviewed(later) == [(None, None, None)]
    review_all(later)
    assert len(later.own_puzzles.waiting()) == 1


def test_only_the_latest_games_of_modes_with_a_review_are_reviewed_and_once(store, monkeypatch):
    store.saves.save(run := cleared(1))
    store.saves.leave(run)
    for deal in range(1, 43):
        store.saves.save(finished(deal, "", lambda state: state.legal_moves()[0]))
    deals = []

    def findings(session):
        yield deals.append(session.deal)
        return 1, 2, None

    monkeypatch.setattr(reviews, "findings", findings)
    for _ in range(2):
        review_all(store)
    assert deals == list(range(42, 2, -1))
    assert store.records.choices_found(CARPET) == [0.5] * 30


def test_a_loss_counts_as_it_first_ended_though_it_is_taken_back(store):
    store.saves.save(game := finished())
    game.go_to(1)
    store.saves.save(game)
    review_all(store)
    first = store.records.choices_found(CARPET)
    for each in played(game.state, best)[1]:
        game.play(each)
    store.saves.save(game)
    review_all(store)
    assert [found == choices for found, choices, _ in reviewed(store)] == [False, True]
    assert store.records.choices_found(CARPET) == first != []


def test_a_game_played_another_way_before_its_review_is_passed_over(store):
    store.saves.save(game := finished())
    game.go_to(1)
    store.saves.save(play(game, 1))
    review_all(store)
    assert reviewed(store) == [(0, 0, None)]


def test_they_move_with_their_tries_and_fill_in_a_result_that_both_have(store, another, tmp_path):
    (tmp_path / "other").mkdir()
    other = another(tmp_path / "other")
    store.saves.save(finished())
    move(store, other)
    review_all(store)
    another.now += timedelta(1)
    attempt(store, store.own_puzzles.due()[0], solved=False)
    assert move(store, other).is_change and not move(store, other).is_change
    assert reviewed(other) == reviewed(store)
    assert [each.due for each in other.own_puzzles.waiting()] == [NOON.date() + timedelta(8)]


@pytest.mark.parametrize("kept", [0, 1], ids=["backup", "salvage"])
def test_they_outlive_damage(slipped, relaunch, folder, kept):
    before = reviewed(slipped), slipped.own_puzzles.waiting()
    slipped.database.close()
    path = folder / FILE_NAME
    path.write_bytes(b"\xff" * 100 + (path.read_bytes()[100:] if kept else b""))
    for backup in folder.glob("backup-*") if kept else ():
        backup.unlink()
    store = relaunch()
    assert store.database.repairs and (reviewed(store), store.own_puzzles.waiting()) == before


@pytest.mark.parametrize("slip", ["own-1-down-KS", "own-x", "", b"\xff", 7, "own-0-up-"])
def test_a_damaged_one_never_comes_up(slipped, another, folder, slip):
    sql(folder, "UPDATE results SET slip = ?", slip)
    another.now += timedelta(1)
    assert slipped.own_puzzles.due() == []
