"""Everything that a deal number fixes besides its boards. None of it can ever change.

Each shop and the house rules have a stream of their own, so no purchase shifts another draw.
"""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from game.rules.run.edition import C, Edition, H, Rarity

_WEIGHTS = {Rarity.COMMON: 10, Rarity.UNCOMMON: 6, Rarity.RARE: 3}
_WORD = 2**64 - 1


def _stream(deal: int, round_: int, rerolls: int) -> Iterator[int]:
    """SplitMix64."""
    seed = deal << 32 | round_ << 24 | rerolls
    while True:
        seed = seed + 0x9E3779B97F4A7C15 & _WORD
        mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        yield mixed ^ mixed >> 31


@cache
def _bag(edition: Edition[C, H]) -> list[str]:
    return [name for name, charm in edition.charms.items() for _ in range(_WEIGHTS[charm.rarity])]


def charms(
    edition: Edition[C, H], deal: int, round_: int, rerolls: int, skipping: Collection[str]
) -> Iterator[str]:
    """Each charm once, in the order in which the shop after a round would offer them."""
    bag, left = _bag(edition), edition.charms.keys() - skipping
    draws = _stream(deal, round_, rerolls)
    while left:
        name = bag[next(draws) % len(bag)]
        if name in left:
            left.remove(name)
            yield name


@lru_cache(maxsize=16)
def house_rules(edition: Edition[C, H], deal: int) -> tuple[H, ...]:
    """Each house rule once, in the order in which a run meets them."""
    draws, left = _stream(deal, 0, 0), list(edition.house_rules.values())
    return tuple(left.pop(next(draws) % len(left)) for _ in edition.house_rules)
