"""A run: its rounds, its prices, and the shop between them. A subclass brings the board."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar, Generic, TypeVar

from game.rules.cards import board_deal
from game.rules.events import Event
from game.rules.formats import Dealer
from game.rules.moves import IllegalMove, Move, MoveKind, WordMove
from game.rules.run import chance
from game.rules.run.edition import C, Edition, Effect, H, Held
from game.rules.run.events import Bought, Paid, Restocked, RoundBegan, Sold
from game.rules.run.score import Score, grow
from game.rules.run.shop import FIRST_REROLL, LEAVE, OFFERS, REROLL, SHOP_MOVES, SLOTS, buy, sell
from game.rules.state import State

_R = TypeVar("_R", bound="Run[Any, Any]")
_RULE_EVERY = 3  # rounds


@dataclass(frozen=True)
class Run(State, Generic[C, H]):
    """In the shop, `round`, `points` and `price` are still those of the round just won."""

    _: KW_ONLY
    edition: Edition[C, H]
    dealer: Dealer = field(compare=False, repr=False)
    level: int
    deal: int
    round: int = 1
    points: int = 0
    price: int = 0
    left: int = 0  # turns
    coins: int = 0
    held: tuple[Held, ...] = ()
    offers: tuple[str | None, ...] = ()  # empty outside the shop; None where one was bought
    rerolls: int = 0

    move_kinds: ClassVar[tuple[MoveKind, ...]] = SHOP_MOVES
    can_be_searched = False

    # What a board says

    @abstractmethod
    def _board_moves(self) -> Iterator[Move]:
        """Asked only while the round is on."""

    @abstractmethod
    def _board_apply(self, move: Move) -> tuple["Run[C, H]", list[Event]]:
        """Moves the cards, gives `PointsScored`, and passes the score through `after_turn`."""

    def _set_up(self: _R) -> _R:
        """A round as it was dealt, with whatever its house rule does to the table."""
        return self

    # Rounds

    @property
    def rounds(self) -> int:
        return len(self.edition.prices[self.level - 1])

    def at_round(self: _R, round_: int) -> _R:
        """The start of a round, with the coins and charms of this position."""
        run = type(self)(
            *self.dealer(board_deal(self.deal, round_ - 1)),
            edition=self.edition,
            dealer=self.dealer,
            level=self.level,
            deal=self.deal,
            round=round_,
            price=self.price_of(round_),
            coins=self.coins,
            held=self.held,
        )
        return replace(run, left=run.allowance)._set_up()

    def rule_of(self, round_: int) -> H | None:
        if round_ % _RULE_EVERY:
            return None
        rules: tuple[H, ...] = chance.house_rules(self.edition, self.deal)
        return rules[round_ // _RULE_EVERY - 1]

    def price_of(self, round_: int) -> int:
        rule, price = self.rule_of(round_), self.edition.prices[self.level - 1][round_ - 1]
        return price * rule.price_percent // 5000 * 50 if rule else price

    @cached_property
    def rule(self) -> H | None:
        return self.rule_of(self.round)

    @property
    def charms(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.held)

    @property
    def asleep(self) -> tuple[str, ...]:
        """The charms that the house rule silences."""
        return self.charms[: self.rule.sleepers] if self.rule and not self.in_shop else ()

    @cached_property
    def lineup(self) -> tuple[tuple[C, int], ...]:
        """The charms that are awake, each with what it has grown."""
        awake = self.held[len(self.asleep) :]
        return tuple((self.edition.charms[name], grown) for name, grown in awake)

    @property
    def allowance(self) -> int:
        """The turns that this round began with."""
        extra = sum(charm.turns for charm, _ in self.lineup)
        return self.edition.turns + extra + (self.rule.turns if self.rule else 0)

    @property
    def in_round(self) -> bool:
        return self.points < self.price and self.left > 0

    @property
    def is_won(self) -> bool:
        return self.round == self.rounds and self.points >= self.price

    @property
    def details(self) -> dict[str, object]:
        rule = self.rule_of(self.round + 1) if self.in_shop else self.rule
        return {
            "round": self.round,
            "points": self.points,
            "price": self.price,
            "removals": self.left,
            "coins": self.coins,
            "charms": list(self.charms),
            "house_rule": rule.name if rule else None,
            "shop": list(filter(None, self.offers)) if self.in_shop else None,
            "next_price": self.price_of(self.round + 1) if self.in_shop else None,
        }

    def after_turn(self: _R, scored: Score, **board: Any) -> tuple[_R, list[Event]]:
        """Counts a score in, with these changes to the board, and opens the shop if it is due."""
        rule, points, price = self.rule, self.points + scored.total, self.price
        left = self.left - 1 + scored.sum_of(Effect.FREE)
        if rule and points < price and left:
            price += self.price_of(self.round) * rule.rise_percent // 100
        coins = max(self.coins + scored.sum_of(Effect.COINS) - (rule.toll if rule else 0), 0)
        held = grow(self.held, scored)
        after = replace(
            self, points=points, price=price, left=left, coins=coins, held=held, **board
        )
        if points < price or after.is_won:
            return after, []
        income = tuple((charm.name, charm.income) for charm, _ in self.lineup if charm.income)
        paid = Paid(self.edition.wages[rule is not None], left, income)
        offers = self._offers(0, self.charms)
        return replace(after, coins=coins + paid.coins, offers=offers), [paid, Restocked(offers)]

    def _moves(self) -> Iterator[Move]:
        if self.in_shop:
            yield from self._shop_moves()
        elif self.in_round:
            yield from self._board_moves()

    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        if not (isinstance(move, WordMove) and any(move.word == k.word for k in SHOP_MOVES)):
            self._check_round()
            return self._board_apply(move)
        if not self.in_shop:
            raise IllegalMove("the shop opens when the price is met", code="shop-shut")
        if move == LEAVE:
            after = self.at_round(self.round + 1)
            return after, [RoundBegan(after.round), *after.deal_events()]
        if move == REROLL:
            return self._reroll()
        return self._buy(move.name) if move.word == "buy" else self._sell(move.name)

    def _check_round(self) -> None:
        if self.in_shop:
            raise IllegalMove("the round is over: buy, sell, reroll or leave", code="in-shop")
        if not any(self._moves()):
            raise IllegalMove("the run is over", code="run-over")

    # The shop

    @property
    def in_shop(self) -> bool:
        return bool(self.offers)

    @property
    def reroll_cost(self) -> int:
        return FIRST_REROLL + self.rerolls

    def _offers(self, rerolls: int, skipping: Collection[str]) -> tuple[str | None, ...]:
        drawn = chance.charms(self.edition, self.deal, self.round, rerolls, skipping)
        offers = tuple(islice(drawn, OFFERS))
        return offers + (None,) * (OFFERS - len(offers))

    def _shop_moves(self) -> Iterator[Move]:
        for name in self.offers:
            if name and len(self.held) < SLOTS and self.edition.charms[name].cost <= self.coins:
                yield buy(name)
        yield from map(sell, self.charms)
        if self.reroll_cost <= self.coins:
            yield REROLL
        yield LEAVE

    def _buy(self, name: str) -> tuple[State, list[Event]]:
        if name not in self.offers:
            raise IllegalMove(f"{name} is not for sale", code="not-for-sale", charm=name)
        if len(self.held) == SLOTS:
            raise IllegalMove(f"you hold {SLOTS} charms: sell one first", code="no-room")
        coins, held = self._pay(name, self.edition.charms[name].cost), (*self.held, Held(name))
        offers = tuple(None if offer == name else offer for offer in self.offers)
        return replace(self, held=held, coins=coins, offers=offers), [Bought(name)]

    def _sell(self, name: str) -> tuple[State, list[Event]]:
        if name not in self.charms:
            raise IllegalMove(f"you don't hold {name}", code="not-held", charm=name)
        held = tuple(each for each in self.held if each.name != name)
        coins = self.coins + self.edition.charms[name].resale
        return replace(self, held=held, coins=coins), [Sold(name)]

    def _reroll(self) -> tuple[State, list[Event]]:
        coins, rerolls = self._pay("a reroll", self.reroll_cost), self.rerolls + 1
        offers = self._offers(rerolls, {*self.charms, *filter(None, self.offers)})
        return replace(self, coins=coins, offers=offers, rerolls=rerolls), [Restocked(offers)]

    def _pay(self, what: str, cost: int) -> int:
        if cost > self.coins:
            reason = f"{what} costs {cost} coins, and you have {self.coins}"
            raise IllegalMove(reason, code="too-dear", cost=cost, coins=self.coins)
        return self.coins - cost
