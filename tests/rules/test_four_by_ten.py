import pytest

from game.rules import IllegalMove, Lost, Refilled, Removed, Status, Won, parse_card, parse_move
from tests.positions import after, cards, four_by_ten, legal


def test_pairs_that_make_ten_join_from_anywhere_and_a_ten_goes_alone():
    state = four_by_ten("""
        AC 2C 3C 4C 5C KC
        TD JD QD TS 5H KD
        5S 6D 7H 8S 9D KH
    """)
    fives = {"5H+5C", "5S+5C", "5S+5H"}
    assert legal(state) == {"9D+AC", "8S+2C", "7H+3C", "6D+4C", "TD", "TS", *fives}


@pytest.mark.parametrize("move", ["7H+3S", "3S+7H"])
def test_cells_refill_in_reading_order_whichever_card_was_picked_first(move):
    state, events = four_by_ten("KC 3S\n7H TD", stock="AC 2C 4C").apply(parse_move(move))
    assert (state.cells, state.stock) == (cards("KC AC 2C TD"), cards("4C"))
    assert events == (
        Removed(cards("3S 7H"), (1, 2)),
        Refilled(parse_card("AC"), 1),
        Refilled(parse_card("2C"), 2),
    )


def test_play_goes_on_with_gaps_after_the_stock_runs_out():
    state = after(four_by_ten("3S KC 7H", stock="TD"), "7H+3S")
    assert state.cells == four_by_ten("TD KC ..").cells
    assert state.status is Status.PLAYING


def test_it_is_won_when_only_face_cards_are_left():
    state, events = four_by_ten("JC TD .. KS", stock="QH").apply(parse_move("TD"))
    assert (state.status, events[-1]) == (Status.WON, Won())


def test_it_is_lost_not_won_if_the_stock_still_has_cards():
    state, events = four_by_ten("JC TD", stock="QH TS").apply(parse_move("TD"))
    assert (state.status, events[-1]) == (Status.LOST, Lost())


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("draw", "has no draw"),
        ("KC", "never removed"),
        ("KC+3S", "never removed"),
        ("7H", "7H needs a partner"),
        ("7H+5D", "7 and 5 make 12, not ten"),
        ("TD+3S", "10 and 3 make 13, not ten"),
        ("5D+5D", "can't pair with itself"),
        ("5D+5C", "5C is not on the table"),
        ("5D+3S+2H", "one ten or two cards"),
    ],
)
def test_a_refusal_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(four_by_ten("KC 7H 3S 5D TD 2H", stock="5C"), move)
