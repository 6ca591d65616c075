"""Finish's test of a sure win, against trying every order of the stock."""

import random
from dataclasses import replace
from functools import cache

import pytest

from game.rules import DRAW, MODES
from game.rules.planning import patient_move
from game.solver import solve
from game.solver.carpet.sure import sure_move

CARPETS = [mode for mode in MODES.values() if mode.game == "carpet"]


@cache
def wins_every_order(state):
    """By the rules alone. Every play releases the same card, so one stands for all."""
    if not state.stock:
        return solve(state).solution is not None
    plays = [move for move in state.legal_moves() if move != DRAW]
    if state.waste and plays and wins_every_order(state.apply(plays[0])[0]):
        return True
    orders = ((card, *sorted(set(state.stock) - {card})) for card in sorted(state.stock))
    return all(wins_every_order(replace(state, stock=order).apply(DRAW)[0]) for order in orders)


def positions(mode, deal):
    state = mode.deal(deal)
    while state.stock:
        yield state
        state = state.apply(patient_move(state))[0]


def test_it_agrees_with_trying_every_order():
    answers = set()
    for deal in range(1, 25):
        for state in positions(MODES["carpet/runner"], deal):
            if len(state.stock) == 5:
                assert bool(sure_move(state)) == wins_every_order(state), deal
                answers.add(bool(sure_move(state)))
    assert answers == {True, False}


@pytest.mark.parametrize("mode", CARPETS, ids=lambda mode: mode.name)
def test_from_its_first_offer_it_wins_any_order_and_never_looks_at_it(mode):
    rng, offers = random.Random(1), 0
    for deal in range(1, 41):
        if not (start := next(filter(sure_move, positions(mode, deal)), None)):
            continue
        offers += 1
        wanted_last = sorted(start.stock, key=lambda card: card.rank)
        shuffled = rng.sample(start.stock, len(start.stock))
        for order in (wanted_last[3:] + wanted_last[:3], shuffled):
            state = replace(start, stock=tuple(order))
            while state.stock:
                move = sure_move(state)
                assert move == sure_move(replace(state, stock=state.stock[::-1]))
                state = state.apply(move)[0]
            assert solve(state).solution is not None, deal
    assert offers
