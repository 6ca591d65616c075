"""Which two cards may change places, and why others may not."""

from collections.abc import Iterator, Sequence

from game.rules.cards import Card
from game.rules.haggle.faces import Face
from game.rules.haggle.grid import beside
from game.rules.haggle.pairing import Faces
from game.rules.moves import IllegalMove, MoveKind, WordMove
from game.rules.run import Level

KIND = MoveKind("swap", takes_cards=True)


def swap(*cards: Card) -> WordMove:
    return WordMove(KIND.word, cards=cards)


def can_move(face: Face | None, level: Level) -> bool:
    return face is not None and not (level.fixed_courts and face.is_court)


def moves(faces: Faces, level: Level) -> Iterator[WordMove]:
    free = {cell: face.card for cell, face in enumerate(faces) if face and can_move(face, level)}
    for cell, card in free.items():
        yield from (swap(card, free[at]) for at in beside(cell) if at > cell and at in free)


def check(cards: Sequence[Card], faces: Faces, level: Level, left: int) -> None:
    """Raises `IllegalMove`."""
    if not left:
        raise IllegalMove("you have no swap left in this round", code="no-swaps")
    if not len(cards) == len(set(cards)) == 2:
        raise IllegalMove("a swap takes two cards, like swap:7H+3S", code="swap-two")
    places = {face.card: cell for cell, face in enumerate(faces) if face}
    for card in cards:
        if card not in places:
            raise IllegalMove(f"{card} is not on the table", code="not-on-table", card=card)
        if not can_move(faces[places[card]], level):
            raise IllegalMove("at this level, courts can't be swapped", code="fixed-court")
    if places[cards[0]] not in beside(places[cards[1]]):
        raise IllegalMove("only cards that share a side can be swapped", code="swap-apart")
