import pytest

from game.rules import MODES
from game.solver import Answer, Verdict, solve
from tests.positions import after, four_by_ten


@pytest.mark.parametrize("key", ["four-by-ten/classic", "four-by-ten/rush"])
def test_every_line_replays_to_a_win(key):
    for deal in range(1, 21):
        state = MODES[key].deal(deal)
        assert after(state, solve(state).solution).is_won


def test_the_line_keeps_pairs_in_one_suit_even_if_it_must_wait_for_the_stock():
    line = solve(four_by_ten("7H 3S 6C 4D 4C 6D TC", stock="KC KD KH KS 3H 7S")).solution
    assert set(map(str, line)) == {"6C+4C", "6D+4D", "TC", "7H+3H", "7S+3S"}


def test_a_finished_game_is_no_error():
    assert solve(four_by_ten("KC ..")) == Answer(Verdict.WINNABLE, ())
    assert solve(four_by_ten("KC 7H")) == Answer(Verdict.UNWINNABLE, None)
