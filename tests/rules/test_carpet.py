import pytest

from game.rules import (
    DRAW,
    Drawn,
    IllegalMove,
    Lost,
    Played,
    Refilled,
    Status,
    Suit,
    SuitFinished,
    Won,
    parse_card,
    parse_move,
)
from tests.positions import after, cards, carpet, legal


def test_a_draw_turns_the_top_of_the_stock_onto_the_waste():
    state, events = carpet("9C", stock="5D 6D", waste="KS").apply(DRAW)
    assert state == carpet("9C", stock="6D", waste="5D KS")
    assert events == (Drawn(parse_card("5D")),)


def test_a_drawn_card_can_be_played_at_once_and_leaves_the_carpet_alone():
    state = after(carpet("9C", stock="2D 6D"), "draw 2D")
    assert state == carpet("9C", stock="6D", foundations="AC 2D AH AS")


def test_a_gap_is_filled_from_the_waste_first():
    state, events = carpet("9C 2H", stock="5D", waste="KS QS").apply(parse_move("2H"))
    assert state == carpet("9C KS", stock="5D", waste="QS", foundations="AC AD 2H AS")
    assert events == (Played(parse_card("2H"), 1), Refilled(parse_card("KS"), 1, from_waste=True))


def test_a_gap_is_filled_from_the_stock_if_the_waste_is_empty():
    state = after(carpet("9C 2H", stock="5D 6D"), "2H")
    assert state == carpet("9C 5D", stock="6D", foundations="AC AD 2H AS")


def test_a_gap_stays_once_both_piles_are_empty():
    assert after(carpet("2H 3H"), "2H") == carpet(".. 3H", foundations="AC AD 2H AS")


def test_foundations_build_up_in_suit_from_the_carpet_and_the_top_of_the_waste():
    state = carpet("2C 3C 5D 4S", stock="KD", waste="2H 2S", foundations="AC 4D AH AS")
    assert legal(state) == {"draw", "2C", "5D", "2H"}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("5H", "the hearts foundation needs 2H"),
        ("AH", "AH is already on its foundation"),
        ("2D", "2D is still in the stock"),
        ("2S", "2S is buried in the waste"),
        ("2C+5H", "Carpet plays one card at a time"),
    ],
)
def test_a_refusal_says_why(move, reason):
    with pytest.raises(IllegalMove, match=f"^{reason}$"):
        after(carpet("2C 5H", stock="2D", waste="KS 2S"), move)


def test_there_is_no_redeal():
    with pytest.raises(IllegalMove, match="no redeal"):
        carpet("2C", waste="KS QS").apply(DRAW)


def test_the_last_king_wins_and_nothing_moves_after():
    state, events = carpet("KS ..", foundations="KC KD KH QS").apply(parse_move("KS"))
    assert events == (Played(parse_card("KS"), 0), SuitFinished(Suit.SPADES), Won())
    assert (state.status, state.foundations) == (Status.WON, cards("KC KD KH KS"))
    with pytest.raises(IllegalMove, match="already won"):
        state.apply(DRAW)


def test_it_is_lost_only_when_the_stock_is_empty_and_nothing_can_be_played():
    stuck = carpet("9C", stock="KD", waste="QD 2C")
    assert stuck.status is Status.PLAYING
    state, events = stuck.apply(DRAW)
    assert (state.status, events[-1]) == (Status.LOST, Lost())
    assert after(carpet("9C", stock="2D"), "draw").status is Status.PLAYING


def test_it_never_plays_itself_while_a_pile_has_cards():
    assert carpet("2C").plays_itself
    assert not carpet("2C", stock="3C").plays_itself
    assert not carpet("2C", waste="3C").plays_itself
