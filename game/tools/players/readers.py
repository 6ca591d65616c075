"""Model players of puzzles. They differ in how far they can read ahead."""

from dataclasses import dataclass
from math import log
from random import Random
from typing import NamedTuple


class Option(NamedTuple):
    """A move, as a reader meets it."""

    temptation: float
    effort: float = 0  # that it takes to see that the move loses. 0 for a right one
    then: "Choice" = ()


Choice = tuple[Option, ...]  # empty once the puzzle is decided


@dataclass(frozen=True)
class Reader:
    """Rules out the moves that it can see to lose, and picks among the rest as they tempt it."""

    glances: float  # that it usually gives a move
    spread: float = 0.9  # of the logarithm of that
    slips: float = 0.01  # how often it moves without a look

    def solves(self, choice: Choice, rng: Random) -> bool:
        while choice:
            is_slip = rng.random() < self.slips
            left = [it for it in choice if is_slip or not self._sees_through(it, rng)]
            (chosen,) = rng.choices(left, [option.temptation for option in left])
            if chosen.effort:
                return False
            choice = chosen.then
        return True

    def _sees_through(self, option: Option, rng: Random) -> bool:
        return 0 < option.effort < rng.lognormvariate(log(self.glances), self.spread)


@dataclass(frozen=True)
class Imaginer:
    """Tries whole lines as they tempt it, and follows the first that works. It grades nothing."""

    lines: int

    def solves(self, choice: Choice, rng: Random) -> bool:
        blind = Reader(1, slips=1)
        return any(blind.solves(choice, rng) for _ in range(self.lines))
