from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from game.progress.puzzles.catalogue import DATA_FILE, find_puzzle, own_puzzle, puzzles
from game.progress.puzzles.themes import THEMES
from game.progress.stalls import STALLS
from game.rules import DRAW, TWISTS, parse_moves
from game.tools.puzzles.__main__ import first_puzzle
from game.tools.puzzles.sources import QUOTAS
from tests.puzzles.checks import check

ALL = list(puzzles().values())


def kind(puzzle):
    return puzzle.mode.key, puzzle.open_stock, puzzle.themes[0] == "steer-the-stock"


def sample():
    """One of each kind, and one of each theme."""
    shuffled = Random(7).sample(ALL, len(ALL))
    by_theme = {theme: puzzle for puzzle in shuffled for theme in puzzle.themes}
    return [*{*{kind(puzzle): puzzle for puzzle in shuffled}.values(), *by_theme.values()}]


@pytest.mark.parametrize("name", sorted(puzzle.id for puzzle in sample()))
def test_a_puzzles_proof_themes_and_causes_agree_with_the_solvers(name):
    assert check(puzzles()[name])


def test_ids_keep_their_positions_and_ratings():
    """Tries are stored by id, and ratings derived from them. New puzzles may only be added."""
    assert sha256(DATA_FILE.read_text("ascii").encode()).hexdigest()[:16] == "53be364e222e7375"


def test_there_are_enough_of_every_kind_and_theme_in_a_small_file():
    themes = Counter(theme for puzzle in ALL for theme in puzzle.themes)
    assert len(ALL) >= 1500 and DATA_FILE.stat().st_size < 10**6
    assert themes.keys() == THEMES.keys() and min(themes.values()) >= 30
    assert {puzzle.mode.key for puzzle in ALL} >= TWISTS.keys()


def test_neither_a_play_nor_a_draw_is_a_safe_guess():
    for open_stock in (False, True):
        carpets = [it for it in ALL if it.mode.game == "carpet" and it.open_stock == open_stock]
        assert 0.35 < sum(it.proof[0] == DRAW for it in carpets) / len(carpets) < 0.65


def test_no_puzzle_gives_a_stall_away():
    stalls = {(stall.mode.key, stall.deal) for stall in STALLS.values()}
    assert stalls.isdisjoint((puzzle.mode.key, puzzle.deal) for puzzle in ALL)


def test_the_maker_finds_shipped_puzzles_again():
    found = []
    for number in range(6):
        rng = Random(f"tiles/{number}")
        found += [it[0] for it in [first_puzzle(QUOTAS["tiles"].source(rng, number), rng)] if it]
    shipped = [str(puzzles()[line.partition("|")[0]]) for line in found]
    assert found and [it.split("|")[5:] for it in found] == [it.split("|")[5:] for it in shipped]


@pytest.mark.parametrize("moves", ["", "draw swap:4H"])
def test_an_own_puzzles_id_holds_its_position(moves):
    mode, opening = TWISTS["carpet/swap"], tuple(parse_moves(moves))
    again = find_puzzle(mode, own_puzzle(mode, 35, opening, True).id)
    assert (again.deal, again.opening, again.open_stock, again.length) == (35, opening, True, 1)
