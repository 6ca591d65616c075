"""What every model player does."""

from abc import ABC, abstractmethod
from copy import copy
from random import Random

from game.rules import Mode, Status
from game.session.session import Session

# The median time for a move, which is assumed, and not measured on people.
BEGINNER_MS, DECENT_MS, VERY_GOOD_MS, EXPERT_MS = 3500, 2200, 1700, 800
_PACE_SPREAD = 0.4


class Player(ABC):
    @abstractmethod
    def take_turn(self, session: Session, rng: Random) -> None:
        """Makes a move or several, unless the time runs out first."""

    def play(self, start: Session, rng: Random) -> Session:
        """A copy of a game, played on to its end."""
        session = copy(start)
        session.steps = start.steps[: start.cursor + 1]
        while session.status is Status.PLAYING:
            self.take_turn(session, rng)
        return session

    def play_deal(self, mode: Mode, deal: int) -> Session:
        """A whole game, which the deal's number seeds."""
        return self.play(Session(mode, deal), Random(deal))


def think(session: Session, pace_ms: int, rng: Random) -> None:
    session.pass_time(round(pace_ms * rng.lognormvariate(0, _PACE_SPREAD)))


def is_won(session: Session) -> bool:
    return session.status is Status.WON
