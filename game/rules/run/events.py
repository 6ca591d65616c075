"""What happens only in a run. Cards still move by the events that every game shares."""

from dataclasses import dataclass

from game.rules.cards import Card
from game.rules.events import GameEvent
from game.rules.moves import WordMove
from game.rules.run.score import Score


@dataclass(frozen=True, slots=True)
class TraderChosen(GameEvent):
    trader: str


@dataclass(frozen=True, slots=True)
class Bargained(GameEvent):
    move: WordMove
    price: int
    cost: int


@dataclass(frozen=True, slots=True)
class PointsScored(GameEvent):
    """Follows the event that scored, and comes before its refills."""

    score: Score


@dataclass(frozen=True, slots=True)
class Grew(GameEvent):
    """A charm fed on something other than a turn."""

    charm: str
    amount: int


@dataclass(frozen=True, slots=True)
class Used(GameEvent):
    """Whatever the good did to the table follows."""

    good: str
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Paid(GameEvent):
    """The price was met, and the shop opens."""

    wage: int
    spare: int  # for the turns left over
    income: tuple[tuple[str, int], ...]  # from charms, by name; below 0 for one that costs
    swaps: int = 0  # for those left over, from a merchant who pays for them
    prize: int = 0  # for a raised price
    good: str = ""  # as the prize, in place of coins

    @property
    def coins(self) -> int:
        earned = self.wage + self.spare + self.swaps + self.prize
        return earned + sum(coins for _, coins in self.income)


@dataclass(frozen=True, slots=True)
class Bought(GameEvent):
    charm: str  # or good


@dataclass(frozen=True, slots=True)
class Sold(GameEvent):
    charm: str  # or good


@dataclass(frozen=True, slots=True)
class Shifted(GameEvent):
    charm: str


@dataclass(frozen=True, slots=True)
class Restocked(GameEvent):
    """The shop shows these wares, on opening or after a reroll."""

    offers: tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class RoundBegan(GameEvent):
    """The player chose a level, or left the shop. The new board's deal follows."""

    round: int
