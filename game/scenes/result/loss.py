"""The ways back after a loss. They take the place of the table's buttons, and hide no card."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.actions import Action
from game.progress.outcome import Outcome
from game.scenes.base.choice import Choice
from game.scenes.base.context import WaysBack
from game.scenes.base.screen import Shortcuts
from game.scenes.base.staging import Staging
from game.scenes.result.base import ResultScene
from game.table.layout import BUTTONS, Layout
from game.text import _
from game.text.hints import NO_WIN_AT_ALL
from game.ui.button import Button, quiet
from game.ui.layout import FILL, At, Box, share
from game.ui.theme import (
    BUTTON,
    BUTTON_HEIGHT,
    GAP,
    GOLD,
    HEADING,
    MARGIN,
    NOTE,
    SMALL_BUTTON,
    TIGHT,
)
from game.ui.widgets import Label, Panel, Widget

_MAY_COVER = ("offer", "caption", "goals", "time", "meter", "score", "deal", "headroom")
_CAUSE, _ROW = 196, 52  # in a column, the heights of the caption and of the way to its cause
_PITCH = 64  # from one quiet way to the next: room for a finger
_WHY = 110


def free_room(layout: Layout) -> Rect:
    """The buttons' place, grown over as many readouts as it can without reaching a card."""
    areas = layout.areas
    cards = [*layout.cells, *layout.foundations, layout.stock, layout.waste or layout.stock]
    first, *others = (areas[name] for name in BUTTONS if name in areas)
    room = first.unionall(others)
    for name in _MAY_COVER:
        if name in areas and room.union(areas[name]).collidelist(cards) < 0:
            room.union_ip(areas[name])
    return room


class Loss(ResultScene):
    """After a game that scored no place."""

    veil = 0.1

    def __init__(self, staging: Staging, outcome: Outcome, ways_back: WaysBack) -> None:
        super().__init__(staging, outcome)
        self._ways_back, self._winnable = ways_back, self.session.winnable

    @property
    def standing_caption(self) -> str:
        if self.session.winnable is False:
            return _(NO_WIN_AT_ALL)
        if not self.session.can_undo:
            return _(self.endings.why_lost)
        if self.reviewer.summary:
            return self.reviewer.summary
        if advice := self.staging.loss_advice():
            return advice
        if self.session.winnable:
            return _("This deal has another way through. Go back and see it?")
        return _("The solver can look for an earlier turn with another way.")

    def build(self) -> Iterator[Widget]:
        layout, (first, *others) = self._ways_back.table.layout, self._choices()
        room, self.caption_area = Box(free_room(layout), self.ui.unit), layout.areas["caption"]
        if is_column := room.is_tall:
            longest = max(self.ui.text.width(each.label, NOTE) for each in others)
            columns = 2 if room.pad(GAP).width > 2 * longest else 1
            first = first if columns > 1 else first._replace(icon="")  # its words need the room
            rows = math.ceil(len(others) / columns)
            heights = HEADING.line, _CAUSE, BUTTON_HEIGHT, rows * _PITCH
            room = room.sized(height=sum(heights) + 2 * MARGIN, at=At.BOTTOM).clip(room)
            room.unionall_ip([area for area in layout.areas.values() if area.colliderect(room)])
            title, self.caption_area, lit, rest = room.pad(GAP).column(*heights)
            places = rest.grid(columns, rows, TIGHT)
        else:
            if room.colliderect(self.caption_area):
                top, bar = room.pad(GAP).column(FILL, BUTTON_HEIGHT)
                top = top.sized(height=BUTTON_HEIGHT).clip(top)
                title, self.caption_area = top.row(FILL, share(3))
                lit, rest = bar.row(FILL, share(3))
            else:
                bar = room.pad(GAP, TIGHT).sized(height=BUTTON_HEIGHT).clip(room.pad(TIGHT))
                title, lit, rest = bar.row(share(2.5), share(2), share(len(others)), gap=TIGHT)
            places = self.in_a_row(others, rest.sized(height=SMALL_BUTTON).clip(rest), NOTE, GAP)
        yield Panel(room, small=True)
        if why := self._why():  # it comes late, so it moves no other button
            if is_column:
                self.caption_area, place = Box(self.caption_area, room.unit).column(FILL, _ROW)
            else:
                title, place = title.row(FILL, _WHY, gap=TIGHT)
            place = place.sized(height=_ROW)
            words = Label(place.pad(TIGHT, 0), _("Why?"), BUTTON.coloured(GOLD))
            yield Button("why", place, why, skin=quiet, content=[words])
        lost = _(self.endings.lost)
        yield Label(title, lost, self.ui.text.narrowed(lost, HEADING, title.width))
        yield self.button(first, lit)
        for (name, label, _icon, action), place in zip(others, places, strict=False):
            yield Button(name, place, action, skin=quiet, content=[Label(place, label, NOTE)])

    def _why(self) -> Callable[[], None] | None:
        """Shows the cause of the move that cost most, unless the loss was bad luck."""
        review, moves = self.reviewer.found, self.reviewer.moves
        for mistake in review.mistakes[:1] if review and not review.by_luck else ():
            if cause := self.reviewer.causes.get(mistake.step):
                return partial(self.routes.why, self.session, moves[: mistake.step + 1], cause)
        return None

    def _choices(self) -> list[Choice]:
        """The one to click comes first."""
        choices, back = self.ways_on()[::-1], self._ways_back
        self.default = "next"
        if self.session.can_undo:
            choices.insert(0, Choice("undo", _("Undo"), "undo", partial(self._go_back, back.undo)))
            if self.session.winnable is not False:
                rewind = partial(self._go_back, back.take_back)
                choices.insert(1, Choice("take-back", _("Take me back"), "rewind", rewind))
                self.default = "take-back"
        if self.staging.retries_first:
            self.default = "again"
        return sorted(choices, key=lambda choice: choice.name != self.default)

    def _go_back(self, action: Callable[[], None]) -> None:
        self.routes.close()
        action()

    def shortcuts(self) -> Shortcuts:
        back = {Action.UNDO: "undo", Action.TAKE_BACK: "take-back", Action.HINT: "take-back"}
        return {**super().shortcuts(), **back}

    def back(self) -> None:
        if self.session.can_undo:
            self.routes.close()
        else:
            super().back()

    def update(self) -> None:
        if self._winnable != self.session.winnable:  # Blockade's verdict can take a while
            self._winnable = self.session.winnable
            self.refresh()
