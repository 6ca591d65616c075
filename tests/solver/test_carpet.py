import random
from collections import Counter

import pytest

from game.rules import DRAW, MODES, Carpet
from game.solver import Answer, Verdict, solve
from game.solver.carpet import search as carpet_solver
from tests.positions import after, cards, carpet
from tests.solver.plain_search import assert_solver_agrees

CARPETS = {key: mode for key, mode in MODES.items() if mode.rules is Carpet}
every_carpet = pytest.mark.parametrize("mode", CARPETS.values(), ids=CARPETS)


def mid_game(mode, deal):
    """Follows a winning line, if any, and then strays, so that the verdict is often close."""
    rng = random.Random(deal)
    state = mode.deal(deal)
    stray_at = rng.randint(10, 20)
    for move in solve(state).solution or ():
        if len(state.stock) <= stray_at:
            break
        state = after(state, [move])
    while len(state.stock) > 7:
        moves = state.legal_moves()
        state = after(state, [DRAW if rng.random() < 0.3 else rng.choice(moves)])
    return state


@every_carpet
def test_it_agrees_with_a_plain_search_in_mid_game(mode):
    won = Counter(assert_solver_agrees(mid_game(mode, deal)) for deal in range(1, 81))
    assert min(won[True], won[False]) >= 8


def small_deal(seed):
    """Two short suits on a tiny carpet, so that a plain search can judge the whole game."""
    deck = list(cards("7H 8H 9H TH JH QH KH 7S 8S 9S TS JS QS KS"))
    random.Random(seed).shuffle(deck)
    return Carpet(3, tuple(deck[:3]), tuple(deck[3:]), foundations=cards("KC KD 6H 6S"))


def test_it_agrees_with_a_plain_search_on_small_deals():
    won = Counter(assert_solver_agrees(small_deal(seed)) for seed in range(400))
    assert min(won[True], won[False]) >= 50


@every_carpet
def test_every_line_from_a_deal_replays_to_a_win(mode):
    for deal in range(1, 201):
        state = mode.deal(deal)
        if line := solve(state).solution:
            assert after(state, line).is_won


def test_the_share_won_agrees_with_the_published_figure():
    mode, deals = MODES["carpet/classic"], range(1, 5001)
    verdicts = Counter(solve(mode.deal(deal)).verdict for deal in deals)
    assert verdicts[Verdict.UNKNOWN] == 0
    assert verdicts[Verdict.WINNABLE] / len(deals) == pytest.approx(0.95186, abs=0.009)  # 3 sigma


def test_a_finished_game_is_no_error():
    assert solve(carpet("..", foundations="KC KD KH KS")) == Answer(Verdict.WINNABLE, ())
    lost = carpet("KS", waste="QS JS", foundations="KC KD KH TS")
    assert solve(lost) == Answer(Verdict.UNWINNABLE, None)


def test_the_budget_does_not_limit_it():
    assert solve(MODES["carpet/doormat"].deal(408), budget=1).verdict is not Verdict.UNKNOWN


def test_forgetting_positions_changes_no_answer(monkeypatch):
    states = [MODES["carpet/doormat"].deal(deal) for deal in range(1, 101)]
    answers = list(map(solve, states))
    monkeypatch.setattr(carpet_solver, "_MOST_SEEN", 2)
    assert list(map(solve, states)) == answers
