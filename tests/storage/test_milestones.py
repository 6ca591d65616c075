"""The puzzles' milestones follow from the stored tries."""

from dataclasses import replace
from pathlib import Path

from game.progress import unlocks
from game.progress.career import Career
from game.progress.keepsakes import KEEPSAKES
from game.progress.puzzles import catalogue, milestones
from game.progress.puzzles.catalogue import own_puzzle, puzzles
from game.progress.puzzles.milestones import MILESTONES, Milestone
from game.progress.puzzles.occasion import Attempt
from game.rules import DRAW, Status
from tests.storage.games import CARPET
from tests.storage.tries import store_many, tried


def first(count):
    return list(puzzles().values())[:count]


def test_each_is_gained_on_the_very_try_and_only_once(store):
    outcomes = [tried(store, puzzle) for puzzle in first(11)]
    gains = {count: it.milestones for count, it in enumerate(outcomes, 1) if it.milestones}
    assert gains == {
        3: [Milestone(3)],
        5: [Milestone(5, in_a_row=True)],
        10: [Milestone(10), Milestone(10, in_a_row=True)],
    }
    tenth = outcomes[9]
    assert (tenth.stars, tenth.keepsakes) == ((2, 4), [KEEPSAKES["pearls"]])
    assert tenth.prizes == [unlocks.UNLOCKS[0]]
    assert outcomes[10].stars == (4, 4)


def test_a_miss_takes_nothing_away_and_a_second_try_adds_nothing(store):
    *solved, missed = first(6)
    career = [tried(store, puzzle) for puzzle in solved][-1].after
    for outcome in tried(store, missed, False), tried(store, missed), tried(store, solved[0]):
        assert (outcome.after.puzzles_solved, outcome.after.puzzle_run) == (5, 5)
        assert outcome.stars == (unlocks.stars(career),) * 2


def test_practice_counts_but_the_players_own_mistakes_do_not(store):
    [puzzle] = first(1)
    assert tried(store, puzzle, theme=puzzle.themes[0]).after.puzzles_solved == 1
    assert tried(store, puzzle).after.puzzles_solved == 1
    session = Attempt.at(own_puzzle(CARPET, 617, (DRAW,), False)).start()
    session.play(DRAW)
    session.call(Status.WON)
    store.saves.save(session)
    assert store.records.career().puzzles_solved == 1


def test_stars_are_counted_without_the_puzzles_file(store, monkeypatch):
    store_many(store.database, 40)
    puzzles.cache_clear()
    monkeypatch.setattr(catalogue, "DATA_FILE", Path("missing"))
    assert unlocks.stars(store.records.star_record()) >= 2


def test_the_next_of_each_kind_is_coming_until_none_is_left():
    career = Career(puzzles_solved=10, puzzle_run=4)
    assert milestones.coming(career) == [Milestone(25), Milestone(5, in_a_row=True)]
    assert milestones.coming(career := replace(career, puzzle_run=99)) == [Milestone(25)]
    assert milestones.coming(career := replace(career, puzzles_solved=1000)) == []
    assert unlocks.stars(career) == len(MILESTONES)
