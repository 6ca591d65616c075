"""Which choices a review counts, and which it takes for one."""

from itertools import pairwise

from game.rules import DRAW, MODES
from game.solver import Verdict, finish, odds, solve
from game.solver.carpet.review import MISTAKE, is_obvious
from game.solver.methods import review
from game.text.reviews import summary_text
from game.tools.players import steady
from tests.positions import after
from tests.solver.test_odds import CLASSIC, DOORMAT, RUNNER
from tests.solver.test_reviews import best, hasty, played


def stake(state):
    found = finish(odds(state))
    return found.chance - min(found.moves.values())


def test_mindless_play_in_a_deal_with_no_choice_gets_no_praise():
    found = finish(review(*played(CLASSIC.deal(5), hasty)))
    assert (found.code, found.tally, found.is_level) == ("no_choice", (0, 0), True)
    assert summary_text(found) == "This game held no choice that mattered."


def test_one_slip_among_sound_moves_reads_as_such():
    found = finish(review(*played(CLASSIC.deal(431129037), best, "draw 2D")))
    assert (found.sound_moves, found.tally) == ((27, 28), (0, 1))


def test_a_question_asked_on_many_moves_is_one_choice_and_an_obvious_move_is_none():
    weighty = obvious = counted = 0
    for deal in range(1, 7):
        states, moves = played(RUNNER.deal(deal), best)
        steps = [step for step in range(len(moves)) if stake(states[step]) >= MISTAKE]
        real = [step for step in steps if not is_obvious(states[step])]
        choices = finish(review(states, moves)).choices
        assert {choice.step for choice in choices} <= set(real) and bool(choices) == bool(real)
        for one, following in pairwise(choices):
            assert len({move == DRAW for move in moves[one.step : following.step + 1]}) == 2
        weighty, obvious = weighty + len(real), obvious + len(steps) - len(real)
        counted += len(choices)
    assert obvious and 0 < counted < weighty


def test_the_same_slip_on_move_after_move_is_one_choice_missed():
    states, moves = played(CLASSIC.deal(3), hasty)
    found = finish(review(states, moves))
    costly = [at for at in found.tips if found.chances[at] - found.expected[at] >= MISTAKE]
    missed = [choice.step for choice in found.choices if not choice.found]
    assert set(missed) <= set(costly) and 0 < len(missed) < len(costly)
    assert {moment.step for moment in found.mistakes} <= set(missed)


def test_with_every_card_in_view_a_choice_has_a_move_that_wins_and_one_that_loses():
    seen = set()
    for mode, deal in ((DOORMAT, 2), (MODES["four-by-ten/blockade"], 8)):
        start = mode.deal(deal)
        for first in ("", " ".join(map(str, solve(start).solution))):
            states, moves = played(start, hasty, first)
            for choice in finish(review(states, moves, open_stock=True)).choices:
                state = states[choice.step]
                ends = {it: solve(after(state, [it]), 5000).verdict for it in state.legal_moves()}
                lost = [move for move in ends if ends[move] is Verdict.UNWINNABLE]
                assert 0 < len(lost) < len(ends) and choice.found == (choice.move not in lost)
                assert not choice.only or len(lost) == len(ends) - 1
                seen.add((choice.found, choice.only))
    assert {(True, True), (True, False), (False, False)} <= seen


def test_the_share_found_orders_the_model_players():
    shares = []
    for player in (steady.CARELESS, steady.PATIENT, steady.COACH):
        games = (player.play_deal(RUNNER, deal) for deal in range(1, 9))
        tallies = [finish(review([at.state for at in it.steps], it.moves)).tally for it in games]
        found, choices = map(sum, zip(*tallies, strict=True))
        shares.append(found / choices)
    assert shares[0] < shares[1] < shares[2] == 1
