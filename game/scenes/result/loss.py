"""The ways back after a loss. They take the place of the table's buttons, and hide no card."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.progress.outcome import Outcome
from game.scenes.base.choice import Choice
from game.scenes.base.context import WaysBack
from game.scenes.base.staging import Staging
from game.scenes.result.base import ResultScene
from game.table.layout import BUTTONS, Layout, Room
from game.text import _
from game.text.hints import NO_WIN_AT_ALL
from game.ui.theme import TITLE
from game.ui.widgets import Label, Panel, Widget

_MAY_COVER = ("offer", "caption", "goals", "time", "meter", "score", "deal")
_ROW, _HEADING, _MARGIN = 76, 96, 12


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
        self._ways_back = ways_back
        self._winnable = self.session.winnable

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
        layout, px = self._ways_back.table.layout, self.ui.px
        choices = self._choices()
        room = free_room(layout)
        split = Room(self.ui.size, self.session.mode).split
        self.caption_area = layout.areas["caption"]
        if room.height > room.width:
            height = min(room.height, px(_HEADING + _ROW * len(choices) + 2 * _MARGIN))
            room = room.move_to(height=height, bottom=room.bottom)
            room.unionall_ip([area for area in layout.areas.values() if area.colliderect(room)])
        inside = room.inflate(-2 * px(_MARGIN), -2 * px(_MARGIN))
        if room.height > room.width:
            shares = {"title": _HEADING, **{choice.name: _ROW for choice in choices}}
            places = split(inside, shares, down=True)
        elif room.colliderect(self.caption_area):
            rows = split(inside, {"title": 3, "caption": 4, "buttons": 5}, down=True)
            self.caption_area = rows["caption"]
            places = rows | split(rows["buttons"], self._shares(choices))
        else:
            bar = Rect(0, 0, inside.width, min(room.height - px(16), px(84)))
            places = split(bar.move_to(center=room.center), {"title": 2} | self._shares(choices))
        yield Panel(room, small=True)
        yield Label(places["title"], _(self.endings.lost), TITLE.sized(38))
        yield from (self.button(choice, places[choice.name]) for choice in choices)

    def _shares(self, choices: list[Choice]) -> dict[str, float]:
        return {choice.name: 1.7 if choice.name == self.default else 1 for choice in choices}

    def _choices(self) -> list[Choice]:
        """The one to click comes first."""
        choices, back = self.ways_on()[::-1], self._ways_back
        self.default = "next"
        if self.session.can_undo:
            choices.insert(0, Choice("undo", _("Undo"), "undo", self._then(back.undo)))
            if self.session.winnable is not False:
                rewind = self._then(back.take_back)
                choices.insert(1, Choice("take-back", _("Take me back"), "rewind", rewind))
                self.default = "take-back"
        if self.staging.retries_first:
            self.default = "again"
        return sorted(choices, key=lambda choice: choice.name != self.default)

    def _then(self, action: Callable[[], None]) -> Callable[[], None]:
        def return_to_table() -> None:
            self.routes.close()
            action()

        return return_to_table

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        keys = {"ctrl+z": "undo", "b": "take-back", "h": "take-back"}
        present = {
            key: self.buttons[name].action for key, name in keys.items() if name in self.buttons
        }
        return super().shortcuts() | present

    def back(self) -> None:
        if self.session.can_undo:
            self.routes.close()
        else:
            super().back()

    def update(self) -> None:
        if self._winnable != self.session.winnable:  # Blockade's verdict can take a while
            self._winnable = self.session.winnable
            self.refresh()
