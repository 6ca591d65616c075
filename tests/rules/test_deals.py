"""A deal number means the same cards forever, so these values must never be edited."""

import pytest

from game.rules import DECK, LAST_DEAL, MODES, Countdown, board_deal, shuffled
from tests.positions import cards, carpet


def test_deal_1_is_freecell_deal_1():
    assert shuffled(1) == cards("""
        JD 2D 9H JC 5D 7H 7C 5H  KD KC 9S 5S AD QC KH 3H  2S KS 9D QD JS AS AH 3C
        4C 5C TS QH 4H AC 4D 7S  3S TD 4S TH 8H 2C JH 7D  6D 8S 8D QS 6C 3D 8C TC  6S 9C 2H 6H
    """)


def test_deal_617_is_freecell_deal_617():
    assert shuffled(617)[:6] == cards("7D AD 5C 3S 5S 8C")


def test_carpet_takes_the_aces_out_and_fills_the_cells_in_reading_order():
    state = MODES["carpet/classic"].deal(12345)
    drawn = carpet("""
        QC TS QD 7H 6C
        QH 4S 4D 9C 4C
        2S JC 3D 9H 5C
        2H 8S TD 6H 3H
    """)
    assert (state.columns, state.cells) == (drawn.columns, drawn.cells)
    assert state.stock[:6] == cards("5D 5H 2C TH KH KS")
    assert (state.foundations, state.waste) == (cards("AC AD AH AS"), ())


def test_four_by_ten_deals_the_whole_shuffle():
    state = MODES["four-by-ten/classic"].deal(1)
    assert state.cells + state.stock == shuffled(1)


def test_table_sizes():
    states = {key: mode.deal(1) for key, mode in MODES.items()}
    assert {key: (s.rows, s.columns, len(s.stock)) for key, s in states.items()} == {
        "carpet/classic": (4, 5, 28),
        "carpet/runner": (4, 4, 32),
        "carpet/doormat": (3, 4, 36),
        "four-by-ten/classic": (4, 10, 12),
        "four-by-ten/blockade": (4, 10, 12),
        "four-by-ten/rush": (4, 10, 12),
        "four-by-ten/traders": (4, 10, 12),
        **{f"four-by-ten/haggle{level}": (4, 10, 12) for level in ("", "-2", "-3")},
    }


def test_the_last_deal_is_a_whole_deck():
    assert sorted(shuffled(LAST_DEAL)) == sorted(DECK)


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_numbers_out_of_range_are_refused(number):
    with pytest.raises(ValueError, match="1 to 2,147,483,647"):
        shuffled(number)


def test_a_rush_run_fixes_all_its_boards():
    boards = [board_deal(617, cleared) for cleared in (0, 1, 2, 5)]
    assert boards == [617, 506_952_730, 1_013_904_843, 387_277_535]
    assert board_deal(LAST_DEAL, 0) == LAST_DEAL
    assert board_deal(LAST_DEAL, 1) == 506_952_113


def test_a_removal_buys_less_time_on_each_board():
    assert [Countdown().bought_ms(cleared) for cleared in range(3)] == [2000, 1700, 1445]


@pytest.mark.parametrize(
    ("code", "moves"),
    [
        ("carpet/classic/12345", "draw 2S 2H"),
        (
            "four-by-ten/classic/2",
            "7S+3C 7C+3C 6H+4C 6D+4C 6C+4C 6S+4C 8C+2C 8S+2C 8H+2C 5D+5C 6H+4D 6D+4D 6C+4D 6S+4D "
            "6H+4S 6H+4H 6D+4S 6D+4H 8C+2D 8S+2D 8H+2D 9C+AC 9C+AH TD 8C+2S 8C+2H 6C+4S 6C+4H "
            "8S+2S 8S+2H 6S+4S 7S+3S 9D+AC 9D+AH 7C+3S 6S+4H 9S+AC 9H+AC 8H+2S 8H+2H 9S+AH 9H+AH "
            "TC TS",
        ),
        (
            "four-by-ten/blockade/2",
            "6H+4S TD 6C+4H 6S+4H 9S+AC 9H+AC 8H+2S 8H+2H 9S+AH 9H+AH TC TS",
        ),
    ],
)
def test_legal_moves_keep_their_order(code, moves):
    """`show` prints them in this order, and programs may pick one by its place."""
    key, _, deal = code.rpartition("/")
    assert " ".join(map(str, MODES[key].deal(int(deal)).legal_moves())) == moves
