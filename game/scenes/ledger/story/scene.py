"""The ledger, open at a run that has just ended."""

from collections.abc import Iterator
from functools import partial

from game.scenes.base.context import Context
from game.scenes.base.narrator import Narrator
from game.scenes.ledger.book import TAB, Ledger, tab
from game.scenes.ledger.story.best import best_page
from game.scenes.ledger.story.build import build_page
from game.scenes.ledger.story.line import LinePlate
from game.scenes.ledger.story.rounds import rounds_page
from game.scenes.ledger.story.shares import shares_page
from game.text import _
from game.ui.layout import At, Box
from game.ui.theme import TIGHT
from game.ui.widgets import Widget


class StoryScene(Ledger):
    name = "story"
    default = "later"  # only the missed line has it

    def __init__(self, context: Context, narrator: Narrator) -> None:
        super().__init__(context)
        self._narrator, self._line = narrator, narrator.line
        self._plate = LinePlate(context, narrator, self.refresh)
        self._open = "line" if narrator.line else "build"

    @property
    def still(self) -> bool:
        return self._open != "line" or self._line is not None

    def trace_fields(self) -> dict[str, object]:
        shown = self._line if self._open == "line" else None
        line = None if shown is None else [str(turn.move) for turn in shown]
        return self._narrator.session.summary() | {"line": line}

    def update(self) -> None:
        if self._line is not self._narrator.line:
            self._line = self._narrator.line
            self.refresh()

    def _turn_to(self, name: str) -> None:
        self._open = name
        self.refresh()

    def tabs(self, edge: Box) -> Iterator[Widget]:
        titles = {"build": _("The build"), "rounds": _("Rounds")}
        if self._narrator.story.missed:
            titles["line"] = _("Missed line")
        places = edge.column(*[TAB[1]] * len(titles), gap=TIGHT, at=At.TOP)
        for (name, title), place in zip(titles.items(), places, strict=True):
            yield tab(name, place, partial(self._turn_to, name), title, chosen=name == self._open)

    def spread(self, book: Box, sprite: str, left: Box, right: Box) -> Iterator[Widget]:
        if self._open == "line":
            return self._plate.widgets(book)
        return super().spread(book, sprite, left, right)

    def pages(self, left: Box, right: Box) -> Iterator[Widget]:
        narrator, story = self._narrator, self._narrator.story
        if self._open == "build":
            yield from build_page(self.ui, left, narrator.session, story.end)
            yield from shares_page(right, story)
        else:
            yield from rounds_page(left, story)
            yield from best_page(self.context, right, story)
