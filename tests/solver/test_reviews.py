from dataclasses import replace

import pytest

from game.rules import DRAW, MODES, parse_moves
from game.solver import Verdict, finish, odds, solve
from game.solver.methods import review
from game.text.reviews import summary_text
from tests.positions import after, blockade, cards
from tests.solver.test_odds import CLASSIC, DOORMAT, RUNNER


def played(state, choose, first=""):
    """The states and moves of a whole game that starts with these moves."""
    states, moves, script = [state], [], list(parse_moves(first))
    while states[-1].legal_moves():
        moves.append(script.pop(0) if script else choose(states[-1]))
        states.append(after(states[-1], moves[-1:]))
    return states, moves


def best(state):
    return finish(odds(state)).best


def hasty(state):
    return state.legal_moves()[-1]


def test_best_play_is_never_blamed():
    codes = set()
    for deal in range(1, 31):
        states, moves = played(DOORMAT.deal(deal), best)
        found = finish(review(states, moves))
        assert (found.tally.found, found.mistakes, found.tips) == (len(found.choices), (), {})
        assert found.by_luck or found.code in ("won_well", "comeback", "no_choice")
        assert len(found.chances) == len(states) and found.chances[-1] == states[-1].is_won
        for swing in found.swings:
            assert swing.cards == states[swing.step].stock[:1]
            assert (swing.before, swing.after) == found.chances[swing.step : swing.step + 2]
        if found.code in ("came_last", "came_late"):
            assert states[0].stock[-1 - found.facts["count"]] == found.facts["card"]
        codes.add(found.code)
    assert {"bad_draw", "came_late", "won_well"} <= codes


def test_a_blunder_is_named_with_the_better_move():
    found = finish(review(*played(CLASSIC.deal(431129037), best, "draw 2D")))
    (mistake,) = found.mistakes
    assert (mistake.step, mistake.better) == (1, DRAW)
    assert found.code in ("blunder", "won_despite") and found.facts["number"] == 2
    (missed,) = (choice for choice in found.choices if not choice.found)
    assert (missed.step, missed.stake) == (1, pytest.approx(0.42, abs=0.04))


def test_hasty_play_is_blamed_costliest_first():
    for deal in range(1, 7):
        states, moves = played(RUNNER.deal(deal), hasty)
        found = finish(review(states, moves))
        costs = [-mistake.change for mistake in found.mistakes]
        assert costs == sorted(costs, reverse=True)
        assert ("played well" in summary_text(found)) <= (
            0 < found.tally.found == len(found.choices)
        )
        assert all(best(states[m.step]) == m.better != m.move for m in found.mistakes)


def test_a_game_may_start_late_or_stop_early():
    states, moves = played(CLASSIC.deal(1), best)
    whole = finish(review(states, moves))
    part = finish(review(states[5:11], moves[5:10]))
    assert part.chances == whole.chances[5:11]
    assert part.code == "unfinished"
    assert finish(review(states[:1], [])).chances == whole.chances[:1]


def assert_names_the_losing_move(found, states):
    (mistake,) = found.mistakes
    assert solve(after(states[mistake.step], [mistake.better])).verdict is Verdict.WINNABLE
    assert solve(states[mistake.step + 1]).verdict is Verdict.UNWINNABLE
    assert summary_text(found).startswith(f"Move {mistake.step + 1} lost the game")
    assert not found.by_odds


def test_an_open_stock_leaves_nothing_to_luck():
    states, moves = played(DOORMAT.deal(2), hasty)
    assert_names_the_losing_move(finish(review(states, moves, open_stock=True)), states)
    assert finish(review(*played(DOORMAT.deal(1), best), open_stock=True)).code == "no_win"


def test_blockade_names_the_card_that_a_move_walled_in():
    grid = """
        TC JC TD
        JD 3C TH
        .. JH 7C
    """
    start = blockade(grid, "KS")
    states, moves = played(start, hasty, "TH")
    found = finish(review(states, moves))
    assert_names_the_losing_move(found, states)
    assert found.code == "walls_in" and set(found.mistakes[0].cards) == set(cards("3C 7C"))
    assert finish(review(*played(replace(start, stock=()), hasty))).code == "no_choice"


def test_blockade_finds_the_losing_move_of_a_real_game():
    states, moves = played(MODES["four-by-ten/blockade"].deal(2), hasty)
    found = finish(review(states, moves))
    assert_names_the_losing_move(found, states)
    assert set(found.mistakes[0].cards) <= set(states[-1].cells)


def test_a_game_that_cannot_be_lost_has_no_review():
    with pytest.raises(ValueError, match="no review"):
        review([MODES["four-by-ten/classic"].deal(1)], [])
