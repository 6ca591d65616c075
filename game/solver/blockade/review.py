"""Blockade's review: the move that lost the game, and the cards that it walled in."""

from collections.abc import Sequence

from game.rules import Card, Move, State
from game.rules.cards import TEN
from game.rules.jobs import Job
from game.solver.blockade.routes import Routes, is_open, routes_for
from game.solver.blockade.search import search
from game.solver.reviews import Review, exact_review


def review(states: Sequence[State], moves: Sequence[Move], proved: bool) -> Job[Review]:
    """With no odds to give, it has no use for `proved`."""
    found = yield from exact_review(search, states, moves)
    if found.code != "losing_move":
        return found
    mistake = found.mistakes[0]
    after = states[mistake.step + 1]
    routes = yield from routes_for(after.columns, after.rows)
    code, cards = "walls_in", walled_in(routes, after)
    if not cards:
        # The loss was certain but not yet built, so name the cards that it came down to.
        left = tuple(card for card in states[-1].cells if card and not card.is_face)
        code, cards = "strands", walled_in(routes, states[-1]) or left
        if states[-1].legal_moves() and cards == left:
            return found
    return found.blaming(code, cards)


def walled_in(routes: Routes, state: State) -> tuple[Card, ...]:
    """The cards that the face cards alone cut off from every partner, even one yet to land."""
    bits = {card: 1 << cell for cell, card in enumerate(state.cells) if card}
    walls = sum(bit for card, bit in bits.items() if card.is_face)
    to_come = {card.rank for card in state.stock}

    def has_a_way(card: Card) -> bool:
        rank = TEN - card.rank
        others = (other for other in bits if other != card and not other.is_face)
        places = (bits[other] for other in others if other.rank == rank or rank in to_come)
        return any(is_open(routes, place | bits[card], walls) for place in places)

    return tuple(card for card in sorted(bits) if card.rank < TEN and not has_a_way(card))
