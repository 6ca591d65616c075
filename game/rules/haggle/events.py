"""What happens only on Haggle's board."""

from dataclasses import dataclass

from game.rules.cards import Card
from game.rules.events import GameEvent


@dataclass(frozen=True, slots=True)
class Revealed(GameEvent):
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Exchanged(GameEvent):
    """Two cards changed places. Each is now in the cell given for it."""

    cards: tuple[Card, ...]
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Marked(GameEvent):
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class TakenOut(GameEvent):
    """A card left the deck, and with it the table or the stock. Any refill follows."""

    card: Card
