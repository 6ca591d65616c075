"""What every result has: its game, and the ways on from it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.progress import journey
from game.progress.stalls import stall_of
from game.scenes.base.context import Context
from game.scenes.base.daily_ticket import copy_result
from game.scenes.base.reviewer import Reviewer
from game.scenes.base.screen import Overlay
from game.session.session import Session
from game.table.games import spec_for
from game.text import _
from game.ui.widgets import Button

_KEYS = {"n": "next", "ctrl+r": "again", "ctrl+c": "copy", "r": "review"}
_ROOM_FOR_A_ROW = 190  # units; in a narrower button the icon goes above the label


class Choice(NamedTuple):
    """A button, before it has a place."""

    name: str
    label: str
    icon: str
    action: Callable[[], object]


class Result(Overlay):
    """The scene after a game, won or lost."""

    name = "result"
    default = "next"

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.stall = stall_of(session)
        self.endings = spec_for(session.mode).endings
        self.next_stall = self.stall and journey.next_stall(
            self.store.progress.earned(), self.stall.id
        )
        self.reviewer = Reviewer(self.ui, session, self.refresh)

    def close(self) -> None:
        self.reviewer.close()

    def trace_fields(self) -> dict[str, object]:
        return self.session.summary()

    def back(self) -> None:
        (self.routes.journey if self.stall else self.routes.select)()

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        present = {key: name for key, name in _KEYS.items() if name in self.buttons}
        return {key: partial(self.activate, name) for key, name in present.items()}

    def ways_on(self) -> list[Choice]:
        """The last of them leads to a new game."""
        routes, session = self.routes, self.session
        again, onward = _("Same deal"), _("Next deal")
        choices = [Choice("select", _("Games"), "back", routes.select)]
        if self.stall:
            again, onward = _("Retry"), _("Next stall") if self.next_stall else _("Continue")
            choices.append(Choice("journey", _("Map"), "map", routes.journey))
        choices.append(Choice("replay", _("Replay"), "replay", partial(routes.replay, session)))
        if self.reviewer.offered:
            review = partial(routes.review, self.reviewer)
            choices.append(Choice("review", _("Review"), "chart", review))
        if session.daily:
            choices.append(
                Choice(
                    "copy", _("Copy result"), "copy", partial(copy_result, self.context, session)
                )
            )
        return [
            *choices,
            Choice("again", again, "restart", partial(routes.restart, session)),
            Choice("next", onward, "next", partial(routes.next_deal, session)),
        ]

    def button(self, choice: Choice, place: Rect) -> Button:
        name, label, icon, action = choice
        stacked = place.width < self.ui.px(_ROOM_FOR_A_ROW)
        label = label.upper() if stacked else label
        return Button(name, place, action, label, icon, name == self.default, stacked)
