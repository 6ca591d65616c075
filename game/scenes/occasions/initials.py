"""Three initials, changed by typing, pasting or stepping through the alphabet."""

import string
from collections.abc import Iterator
from functools import partial

from game.engine.actions import DIRECTIONS, Action
from game.engine.input import Device, Input, Key, Press
from game.rules.notation import NotationError, parse_initials
from game.scenes.base.screen import Screen
from game.session.session import Session
from game.storage.settings import Settings
from game.text import _
from game.text.refusals import refusal_text
from game.ui.button import Button, frameless
from game.ui.field import EDITS, Field
from game.ui.layout import FILL, Box
from game.ui.text import RIGHT, style_for_name
from game.ui.theme import HEADING, LARGE, MARGIN, NOTE, NUMBER, PAD
from game.ui.widgets import Label, Widget

LENGTH = 3
_WHEEL = string.ascii_uppercase + string.digits + " "
_LEAVING = Action.BACK, Action.USE, Action.UP, Action.DOWN, Action.NEXT, Action.PREVIOUS


class Initials:
    """Signs a result as it is typed. Until the player has signed once, it starts with the keys."""

    _unasked: bool  # it has the keys, though the player has neither typed nor clicked

    def __init__(self, scene: Screen, session: Session, signed: str) -> None:
        self._scene, self._session = scene, session
        self._prefilled = self._signed = signed
        self._field = Field(scene.ui, self._admit, self._sign, LENGTH)
        self._is_new = not scene.settings.signed and scene.settings.initials == Settings().initials
        self._field.fill("" if self._is_new else signed)
        self._unasked = self._is_new and scene.ui.device is not Device.PAD
        self._field.has_keys = scene.takes_text = self._unasked
        self._slot = 0  # the one that a pad turns

    def wants(self, key: Key) -> bool:
        """Whether it types or edits. Space is the scene's until the player has begun."""
        is_text = key.letter.strip() if self._unasked else key.letter
        return self._field.has_keys and bool(is_text or key.action in EDITS)

    def handle(self, event: Input) -> bool:
        """Returns whether the input was meant for the initials alone."""
        scene, field = self._scene, self._field
        if scene.ui.device is Device.PAD and isinstance(event, Key):
            return self._steer(event.action)
        if event == Key(Action.PASTE):
            self._give_keys(True)
        if self._unasked and isinstance(event, Key) and event.action in (Action.USE, Action.BACK):
            return False
        if field.handle(event):
            return True
        if isinstance(event, Press) and not (scene.button_at(event.at) or "").startswith("initial"):
            self._give_keys(False)
        elif isinstance(event, Key) and event.action in _LEAVING and field.has_keys:
            self._give_keys(False)
            is_enter_on_it = event.action is Action.USE and scene.focused == "initials"
            return event.action is Action.BACK or is_enter_on_it
        return False

    def _steer(self, action: Action | None) -> bool:
        """As in an arcade: left and right pick a letter, and up and down turn it."""
        if self._unasked:
            self._give_keys(False)
        if not self._field.has_keys:
            return False
        if action in DIRECTIONS:
            across, down = DIRECTIONS[action]
            self._slot = max(0, min(self._slot + across, len(self._field.text), LENGTH - 1))
            if down:
                self._turn(self._slot, -down)
            self._field.select_one(self._slot)
            self._scene.ui.audio.play("hover")
        elif action in (Action.USE, Action.BACK, Action.MENU):
            self._give_keys(False)
        return True

    def _give_keys(self, has_keys: bool) -> None:
        self._unasked = False
        if has_keys != self._field.has_keys:
            self._field.fill("" if self._is_new else self._signed)
            self._field.has_keys = self._scene.takes_text = has_keys
            if self._scene.ui.device is Device.PAD:
                self._slot = 0
                self._field.select_one(0)
            self._scene.refresh()

    def _admit(self, text: str, staying: int) -> str:
        try:
            letters = parse_initials(text, LENGTH - staying)
        except NotationError as error:
            self._scene.captions.reply(refusal_text(error))
            return ""
        if style_for_name(letters, NUMBER):
            return letters
        self._scene.captions.reply(_("Initials can use Latin, Greek or Cyrillic letters."))
        return ""

    def _turn(self, slot: int, step: int) -> None:
        slots = list(self._field.text.ljust(LENGTH))
        others = "".join(slots[:slot] + slots[slot + 1 :]).strip()
        wheel = _WHEEL if others else _WHEEL.strip()
        slots[slot] = wheel[(wheel.find(slots[slot]) + step) % len(wheel)]
        self._field.fill("".join(slots).rstrip())
        self._sign()

    def _sign(self) -> None:
        """A name is never blank: with every letter erased, the one from before stands."""
        scene, name = self._scene, self._field.text.strip()
        self._signed, self._is_new = name or self._prefilled, self._is_new and not name
        self._unasked = False
        scene.shell.change(initials=self._signed, signed=not self._is_new)
        scene.store.saves.sign(self._session, self._signed)
        scene.refresh()

    def widgets(self, box: Box) -> Iterator[Widget]:
        words, entry = box.row(FILL, FILL, gap=PAD)
        title, note = words.column(HEADING.line, NOTE.line, gap=0)
        above, field, below = entry.column(MARGIN, FILL, MARGIN, gap=0)
        how = _("Type up to three") if self._field.has_keys else _("Click to change")
        label = _("Your initials")
        yield Label(title, label, HEADING.sized(LARGE), RIGHT)
        yield Label(note, how, NOTE, RIGHT)
        yield self._field.button("initials", field, label, partial(self._give_keys, True))
        for way, step, row, icon in (("up", 1, above, "plus"), ("down", -1, below, "minus")):
            label = _("Next letter") if step > 0 else _("Previous letter")
            for slot, place in enumerate(row.grid(LENGTH, 1)):
                name, turn = f"initial-{slot + 1}-{way}", partial(self._turn, slot, step)
                yield Button(name, place, turn, label, icon, skin=frameless, icon_only=True)
