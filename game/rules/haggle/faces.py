"""What a card counts as. Goods mark it for the rest of a run, but it keeps its name."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import DECK, JACK, Card, Suit


class Face(NamedTuple):
    card: Card
    rank: int
    dye: Suit | None = None  # a second suit
    finish: str = ""  # the good that scores when the card leaves

    @property
    def suits(self) -> tuple[Suit, ...]:
        return (self.card.suit,) if self.dye is None else (self.card.suit, self.dye)

    @property
    def is_court(self) -> bool:
        return self.rank >= JACK

    @property
    def is_marked(self) -> bool:
        return self != PLAIN[self.card]


PLAIN = {card: Face(card, card.rank) for card in DECK}


@lru_cache(maxsize=16)
def faces_of(marks: frozenset[Face]) -> dict[Card, Face]:
    return PLAIN | {face.card: face for face in marks}
