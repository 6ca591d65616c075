"""An edition: the charms, house rules and prices that a run is played by."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from game.rules.cards import Card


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
    GROWS = "grows"  # in a score's steps: the charm gained this much for good
    FREE = "free"  # in a score's steps: the removal is not counted
    VOID = "void"  # in a score's steps: a house rule struck it out


_COSTS = {Rarity.COMMON: 4, Rarity.UNCOMMON: 6, Rarity.RARE: 8}


@dataclass(frozen=True, slots=True)
class Charm:
    """What the run needs to know of a charm. A board's subclass says when it fires."""

    name: str
    rarity: Rarity
    effect: Effect
    amount: int  # for each firing
    _: KW_ONLY
    grows: bool = False  # each firing adds `amount` for good, and every move gets the sum
    turns: int = 0  # more in each round
    income: int = 0  # coins after each round

    @property
    def cost(self) -> int:
        return _COSTS[self.rarity]

    @property
    def resale(self) -> int:
        return self.cost // 2


class Held(NamedTuple):
    """A charm that the player owns."""

    name: str
    grown: int = 0  # the points or multiplier that it has gained for good


@dataclass(frozen=True, slots=True)
class HouseRule:
    """What the run needs to know of a house rule. A board's subclass says what it forbids."""

    name: str
    court: Card
    price_percent: int  # a harsher rule comes with a kinder price
    _: KW_ONLY
    turns: int = 0  # more in the round
    toll: int = 0  # coins for each turn, while there are any
    rise_percent: int = 0  # of the opening price, after each turn that falls short
    sleepers: int = 0  # charms that do nothing, from the left


C = TypeVar("C", bound=Charm, covariant=True)
H = TypeVar("H", bound=HouseRule, covariant=True)


@dataclass(frozen=True, eq=False)
class Edition(Generic[C, H]):
    """Stored runs load by replay, so once released it never changes: new content is a new one.

    Shops draw from `charms`, and runs from `house_rules`, in the order given.
    """

    name: str  # stored with feats
    charms: Mapping[str, C] = field(repr=False)
    house_rules: Mapping[str, H] = field(repr=False)
    prices: tuple[tuple[int, ...], ...] = field(repr=False)  # of each round, for each level
    turns: int  # in a round
    wages: tuple[int, int]  # coins for meeting a price, without and with a house rule
