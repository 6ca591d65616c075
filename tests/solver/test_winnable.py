"""The odds of a deal that was chosen as winnable, checked through the rules and `solve`."""

import json
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from game.cli import main
from game.rules import DRAW
from game.solver import finish, odds, solve
from game.solver.carpet import winnable
from game.solver.carpet.winnable import chance_winnable
from game.solver.methods import fair_odds, review, tip
from tests.positions import after
from tests.solver.test_odds import CLASSIC, DOORMAT, RUNNER, good_game
from tests.solver.test_reviews import best, hasty, played
from tests.solver.test_slices import MOST_LINES, lines_in_each_slice


def forget():
    winnable._answer.cache_clear()
    winnable._shuffles.cache_clear()


def with_unseen(start, order):
    """The deal with the last cards of its stock in another order."""
    return replace(start, stock=(*start.stock[: -len(order)], *order))


def share_winnable(start, orders):
    verdicts = [solve(with_unseen(start, order)).solution is not None for order in orders]
    return sum(verdicts) / len(verdicts)


@pytest.mark.parametrize("moves", ["", "draw draw draw draw draw draw"])
def test_the_order_of_the_unseen_cards_changes_nothing(moves):
    def answers(start):
        forget()
        state = after(start, moves)
        return finish(fair_odds(state, start)), finish(tip(state, start))

    start = DOORMAT.deal(2)
    unseen, rng = after(start, moves).stock, Random(1)
    others = (with_unseen(start, rng.sample(unseen, len(unseen))) for _ in range(99))
    hopeless = next(other for other in others if not solve(other).solution)
    assert solve(start).solution and answers(start) == answers(hopeless)


def test_the_estimate_agrees_with_solving_shuffled_deals():
    start, rng = DOORMAT.deal(3), Random(1)
    state = after(start, "draw draw draw")
    orders = (rng.sample(state.stock, len(state.stock)) for _ in range(400))
    winnable = finish(chance_winnable(start, state))
    assert winnable == pytest.approx(share_winnable(start, orders), abs=0.06)
    plain, given = finish(odds(state)), finish(fair_odds(state, start))
    assert given.best == plain.best and given.chance > plain.chance + 0.2
    assert given.moves == pytest.approx({m: p / winnable for m, p in plain.moves.items()})


@pytest.mark.parametrize(("deal", "figure"), [(71, 2 / 3), (125, 1)])
def test_the_last_cards_are_exact_and_can_prove_a_win(deal, figure):
    start = RUNNER.deal(deal)
    state = next(state for state in good_game(RUNNER, deal) if len(state.stock) == 3)
    assert finish(odds(state)).chance == pytest.approx(2 / 3)
    assert share_winnable(start, permutations(state.stock)) == pytest.approx(2 / 3 / figure)
    assert finish(fair_odds(state, start)).chance == pytest.approx(figure, abs=1e-12)


def test_it_is_the_start_that_was_winnable_and_not_the_position():
    start = DOORMAT.deal(2087007988)
    careless = after(start, "2C 2D")
    since_the_deal = finish(fair_odds(careless, start)).chance
    assert since_the_deal < finish(fair_odds(careless, careless)).chance - 0.2
    # The same cards seen by way of better moves.
    careful = after(start, [DRAW, DRAW])
    forget()
    assert finish(chance_winnable(start, careful)) == finish(chance_winnable(start, careless))


@pytest.mark.parametrize(("mode", "deal", "choose"), [(CLASSIC, 1, best), (RUNNER, 4, hasty)])
def test_a_position_has_one_figure_in_the_review_and_the_hint(mode, deal, choose):
    states, moves = played(mode.deal(deal), choose)
    found, plain = (finish(review(states, moves, proved=proved)) for proved in (True, False))
    assert found.chances != plain.chances
    for given, chance in zip(found.chances, plain.chances, strict=True):
        assert chance <= given <= 1 and (given == 0) == (chance == 0)
    for step in (9, 4, 0):
        forget()
        assert finish(tip(states[step], states[0])).facts["chance"] == found.chances[step]
    assert (not found.tips) == (choose is best)


def test_an_estimate_never_reaches_certainty():
    start = DOORMAT.deal(2)
    finish(chance_winnable(start, start))
    winnable._answer(winnable.Position.of(start), ())[:] = [0.01]  # as a freak sample might give
    assert 0.99 < finish(fair_odds(start, start)).chance < 1
    forget()


def test_the_work_comes_in_short_slices_and_can_be_abandoned():
    start = DOORMAT.deal(408)
    expected = finish(fair_odds(start, start))
    forget()
    counts = lines_in_each_slice(fair_odds(start, start), 80)
    assert len(counts) > 80 and max(counts) < MOST_LINES
    assert finish(fair_odds(start, start)) == expected


def test_the_command_takes_the_flags_word_for_it(capsys):
    assert not solve(DOORMAT.deal(1)).solution
    words = ["odds", "--deal", "carpet/doormat/1", "--proved", "--moves"]
    assert main([*words, "draw", "--json"]) == 0
    given = finish(fair_odds(after(DOORMAT.deal(1), "draw"), DOORMAT.deal(1)))
    assert json.loads(capsys.readouterr().out)["chance"] == round(given.chance, 4) > 0.5
    assert main([*words, "draw " * 36]) == 0
    assert "0.0% to win if the deal is winnable" in capsys.readouterr().out
