"""The score of a whole run, for its stars and the top ten."""

from game.rules.run.events import PointsScored
from game.rules.run.run import Run
from game.rules.run.wares import Effect
from game.rules.scoring import Rule, Scored, Scoring

SPARE_PERCENT = 10  # of the price, for each turn left when it is met


def _points(scored: Scored) -> int:
    return scored.event.score.total if isinstance(scored.event, PointsScored) else 0


def _spare(scored: Scored) -> int:
    run, event = scored.before, scored.event
    if not (isinstance(run, Run) and isinstance(event, PointsScored)):
        return 0
    if run.points + event.score.total < run.price:
        return 0
    return (run.left - 1 + event.score.sum_of(Effect.FREE)) * run.price * SPARE_PERCENT // 100


RUN_SCORING = Scoring((Rule("rounds", _points), Rule("spare", _spare)))
