from random import Random
from statistics import fmean

import pytest

from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.choosing import next_puzzle, taught_modes
from game.progress.puzzles.rating import Rating
from game.progress.puzzles.standing import PLACING, Standing, Try
from game.rules import ALL_MODES, MODES

NAMES = list(puzzles())


def test_it_gives_the_figures_of_glickmans_worked_example():
    after = Rating(1500, 200, 0.06).after((1400, 30, True), (1550, 100, False), (1700, 300, False))
    assert after[:2] == pytest.approx((1464.06, 151.52), abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=1e-5)


def test_a_hint_or_practice_leaves_the_rating_alone():
    rated = [Try(NAMES[0], True), Try(NAMES[1], False)]
    unrated = [Try(NAMES[2], True, helped=True), Try(NAMES[3], False, practised=True)]
    assert Standing(rated + unrated).rating == Standing(rated).rating != Rating()
    assert Standing([*rated, Try("from-a-later-release", True)]).rating == Standing(rated).rating


def test_a_failure_ends_a_run_and_a_hinted_success_does_not_add_to_it():
    marks = [(True, False)] * 3 + [(False, True), (True, False), (True, True), (True, False)]
    standing = Standing([Try(name, *mark) for name, mark in zip(NAMES, marks, strict=False)])
    assert (standing.tried, standing.solved, standing.run, standing.best_run) == (7, 6, 2, 3)


def test_the_weakest_theme_is_the_one_that_is_failed():
    middling = [it for it in puzzles().values() if 1000 < it.rating < 1300][::4]
    tries = [Try(it.id, "last-place" not in it.themes) for it in middling]
    assert list(Standing(tries).themes)[-1] == "last-place"


@pytest.mark.parametrize("strength", [1100, 1600])
def test_ten_puzzles_find_a_level_and_then_three_in_four_are_solved(strength):
    player, placed, solved = Rating(strength), [], []
    for rng in map(Random, range(5)):
        tries = []
        for _ in range(40):
            puzzle = next_puzzle(Standing(tries), MODES)
            tries.append(Try(puzzle.id, rng.random() < player.chance(puzzle.rating)))
            solved += [player.chance(puzzle.rating)] if len(tries) > PLACING else []
        assert len({each.id for each in tries}) == len(tries)
        placed.append(Standing(tries[:PLACING]).rating.value)
    assert fmean(placed) == pytest.approx(strength, abs=150)
    assert fmean(solved) == pytest.approx(0.75, abs=0.08)


def test_a_twist_comes_up_only_once_its_first_stall_is_won():
    assert taught_modes({}) == set(MODES)
    modes = taught_modes({"first-tile": 1})
    assert modes - set(MODES) == {"four-by-ten/tiles"}
    assert next_puzzle(Standing(), modes, "mind-the-fall").mode.name == "tiles"
    assert next_puzzle(Standing(), MODES, "mind-the-fall") is None
    assert next_puzzle(Standing([Try(name, True) for name in NAMES]), ALL_MODES) is None
