"""Works out a finished game's review between frames, for its result and the review scene."""

from collections.abc import Callable, Iterator

from game.rules import Move
from game.rules.cause import Cause
from game.rules.jobs import Job
from game.session.session import Session
from game.solver.answers import Line
from game.solver.causes import cause_of, with_one_culprit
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
        self.causes: dict[int, Cause] = {}  # of its mistakes, by step
        self._jobs, self._ready = ui.jobs, ready
        if self.offered:
            self._jobs.start("review", self._work())

    def _work(self) -> Iterator[None]:
        session = self.session
        found = yield from review(self.states, self.moves, session.open_stock, session.proved)
        for mistake in () if found.code == "last_known_win" else found.mistakes:
            if cause := (yield from self.cause(mistake.step, mistake.move, found.line)):
                self.causes[mistake.step] = cause
                found = with_one_culprit(found, cause)
        self.found = found
        self._ready()

    def cause(self, step: int, move: Move, win: Line) -> Job[Cause | None]:
        """Of any move from one of the game's positions."""
        session, start = self.session, self.states[0] if self.session.proved else None
        return cause_of(self.states[step], move, session.open_stock, win=win, proved_from=start)

    def close(self) -> None:
        self._jobs.cancel("review")

    @property
    def summary(self) -> str:
        return summary_text(self.found) if self.found else ""

    @property
    def tally(self) -> str:
        """Of the choices that mattered, if there were any."""
        return tally_text(*self.found.tally) if self.found and self.found.choices else ""
