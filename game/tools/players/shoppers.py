"""Two ways to shop in Haggle. Each returns one move."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.rules import MODES, Move
from game.rules.haggle import FIRST_EDITION, Haggle
from game.rules.run import LEAVE, REROLL, SLOTS, Effect, Held, buy, sell
from game.tools.players.hagglers import QUICK_BEAM, best_line

CHARMS = FIRST_EDITION.charms
PRACTICE_DEALS = 1_000_000  # the first, far from those that are measured
PRACTICE_COINS = 8
COIN_WORTH = 0.02  # as a share of the score

_Charms = Sequence[tuple[str, float]]  # each with what it has grown, or is expected to


def spendthrift(run: Haggle, rng: Random) -> Move:
    """Buys whatever it can afford, while it has room."""
    wares = [buy(name) for name in run.offers if name and buy(name) in run.legal_moves()]
    return rng.choice(wares) if wares else LEAVE


class Practice(NamedTuple):
    """One round, played for the most points."""

    start: Haggle
    end: Haggle

    def growth(self, name: str) -> int:
        return dict(self.end.held)[name] - dict(self.start.held)[name]


def practice_round(deal: int, held: tuple[Held, ...], coins: int = 0) -> Haggle:
    """A first round, at a price that nothing meets."""
    run = MODES["four-by-ten/haggle"].deal(deal)
    assert isinstance(run, Haggle)
    return replace(replace(run, held=held, coins=coins).at_round(1), price=10**9)


def practise(boards: int) -> Iterator[Practice]:
    """What the planner scores, earns and grows with random sets of charms, on a board each."""
    rng = Random(1)
    for deal in range(PRACTICE_DEALS, PRACTICE_DEALS + boards):
        names = rng.sample(list(CHARMS), rng.choice((1, 2, 3, 4, 4, 5, 5, 5, 5)))
        held = tuple(_after_firing(name, rng.randrange(9)) for name in names)
        start = practice_round(deal, held, PRACTICE_COINS)
        yield Practice(start, best_line(start, QUICK_BEAM))


def _after_firing(name: str, times: int) -> Held:
    return Held(name, CHARMS[name].amount * times if CHARMS[name].grows else 0)


class Appraiser:
    """A careful shopper, who has learnt from practice what charms are worth, alone and in pairs.

    It takes the log of a round's score to be log(points) + log(multiplier) + the rest, where each
    charm adds to one of the three and each pair of charms adds to the rest.
    """

    def __init__(self, practice: Sequence[Practice]) -> None:
        self.base = 0.0
        self.strength = dict.fromkeys(CHARMS, 0.5)
        self.synergy: defaultdict[tuple[str, str], float] = defaultdict(float)
        self.growth: dict[str, float] = {}
        self.income: dict[str, float] = {}
        for name, charm in CHARMS.items():
            rounds = [each for each in practice if name in each.start.charms]
            self.growth[name] = fmean(each.growth(name) for each in rounds)
            earned = fmean(end.coins - start.coins for start, end in rounds)
            self.income[name] = charm.income or (earned if charm.effect is Effect.COINS else 0)
        for epoch in range(30):
            for start, end in practice:
                self._learn(start.held, log(end.points), 0.1 * 0.87**epoch)

    def _parts(self, held: _Charms) -> dict[Effect | None, float]:
        """Points in twenties, the multiplier in twos, and the rest."""
        parts = {Effect.POINTS: 1.0, Effect.MULTIPLIER: 1.0, None: self.base}
        for name, grown in held:
            effect = _adds_to(name)
            parts[effect] += self.strength[name] + grown / (20 if effect is Effect.POINTS else 2)
        parts[None] += sum(self.synergy[pair] for pair in _pairs(held))
        return parts

    def log_score(self, held: _Charms) -> float:
        points, multiplier, rest = self._parts(held).values()
        return log(280 * points * multiplier) + rest

    def _learn(self, held: _Charms, target: float, rate: float) -> None:
        parts, error = self._parts(held), target - self.log_score(held)
        self.base += rate * error / 10
        for name, _ in held:
            effect = _adds_to(name)
            step = rate * error * (4 / parts[effect] if effect else 1)
            self.strength[name] = max(self.strength[name] + step, 0.0)
        for pair in _pairs(held):
            self.synergy[pair] += rate * (error - self.synergy[pair] / 3) / 3

    def value(self, held: _Charms, run: Haggle) -> float:
        ahead = run.rounds - run.round
        later = [(n, grown + self.growth[n] * min(ahead, 5) * 0.4) for n, grown in held]
        rule = run.rule_of(run.round + 1)
        now = later[rule.sleepers :] if rule else later
        income = sum(self.income[name] for name, _ in held) * (ahead - 1) * COIN_WORTH
        return (self.log_score(later) + self.log_score(now)) / 2 + income

    def __call__(self, run: Haggle, rng: Random) -> Move:
        is_last_shop = run.round >= run.rounds - 1
        worth = 0 if is_last_shop else COIN_WORTH / (1 + run.coins / 15)
        gain, move, present = 0.0, None, self.value(run.held, run)
        for name in filter(None, run.offers):
            for dropped in run.charms if len(run.held) == SLOTS else [None]:
                cost = CHARMS[name].cost - (CHARMS[dropped].resale if dropped else 0)
                held = [*(each for each in run.held if each.name != dropped), Held(name)]
                better = self.value(held, run) - present - cost * worth
                if cost <= run.coins and better > gain:
                    gain, move = better, sell(dropped) if dropped else buy(name)
        return move or (REROLL if run.coins >= run.reroll_cost + 6 else LEAVE)


def _adds_to(name: str) -> Effect | None:
    effect = CHARMS[name].effect
    return effect if effect in (Effect.POINTS, Effect.MULTIPLIER) else None


def _pairs(held: _Charms) -> Iterator[tuple[str, str]]:
    return combinations(sorted(name for name, _ in held), 2)
