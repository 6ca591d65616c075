"""Sets of cards as ints, 14 bits to a suit, and what they say about room in the carpet.

A card in the carpet or on a foundation is *released*, and it is *stuck* while a lower card of its
suit is not. A *pop* releases the waste's top card, and is possible exactly when the stuck cards
then fit in the carpet. Wastes here are bottom card first. Training compiles these with numba.
"""

from collections.abc import Sequence

from game.rules import DECK, Suit

SUIT_BITS = 14
BIT = {card: 1 << (SUIT_BITS * card.suit + card.rank - 1) for card in DECK}
ACES = sum(1 << (SUIT_BITS * suit) for suit in Suit)
ALL = sum(BIT.values())


def stuck(released: int) -> int:
    # The addition carries through each suit's unbroken run from the ace.
    return released & (released + ACES)


def is_doomed(unseen: int, waste: Sequence[int], room: int) -> bool:
    """Whether some waste card can never leave, whatever is drawn. Exact once the stock is empty."""
    under = 0
    for card in waste:
        if (stuck(ALL ^ under) & ~unseen).bit_count() > room:
            return True
        under |= card
    return False
