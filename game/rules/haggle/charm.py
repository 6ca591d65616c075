"""What a charm can do on Haggle's board. The charms themselves are in `content/`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.rules.haggle.removal import Removal
from game.rules.haggle.sight import Sight
from game.rules.run import Charm, Effect, Rarity

Trigger = Callable[[Removal, Sight], int]  # how many times a charm fires; True is once
Lineup = Sequence[tuple["RemovalCharm", int]]  # each charm with what it has grown


@dataclass(frozen=True, slots=True)
class RemovalCharm(Charm):
    trigger: Trigger
    is_innate: bool = False  # it takes no slot, and the player knows it as no charm
    reads_others: bool = False  # it fires last, and sees how many others did
    pairs: tuple[tuple[int, int], ...] = ()  # more ranks that may leave together
    triples: bool = False  # three cards that touch and make ten may leave
    lone_courts: int = 0  # the cells from which a court may leave alone
    frees: Callable[[Removal], bool] | None = None  # whether a removal goes uncounted
    by_colour: bool = False  # a pair of one colour counts as one suit
    falls: bool = False  # cards fall into gaps, and the stock lands on top
    # Those that it fires as, given the charms to its left, those to its right, and the marks.
    copies: Callable[[Lineup, Lineup, Lineup], Lineup] | None = None
    gate: Trigger | None = None  # of such a copy: whether the copier itself fires


def innate(name: str, effect: Effect, amount: int, trigger: Trigger, **bends: Any) -> RemovalCharm:
    """A trader's knack, a merchant's taste, a good's mark, or a bonus that everyone has."""
    return RemovalCharm(name, Rarity.COMMON, effect, amount, trigger, is_innate=True, **bends)
