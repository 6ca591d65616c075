"""What happens only in a run. Cards still move by the events that every game shares."""

from dataclasses import dataclass

from game.rules.events import GameEvent
from game.rules.run.score import Score


@dataclass(frozen=True, slots=True)
class PointsScored(GameEvent):
    """Follows the event that scored, and comes before its refills."""

    score: Score


@dataclass(frozen=True, slots=True)
class Paid(GameEvent):
    """The price was met, and the shop opens."""

    wage: int
    spare: int  # for the turns left over
    income: tuple[tuple[str, int], ...]  # from charms, by name

    @property
    def coins(self) -> int:
        return self.wage + self.spare + sum(coins for _, coins in self.income)


@dataclass(frozen=True, slots=True)
class Bought(GameEvent):
    charm: str


@dataclass(frozen=True, slots=True)
class Sold(GameEvent):
    charm: str


@dataclass(frozen=True, slots=True)
class Restocked(GameEvent):
    """The shop shows these charms, on opening or after a reroll."""

    offers: tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class RoundBegan(GameEvent):
    """The player left the shop. The new board's deal follows."""

    round: int
