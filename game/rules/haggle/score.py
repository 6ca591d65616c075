"""What one removal scores, step by step. The preview and the move both come from here."""

from game.rules.haggle.lineup import Firing
from game.rules.haggle.removal import Removal
from game.rules.haggle.rule import RemovalRule
from game.rules.haggle.sight import Sight
from game.rules.run import Effect, Score, ScoreStep

ONE_SUIT = "one-suit"  # a source that everyone has
# No known build comes near it. It keeps any run's score within the 64 bits that are stored.
MOST_POINTS = 10**15

_POINTS, _MULTIPLIER, _TIMES = Effect.POINTS, Effect.MULTIPLIER, Effect.TIMES


def score(removal: Removal, sight: Sight, firing: Firing, rule: RemovalRule | None) -> Score:
    opening = firing.opening
    if rule and rule.voids and rule.voids(removal, sight):
        return Score(0, (opening, ScoreStep(rule.name, Effect.VOID, 0, 0, 1)))
    steps, points, multiplier = [opening], opening.points, opening.multiplier
    fired: set[str] = set()
    for charm, grown in firing.charms:
        if charm.gate and not charm.gate(removal, sight):
            continue
        seen = sight._replace(fired=len(fired - {charm.name})) if charm.reads_others else sight
        firings = charm.trigger(removal, seen)
        if charm.frees and charm.frees(removal):
            steps.append(ScoreStep(charm.name, Effect.FREE, 1, points, multiplier))
        if not (firings or grown) or not (amount := charm.amount * firings + grown):
            continue
        effect = charm.effect
        if charm.grows and firings:
            steps.append(ScoreStep(charm.name, Effect.GROWS, amount - grown, points, multiplier))
        if effect is _POINTS:
            points += amount
        elif effect is _MULTIPLIER:
            multiplier += amount
        elif effect is _TIMES:
            amount = 1 + (charm.amount - 1) * firings  # ×2, then ×3, then ×4
            multiplier *= amount
        if not charm.is_innate:
            fired.add(charm.name)
        steps.append(ScoreStep(charm.name, effect, amount, points, multiplier))
    return Score(min(points * multiplier, MOST_POINTS), tuple(steps))
