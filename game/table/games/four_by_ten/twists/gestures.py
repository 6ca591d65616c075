"""Gathering cards until they make ten, and picking the court that a ten will break."""

from pygame import Rect

from game.rules import Card, Move
from game.rules.cards import TEN
from game.table.games.four_by_ten.gestures import PairGestures

_MOST_CARDS = 3


class BlendGestures(PairGestures):
    """Cards gather until they make ten. One that can't join them starts a new blend."""

    def clicked(self, card: Card) -> Move | None:
        picked = self.table.marks.picked
        if card in picked:
            return None
        if card.rank == TEN or card.is_face:
            return Move(card)
        is_full = _total(*picked, card) == TEN or len(picked) == _MOST_CARDS - 1
        return Move(*picked, card) if is_full else None

    def pick(self, card: Card) -> None:
        picked = self.table.marks.picked
        if card in picked:
            self.table.marks.select(*(other for other in picked if other != card))
        else:
            self.table.marks.select(*(picked if _total(*picked, card) < TEN else ()), card)

    def dropped(self, card: Card, box: Rect) -> Move | None:
        """A drop on a picked card, or of one, brings the others that were picked."""
        move, picked = super().dropped(card, box), self.table.marks.picked
        if not move or len(move.cards) == 1 or _total(*move.cards) == TEN:
            return move
        together = {*picked, *move.cards}
        return Move(*together) if len(together) == _MOST_CARDS else move

    def let_go(self, move: Move | None) -> None:
        cards = move.cards if move else ()
        if 1 < len(cards) < _MOST_CARDS and _total(*cards) < TEN:
            self.table.marks.select(*cards)
            self.table.ui.audio.play("select")
        else:
            super().let_go(move)


def _total(*cards: Card) -> int:
    return sum(card.rank for card in cards)


class HammerGestures(PairGestures):
    """A ten and a court beside it, in either order."""

    def takes(self, card: Card) -> bool:
        first, state = self.table.marks.selected, self.table.state
        is_aimed_at = bool(first and first.rank == TEN)  # even out of reach, to hear why not
        can_break = any(card in move.cards for move in state.legal_moves())
        return super().takes(card) or is_aimed_at or can_break

    def clicked(self, card: Card) -> Move | None:
        first, state = self.table.marks.selected, self.table.state
        if not card.is_face:
            return super().clicked(card)
        if first and first.rank == TEN:
            return Move(first, card)
        return None if any(card in move.cards for move in state.legal_moves()) else Move(card)

    def dropped(self, card: Card, box: Rect) -> Move | None:
        return self.best_touched(card, box) if card.is_face else super().dropped(card, box)
