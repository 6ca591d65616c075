"""The odds of a deal that was chosen as winnable.

A win implies a winnable deal, so they are the plain odds over the chance that the deal is winnable,
given the cards seen. That is found by solving it from its start with the unseen cards shuffled.

With five unseen or fewer, every order is tried. Otherwise 128 to 512 are, more where few of them
win, in Latin hypercubes seeded by the cards in view at the start. So a position always has the same
figure, whatever moves led to it. An estimate stops short of 100%.
"""

from functools import lru_cache
from itertools import permutations, repeat
from math import factorial, isclose
from random import Random

from game.rules import State
from game.rules.jobs import Job
from game.solver.answers import Odds
from game.solver.carpet.bits import BIT
from game.solver.carpet.odds import DOUBT, EXACT_STOCK, odds
from game.solver.carpet.position import Position
from game.solver.carpet.search import find_pops

_BATCH = 32  # orders
_FEWEST, _MOST = 4, 16  # batches
_ERROR = 0.05  # the relative standard error to stop at, were the orders independent
_REMEMBERED = 256

Order = tuple[int, ...]


def fair_odds(state: State, proved_from: State | None) -> Job[Odds]:
    """`proved_from` is where the game began, if it was chosen for being winnable from there."""
    found = yield from odds(state)
    if proved_from is None or all(chance in (0, 1) for chance in found.moves.values()):
        return found
    winnable = yield from chance_winnable(proved_from, state)
    exact = len(state.stock) <= EXACT_STOCK

    def given(chance: float) -> float:
        if chance in (0, 1):
            return chance
        return 1.0 if exact and isclose(chance, winnable) else min(chance / winnable, 1 - DOUBT)

    moves = {move: given(chance) for move, chance in found.moves.items()}
    return Odds(given(found.chance), found.best, moves)


def chance_winnable(start: State, state: State) -> Job[float]:
    """`state` is reached from `start`. How the player got there makes no difference."""
    turned = start.stock[: len(start.stock) - len(state.stock)]
    known = Position.of(start), tuple(BIT[card] for card in turned)
    answer = _answer(*known)
    if not answer:
        answer[:] = [(yield from _estimate(*known))]
    return answer[0]


@lru_cache(_REMEMBERED)
def _answer(start: Position, seen: Order) -> list[float]:
    """Empty until a job fills it in."""
    return []


def _estimate(start: Position, seen: Order) -> Job[float]:
    unseen = start.unseen ^ sum(seen)
    if factorial(unseen.bit_count()) <= _FEWEST * _BATCH:
        orders = [*permutations(card for card in BIT.values() if card & unseen)]
        return (yield from _count_wins(start, seen, orders)) / len(orders)
    wins = 0
    for batches in range(1, _MOST + 1):
        # One game's positions share their shuffles, so their errors aren't mistaken for luck.
        shuffles = _shuffles(start.unseen, batches)
        yield
        orders = [tuple(card for card in shuffle if card & unseen) for shuffle in shuffles]
        wins += yield from _count_wins(start, seen, orders)
        tried = batches * _BATCH
        if batches >= _FEWEST and 1 - wins / tried <= wins * _ERROR**2:
            break
    return (wins + 1) / (tried + 1)  # never 0, and its reciprocal is all but unbiased


def _count_wins(start: Position, seen: Order, orders: list[Order]) -> Job[int]:
    wins = 0
    for order in orders:
        yield
        if (yield from find_pops(seen + order, start.waste, start.room)) is not None:
            wins += 1
    return wins


@lru_cache(_MOST)
def _shuffles(stock: int, batch: int) -> list[Order]:
    """A Latin hypercube: over the batch, each card comes early, late and in between evenly."""
    rng = Random(stock * _MOST + batch)
    places = []
    for card in BIT.values():
        if card & stock:
            draws = [rng.random() for _ in range(_BATCH)]
            strata = sorted(range(_BATCH), key=draws.__getitem__)
            places.append(zip(strata, draws, repeat(card)))  # the draws break ties
    return [tuple(card for _, _, card in sorted(order)) for order in zip(*places, strict=True)]
