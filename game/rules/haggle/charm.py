"""What a charm can do on Haggle's board. The charms themselves are in `charms.py`."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.haggle.removal import Removal
from game.rules.haggle.sight import Sight
from game.rules.run import Charm

Trigger = Callable[[Removal, Sight], int]  # how many times a charm fires; True is once


@dataclass(frozen=True, slots=True)
class RemovalCharm(Charm):
    trigger: Trigger
    reads_others: bool = False  # it fires last, and sees how many others did
    pairs: tuple[tuple[int, int], ...] = ()  # more ranks that may leave together
    frees: Callable[[Removal], bool] | None = None  # whether a removal goes uncounted
    by_colour: bool = False  # a pair of one colour counts as one suit
