"""Where a run stands, and what follows from that. `run.py` makes its moves."""

from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum
from functools import cached_property
from math import prod
from typing import Any, ClassVar, Generic, TypeVar

from game.rules.cards import board_deal
from game.rules.events import Event
from game.rules.formats import Dealer
from game.rules.moves import IllegalMove, WordMove
from game.rules.run import chance
from game.rules.run.edition import Edition, H, Level, Merchant, Trader
from game.rules.run.events import Grew
from game.rules.run.wares import C, Deed, Held
from game.rules.state import State

SLOTS = 5  # for charms, at first
POUCH = 3  # goods, all different
FIRST_REROLL = 2  # coins; each further one in a shop costs one more
_RULE_EVERY = 3  # rounds, after the last
_PLAIN = Level()

P = TypeVar("P", bound="Position[Any, Any]")


class Stage(str, Enum):
    TRADER = "trader"
    LEVEL = "level"
    BARGAIN = "bargain"
    ROUND = "round"
    SHOP = "shop"
    CLOSING = "closing"  # the last price is met: retire, or stay till dawn
    OVER = "over"


@dataclass(frozen=True)
class Position(State, Generic[C, H]):
    """In the shop, `round`, `points` and `price` are still those of the round just won."""

    _: KW_ONLY
    edition: Edition[C, H]
    dealer: Dealer = field(compare=False, repr=False)
    level: int  # 0 until it is chosen
    deal: int
    trader: str = ""
    coins: int = 0
    held: tuple[Held, ...] = ()
    goods: tuple[str, ...] = ()
    used: tuple[str, ...] = ()  # every good so far, in order
    lowered: int = 0  # prices so far

    round: int = 1
    bargain: WordMove | None = None  # this round's, once it is struck
    points: int = 0
    price: int = 0
    left: int = 0  # turns
    swaps: int = 0  # left
    knacks: int = 0  # the times that the trader's has fired in this round
    offers: tuple[str | None, ...] = ()  # empty outside the shop; None where one was bought
    rerolls: int = 0
    retired: bool = False

    # The fields that go on from round to round. A board adds its own.
    kept: ClassVar[tuple[str, ...]] = (
        *("edition", "dealer", "level", "deal", "trader"),
        *("coins", "held", "goods", "used", "lowered"),
    )

    def _set_up(self: P) -> P:
        """A round as it was dealt, with whatever the run so far and the house rule do to it."""
        return self

    # The rounds

    @property
    def rounds(self) -> int:
        """Those that make a win."""
        return len(self.edition.prices[0])

    def at_round(self: P, round_: int) -> P:
        """The start of a round, with the coins and wares of this position."""
        run = type(self)(
            *self.dealer(board_deal(self.deal, round_ - 1)),
            round=round_,
            price=self.price_of(round_),
            **{name: getattr(self, name) for name in self.kept},
        )
        return replace(run, left=run.allowance, swaps=run.swap_allowance)._set_up()

    @property
    def level_rules(self) -> Level:
        levels = self.edition.levels
        return levels[self.level - 1] if levels and self.level else _PLAIN

    @property
    def trade(self) -> Trader[C] | None:
        return self.edition.traders.get(self.trader)

    def rule_of(self, round_: int) -> H | None:
        later = range(self.rounds + _RULE_EVERY, round_ + 1, _RULE_EVERY)
        ruled = (*self.level_rules.rule_rounds, *later)
        if round_ not in ruled:
            return None
        drawn: tuple[H, ...] = chance.house_rules(self.edition, self.deal)
        rules = [rule for rule in drawn if rule.name not in self._shunned]
        return rules[ruled.index(round_) % len(rules)]

    def merchant_of(self, round_: int) -> Merchant:
        edition = self.edition
        merchants = chance.merchants(edition, self.deal) if edition.bargains else edition.merchants
        return merchants[(round_ - 1) % len(merchants)]

    def price_of(self, round_: int) -> int:
        """As it is first asked. Past the last round it rises by 60%, then 80%, 100% and so on."""
        price = self.edition.prices[max(self.level, 1) - 1][min(round_, self.rounds) - 1]
        askers = self.rule_of(round_), self.merchant_of(round_), self.trade
        percents = [each.price_percent for each in askers if each]
        percents += [140 + 20 * later for later in range(1, round_ - self.rounds + 1)]
        return self.at_percent(price, *percents)

    def at_percent(self, price: int, *percents: int) -> int:
        exact: int = price * prod(percents) // 100 ** len(percents)
        return price if exact == price else self.edition.round_off(exact)

    @cached_property
    def rule(self) -> H | None:
        return self.rule_of(self.round)

    @property
    def merchant(self) -> Merchant:
        return self.merchant_of(self.round)

    @property
    def rise(self) -> int:
        """What the house rule adds to the price after a turn that falls short."""
        percent = self.rule.rise_percent if self.rule else 0
        return percent and self.price_of(self.round) * percent // 100

    @property
    def allowance(self) -> int:
        """The turns that this round began with."""
        extra = sum(charm.turns for charm, _ in self.lineup)
        return self.edition.turns + extra + (self.rule.turns if self.rule else 0)

    @property
    def swap_allowance(self) -> int:
        if self.rule and self.rule.no_swaps:
            return 0
        return max(self.edition.swaps + sum(charm.swaps for charm, _ in self.lineup), 0)

    # The stages

    @cached_property
    def stage(self) -> Stage:
        edition = self.edition
        if edition.traders and not self.trader:
            return Stage.TRADER
        if not self.level:
            return Stage.LEVEL
        if self.retired:
            return Stage.OVER
        if self.offers:
            return Stage.SHOP
        if self.in_round:
            return Stage.BARGAIN if edition.bargains and not self.bargain else Stage.ROUND
        is_closing = edition.is_endless and self.points >= self.price
        return Stage.CLOSING if is_closing else Stage.OVER

    @property
    def in_shop(self) -> bool:
        return self.stage is Stage.SHOP

    @property
    def in_round(self) -> bool:
        """Whether the price is yet to be met, and still can be."""
        return self.points < self.price and self.left > 0

    @property
    def prices_met(self) -> int:
        return self.round if self.points >= self.price else self.round - 1

    @property
    def has_won(self) -> bool:
        """Whether the win is safe, even if the run goes on."""
        return self.prices_met >= self.rounds

    # What the player holds

    @property
    def charms(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.held)

    def charm(self, name: str) -> C:
        """As it is held, or else as it is sold."""
        times = sum(each.improved for each in self.held if each.name == name)
        return self.edition.charms[name].improved(times)

    @property
    def slots(self) -> int:
        return SLOTS + sum(self.edition.goods[name].slots for name in self.used)

    @property
    def asleep(self) -> tuple[str, ...]:
        """The charms that the house rule silences."""
        return self.charms[: self.rule.sleepers] if self.rule and not self.offers else ()

    @property
    def awake(self) -> tuple[Held, ...]:
        return self.held[len(self.asleep) :]

    @property
    def lineup(self) -> tuple[tuple[C, int], ...]:
        """The charms that are awake, each with what it has grown."""
        return tuple((self.charm(each.name), each.grown) for each in self.awake)

    @property
    def never_offered(self) -> set[str]:
        """Other traders' own charms, and those that this one shuns."""
        others = (each for each in self.edition.traders.values() if each is not self.trade)
        return {name for each in others for name in each.own}.union(self._shunned)

    @property
    def _shunned(self) -> tuple[str, ...]:
        return self.trade.shuns if self.trade else ()

    def has_room_for(self, good: str) -> bool:
        return len(self.goods) < POUCH and good not in self.goods

    @property
    def reroll_cost(self) -> int:
        return FIRST_REROLL + self.rerolls

    def paying(self, what: str, cost: int) -> int:
        """The coins that would be left. Raises `IllegalMove`."""
        if cost > self.coins:
            reason = f"{what} costs {cost} coins, and you have {self.coins}"
            raise IllegalMove(reason, code="too-dear", cost=cost, coins=self.coins)
        return self.coins - cost

    def fed(self: P, deed: Deed) -> tuple[P, list[Event]]:
        """With the charms grown that feed on this."""
        gains = {charm.name: charm.amount for charm, _ in self.lineup if charm.feeds_on is deed}
        if not gains:
            return self, []
        return replace(self, held=self.grown(gains)), [Grew(*gain) for gain in gains.items()]

    def grown(self, gains: dict[str, int]) -> tuple[Held, ...]:
        if not gains:
            return self.held
        return tuple(it._replace(grown=it.grown + gains.get(it.name, 0)) for it in self.held)
