"""Once, the waste's top card may change places with a card in the carpet."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.rules.cards import Card
from game.rules.events import Event, GameEvent
from game.rules.moves import IllegalMove, Move, MoveKind, WordMove
from game.rules.state import State
from game.rules.twists.small import SmallCarpet

SWAP = WordMove("swap")  # which has yet to name its card


def swap_with(card: Card) -> WordMove:
    return WordMove(SWAP.word, cards=(card,))


@dataclass(frozen=True, slots=True)
class Swapped(GameEvent):
    """`card` went from its cell to the waste, and `incoming` took its place."""

    card: Card
    incoming: Card
    cell: int


@dataclass(frozen=True)
class Swap(SmallCarpet):
    """The move names the card in the carpet: `swap:4H`."""

    swapped: bool = False

    move_kinds = (MoveKind(SWAP.word, takes_cards=True),)

    @property
    def details(self) -> dict[str, object]:
        return {"swaps_left": 0 if self.swapped else 1}

    def _moves(self) -> Iterator[Move]:
        yield from super()._moves()
        if self.waste and not self.swapped:
            yield from (swap_with(card) for card in self.cells if card)

    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        if not isinstance(move, WordMove):
            return super()._apply(move)
        if self.swapped:
            raise IllegalMove("the swap has been used", code="swap-used")
        if not self.waste:
            raise IllegalMove("the waste is empty", code="no-waste")
        if len(move.cards) != 1 or move.cards[0] not in self.cells:
            example = swap_with(next(filter(None, self.cells)))
            reason = f"a swap names one card in the carpet, like {example}"
            raise IllegalMove(reason, code="swap-what")
        card, incoming = move.cards[0], self.waste[0]
        cells = tuple(incoming if each == card else each for each in self.cells)
        after = replace(self, cells=cells, waste=(card, *self.waste[1:]), swapped=True)
        return after, [Swapped(card, incoming, self.cells.index(card))]
