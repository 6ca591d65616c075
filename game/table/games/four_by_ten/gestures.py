"""Picking the cards of a removal."""

import math

from pygame import Rect

from game.rules import Card, Move
from game.table.gestures import Gestures


class PairGestures(Gestures):
    """A click on each of two partners, or a drop of one on the other. A ten goes alone."""

    def clicked(self, card: Card) -> Move | None:
        state, first = self.table.state, self.table.marks.selected
        if not state.needs_partner(card):
            return Move(card)
        # Even if they are walled off, so that the player is told why.
        return Move(first, card) if first and state.are_partners(first, card) else None

    def dropped(self, card: Card, box: Rect) -> Move | None:
        state = self.table.state
        if not state.needs_partner(card):
            return Move(card)
        legal = state.legal_moves()
        touched = {
            Move(card, other): math.prod(box.clip(place).size)
            for other, place in self.table.places.items()
            if other != card and box.colliderect(place)
        }
        return max(touched, key=lambda move: (move in legal, touched[move]), default=None)
