"""What every result has: its game, and the ways on from it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.progress.outcome import Outcome
from game.scenes.base.choice import Choice
from game.scenes.base.reviewer import Reviewer
from game.scenes.base.screen import Overlay
from game.scenes.base.staging import Staging
from game.table.games import spec_for
from game.text import _
from game.ui.widgets import Button

_KEYS = {"n": "next", "ctrl+r": "again", "ctrl+c": "copy", "r": "review"}
_ROOM_FOR_A_ROW = 190  # units; in a narrower button the icon goes above the label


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

    def close(self) -> None:
        self.reviewer.close()

    def trace_fields(self) -> dict[str, object]:
        return self.session.summary()

    def back(self) -> None:
        self.staging.go_home()

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        present = {key: name for key, name in _KEYS.items() if name in self.buttons}
        return {key: partial(self.activate, name) for key, name in present.items()}

    def ways_on(self) -> list[Choice]:
        """The last of them leads to a new game."""
        replay = partial(self.routes.replay, self.session)
        looks_back = [Choice("replay", _("Replay"), "replay", replay)]
        if self.reviewer.offered:
            review = partial(self.routes.review, self.reviewer)
            looks_back.append(Choice("review", _("Review"), "chart", review))
        return self.staging.ways_on(self.outcome, looks_back)

    def button(self, choice: Choice, place: Rect) -> Button:
        name, label, icon, action = choice
        stacked = place.width < self.ui.px(_ROOM_FOR_A_ROW)
        label = label.upper() if stacked else label
        return Button(name, place, action, label, icon, name == self.default, stacked)
