"""Everything that a deal number fixes besides its boards. None of it can ever change.

Each draw has a stream of its own, so no purchase shifts another draw.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import TypeVar

from game.rules.run.edition import Edition, H, Merchant
from game.rules.run.wares import C, Charm, Good, Rarity

_WEIGHTS = {Rarity.COMMON: 10, Rarity.UNCOMMON: 6, Rarity.RARE: 3}
_WORD = 2**64 - 1
_GOODS, _PRIZES, _MERCHANTS = 1 << 20, 2 << 20, 3 << 20  # streams, far beyond any reroll's

_T = TypeVar("_T")


def _stream(deal: int, round_: int, number: int) -> Iterator[int]:
    """SplitMix64."""
    seed = deal << 32 | round_ << 24 | number
    while True:
        seed = seed + 0x9E3779B97F4A7C15 & _WORD
        mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        yield mixed ^ mixed >> 31


@cache
def _bag(edition: Edition[C, H], of_goods: bool) -> list[str]:
    wares: Mapping[str, Charm | Good] = edition.goods if of_goods else edition.charms
    return [name for name, ware in wares.items() for _ in range(_WEIGHTS[ware.rarity])]


def _drawn(bag: list[str], draws: Iterator[int], skipping: Collection[str]) -> Iterator[str]:
    left = set(bag).difference(skipping)
    while left:
        name = bag[next(draws) % len(bag)]
        if name in left:
            left.remove(name)
            yield name


def _shuffled(things: Iterable[_T], draws: Iterator[int]) -> tuple[_T, ...]:
    left = list(things)
    return tuple(left.pop(next(draws) % len(left)) for _ in range(len(left)))


def charms(
    edition: Edition[C, H], deal: int, round_: int, rerolls: int, skipping: Collection[str]
) -> Iterator[str]:
    """Each charm once, in the order in which the shop after a round would offer them."""
    return _drawn(_bag(edition, False), _stream(deal, round_, rerolls), skipping)


def goods(
    edition: Edition[C, H], deal: int, round_: int, rerolls: int, skipping: Collection[str]
) -> Iterator[str]:
    return _drawn(_bag(edition, True), _stream(deal, round_, _GOODS + rerolls), skipping)


def prize(edition: Edition[C, H], deal: int, round_: int) -> str:
    """A good in half of the rounds, and otherwise none."""
    draws = _stream(deal, round_, _PRIZES)
    return next(_drawn(_bag(edition, True), draws, ()), "") if next(draws) % 2 else ""


@lru_cache(maxsize=16)
def house_rules(edition: Edition[C, H], deal: int) -> tuple[H, ...]:
    """Each house rule once, in the order in which a run meets them."""
    return _shuffled(edition.house_rules.values(), _stream(deal, 0, 0))


@lru_cache(maxsize=16)
def merchants(edition: Edition[C, H], deal: int) -> tuple[Merchant, ...]:
    return _shuffled(edition.merchants, _stream(deal, 0, _MERCHANTS))
