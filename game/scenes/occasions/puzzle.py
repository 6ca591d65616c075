"""A puzzle among the shared scenes. It has a table of its own, and never comes to a result."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.progress.outcome import Outcome
from game.progress.puzzles.occasion import Attempt
from game.rules import Status
from game.scenes.base.choice import Choice
from game.scenes.base.context import Context
from game.scenes.base.screen import Screen
from game.scenes.base.staging import Staging
from game.session.session import Session
from game.table.table import Table, TablePart
from game.text import _


class PuzzleStaging(Staging):
    occasion: Attempt
    retries_first = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.next = partial(self.routes.next_puzzle, self.occasion.theme)

    def parts(self, table: Table) -> Iterable[TablePart]:
        return ()

    def reread(self) -> None:
        pass

    def menu(self) -> Iterator[Choice]:
        """To start again before the verdict would be an undo, and the next would be the same."""
        if self.session.status is not Status.PLAYING:
            yield Choice("restart", _("Retry"), "restart", self.again)
            yield Choice("new", _("Next puzzle"), "next", self.next)
        yield Choice("puzzles", _("Your puzzles"), "puzzle", self.routes.puzzles)
        yield Choice("title", _("Title screen"), "lantern", self.routes.title)

    def scored(self, outcome: Outcome) -> Screen:
        raise AssertionError("a puzzle's verdict is given at its table")
