from dataclasses import replace
from random import Random

import pytest

from game.rules import MODES
from game.rules.haggle import SECOND_EDITION
from game.solver import finish, winnable_deal
from game.solver.haggle import has_fair_start, line_to_the_price, plans
from tests.rules.haggle.boards import after, board, trading


@pytest.mark.parametrize("trader", SECOND_EDITION.traders)
@pytest.mark.parametrize("rule", [None, "follow-suit", "rising-price"])
def test_a_plan_is_legal_and_meets_the_price_that_it_says(trader, rule):
    run = trading("loom", "juggling-balls", trader=trader, rule=rule, level=3)
    best = finish(plans(run, 2))[-1]
    line = " ".join(map(str, best.moves))
    assert after(replace(run, price=best.meets), line).in_shop
    assert not after(replace(run, price=best.meets + 1), line).in_shop


def test_a_line_uses_swaps_and_stops_at_the_price():
    line = finish(line_to_the_price(trading("juggling-balls", price=480, left=1)))
    assert (len(line), str(line[0])[:5]) == (2, "swap:")
    assert finish(line_to_the_price(board(price=41, left=1))) is None


def test_new_deals_skip_those_that_give_a_run_no_chance():
    class Draws(Random):
        numbers = iter((42, 2))

        def randint(self, low, high):
            return next(self.numbers)

    mode = MODES["four-by-ten/haggle-3"]
    assert not finish(has_fair_start(mode.deal(42)))
    assert finish(winnable_deal(mode, Draws())) == 2
