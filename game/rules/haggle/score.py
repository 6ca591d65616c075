"""What one removal scores, step by step. The preview and the move both come from here."""

from collections.abc import Iterable, Sequence

from game.rules.haggle.charm import RemovalCharm
from game.rules.haggle.house_rules import RemovalRule
from game.rules.haggle.removal import Removal
from game.rules.haggle.sight import Sight
from game.rules.run import BASE, Effect, Score, ScoreStep

BASE_POINTS = 20
ONE_SUIT = "one-suit"  # a source that is neither a charm nor a house rule

Lineup = Sequence[tuple[RemovalCharm, int]]  # each charm with what it has grown
_POINTS, _MULTIPLIER, _TIMES = Effect.POINTS, Effect.MULTIPLIER, Effect.TIMES
_OPENING = ScoreStep(BASE, _POINTS, BASE_POINTS, BASE_POINTS, 1)
_ONE_SUIT = ScoreStep(ONE_SUIT, _MULTIPLIER, 1, BASE_POINTS, 2)


def firing_order(charms: Iterable[tuple[RemovalCharm, int]]) -> Lineup:
    """Charms that add fire before those that multiply, so the order of buying never matters."""
    return sorted(charms, key=lambda each: (each[0].reads_others, each[0].effect is _TIMES))


def score(removal: Removal, sight: Sight, charms: Lineup, rule: RemovalRule | None) -> Score:
    if rule and rule.voids and rule.voids(removal, sight):
        return Score(0, (_OPENING, ScoreStep(rule.name, Effect.VOID, 0, 0, 1)))
    steps = [_OPENING, _ONE_SUIT] if removal.is_one_suit else [_OPENING]
    points, multiplier, fired = BASE_POINTS, steps[-1].multiplier, 0
    for charm, grown in charms:
        firings = charm.trigger(
            removal, sight._replace(fired=fired) if charm.reads_others else sight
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
