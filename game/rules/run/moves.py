"""A run's own moves, as they are written."""

from game.rules.cards import Card
from game.rules.moves import MoveKind, WordMove

TRADER, LEVEL, CHARM, GOOD, WARE = "trader", "level", "charm", "good", "charm or good"
ACCEPT, RAISE, LOWER = BARGAINS = WordMove("accept"), WordMove("raise"), WordMove("lower")
REROLL, LEAVE = WordMove("reroll"), WordMove("leave")
RETIRE, STAY = WordMove("retire"), WordMove("stay")
KINDS = (
    MoveKind("trader", TRADER),
    MoveKind("level", LEVEL),
    MoveKind("buy", WARE),
    MoveKind("sell", WARE),
    MoveKind("shift", CHARM),
    MoveKind("use", GOOD, takes_cards=True),
    *(MoveKind(move.word) for move in (*BARGAINS, REROLL, LEAVE, RETIRE, STAY)),
)


def choose_trader(name: str) -> WordMove:
    return WordMove("trader", name)


def choose_level(level: int) -> WordMove:
    return WordMove("level", str(level))


def buy(ware: str) -> WordMove:
    return WordMove("buy", ware)


def sell(ware: str) -> WordMove:
    return WordMove("sell", ware)


def shift(charm: str) -> WordMove:
    """One place to the left, or from the first place to the last."""
    return WordMove("shift", charm)


def use(good: str, *cards: Card) -> WordMove:
    return WordMove("use", good, cards)
