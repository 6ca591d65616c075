"""The shop's moves, and its terms."""

from game.rules.moves import MoveKind, WordMove

OFFERS = 4
SLOTS = 5
FIRST_REROLL = 2  # coins; each further one in a shop costs one more

CHARM = "charm"
SHOP_MOVES = (
    *(MoveKind(word, CHARM) for word in ("buy", "sell")),
    *(MoveKind(word) for word in ("reroll", "leave")),
)
REROLL, LEAVE = WordMove("reroll"), WordMove("leave")


def buy(charm: str) -> WordMove:
    return WordMove("buy", charm)


def sell(charm: str) -> WordMove:
    return WordMove("sell", charm)
