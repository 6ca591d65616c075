"""Two ways to shop in Haggle. Each returns one move."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import log
from random import Random
from statistics import fmean

from game.rules import Move
from game.rules.haggle import Haggle
from game.rules.run import LEAVE, REROLL, Deed, Effect, Good, Held, buy, sell, shift, terms, use
from game.rules.run.steps import shop
from game.tools.players.practice import Gain, Practice

COIN_WORTH = 0.02  # as a share of the score
_SCARCE_COIN = 0.06  # while a slot is empty
_SLOT_WORTH = 0.4
_PINCH = 0.4  # how much of one round's gain counts, as it comes in the round that needs it most
_DEEDS = {Deed.RAISE: 0.5, Deed.LOWER: 0.15, Deed.USE: 0.8}  # in a round, outside practice


def spendthrift(run: Haggle, rng: Random) -> Move:
    """Buys whatever it can afford, while it has room."""
    wares = [move for move in shop.moves(run) if move.word == "buy"]
    return rng.choice(wares) if wares else LEAVE


class Appraiser:
    """A careful shopper, who has learnt from practice what wares are worth.

    It takes the log of a round's score to be log(points) + log(multiplier) + the rest, where each
    charm adds to one of the three, and each pair of charms, or charm and trader, adds to the rest.
    """

    def __init__(self, practice: Sequence[Practice], goods: Mapping[str, Gain]) -> None:
        edition, self.goods = practice[0].start.edition, goods
        self.effects = {name: charm.effect for name, charm in edition.charms.items()}
        points, multiplier = edition.base
        multiplier += sum(it.amount for it in edition.innate if it.effect is Effect.MULTIPLIER)
        self.units = {Effect.POINTS: points, Effect.MULTIPLIER: multiplier}
        self.base = dict.fromkeys(edition.traders or [""], log(edition.turns * points * multiplier))
        self.strength = dict.fromkeys(edition.charms, 0.5)
        self.synergy: defaultdict[tuple[str, str], float] = defaultdict(float)
        self.growth: dict[str, float] = {}
        self.income: dict[str, float] = {}
        for name, charm in edition.charms.items():
            rounds = [each for each in practice if name in each.start.charms]
            grown = fmean(_grown(end, name) - _grown(start, name) for start, end in rounds)
            fed = charm.amount * _DEEDS.get(charm.feeds_on, 0) if charm.feeds_on else 0
            self.growth[name] = grown + fed - charm.melts
            earned = fmean(end.coins - start.coins for start, end in rounds)
            self.income[name] = charm.income or (earned if charm.effect is Effect.COINS else 0)
        for epoch in range(30):
            for start, end in practice:
                self._learn(start.held, start.trader, log(end.points), 0.1 * 0.87**epoch)

    def _parts(self, held: Sequence[Held], trader: str) -> dict[Effect | None, float]:
        """The points and the multiplier, each in its unit, and the rest."""
        parts = {Effect.POINTS: 1.0, Effect.MULTIPLIER: 1.0, None: self.base[trader]}
        for name, grown, improved in held:
            effect = self.effects[name]
            strength = self.strength[name] * (1 + improved / 2)
            if effect in self.units:
                parts[effect] += max(strength + grown / self.units[effect], 0)
            else:
                parts[None] += strength
        parts[None] += sum(self.synergy[pair] for pair in _pairs(held, trader))
        return parts

    def log_score(self, held: Sequence[Held], trader: str) -> float:
        points, multiplier, rest = self._parts(held, trader).values()
        return log(points * multiplier) + rest

    def _learn(self, held: Sequence[Held], trader: str, target: float, rate: float) -> None:
        parts, error = self._parts(held, trader), target - self.log_score(held, trader)
        self.base[trader] += rate * error / 10
        for name, _, _ in held:
            effect = self.effects[name]
            step = rate * error * (2 * parts[effect] ** -0.5 if effect in self.units else 0.5)
            self.strength[name] = max(self.strength[name] + step, 0.0)
        for pair in _pairs(held, trader):
            shrink = 0.05 if trader in pair else 0.5
            self.synergy[pair] += rate * (error - self.synergy[pair] * shrink) / 4

    def value(self, held: Sequence[Held], run: Haggle) -> float:
        ahead = max(run.rounds - run.round, 1)
        spell = min(ahead, 5) * 0.4
        later = [it._replace(grown=it.grown + round(self.growth[it.name] * spell)) for it in held]
        rule = run.rule_of(run.round + 1)
        now = later[rule.sleepers :] if rule else later
        income = sum(self.income[each.name] for each in held) * (ahead - 1) * COIN_WORTH
        return (self.log_score(later, run.trader) + self.log_score(now, run.trader)) / 2 + income

    def __call__(self, run: Haggle, rng: Random) -> Move:
        for name in run.goods:
            if run.edition.goods[name].slots and not run.edition.goods[name].refusal(run, ()):
                return use(name)
        # Enough to lower the next price is put by, once there is a build to save.
        is_built = run.edition.bargains and len(run.held) >= 3
        coins = run.coins - (terms(run.at_round(run.round + 1)).cost if is_built else 0)
        worth = COIN_WORTH / (1 + run.coins / 15) if run.round != run.rounds - 1 else 0
        offers = ((gain - cost * worth, move) for gain, cost, move in self._offers(run, coins))
        gain, move = max(offers, key=lambda offer: offer[0], default=(0, LEAVE))
        if gain > 0:
            return move
        return REROLL if coins >= run.reroll_cost + 6 else self._tidied(run) or LEAVE

    def _offers(self, run: Haggle, coins: int) -> Iterator[tuple[float, int, Move]]:
        """What can be paid for, with its gain and its cost."""
        present = self.value(run.held, run)
        for name in filter(None, run.offers):
            ware = run.edition.ware(name)
            if isinstance(ware, Good):
                if ware.cost <= coins and run.has_room_for(name):
                    yield self._good_value(ware, run), ware.cost, buy(name)
                continue
            for dropped in run.charms if len(run.held) == run.slots else [""]:
                cost = ware.cost - (run.charm(dropped).resale if dropped else 0)
                held = [*(each for each in run.held if each.name != dropped), Held(name)]
                if cost <= (coins if dropped else run.coins):
                    yield (
                        self.value(held, run) - present,
                        cost,
                        sell(dropped) if dropped else buy(name),
                    )

    def _good_value(self, good: Good, run: Haggle) -> float:
        now, later = self.goods[good.name]
        value = _SLOT_WORTH if good.slots else max(now * _PINCH, 0) + max(later, 0)
        if good.charm and good.charm.effect is Effect.COINS:
            value += good.amount * (run.rounds - run.round) * COIN_WORTH / 2
        return value - good.cost * _SCARCE_COIN if len(run.held) < run.slots - 1 else value

    def _tidied(self, run: Haggle) -> Move | None:
        """The mirror goes before the charm that is most missed."""
        others = [each for each in run.held if run.charm(each.name).can_improve]
        if "hand-mirror" not in run.charms or not others:
            return None

        def missed(held: Held) -> float:
            without = self.log_score([it for it in run.held if it != held], run.trader)
            return (self.effects[held.name] is Effect.TIMES) - without

        is_placed = run.held.index(max(others, key=missed)) == run.charms.index("hand-mirror") + 1
        return None if is_placed else shift("hand-mirror")


def _grown(run: Haggle, name: str) -> int:
    return run.held[run.charms.index(name)].grown


def _pairs(held: Sequence[Held], trader: str) -> Iterator[tuple[str, str]]:
    names = sorted(each.name for each in held)
    yield from combinations(names, 2)
    yield from ((trader, name) for name in names if trader)
