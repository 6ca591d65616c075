from random import Random

import pytest

from game.rules import DRAW, TWISTS, IllegalMove, Move, Suit, SuitFinished
from game.rules.moves import WordMove
from game.rules.tableau import Book
from game.rules.twists import JAR, TURN, Blend, Fell, Hammer, Jar, Mirrors, Swap, Tiles, Turn
from game.solver import solve
from game.tools.books.climb import RECIPES, climb, needs_twist
from game.tools.books.grading import random_wins
from tests.positions import after, cards

every_twist = pytest.mark.parametrize("mode", TWISTS.values(), ids=TWISTS)


def position(rules, layout):
    return rules(
        *Book((layout,)).tableau(1, 3, len(layout.split("|")[0].split()) // 3, rules.starters)
    )


def move(names):
    return Move(*cards(names))


def refusal(state, refused):
    assert refused not in state.legal_moves()
    with pytest.raises(IllegalMove) as error:
        state.apply(refused)
    return error.value.code


def test_cards_and_courts_fall_into_gaps():
    state, events = position(Tiles, "KC .. .. 4D .. .. 7H 3S 6C").apply(move("7H 3S"))
    fallen = [(str(each.card), each.start, each.cell) for each in events if isinstance(each, Fell)]
    assert fallen == [("KC", 0, 3), ("4D", 3, 6)]
    assert after(state, "4D+6C").is_won


def test_tiles_have_no_lane():
    assert refusal(position(Tiles, "7H KC 3S"), move("7H 3S")) == "no-path"


def test_three_cards_blend_in_lines_from_one_of_them():
    assert after(position(Blend, "AC .. 7H .. KD .. 2S .. .."), [move("7H 2S AC")]).is_won
    assert refusal(position(Blend, "AC KD 7H .. .. .. 2S .. .."), move("7H 2S AC")) == "no-lines"
    assert refusal(position(Blend, "7H .. .. .. 3S .."), move("7H 3S")) == "no-line"
    assert refusal(position(Blend, "7H 2S 2C"), move("7H 2S 2C")) == "three-not-ten"


def test_a_mirror_turns_the_beam_as_it_leans():
    assert after(position(Mirrors, "7H .. KS .. .. 3S"), "7H+3S").is_won
    assert refusal(position(Mirrors, "7H .. KH .. .. 3S"), move("7H 3S")) == "no-beam"


def test_a_ten_must_break_a_court_beside_it():
    state = position(Hammer, "7H KC 3S QD TH .. .. .. JS")
    assert refusal(state, move("7H 3S")) == "no-path"
    assert refusal(state, move("TH")) == "must-break"
    assert refusal(state, move("TH JS")) == "not-beside"
    assert refusal(state, move("7H KC")) == "needs-hammer"
    assert after(state, "TH+KC 7H+3S").is_won


def test_the_jar_holds_one_card_until_it_is_played():
    state = after(position(Jar, "4C 5C .. | | 3C 2C"), [JAR])
    assert refusal(state, JAR) == "jar-full"
    assert after(state, "2C 3C 4C 5C").is_won


def test_a_short_suit_is_finished_by_its_last_card():
    state, finished = after(position(Jar, "2C 2H .. | | 3C"), [JAR]), SuitFinished(Suit.CLUBS)
    assert finished not in state.apply(move("2C"))[1]
    assert finished in after(state, "2C").apply(move("3C"))[1]


def test_there_is_one_swap():
    four, five = (WordMove("swap", cards=tuple(cards(name))) for name in ("4C", "5C"))
    state = after(position(Swap, "4C 5C 3C | | 2C"), [four])
    assert (state.cells, state.waste) == (tuple(cards("2C 5C 3C")), tuple(cards("4C")))
    assert refusal(state, five) == "swap-used"


def test_the_waste_turns_over_once():
    state = position(Turn, "5C 2H 3H | 2C | 4C")
    assert refusal(state, TURN) == "turn-too-few"
    state = after(state, [DRAW, TURN])
    assert state.waste == tuple(cards("4C 2C"))
    assert refusal(state, TURN) == "turn-used"


@every_twist
def test_every_layout_is_won_by_its_solution(mode):
    assert len(set(mode.deals.layouts)) == 100
    for deal in range(1, 101):
        assert after(mode.deal(deal), solve(mode.deal(deal)).solution).is_won, deal


@every_twist
def test_a_book_ends_harder_than_it_begins(mode):
    assert random_wins(mode.deal(1)) > 4 * random_wins(mode.deal(100))


@pytest.mark.parametrize("key", [key for key in TWISTS if RECIPES[TWISTS[key].name].without])
def test_layouts_need_their_twist(key):
    mode = TWISTS[key]
    for deal in range(1, 101, 11):
        tableau = mode.deals.tableau(deal, mode.columns, mode.rows, mode.rules.starters)
        assert needs_twist(mode, tableau), deal


@pytest.mark.parametrize("key", [key for key in TWISTS if RECIPES[TWISTS[key].name].habit])
def test_habit_loses_the_last_pages(key):
    mode = TWISTS[key]
    (habit,) = RECIPES[mode.name].habit
    wins = [
        random_wins(habit(mode.deals.tableau(deal, mode.columns, mode.rows, mode.rules.starters)))
        for deal in (1, *range(91, 101))
    ]
    assert wins[0] and not any(wins[1:])


def test_a_climb_finds_a_winnable_layout_that_needs_its_twist():
    mode = TWISTS["four-by-ten/hammer"]
    chance, tableau = climb(mode, 0, 0.5, Random(1))
    assert 0.3 < chance < 0.8
    assert needs_twist(mode, tableau)
    assert not needs_twist(mode, Book(("7H 3S TH KC .. ..",)).tableau(1, 6, 1, ()))
