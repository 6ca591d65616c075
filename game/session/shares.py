"""How much of a score each of its sources is to thank for."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby
from math import log

from game.rules.run import Effect, Score, ScoreStep


def shares(scores: Iterable[Score]) -> dict[str, int]:
    """Points by source, the most first. They add up to the scores exactly."""
    whole = Counter[str]()
    for score in scores:
        whole.update(_split(score))
    return dict((+whole).most_common())


def _split(score: Score) -> Counter[str]:
    """The base keeps its points. The rest goes by the logarithm of what each raised it by."""
    base = score.steps[0]
    weights = [(source, Fraction(weight)) for source, weight in _weights(score)]
    left = max(score.total - base.points, 0) if weights else 0
    parts, unpaid = Counter({base.source: score.total - left}), sum(w for _, w in weights)
    for source, weight in weights:
        part = round(left * weight / unpaid)
        parts[source] += part
        left, unpaid = left - part, unpaid - weight
    return parts


def _weights(score: Score) -> Iterator[tuple[str, float]]:
    base, *steps = score.steps
    adders = [step for step in steps if step.effect is Effect.POINTS]
    yield from _together(adders, base.points, score.points)
    before = base.multiplier
    raisers = (step for step in steps if step.effect in (Effect.MULTIPLIER, Effect.TIMES))
    for effect, grouped in groupby(raisers, lambda step: step.effect):
        stretch = list(grouped)
        if effect is Effect.TIMES:
            yield from ((step.source, log(step.amount)) for step in stretch if step.amount > 1)
        else:
            yield from _together(stretch, before, stretch[-1].multiplier)
        before = stretch[-1].multiplier


def _together(adders: list[ScoreStep], before: int, after: int) -> Iterator[tuple[str, float]]:
    """Those that add to one figure count as one, and share by what they add, in any order."""
    if after > before > 0:
        gains = [step for step in adders if step.amount > 0]
        worth = (log(after) - log(before)) / sum(step.amount for step in gains)
        yield from ((step.source, worth * step.amount) for step in gains if worth)
