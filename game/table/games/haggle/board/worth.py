"""How much is made of a score, which goes by its share of the price."""

from typing import NamedTuple

from game.rules.haggle import Haggle
from game.rules.run import Effect, Score, ScoreStep


class Worth(NamedTuple):
    share: float  # of the price, at least
    step: float  # seconds from one step of the score to the next
    steps: float  # and for all of them, at most
    flight: float  # of the total, to the price
    counting: float  # of the points, once it is there
    size: int  # of the total's type
    veil: float  # over the board
    sound: str


TRIFLE = Worth(0.0, 0.08, 0.4, 0.4, 0.15, 64, 0.0, "")
FAIR = Worth(0.15, 0.2, 0.9, 0.55, 0.25, 104, 0.0, "thump")
LARGE_SUM = Worth(0.6, 0.27, 1.3, 0.7, 0.35, 150, 0.22, "heat")
ONE_BLOW = Worth(1.0, 0.32, 1.7, 1.25, 0.45, 220, 0.6, "fanfare")

_QUICKEST_STEP = 0.05
_PICTURED_STEP, _KNACK_STEP = 0.3, 0.55  # long enough to be read, and to be felt


def worth_of(score: Score, run: Haggle) -> Worth:
    share = score.total / run.price
    return max(each for each in (TRIFLE, FAIR, LARGE_SUM, ONE_BLOW) if share >= each.share)


def is_knack(step: ScoreStep, run: Haggle) -> bool:
    return step.source == run.trader


def is_pictured(step: ScoreStep, run: Haggle) -> bool:
    """Whether only the panel can say where it comes from. A charm lights up on its shelf."""
    others = (run.trader, run.merchant.name, *run.edition.goods)
    return step.source in others or step.effect is Effect.VOID


def has_panel(score: Score, run: Haggle) -> bool:
    return worth_of(score, run) > TRIFLE or any(is_pictured(step, run) for step in score.steps)


def beats(score: Score, run: Haggle) -> list[float]:
    """How long each step stays."""
    worth = worth_of(score, run)
    beat = max(min(worth.step, worth.steps / len(score.steps)), _QUICKEST_STEP)
    pictured = max(beat, min(_PICTURED_STEP, 2 * beat))
    return [
        _KNACK_STEP if is_knack(step, run) else pictured if is_pictured(step, run) else beat
        for step in score.steps
    ]
