"""What a charm can be. The charms themselves are in `charms.py`."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from game.rules.haggle.removal import Removal
from game.rules.haggle.table import Table

Trigger = Callable[[Removal, Table], int]  # how many times a charm fires; True is once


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


class Charm(NamedTuple):
    name: str
    rarity: Rarity
    effect: Effect
    amount: int  # for each firing
    trigger: Trigger
    grows: bool = False  # each firing adds `amount` for good, and every removal gets the sum
    reads_others: bool = False  # it fires last, and sees how many others did
    pairs: tuple[tuple[int, int], ...] = ()  # more ranks that may leave together
    frees: Callable[[Removal], bool] | None = None  # whether a removal goes uncounted
    by_colour: bool = False  # a pair of one colour counts as one suit
    removals: int = 0  # more in each round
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
