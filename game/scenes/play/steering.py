"""Short ways about a table for the focus: to playable cards, to buttons, and to what is lit."""

import math
from collections.abc import Callable, Sequence

from game.engine.actions import DIRECTIONS, Action
from game.engine.input import Device, Input, Key
from game.rules import DRAW, Move
from game.scenes.base.screen import Shortcuts
from game.scenes.base.table_screen import TableScreen
from game.table.gestures import Gestures
from game.table.layout import STOCK
from game.text import _
from game.ui.widgets import Role

_READING = 0.6  # seconds, in which a press that follows the focus's own jump was meant for before
_STEERS = *DIRECTIONS, Action.PAGE_BACK, Action.PAGE_ON


class Steering:
    def __init__(
        self, scene: TableScreen, gestures: Gestures, hinted: Callable[[], Move | None]
    ) -> None:
        self._scene, self._table = scene, scene.table
        self._gestures, self._hinted = gestures, hinted
        self._lit: str | None = None
        self._was_covered = False
        self._jumped_at = -math.inf

    def shortcuts(self) -> Shortcuts:
        if self._scene.ui.device is Device.TOUCH:  # a swipe turns pages, and a table has none
            return {}
        return {
            Action.NEXT_PLAYABLE: self._to_next_card,
            Action.PAGE_BACK: lambda: self._step(self._buttons()[::-1]),
            Action.PAGE_ON: lambda: self._step(self._buttons()),
        }

    def follow_lit(self) -> None:
        """A new step of a run, or a new offer, takes the focus. A hint's offer leaves it be."""
        scene, table = self._scene, self._table
        lit = self._lit if scene.default == "guide" else scene.default
        if (targets := scene.focus_targets()) and (not scene.focus.spot or table.parts_landed):
            if scene.focus.spot and (lit, table.is_covered) == (self._lit, self._was_covered):
                return
            if self._lit is not None:
                self._jumped_at = scene.ui.timeline.now
            self._lit, self._was_covered = lit or "", table.is_covered
            scene.focus_on(lit if lit and lit in targets else self._harmless())

    def is_stray(self, event: Input) -> bool:
        """Whether it would use what the focus has only just jumped to, unasked."""
        if isinstance(event, Key) and event.action in _STEERS:
            self._jumped_at = -math.inf
        return event == Key(Action.USE) and self._scene.ui.timeline.now < self._jumped_at + _READING

    def _harmless(self) -> str:
        """The card nearest the middle that a stray press wouldn't play."""
        table, legal = self._table, self._table.state.legal_moves()
        safe = [card for card in table.places if Move(card) not in legal]
        cards = list(filter(self._gestures.takes, safe)) or safe
        boxes = {str(card): table.places[card] for card in cards} or self._scene.focus_targets()
        return min(boxes, key=lambda name: math.dist(boxes[name].center, table.layout.mat.center))

    def _to_next_card(self) -> None:
        """A hinted card comes first. With none to play, the stock is next."""
        scene, targets, hint = self._scene, self._scene.focus_targets(), self._hinted()
        cards = self._gestures.choices()
        hinted = cards.intersection(hint.cards if hint else ())
        if hinted and scene.focused not in set(map(str, hinted)):
            cards = hinted
        if names := [name for name in targets if name in set(map(str, cards))]:
            self._jumped_at = -math.inf
            if scene.ui.voice.is_heard:
                self._step(self._as_told(names))
            else:
                self._step(names, among=list(targets))
        elif STOCK in targets and DRAW in self._table.state.legal_moves():
            scene.focus_on(STOCK)
        else:
            scene.captions.reply(_("No card can be played just now."))

    def _as_told(self, names: list[str]) -> list[str]:
        """In the order in which a listener hears them, which in Haggle is the best first."""
        sight = self._table.sight
        plays = (move for move in sight.plays if set(sight.picked) <= set(move.cards))
        told = (str(card) for move in plays for card in move.cards)
        return list(dict.fromkeys(name for name in (*told, *names) if name in names))

    def _buttons(self) -> list[str]:
        """The game's own tools come first. They are built last, to lie over the cards."""
        buttons = self._scene.buttons.values()
        own = {widget.name for widget in self._scene.over_cards()}
        usable = (it for it in buttons if it.role is not Role.READOUT and not it.disabled_reason)
        names = (button.name for button in usable if button.name != "deal")
        return sorted(names, key=lambda name: name not in own)

    def _step(self, names: Sequence[str], among: Sequence[str] = ()) -> None:
        """To the first of them that comes after the focus, going round."""
        order, here = list(among or names), self._scene.focused
        later = order[order.index(here) + 1 :] if here and here in order else []
        if names:
            self._scene.focus_on(next((name for name in later if name in names), names[0]))
