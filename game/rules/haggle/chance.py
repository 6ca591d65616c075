"""Everything that a deal number fixes besides its boards. None of it can ever change.

Each shop and the house rules have a stream of their own, so no purchase shifts another draw.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache

from game.rules.haggle.charm import Rarity
from game.rules.haggle.charms import CHARMS
from game.rules.haggle.house_rules import HOUSE_RULES, HouseRule

OFFERS = 4
_WEIGHTS = {Rarity.COMMON: 10, Rarity.UNCOMMON: 6, Rarity.RARE: 3}
_BAG = [name for name, charm in CHARMS.items() for _ in range(_WEIGHTS[charm.rarity])]
_WORD = 2**64 - 1


def _stream(deal: int, round_: int, rerolls: int) -> Iterator[int]:
    """SplitMix64."""
    seed = deal << 32 | round_ << 24 | rerolls
    while True:
        seed = seed + 0x9E3779B97F4A7C15 & _WORD
        mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        yield mixed ^ mixed >> 31


def offers(deal: int, round_: int, rerolls: int, skipping: Collection[str]) -> tuple[str, ...]:
    """The charms for sale after a round."""
    draws, found = _stream(deal, round_, rerolls), list[str]()
    while len(found) < OFFERS:
        name = _BAG[next(draws) % len(_BAG)]
        if name not in skipping and name not in found:
            found.append(name)
    return tuple(found)


@lru_cache(maxsize=16)
def house_rules(deal: int) -> tuple[HouseRule, ...]:
    """A run's three house rules, all different."""
    draws, left = _stream(deal, 0, 0), list(HOUSE_RULES.values())
    return tuple(left.pop(next(draws) % len(left)) for _ in range(3))
