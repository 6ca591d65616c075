"""What every result has: its game, and the ways on from it."""

from functools import partial

from game.engine.actions import Action
from game.progress.outcome import Outcome
from game.scenes.base.choice import Choice
from game.scenes.base.narrator import Narrator
from game.scenes.base.reviewer import Reviewer
from game.scenes.base.screen import Overlay, Shortcuts
from game.scenes.base.staging import Staging
from game.table.games.registry import spec_for
from game.text import _
from game.ui.button import Button, framed, quiet
from game.ui.layout import Box, share
from game.ui.theme import TIGHT, Style


class ResultScene(Overlay):
    """The scene after a game, won or lost."""

    name = "result"
    default = "next"

    def __init__(self, staging: Staging, outcome: Outcome) -> None:
        super().__init__(staging.context)
        self.staging, self.outcome = staging, outcome
        self.session = session = outcome.session
        self.endings = spec_for(session.mode).endings
        self.reviewer = Reviewer(self.ui, session, self.refresh)
        story = self.endings.story(session) if self.endings.story else None
        self.narrator = Narrator(self.ui, session, story) if story else None

    def close(self) -> None:
        self.reviewer.close()
        if self.narrator:
            self.narrator.close()

    def annotate(self) -> None:
        self.staging.warn_of_help(self.buttons)

    def trace_fields(self) -> dict[str, object]:
        return self.session.summary()

    def back(self) -> None:
        self.staging.go_home()

    def shortcuts(self) -> Shortcuts:
        return {
            Action.NEW: "next",
            Action.AGAIN: "again",
            Action.COPY: "copy",
            Action.REVIEW: "story" if self.narrator else "review",
        }

    def ways_on(self) -> list[Choice]:
        """The last of them leads to a new game."""
        replay = partial(self.routes.replay, self.session)
        looks_back = [Choice("replay", _("Replay"), "replay", replay)]
        if self.reviewer.offered:
            review = partial(self.routes.review, self.reviewer)
            looks_back.append(Choice("review", _("Review"), "chart", review))
        if self.narrator:
            story = partial(self.routes.story, self.narrator)
            looks_back.append(Choice("story", _("Story"), "book", story))
        return self.staging.ways_on(self.outcome, looks_back)

    def in_a_row(self, choices: list[Choice], row: Box, style: Style, extra: float) -> list[Box]:
        """Each has `extra` units beside its words. If room is short, all words give alike."""
        words = [self.ui.text.width(each.label, style) / row.unit for each in choices]
        squeeze = min(1, (row.units[0] - (extra + TIGHT) * len(words)) / sum(words))
        return row.row(*(share(extra + width * squeeze) for width in words), gap=TIGHT)

    def button(self, choice: Choice, place: Box) -> Button:
        """The default is lit, and the other ways are quiet."""
        name, label, icon, action = choice
        lit = name == self.default
        return Button(name, place, action, label, icon, lit, skin=framed if lit else quiet)
