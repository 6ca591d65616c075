"""What a click or a drop on the board means. There is no undo, so a doubtful one is no move."""

import math
from collections.abc import Mapping

from pygame import Rect

from game.rules import Card, Move
from game.rules.haggle import Haggle, swap
from game.rules.haggle.grid import beside

Cards = tuple[Card, ...]
_SQUARELY = 0.6  # of a neighbour, which a dragged card must cover to change places with it


def is_removal(run: Haggle, cards: Cards) -> bool:
    wanted = set(cards)
    return any(wanted == set(each.cards) for each in run.removals)


def can_grow(run: Haggle, cards: Cards) -> bool:
    """Whether one more card could leave with these."""
    wanted = set(cards)
    return any(wanted < set(each.cards) for each in run.removals)


def clicked(run: Haggle, picked: Cards, card: Card) -> Move | None:
    """What choosing a card tries, or None if that only changes which are picked."""
    together = (*picked, card)
    if card in picked or (picked and can_grow(run, together)):
        return None
    if len(picked) > 1 or (picked and run.are_partners(picked[0], card)):
        return Move(*together)  # even if they can't leave, so that the player is told why
    if run.needs_partner(card):
        return None
    may_be_a_slip = picked and run.firing.pairing.triples and not run.is_blocker(card)
    return None if may_be_a_slip else Move(card)


def after_picking(run: Haggle, picked: Cards, card: Card) -> Cards:
    """The cards that are picked after a click that tries no move."""
    if card in picked:
        return tuple(other for other in picked if other != card)
    if can_grow(run, (*picked, card)):
        return (*picked, card)
    return (card,) if run.needs_partner(card) else ()


def covered(places: Mapping[Card, Rect], card: Card, box: Rect) -> tuple[Card | None, float]:
    """The card that a dragged one covers most, which may be its own place, and by what share."""
    shares = {other: math.prod(box.clip(place).size) for other, place in places.items()}
    most = max(shares, key=shares.__getitem__, default=card)
    if most == card or not shares[most]:
        return None, 0.0
    return most, shares[most] / math.prod(box.size)


def are_beside(run: Haggle, first: Card, second: Card) -> bool:
    return run.cells.index(second) in beside(run.cells.index(first))


def dropped(run: Haggle, picked: Cards, card: Card, onto: Card, share: float) -> Move | None:
    """Partners leave, even side by side. Other neighbours change places, where there are swaps."""
    three = tuple({*picked, card, onto})
    if picked and is_removal(run, three):
        return Move(*three)
    if run.edition.swaps and are_beside(run, card, onto) and not run.are_partners(card, onto):
        return swap(card, onto) if share >= _SQUARELY else None
    return Move(card, onto)
