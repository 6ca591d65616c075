"""Why a game is played. Shared code asks a game's occasion, and never which one it is."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from game.progress.career import Career
from game.progress.goals import Goal
from game.rules import Mode, Move
from game.session.session import Session


class Occasion(ABC):
    """Each keeps one unfinished game, under its mode and its key."""

    kind: ClassVar[str]  # in the registries. It is stored, so it never changes
    icon: ClassVar[str] = ""  # for a list of games
    # Whether its games count in their mode's records, and wait under Earlier games once left.
    is_recorded: ClassVar[bool] = False
    # Whether an umpire ends its games, and never the cards. Its table has no score and no way back.
    is_judged: ClassVar[bool] = False

    @property
    @abstractmethod
    def mode(self) -> Mode: ...

    @property
    @abstractmethod
    def key(self) -> str:
        """Its kind, and after a slash which one of that kind it is."""

    @abstractmethod
    def start(self) -> Session | None:
        """A new try at its cards. None if any deal will do."""

    @abstractmethod
    def following(self, career: Callable[[], Career]) -> "Occasion | None":
        """What to play next, if anything."""

    @property
    def title(self) -> str:
        """Its name, if it goes by one rather than by its mode's."""
        return ""

    @property
    def date(self) -> datetime.date | None:
        """The day that its games belong to, whenever they are played."""
        return None

    def subtitle(self, deal: int) -> str:
        """What stands under the mode's name, where it has no title."""
        return f"#{deal}"

    def code(self, deal: int) -> str:
        """What to give someone, for them to play the same."""
        return self.mode.code(deal)

    def caption(self, session: Session) -> str | None:
        """Its lesson at this point of a game. None leaves the teaching to the mode."""
        return None

    @property
    def goals(self) -> tuple[Goal, ...]:
        """With none, a win's stars come from its score."""
        return ()

    @property
    def proof(self) -> tuple[Move, ...]:
        """A line that wins from the start and meets every untimed goal, if it has goals."""
        return ()

    @property
    def is_timed(self) -> bool:
        """Whether a goal depends on the player's pace."""
        return any(goal.is_timed for goal in self.goals)

    @property
    def remembers_help(self) -> bool:
        """Whether the coach's help on one try counts for the later ones too."""
        return bool(self.goals)

    @property
    def shows_aids(self) -> bool:
        """Whether the table offers its planning aids."""
        return True


@dataclass(frozen=True)
class FreePlay(Occasion):
    """One deal after another."""

    _mode: Mode

    kind = ""
    is_recorded = True

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def key(self) -> str:
        return ""

    def start(self) -> Session | None:
        return None

    def following(self, career: Callable[[], Career]) -> Occasion:
        return FreePlay(self.mode)
