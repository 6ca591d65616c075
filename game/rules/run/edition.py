"""An edition: the wares, people, house rules and prices that a run is played by."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Generic, TypeVar

from game.rules.cards import Card
from game.rules.run.wares import C, Charm, Good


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
    no_swaps: bool = False
    no_bargain: bool = False
    no_knack: bool = False


@dataclass(frozen=True, slots=True)
class Trader(Generic[C]):
    """Whom the player plays."""

    knack: C  # it takes no slot, and gives one more each time that it fires in a round
    own: tuple[str, ...]  # charms that no other trader is offered
    goods: tuple[str, ...]  # to start with
    price_percent: int  # an easier knack meets higher prices
    _: KW_ONLY
    shuns: tuple[str, ...] = ()  # charms and house rules that would make no sense beside it

    @property
    def name(self) -> str:
        return self.knack.name


@dataclass(frozen=True, slots=True)
class Merchant:
    """Who names a round's price. A quirk is whatever differs from these terms."""

    name: str
    _: KW_ONLY
    price_percent: int = 100
    raise_percent: int = 150
    lower_percent: int = 60
    lower_cost: int = 3
    prize_coins: int = 4
    gives_goods: bool = True  # as the prize, half of the time
    spare_pay: int = 1  # coins for each turn left
    swap_pay: int = 0  # coins for each swap left
    raised_turns: int = 0  # more, at a raised price
    accepted_swaps: int = 0  # more, at the price that was asked
    taste: Charm | None = None  # it fires in this merchant's round

    def is_overruled_by(self, rule: HouseRule) -> bool:
        """Whether the rule forbids what the quirk is about."""
        plain = Merchant(self.name)
        bargains = (self.raise_percent, self.lower_cost) != (plain.raise_percent, plain.lower_cost)
        swaps = bool(self.swap_pay or self.accepted_swaps)
        return (rule.no_bargain and bargains) or (rule.no_swaps and swaps)


@dataclass(frozen=True, slots=True)
class Level:
    """What a level changes, beside its prices."""

    name: str = ""  # of the rule that it adds to the level before
    rule_rounds: tuple[int, ...] = (3, 6, 9)
    fixed_courts: bool = False  # they can't be swapped
    lower_rise: int = 0  # coins more to lower a price, for each time before
    knack_breaks: bool = False  # a turn without the knack starts its count again


def down_to_fifty(price: int) -> int:
    return price // 50 * 50


def two_figures(price: int) -> int:
    """Down to two significant figures."""
    unit: int = 10 ** max(len(str(price)) - 2, 0)
    return price // unit * unit


H = TypeVar("H", bound=HouseRule, covariant=True)


@dataclass(frozen=True, eq=False)
class Edition(Generic[C, H]):
    """Stored runs load by replay, so once released it never changes: new content is a new one.

    Shops draw from `charms` and `goods`, and runs from `house_rules`, in the order given.
    """

    name: str  # stored with feats
    charms: Mapping[str, C] = field(repr=False)
    house_rules: Mapping[str, H] = field(repr=False)
    prices: tuple[tuple[int, ...], ...] = field(repr=False)  # of each round, for each level
    turns: int  # in a round
    wages: tuple[int, int]  # coins for meeting a price, without and with a house rule
    _: KW_ONLY
    base: tuple[int, int] = (20, 1)  # the points and the multiplier that a turn starts with
    innate: tuple[C, ...] = field(default=(), repr=False)  # charms that everyone has
    goods: Mapping[str, Good] = field(default_factory=dict, repr=False)
    traders: Mapping[str, Trader[C]] = field(default_factory=dict, repr=False)
    merchants: tuple[Merchant, ...] = field(default=(Merchant(""),), repr=False)
    levels: tuple[Level, ...] = field(default=(), repr=False)  # if a move chooses among them
    round_off: Callable[[int], int] = field(default=down_to_fifty, repr=False)
    offers: tuple[int, int] = (4, 0)  # the charms and the goods in a shop
    purse: int = 0  # coins to start with
    swaps: int = 0  # in a round
    bargains: bool = False  # and the merchants come in any order
    is_endless: bool = False
    charms_shift: bool = False  # whether the shop can change their order

    def ware(self, name: str) -> C | Good:
        return self.goods.get(name) or self.charms[name]
