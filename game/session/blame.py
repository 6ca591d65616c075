"""Which moves a lesson may point at, in a game with a face-down stock."""

from functools import lru_cache

from game.rules import DRAW, Move, State
from game.solver import finish, odds


@lru_cache(1)
def blameless_moves(state: State) -> frozenset[Move]:
    """Those with the best odds, which no review can hold against the player.

    One position takes a few milliseconds, so this needs no slices.
    """
    if state.stock and not state.waste:
        return frozenset([DRAW])  # it gives up no choice, and a first table needn't load the net
    found = finish(odds(state))
    return frozenset(move for move, chance in found.moves.items() if chance >= found.chance)
