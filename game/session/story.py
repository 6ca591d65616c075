"""A run of Haggle, looked back on."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.rules import Move, Status
from game.rules.haggle import Face, Haggle
from game.rules.run import RAISE, PointsScored, Score, Stage, terms
from game.session.session import Session
from game.session.shares import shares


class Turn(NamedTuple):
    """A removal or a swap."""

    before: Haggle
    move: Move
    score: Score | None  # a swap has none

    @property
    def faces(self) -> list[Face]:
        """Its cards, as they counted."""
        return [self.before.faces[card] for card in self.move.cards]

    @property
    def total(self) -> int:
        return self.score.total if self.score else 0


@dataclass(frozen=True)
class Story:
    rounds: tuple[Haggle, ...]  # as each ended
    shares: dict[str, int]  # the points of all removals by source, the most first
    best: Turn
    missed: tuple[Haggle, ...]  # the positions of a round whose price was missed, after its bargain

    @property
    def end(self) -> Haggle:
        return self.rounds[-1]

    @property
    def points(self) -> int:
        return sum(self.shares.values())

    def share_of(self, source: str) -> float:
        return self.shares.get(source, 0) / self.points

    @property
    def overreached(self) -> bool:
        """Whether a raised price was missed, with the one first asked scored."""
        end = self.end
        return bool(self.missed) and end.bargain == RAISE and end.points >= terms(end).asked


def story_of(session: Session) -> Story | None:
    """A run has none until it has scored."""
    steps = session.steps[: session.cursor + 1]
    runs = [step.state for step in steps if isinstance(step.state, Haggle)]
    removals = [
        Turn(before, step.move, event.score)
        for before, step in zip(runs, steps[1:], strict=False)
        for event in step.events
        if step.move and isinstance(event, PointsScored)
    ]
    parts = shares(turn.score for turn in removals if turn.score)
    if not parts:
        return None
    end = runs[-1]
    rounds = (*(run for run, after in pairwise(runs) if after.round != run.round), end)
    fell_short = end.status is not Status.PLAYING and end.points < end.price
    missed = (run for run in runs if run.round == end.round and run.stage is Stage.ROUND)
    best = max(removals, key=lambda turn: turn.total)
    return Story(rounds, parts, best, tuple(missed) if fell_short else ())
