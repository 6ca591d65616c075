"""Holds a finished run's story, and looks between frames for the line that it missed."""

from collections.abc import Iterator

from game.session.missed_line import missed_line
from game.session.session import Session
from game.session.story import Story, Turn
from game.text import _
from game.text import story as words
from game.ui.context import UiContext

_JOB = "missed line"


class Narrator:
    """`line` is None while the search is on, and empty if there is none to show."""

    def __init__(self, ui: UiContext, session: Session, story: Story) -> None:
        self.session, self.story, self._ui = session, story, ui
        self.line: tuple[Turn, ...] | None = None if story.missed else ()
        if story.missed:
            ui.jobs.start(_JOB, self._work())

    def _work(self) -> Iterator[None]:
        self.line = yield from missed_line(self.story.missed)
        self._ui.timeline.request_redraw()

    def close(self) -> None:
        self._ui.jobs.cancel(_JOB)

    @property
    def verdict(self) -> list[str]:
        """What is known so far of a missed price."""
        said = [words.overreach_text(self.story.end)] if self.story.overreached else []
        if self.story.missed and self.line is not None:
            said.append(words.line_text(self.line[0].before if self.line else None))
        return said

    @property
    def summary(self) -> str:
        """One line, for the result."""
        best, said = self.story.best, self.verdict[:1]
        if self.line:
            way = _("The story shows a way to the price.")
            said.append(way if self.story.overreached else _("The story shows how."))
        return " ".join(said) or words.best_text(best.total, best.before.round)
