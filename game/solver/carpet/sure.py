"""Whether Carpet is won whatever the stock's order, and a careful way to play it out.

A player may settle now which unseen cards to take into the carpet as they turn up, a suit's lowest
ones, and bury the rest. That wins against every order if the carpet has room at two worst moments:
when all that are taken wait for the last of them, and when the lowest buried ones lie deepest.
"""

from functools import lru_cache
from itertools import accumulate

from game.rules import DRAW, Move, State, Suit
from game.rules.planning import patient_move
from game.solver.carpet.bits import ALL, SUIT_BITS, stuck
from game.solver.carpet.odds import EXACT_STOCK, chance_if_drawing
from game.solver.carpet.position import Position

_ONE_SUIT = ALL & (1 << SUIT_BITS) - 1


def sure_move(state: State) -> Move | None:
    """The patient player's move, or the other if only that stays sure. None if the win isn't sure.

    It asks which cards are unseen, and never for their order.
    """
    position = Position.of(state)
    plays = [move for move in state.legal_moves() if move != DRAW]
    for move in (patient_move(state), DRAW, *plays[:1]):
        if move == DRAW and state.stock and _is_sure_drawing(position):
            return move
        if move != DRAW and state.waste and _is_sure(position.popped()):
            return move
    return None


def _is_sure(position: Position) -> bool:
    while position.free >= 0:
        if _is_sure_drawing(position):
            return True
        if not position.waste:
            break
        position = position.popped()
    return False


def _is_sure_drawing(position: Position) -> bool:
    unseen, waste, room = position
    if unseen.bit_count() <= EXACT_STOCK:
        return chance_if_drawing(*position) == 1
    if any(stuck(ALL ^ under).bit_count() > room for under in accumulate(waste)):
        return False
    least = {0: 0}  # for the places that taking needs, the fewest that burying then needs
    for shift in (SUIT_BITS * suit for suit in Suit):
        ways = _ways(unseen >> shift & _ONE_SUIT, sum(waste) >> shift & _ONE_SUIT)
        totals = ((took + take, hid + bury) for took, hid in least.items() for take, bury in ways)
        least = dict(sorted((both for both in totals if max(both) <= room), reverse=True))
    return bool(least)


@lru_cache(256)
def _ways(unseen: int, waste: int) -> tuple[tuple[int, int], ...]:
    """For each number of a suit's cards that might be taken: the most that stick at each moment."""
    missing = unseen | waste
    last = missing & -missing & unseen  # the card that the others wait for, unless it is buried
    ways, buried = [], unseen
    while True:
        lowest = buried & -buried
        taking = stuck(_ONE_SUIT ^ (waste | buried | last))
        burying = (stuck(_ONE_SUIT ^ under).bit_count() for under in (waste, waste | lowest))
        ways.append((taking.bit_count(), max(burying)))
        if not buried:
            return tuple(ways)
        buried ^= lowest
