"""What one removal scores, step by step. The preview and the move both come from here."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.haggle.charm import Charm, Effect, Held
from game.rules.haggle.charms import CHARMS
from game.rules.haggle.house_rules import HouseRule
from game.rules.haggle.removal import Removal
from game.rules.haggle.table import Table

BASE_POINTS = 20
BASE, ONE_SUIT = "base", "one-suit"  # the sources that are neither charms nor house rules

Lineup = Sequence[tuple[Charm, int]]  # charms in firing order, each with what it has grown
_POINTS, _MULTIPLIER, _TIMES = Effect.POINTS, Effect.MULTIPLIER, Effect.TIMES


class ScoreStep(NamedTuple):
    """One source's part in a removal's score."""

    source: str  # `BASE`, `ONE_SUIT`, or the name of a charm or a house rule
    effect: Effect
    amount: int
    points: int  # after this step
    multiplier: int


class Score(NamedTuple):
    total: int
    steps: tuple[ScoreStep, ...]

    @property
    def points(self) -> int:
        return self.steps[-1].points

    @property
    def multiplier(self) -> int:
        return self.steps[-1].multiplier

    def sum_of(self, effect: Effect, source: str | None = None) -> int:
        steps = (step for step in self.steps if step.effect is effect)
        return sum(step.amount for step in steps if source in (None, step.source))


_OPENING = ScoreStep(BASE, _POINTS, BASE_POINTS, BASE_POINTS, 1)
_ONE_SUIT = ScoreStep(ONE_SUIT, _MULTIPLIER, 1, BASE_POINTS, 2)


def lineup(held: Sequence[Held]) -> Lineup:
    """Charms that add fire before those that multiply, so the order of buying never matters."""
    charms = [(CHARMS[each.name], each.grown) for each in held]
    return sorted(charms, key=lambda each: (each[0].reads_others, each[0].effect is _TIMES))


def score(removal: Removal, table: Table, charms: Lineup, rule: HouseRule | None) -> Score:
    if rule and rule.voids and rule.voids(removal, table):
        return Score(0, (_OPENING, ScoreStep(rule.name, Effect.VOID, 0, 0, 1)))
    steps = [_OPENING, _ONE_SUIT] if removal.is_one_suit else [_OPENING]
    points, multiplier, fired = BASE_POINTS, steps[-1].multiplier, 0
    for charm, grown in charms:
        firings = charm.trigger(
            removal, table._replace(fired=fired) if charm.reads_others else table
        )
        if charm.frees and charm.frees(removal):
            steps.append(ScoreStep(charm.name, Effect.FREE, 1, points, multiplier))
        if not firings and not grown:
            continue
        effect, amount = charm.effect, charm.amount * firings
        if charm.grows:
            if firings:
                steps.append(ScoreStep(charm.name, Effect.GROWS, amount, points, multiplier))
            amount += grown
        if effect is _POINTS:
            points += amount
        elif effect is _MULTIPLIER:
            multiplier += amount
        elif effect is _TIMES:
            amount = 1 + (charm.amount - 1) * firings  # ×2, then ×3, then ×4
            multiplier *= amount
        fired += 1
        steps.append(ScoreStep(charm.name, effect, amount, points, multiplier))
    return Score(points * multiplier, tuple(steps))


def grow(held: tuple[Held, ...], scored: Score) -> tuple[Held, ...]:
    gains = {step.source: step.amount for step in scored.steps if step.effect is Effect.GROWS}
    if not gains:
        return held
    return tuple(Held(name, grown + gains.get(name, 0)) for name, grown in held)
