"""The occasion of trying a puzzle."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from game.progress.career import Career
from game.progress.occasion import Occasion
from game.progress.puzzles.catalogue import OWN, Puzzle, find_puzzle
from game.rules import Mode
from game.session.session import Session
from game.text import _

PUZZLE = "puzzle"


@dataclass(frozen=True)
class Attempt(Occasion):
    """It names its puzzle, so that a stored try can be listed without reading them all."""

    _mode: Mode
    id: str
    theme: str = ""  # that is being practised. Knowing it is a help, so the try is unrated

    kind = PUZZLE
    is_judged = True

    @classmethod
    def at(cls, puzzle: Puzzle, theme: str = "") -> "Attempt":
        return cls(puzzle.mode, puzzle.id, theme)

    @classmethod
    def named(cls, mode: Mode, name: str) -> "Attempt":
        puzzle, _slash, theme = name.partition("/")
        return cls(mode, puzzle, theme)

    @cached_property
    def puzzle(self) -> Puzzle:
        return find_puzzle(self._mode, self.id)

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def key(self) -> str:
        return "/".join(filter(None, (PUZZLE, self.id, self.theme)))

    @property
    def is_own(self) -> bool:
        return self.id.startswith(f"{OWN}-")

    @property
    def title(self) -> str:
        return _("From your own game") if self.is_own else f"{_('Puzzle')} #{self.id}"

    def code(self, deal: int) -> str:
        return super().code(deal) if self.is_own else f"{PUZZLE}/{self.id}"

    @property
    def remembers_help(self) -> bool:
        return True

    def start(self) -> Session:
        it = self.puzzle
        return Session(it.mode, it.deal, self.key, opening=it.opening, open_stock=it.open_stock)

    def following(self, career: Callable[[], Career]) -> None:
        """That takes the player's rating, so the stored tries choose it."""
