import random
from collections import Counter
from itertools import combinations

import pytest

from game.rules import DECK, MODES, Blockade
from game.rules.paths import is_joined
from game.solver import Answer, Verdict, finish, solve
from game.solver.blockade.routes import is_open, routes_for
from tests.positions import after, blockade, random_game
from tests.solver.plain_search import assert_solver_agrees

MODE = MODES["four-by-ten/blockade"]


def test_the_route_table_agrees_with_the_rules():
    rng = random.Random(1)
    routes = finish(routes_for(10, 4))
    for _ in range(20):
        occupied = rng.getrandbits(40) | rng.getrandbits(40) & rng.getrandbits(40)
        cells = [occupied >> cell & 1 or None for cell in range(40)]
        for a, b in combinations(range(40), 2):
            assert is_open(routes, 1 << a | 1 << b, occupied) == is_joined(cells, 10, a, b)


def test_it_agrees_with_a_plain_search_on_late_positions():
    won = Counter()
    for deal in range(1, 121):
        late = (state for state in random_game(MODE, deal) if len(state.removed) >= 28)
        if state := next(late, None):
            won[assert_solver_agrees(state)] += 1
    assert min(won[True], won[False]) >= 5


def small_deal(seed):
    """Few enough cards that a plain search can start while the stock lasts."""
    rng = random.Random(seed)
    kinds = [card for card in DECK if card.rank in (3, 7)]
    fives = [card for card in DECK if card.rank == 5][: rng.choice((2, 4))]
    deck = [*kinds, *fives, DECK[36], *DECK[40:]]
    rng.shuffle(deck)
    return Blockade(5, tuple(deck[:20]), tuple(deck[20:]))


def test_it_agrees_with_a_plain_search_while_the_stock_lasts():
    won = Counter(assert_solver_agrees(small_deal(seed)) for seed in range(150))
    assert min(won[True], won[False]) >= 20


def small_endgame(seed):
    """Crowded enough that the choice of partners decides the game."""
    deck = [card for card in DECK if card.rank in (3, 5, 7, 12, 13)]
    random.Random(seed).shuffle(deck)
    return Blockade(5, tuple(deck))


def test_it_agrees_with_a_plain_search_on_crowded_endgames():
    won = Counter(assert_solver_agrees(small_endgame(seed)) for seed in range(300))
    assert min(won[True], won[False]) >= 50


def test_most_of_the_first_200_deals_are_proved_on_a_small_budget_with_lines_that_win():
    states = [MODE.deal(deal) for deal in range(1, 201)]
    proved = [(state, line) for state in states if (line := solve(state, budget=800).solution)]
    assert len(proved) >= 170
    assert all(after(state, line).is_won for state, line in proved)


@pytest.mark.parametrize("budget", [0, 5])
def test_out_of_budget_is_unknown(budget):
    assert solve(MODE.deal(2), budget) == Answer(Verdict.UNKNOWN, None)


def test_a_card_that_face_cards_wall_in_is_a_loss_at_once():
    state = blockade("KC KD KH TD\nQC 7H QD 3S\nJC JD JH TS", stock="TC")
    assert solve(state, budget=1).verdict is Verdict.UNWINNABLE


def test_a_card_with_no_partner_is_a_loss():
    assert solve(blockade("7H 3S 7C")).verdict is Verdict.UNWINNABLE


def test_a_won_game_needs_no_moves():
    assert solve(blockade("KC .. JH")) == Answer(Verdict.WINNABLE, ())
