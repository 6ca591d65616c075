"""Three ways to shop. Each returns one move."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from math import log
from random import Random

from game.rules.haggle.charms import CHARMS
from game.rules.run import LEAVE, REROLL, SLOTS, Effect, Held, buy, sell
from tests.benchmarks.haggle.players import QUICK_BEAM, best_line
from tests.rules.haggle.boards import LEVELS

PRACTICE_DEALS = 1_000_000  # the first, far from those that are measured
PRACTICE_COINS = 8
COIN_WORTH = 0.02  # as a share of the score


def at_random(run, rng):
    return rng.choice(run.legal_moves())


def spendthrift(run, rng):
    """Buys whatever it can afford, while it has room."""
    wares = [move for move in run.legal_moves() if move.word == "buy"]
    return rng.choice(wares) if wares else LEAVE


def practise(boards):
    """What the planner scores, earns and grows with random sets of charms, on a board each."""
    rng = Random(1)
    for deal in range(PRACTICE_DEALS, PRACTICE_DEALS + boards):
        names = rng.sample(list(CHARMS), rng.choice((1, 2, 3, 4, 4, 5, 5, 5, 5)))
        held = tuple(Held(n, CHARMS[n].grows * CHARMS[n].amount * rng.randrange(9)) for n in names)
        run = replace(LEVELS[0].deal(deal), held=held, coins=PRACTICE_COINS).at_round(1)
        end = best_line(replace(run, price=10**9), QUICK_BEAM)
        yield held, end.points, end.held, end.coins - run.coins


class Appraiser:
    """A careful shopper, who has learnt from practice what charms are worth, alone and in pairs.

    It takes the log of a round's score to be log(points) + log(multiplier) + the rest, where each
    charm adds to one of the three and each pair of charms adds to the rest.
    """

    def __init__(self, practice):
        self.base = 0.0
        self.strength = dict.fromkeys(CHARMS, 0.5)
        self.synergy = defaultdict(float)
        self.growth, self.income = {}, {}
        for name, charm in CHARMS.items():
            rows = [row for row in practice if name in dict(row[0])]
            self.growth[name] = sum(dict(r[2])[name] - dict(r[0])[name] for r in rows) / len(rows)
            earned = sum(row[3] for row in rows) / len(rows)
            self.income[name] = charm.income or earned * (charm.effect is Effect.COINS)
        for epoch in range(30):
            for held, points, _, _ in practice:
                self._learn(held, log(points), 0.1 * 0.87**epoch)

    def _parts(self, held):
        """Points in twenties, the multiplier in twos, and the rest."""
        parts = {Effect.POINTS: 1.0, Effect.MULTIPLIER: 1.0, None: self.base}
        for name, grown in held:
            effect = _adds_to(name)
            parts[effect] += self.strength[name] + grown / (20 if effect is Effect.POINTS else 2)
        parts[None] += sum(self.synergy[pair] for pair in _pairs(held))
        return parts

    def log_score(self, held):
        points, multiplier, rest = self._parts(held).values()
        return log(280 * points * multiplier) + rest

    def _learn(self, held, target, rate):
        parts, error = self._parts(held), target - self.log_score(held)
        self.base += rate * error / 10
        for name, _ in held:
            effect = _adds_to(name)
            step = rate * error * (4 / parts[effect] if effect else 1)
            self.strength[name] = max(self.strength[name] + step, 0.0)
        for pair in _pairs(held):
            self.synergy[pair] += rate * (error - self.synergy[pair] / 3) / 3

    def value(self, held, run):
        ahead = run.rounds - run.round
        later = [Held(n, grown + self.growth[n] * min(ahead, 5) * 0.4) for n, grown in held]
        rule = run.rule_of(run.round + 1)
        now = later[rule.sleepers :] if rule else later
        income = sum(self.income[name] for name, _ in held) * (ahead - 1) * COIN_WORTH
        return (self.log_score(later) + self.log_score(now)) / 2 + income

    def __call__(self, run, rng):
        worth = COIN_WORTH * (run.round < run.rounds - 1) / (1 + run.coins / 15)
        gain, move, present = 0.0, None, self.value(run.held, run)
        for name in filter(None, run.offers):
            for dropped in run.charms if len(run.held) == SLOTS else [None]:
                cost = CHARMS[name].cost - (CHARMS[dropped].resale if dropped else 0)
                held = [*(each for each in run.held if each.name != dropped), Held(name)]
                better = self.value(held, run) - present - cost * worth
                if cost <= run.coins and better > gain:
                    gain, move = better, sell(dropped) if dropped else buy(name)
        return move or (REROLL if run.coins >= run.reroll_cost + 6 else LEAVE)


def _adds_to(name):
    effect = CHARMS[name].effect
    return effect if effect in (Effect.POINTS, Effect.MULTIPLIER) else None


def _pairs(held):
    return combinations(sorted(name for name, _ in held), 2)
