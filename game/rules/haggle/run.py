"""A run of Haggle: its rounds, its prices, and the shop between them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from game.rules.cards import KING, TEN, Card, shuffled
from game.rules.countdown import board_deal
from game.rules.events import Event, GridPoint, Refilled, Removed
from game.rules.haggle import chance, pairing, shop
from game.rules.haggle.charm import Effect, Held
from game.rules.haggle.events import Paid, PointsScored, Restocked, Revealed, RoundBegan
from game.rules.haggle.house_rules import HouseRule
from game.rules.haggle.removal import COLUMNS, ROWS, Removal
from game.rules.haggle.score import Lineup, Score, grow, lineup, score
from game.rules.haggle.shop import LEAVE, ShopMove
from game.rules.haggle.table import Table
from game.rules.moves import IllegalMove, Move
from game.rules.paths import clearest_path
from game.rules.state import State

ROUNDS = 9
REMOVALS = 7
WAGE, COURT_WAGE = 3, 5  # coins for meeting a price, without and with a house rule


@dataclass(frozen=True)
class Haggle(State):
    """In the shop, `round`, `points` and `price` are still those of the round just won."""

    deal: int = 1
    round: int = 1
    points: int = 0
    price: int = 0
    left: int = REMOVALS
    coins: int = 0
    held: tuple[Held, ...] = ()
    earlier: tuple[Removal, ...] = ()  # this round's removals
    veiled: int = 0  # the cells whose cards lie face down
    offers: tuple[str | None, ...] = ()  # empty outside the shop; None where one was bought
    rerolls: int = 0

    level: ClassVar[int] = 1
    prices: ClassVar[tuple[int, ...]] = (120, 240, 800, 2000, 4000, 7000, 11000, 17000, 26000)
    has_shop = True

    @classmethod
    def opening(cls, number: int, columns: int = COLUMNS, rows: int = ROWS) -> "Haggle":
        return cls(COLUMNS, (), deal=number).at_round(1)

    def at_round(self, round_: int) -> "Haggle":
        """The start of a round, with the coins and charms of this position."""
        deck, size = shuffled(board_deal(self.deal, round_ - 1)), COLUMNS * ROWS
        rule = self.rule_of(round_)
        run = type(self)(
            COLUMNS,
            deck[:size],
            deck[size:],
            deal=self.deal,
            round=round_,
            price=self.price_of(round_),
            coins=self.coins,
            held=self.held,
            veiled=rule.face_down if rule else 0,
        )
        return replace(run, left=run.allowance)

    def rule_of(self, round_: int) -> HouseRule | None:
        return None if round_ % 3 else chance.house_rules(self.deal)[round_ // 3 - 1]

    def price_of(self, round_: int) -> int:
        rule, price = self.rule_of(round_), self.prices[round_ - 1]
        return price * rule.price_percent // 5000 * 50 if rule else price

    @cached_property
    def rule(self) -> HouseRule | None:
        return self.rule_of(self.round)

    @property
    def charms(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.held)

    @property
    def asleep(self) -> tuple[str, ...]:
        """The charms that the house rule silences."""
        return self.charms[: self.rule.sleepers] if self.rule and not self.in_shop else ()

    @property
    def allowance(self) -> int:
        """The removals that this round began with."""
        extra = sum(charm.removals for charm, _ in self._lineup)
        return REMOVALS + extra + (self.rule.removals if self.rule else 0)

    @property
    def in_shop(self) -> bool:
        return bool(self.offers)

    @property
    def reroll_cost(self) -> int:
        return shop.FIRST_REROLL + self.rerolls

    @cached_property
    def face_down(self) -> frozenset[Card]:
        cells = enumerate(self.cells)
        return frozenset(card for cell, card in cells if card and self.veiled >> cell & 1)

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
            "face_down": [str(card) for card in self.cells if card in self.face_down],
        }

    @property
    def is_won(self) -> bool:
        return self.round == ROUNDS and self.points >= self.price

    def needs_partner(self, card: Card) -> bool:
        return card.rank != TEN and not self.is_blocker(card)

    def are_partners(self, first: Card, second: Card) -> bool:
        low, high = sorted((first.rank, second.rank))
        return first != second and (low, high) in self._pairs

    def is_blocker(self, card: Card) -> bool:
        return card.is_face and (card.rank, card.rank) not in self._pairs

    def preview(self, move: Move) -> Score:
        """Exactly what a removal would score. Raises `IllegalMove`."""
        return self.score(self._find(move))

    def score(self, removal: Removal) -> Score:
        return score(removal, self._table, self._lineup, self.rule)

    @cached_property
    def removals(self) -> tuple[Removal, ...]:
        """Those that can be made now."""
        if self.points >= self.price or not self.left:
            return ()
        table, allows = self._table, self.rule and self.rule.allows
        by_colour = any(charm.by_colour for charm, _ in self._lineup)
        found = tuple(pairing.removals(table.cells, self._pairs, by_colour))
        return (allows and tuple(each for each in found if allows(each, table))) or found

    @cached_property
    def _lineup(self) -> Lineup:
        return lineup(self.held[len(self.asleep) :])

    @cached_property
    def _pairs(self) -> tuple[pairing.Ranks, ...]:
        return sum((charm.pairs for charm, _ in self._lineup), pairing.MAKING_TEN)

    @cached_property
    def _table(self) -> Table:
        cells, earlier = self.cells, self.earlier
        if self.veiled:
            cells = tuple(None if self.veiled >> at & 1 else card for at, card in enumerate(cells))
        by_rank, refilled = [0] * (KING + 1), 0
        for cell, card in enumerate(cells):
            if card:
                by_rank[card.rank] |= 1 << cell
        for removal in earlier:
            refilled |= removal.place
        last = earlier[-1] if earlier else None
        return Table(
            cells, self.stock, earlier, last, refilled, tuple(by_rank), self.left, self.coins
        )

    def _moves(self) -> Iterator[Move]:
        if self.in_shop:
            return shop.moves(self)
        return (Move(*removal.cards) for removal in self.removals)

    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        if not isinstance(move, ShopMove):
            return self.remove(self._find(move))
        if not self.in_shop:
            raise IllegalMove("the shop opens when the price is met", code="shop-shut")
        if move != LEAVE:
            return shop.trade(self, move)
        after = self.at_round(self.round + 1)
        return after, [RoundBegan(after.round), *after.deal_events()]

    def _find(self, move: Move) -> Removal:
        if self.in_shop:
            raise IllegalMove("the round is over: buy, sell, reroll or leave", code="in-shop")
        if not self.removals:
            raise IllegalMove("the run is over", code="run-over")
        if self.veiled and self.face_down.intersection(move.cards):
            raise IllegalMove("a card that lies face down can't be taken", code="face-down")
        pairing.check(move.cards, self.cells, self._pairs)
        cells = tuple(sorted(map(self.cells.index, move.cards)))
        for removal in self.removals:
            if removal.cells == cells:
                return removal
        assert self.rule  # nothing else keeps partners apart
        blocked = clearest_path(self.cells, COLUMNS, *cells).blocked if self.rule.needs_path else ()
        walls = tuple(card for cell in blocked if (card := self.cells[cell]))
        raise IllegalMove(self.rule.reason, walls, self.rule.code)

    def remove(self, removal: Removal) -> tuple["Haggle", list[Event]]:
        """Makes one of `removals`."""
        scored, rule = self.score(removal), self.rule
        events: list[Event] = [Removed(removal.cards, removal.cells, self._path(removal))]
        events.append(PointsScored(scored))
        cells = list(self.cells)
        for cell in removal.cells:
            cells[cell] = None
        for cell, card in zip(removal.cells, self.stock, strict=False):
            cells[cell] = card
            events.append(Refilled(card, cell))
        points, price = self.points + scored.total, self.price
        left = self.left - 1 + scored.sum_of(Effect.FREE)
        if rule and points < price and left:
            price += self.price_of(self.round) * rule.rise_percent // 100
        after = replace(
            self,
            cells=tuple(cells),
            stock=self.stock[len(removal.cells) :],
            removed=self.removed.union(removal.cards),
            points=points,
            price=price,
            left=left,
            coins=max(self.coins + scored.sum_of(Effect.COINS) - (rule.toll if rule else 0), 0),
            held=grow(self.held, scored),
            earlier=(*self.earlier, removal),
            veiled=self.veiled & ~removal.around,
        )
        if after.veiled and points < price and left and not after.removals:
            after = replace(after, veiled=0)
        if after.veiled != self.veiled:
            events.append(Revealed(tuple(sorted(self.face_down - after.face_down))))
        if points >= price and not after.is_won:
            return after._open_shop(events)
        return after, events

    def _path(self, removal: Removal) -> tuple[GridPoint, ...]:
        if not (self.rule and self.rule.needs_path and removal.is_pair):
            return ()
        path = clearest_path(self.cells, COLUMNS, *removal.cells)
        return () if path.blocked else path.corners

    def _open_shop(self, events: list[Event]) -> tuple["Haggle", list[Event]]:
        income = tuple((charm.name, charm.income) for charm, _ in self._lineup if charm.income)
        paid = Paid(COURT_WAGE if self.rule else WAGE, self.left, income)
        offers = chance.offers(self.deal, self.round, 0, self.charms)
        after = replace(self, coins=self.coins + paid.coins, offers=offers)
        return after, [*events, paid, Restocked(offers)]


class HaggleTwo(Haggle):
    level = 2
    prices = (160, 280, 1000, 2600, 5500, 10000, 16000, 25000, 40000)


class HaggleThree(Haggle):
    level = 3
    prices = (200, 360, 1300, 3400, 7000, 13000, 22000, 36000, 60000)


LEVELS = (Haggle, HaggleTwo, HaggleThree)
