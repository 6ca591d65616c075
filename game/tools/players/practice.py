"""Rounds of Haggle played for the most points, from which a shopper learns what wares are worth."""

from collections.abc import Iterator
from dataclasses import replace
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.rules import Mode
from game.rules.haggle import Haggle
from game.rules.run import ACCEPT, RAISE, Charm, Held
from game.solver.haggle import Plan
from game.tools.players import goods
from game.tools.players.hagglers import most_points

FIRST_DEAL = 1_000_000  # far from those that are measured
_COINS, _PRICE = 8, 10**9
_SIZES = 1, 2, 3, 4, 4, 5, 5, 5, 5  # of a build
_MARKS = "gold-leaf", "enamel", "madder", "woad"


class Practice(NamedTuple):
    start: Haggle
    end: Haggle


class Gain(NamedTuple):
    """What a good adds to the log of a round's score."""

    now: float
    later: float


def practice_round(mode: Mode, deal: int, held: tuple[Held, ...], trader: str = "") -> Haggle:
    """A first round, at a price that nothing meets."""
    run = mode.deal(deal)
    assert isinstance(run, Haggle)
    run = replace(run, held=held, coins=_COINS, trader=trader, level=1).at_round(1)
    return replace(run, price=_PRICE, bargain=ACCEPT)


def for_sale(run: Haggle) -> list[Charm]:
    return [charm for name, charm in run.edition.charms.items() if name not in run.never_offered]


def with_charms(mode: Mode, boards: int) -> Iterator[Practice]:
    """What the planner scores, earns and grows with random sets of charms, on a board each."""
    rng = Random(1)
    for deal in range(FIRST_DEAL, FIRST_DEAL + boards):
        start = _any_build(mode, deal, rng.choice(_SIZES), rng)
        yield Practice(start, most_points(start).end)


def with_goods(mode: Mode, boards: int) -> dict[str, Gain]:
    """Each is tried on the same boards, and the marks that it leaves on the next."""
    rng = Random(2)
    gains: dict[str, list[Gain]] = {}
    for deal in range(FIRST_DEAL, FIRST_DEAL + boards):
        start = _any_build(mode, deal, 4, rng)
        plan, following = most_points(start), most_points(_next(start)).meets
        for name, good in start.edition.goods.items():
            after = _after_using(replace(start, goods=(name,)), plan, rng)
            later = following if good.for_a_round else most_points(_next(after)).meets
            share = most_points(after).meets / after.price / (plan.meets / start.price)
            gain = Gain(log(share), log(later / following))
            gains.setdefault(name, []).append(gain)
    return {name: Gain(*map(fmean, zip(*each, strict=True))) for name, each in gains.items()}


def _after_using(run: Haggle, plan: Plan, rng: Random) -> Haggle:
    for move in goods.rescue(run, plan, rng):
        after = run.apply(move)[0]
        assert isinstance(after, Haggle)
        run = after
    return run


def _next(run: Haggle) -> Haggle:
    return replace(run.at_round(2), price=_PRICE, bargain=ACCEPT)


def _any_build(mode: Mode, deal: int, size: int, rng: Random) -> Haggle:
    bare = practice_round(mode, deal, ())
    trader = rng.choice(list(bare.edition.traders) or [""])
    charms = rng.sample(for_sale(replace(bare, trader=trader)), size)
    charms.sort(key=lambda charm: charm.can_improve)  # so that a copier has something to copy
    run = practice_round(mode, deal, tuple(_aged(it, rng.randrange(9)) for it in charms), trader)
    for name in rng.sample(_MARKS, size - 1) if trader and size > 1 else ():
        good, card = run.edition.goods[name], rng.choice([it for it in run.faces if not it.is_face])
        run = good.use(replace(run, used=(*run.used, name)), (card,))[0]
    return replace(run, bargain=rng.choice((ACCEPT, RAISE)))


def _aged(charm: Charm, times: int) -> Held:
    return Held(charm.name, charm.amount * times if charm.grows else -charm.melts * (times // 3))
