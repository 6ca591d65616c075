"""Works out a finished game's review between frames, for its result and the review scene."""

from collections.abc import Callable, Iterator

from game.session.session import Session
from game.solver.methods import has_review, review
from game.solver.reviews import Review
from game.text.reviews import summary_text, tally_text
from game.ui.context import UiContext


class Reviewer:
    """`found` is None until the work is done, and for good in a game that has no review."""

    def __init__(self, ui: UiContext, session: Session, ready: Callable[[], None]) -> None:
        self.session = session
        self.offered = has_review(session.state)
        self.states = [step.state for step in session.steps[: session.cursor + 1]]
        self.moves = session.moves
        self.found: Review | None = None
        self._jobs, self._ready = ui.jobs, ready
        if self.offered:
            self._jobs.start("review", self._work())

    def _work(self) -> Iterator[None]:
        session = self.session
        self.found = yield from review(self.states, self.moves, session.open_stock, session.proved)
        self._ready()

    def close(self) -> None:
        self._jobs.cancel("review")

    @property
    def summary(self) -> str:
        return summary_text(self.found) if self.found else ""

    @property
    def tally(self) -> str:
        """Of the choices that mattered, if there were any."""
        return tally_text(*self.found.tally) if self.found and self.found.choices else ""
