"""The 52 cards, and the shuffle behind deal numbers."""

from enum import IntEnum
from typing import NamedTuple

ACE, TEN, JACK, QUEEN, KING = 1, 10, 11, 12, 13
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
LAST_DEAL = 2**31 - 1

# Large, so that runs with neighbouring numbers share no boards. This can never change.
_BOARD_STRIDE = 506_952_113
_RANK_WORDS = {ACE: "ace", JACK: "jack", QUEEN: "queen", KING: "king"}


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return SUIT_LETTERS[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    @property
    def word(self) -> str:
        return self.name.lower()


class Card(NamedTuple):
    """A card. `str` gives its name, such as `TH`."""

    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def is_face(self) -> bool:
        return self.rank >= JACK

    @property
    def rank_word(self) -> str:
        return _RANK_WORDS.get(self.rank, str(self.rank))

    @property
    def words(self) -> str:
        return f"{self.rank_word} of {self.suit.word}"


DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit)


def check_deal(deal: int) -> None:
    if not 1 <= deal <= LAST_DEAL:
        raise ValueError(f"deal numbers run from 1 to {LAST_DEAL:,}, not {deal}")


def board_deal(run_deal: int, boards_cleared: int) -> int:
    """The deal number of a run's next board. The first is the run's own number."""
    return (run_deal - 1 + _BOARD_STRIDE * boards_cleared) % LAST_DEAL + 1


def shuffled(deal: int) -> tuple[Card, ...]:
    """The deck in the order of a deal number, as in numbered FreeCell. This can never change."""
    check_deal(deal)
    left = list(DECK)
    order = []
    seed = deal
    for count in range(len(DECK), 0, -1):
        seed = (seed * 214013 + 2531011) & 0x7FFFFFFF
        index = (seed >> 16) % count
        order.append(left[index])
        left[index] = left[count - 1]
    return tuple(order)


def rank_sign(rank: int) -> str:
    """As a card's corner has it."""
    return RANK_LETTERS[rank - 1].replace("T", "10")
