"""What one move of a run scores, step by step."""

from typing import NamedTuple

from game.rules.run.wares import Effect

BASE = "base"  # the source of a score's first step


class ScoreStep(NamedTuple):
    """One source's part in a move's score."""

    source: str  # `BASE`, or the name of a charm, good, trader, merchant or house rule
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
