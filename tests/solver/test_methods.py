from dataclasses import replace
from datetime import date
from itertools import pairwise
from random import Random

import pytest

from game.rules import DECK, DRAW, LAST_DEAL, MODES, Carpet, Status
from game.rules.tableau import Shuffle
from game.solver import (
    Advice,
    Answer,
    Verdict,
    advise,
    daily_deal,
    finish,
    search,
    solve,
    winnable_deal,
)
from game.solver.methods import has_odds, review
from tests.positions import after, random_game
from tests.solver.plain_search import assert_solver_agrees

CLASSIC, HAGGLE = MODES["carpet/classic"], MODES["four-by-ten/haggle"]
TO_FIVES = Shuffle(frozenset(card for card in DECK if card.rank <= 5))
SMALL_CARPET = replace(CLASSIC, columns=3, rows=1, deals=TO_FIVES)
SMALL_TENS = replace(MODES["four-by-ten/classic"], columns=4, rows=2)


class NoDraws(Carpet):
    def _moves(self):
        return (move for move in super()._moves() if move != DRAW)


def test_part_of_the_deck_gets_true_verdicts_and_no_odds():
    wins = [assert_solver_agrees(SMALL_CARPET.deal(deal)) for deal in range(1, 25)]
    assert set(wins) == {True, False}
    assert not has_odds(SMALL_CARPET.deal(1))


def test_a_changed_rule_is_not_left_to_the_solver_of_the_old_one():
    assert solve(CLASSIC.deal(12345)).verdict is Verdict.WINNABLE
    assert solve(replace(CLASSIC, rules=NoDraws).deal(12345)) == Answer(Verdict.UNWINNABLE)


def test_four_by_ten_can_be_lost_on_a_small_table():
    assert not assert_solver_agrees(SMALL_TENS.deal(1))


def test_the_plain_search_works_in_slices_and_keeps_to_its_budget():
    deals = map(SMALL_CARPET.deal, range(1, 25))
    lost = max((s for s in deals if not solve(s).solution), key=lambda s: len([*search(s)]))
    assert len([*search(lost)]) > 5
    assert solve(lost, 10) == Answer(Verdict.UNKNOWN)


@pytest.mark.parametrize("seed", range(3))
def test_a_small_modes_new_deals_can_be_won_by_its_hints(seed):
    state = SMALL_CARPET.deal(finish(winnable_deal(SMALL_CARPET, Random(seed))))
    line = solve(state).solution
    while line:
        advice = finish(advise(state, line))
        state, line = after(state, [advice.move]), advice.solution[1:]
    assert state.is_won


def test_a_small_modes_review_finds_the_move_that_lost():
    games = (list(random_game(SMALL_CARPET, deal)) for deal in range(1, 99))
    states = next(g for g in games if g[-1].status is Status.LOST and solve(g[0]).solution)
    moves = [
        next(move for move in before.legal_moves() if after(before, [move]) == then)
        for before, then in pairwise(states)
    ]
    (mistake,) = finish(review(states, moves)).mistakes
    assert solve(after(states[mistake.step], [mistake.better])).solution is not None
    assert solve(states[mistake.step + 1]).verdict is Verdict.UNWINNABLE


def test_a_game_too_long_to_search_takes_any_deal_even_for_its_daily():
    assert finish(winnable_deal(MODES["four-by-ten/traders"], Random(1))) == Random(1).randint(
        1, LAST_DEAL
    )
    first, again, second = (daily_deal(HAGGLE, date(2026, 1, day)) for day in (1, 1, 2))
    assert 1 <= first <= LAST_DEAL
    assert first == again != second


def test_a_code_and_its_facts_do_not_change_what_advice_equals():
    state = CLASSIC.deal(1)
    advice = finish(advise(state, solve(state).solution))
    plain = Advice(advice.move, advice.reason, advice.solution)
    assert advice.code
    assert (advice, hash(advice)) == (plain, hash(plain))
