"""A player's rating by Glickman's Glicko-2, with each try as a rating period of its own."""

from math import exp, log, pi, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)  # rating points to one unit of log odds
PUZZLE_DEVIATION = 60
_TAU = 0.5  # how fast volatility may change
_PRECISION = 1e-6


class Rating(NamedTuple):
    """A newcomer's is low and unsure, so that the first puzzles are easy and move it far."""

    value: float = 900
    deviation: float = 450
    volatility: float = 0.06

    def chance(self, puzzle: float) -> float:
        """Of solving a puzzle with this rating."""
        return 1 / (1 + exp(-_weight(PUZZLE_DEVIATION) * (self.value - puzzle) / _SCALE))

    def puzzle_for(self, chance: float) -> float:
        """The rating of a puzzle that is solved this often."""
        return self.value - _SCALE * log(chance / (1 - chance)) / _weight(PUZZLE_DEVIATION)

    def after(self, *games: tuple[float, float, bool]) -> "Rating":
        """One period. A game is the opponent's rating and deviation, and whether it was won."""
        information = surprise = 0.0
        for rating, deviation, won in games:
            weight = _weight(deviation)
            chance = 1 / (1 + exp(-weight * (self.value - rating) / _SCALE))
            information += weight**2 * chance * (1 - chance)
            surprise += weight * (won - chance)
        spread = (self.deviation / _SCALE) ** 2
        volatility = _volatility(self.volatility, spread + 1 / information, surprise / information)
        spread = 1 / (1 / (spread + volatility**2) + information)
        return Rating(self.value + _SCALE * spread * surprise, _SCALE * sqrt(spread), volatility)


def _weight(deviation: float) -> float:
    return 1 / sqrt(1 + 3 * (deviation / _SCALE / pi) ** 2)


def _volatility(before: float, variance: float, change: float) -> float:
    """The root of the paper's step 5. It lies close by, so plain iteration reaches it at once."""
    start = guess = log(before**2)
    while True:
        power = exp(guess)
        pull = power * (change**2 - variance - power) / (2 * (variance + power) ** 2)
        last, guess = guess, start + _TAU**2 * pull
        if abs(guess - last) < _PRECISION:
            return exp(guess / 2)
