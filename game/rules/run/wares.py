"""What a shop sells: charms, which work while they are held, and goods, which are used once."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from game.rules.cards import Card
from game.rules.events import Event
from game.rules.moves import IllegalMove


class Rarity(str, Enum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"


class Effect(str, Enum):
    """What a charm's amount does."""

    POINTS = "points"  # adds to the points
    MULTIPLIER = "multiplier"  # adds to the multiplier
    TIMES = "times"  # multiplies the multiplier
    COINS = "coins"
    SWAPS = "swaps"  # gives swaps back
    COPIES = "copies"  # it has no amount of its own, and fires as others do
    GROWS = "grows"  # in a score's steps: the charm gained this much for good
    FREE = "free"  # in a score's steps: the removal is not counted
    VOID = "void"  # in a score's steps: a house rule struck it out


class Deed(str, Enum):
    """What a charm may feed on, beside turns."""

    SWAP = "swap"
    USE = "use"
    RAISE = "raise"
    LOWER = "lower"


_COSTS = {Rarity.COMMON: 4, Rarity.UNCOMMON: 6, Rarity.RARE: 8}
C = TypeVar("C", bound="Charm", covariant=True)
_C = TypeVar("_C", bound="Charm")


@dataclass(frozen=True, slots=True)
class Charm:
    """What the run needs to know of a charm. A board's subclass says when it fires."""

    name: str
    rarity: Rarity
    effect: Effect
    amount: int  # for each firing
    _: KW_ONLY
    grows: bool = False  # each firing adds `amount` for good, and every move gets the sum
    feeds_on: Deed | None = None  # it grows by this, too
    melts: int = 0  # of its amount, after each round
    turns: int = 0  # more in each round
    swaps: int = 0  # more in each round
    income: int = 0  # coins after each round

    @property
    def cost(self) -> int:
        return _COSTS[self.rarity]

    @property
    def resale(self) -> int:
        return self.cost // 2

    @property
    def can_improve(self) -> bool:
        return self.effect is not Effect.COPIES

    def improved(self: _C, times: int) -> _C:
        """Each time, one that multiplies gains 1, and any other half of what it first gave."""
        if not times:
            return self
        gain = times * (1 if self.effect is Effect.TIMES else (self.amount + 1) // 2)
        income = self.income + gain if self.effect is Effect.COINS and self.income else self.income
        return replace(self, amount=self.amount + gain, income=income)


class Held(NamedTuple):
    """A charm that the player owns."""

    name: str
    grown: int = 0  # the points or multiplier that it has gained for good, or lost
    improved: int = 0  # times


Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Good:
    """Its functions are given the run, and the cards that it is used on."""

    name: str
    rarity: Rarity
    cost: int
    use: Callable[[Any, Cards], tuple[Any, list[Event]]]
    _: KW_ONLY
    refusal: Callable[[Any, Cards], IllegalMove | None] = lambda run, cards: None
    cards: int = 0  # how many it is used on
    amount: int = 0  # the figure in its sentence
    for_a_round: bool = False  # so it can be used only during one
    slots: int = 0  # for charms, once it is used
    charm: Charm | None = None  # how it scores, once it is used

    @property
    def resale(self) -> int:
        return self.cost // 2
