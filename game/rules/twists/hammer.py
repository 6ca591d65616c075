"""A ten breaks one court beside it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.rules.cards import TEN, Card
from game.rules.events import Event, GameEvent
from game.rules.moves import IllegalMove, Move
from game.rules.state import State
from game.rules.twists.small import Walled


@dataclass(frozen=True, slots=True)
class Broken(GameEvent):
    card: Card
    cell: int


class Hammer(Walled):
    """Blockade with no lane. A ten goes alone only if no court is beside it."""

    def courts_beside(self, card: Card) -> list[Card]:
        row, column = divmod(self.cells.index(card), self.columns)
        return [
            other
            for cell, other in enumerate(self.cells)
            if other and other.is_face
            if abs(cell // self.columns - row) + abs(cell % self.columns - column) == 1
        ]

    def needs_partner(self, card: Card) -> bool:
        return bool(card.rank != TEN or (card in self.cells and self.courts_beside(card)))

    def are_partners(self, first: Card, second: Card) -> bool:
        low, high = sorted((first, second))
        if low.rank == TEN and low in self.cells:
            return high in self.courts_beside(low)
        return super().are_partners(first, second)

    def _moves(self) -> Iterator[Move]:
        for move in super()._moves():
            first = move.cards[0]
            courts = self.courts_beside(first) if first.rank == TEN else []
            yield from [Move(first, court) for court in courts] or [move]

    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        ten, *others = move.cards or (None,)
        if not (ten and ten.rank == TEN and ten in self.cells and len(others) < 2):
            if any(card.is_face for card in move.cards) and len(move.cards) <= 2:
                self._check_on_table(*move.cards)
                raise IllegalMove("only a ten beside it breaks a court", code="needs-hammer")
            return super()._apply(move)
        if not others and self.courts_beside(ten):
            raise IllegalMove(f"{ten} must break a court beside it", code="must-break", card=ten)
        if not (others and others[0].is_face):
            return super()._apply(move)
        court = others[0]
        self._check_on_table(court)
        if court not in self.courts_beside(ten):
            raise IllegalMove(f"{court} is not beside {ten}", code="not-beside", card=court)
        after, events = super()._apply(Move(ten))
        cells = tuple(None if card == court else card for card in after.cells)
        after = replace(after, cells=cells, removed=after.removed | {court})
        return after, [*events, Broken(court, self.cells.index(court))]
