"""Three initials, changed by typing, pasting or stepping through the alphabet."""

import string
import unicodedata
from collections.abc import Iterator
from functools import partial

from game.engine.actions import Action
from game.engine.input import Input, Key, Press
from game.rules.notation import NotationError, plain_forms, tidy
from game.scenes.base.screen import Screen
from game.session.session import Session
from game.storage.settings import Settings
from game.text import _
from game.text.refusals import REFUSALS, refusal_text
from game.ui.button import Button, frameless
from game.ui.field import Field
from game.ui.layout import FILL, Box, share
from game.ui.text import RIGHT, style_for_name
from game.ui.theme import HEADING, LARGE, NOTE, NUMBER, PAD
from game.ui.widgets import Label, Widget

LENGTH = 3
_WHEEL = string.ascii_uppercase + string.digits + " "


class Initials:
    """Signs a result as it is typed. Until the player has signed once, it starts with the keys."""

    def __init__(self, scene: Screen, session: Session, signed: str) -> None:
        self._scene, self._session = scene, session
        self._prefilled = self._signed = signed
        self._field = Field(scene.ui, self._admit, self._sign, LENGTH)
        self._is_new = not scene.settings.signed and scene.settings.initials == Settings().initials
        self._field.fill("" if self._is_new else signed)
        self._field.has_keys = scene.takes_text = self._is_new

    def wants(self, key: Key) -> bool:
        """Whether it is text. Space and Esc are the scene's until the player has begun."""
        is_scenes = self._is_new and key.action in (Action.USE, Action.BACK)
        return self._field.has_keys and not is_scenes

    def handle(self, event: Input) -> bool:
        """Returns whether the input was meant for the initials alone."""
        if event == Key(Action.PASTE) and not self._field.has_keys:
            self._begin()
        if isinstance(event, Key) and not self.wants(event):
            return False
        if self._field.handle(event):
            return True
        match event:
            case Press(at) if not (self._scene.button_at(at) or "").startswith("initial"):
                self._finish()
            case Key(
                Action.BACK | Action.USE | Action.UP | Action.DOWN | Action.NEXT | Action.PREVIOUS
            ):
                self._finish()
                return event.action is Action.BACK or (
                    event.action is Action.USE and self._scene.focused == "initials"
                )
        return False

    def _begin(self) -> None:
        if not self._field.has_keys:
            self._field.fill(self._field.text)
            self._field.has_keys = self._scene.takes_text = True
            self._scene.refresh()

    def _finish(self) -> None:
        if self._field.has_keys:
            self._field.fill("" if self._is_new else self._signed)
            self._field.has_keys = self._scene.takes_text = False
            self._scene.refresh()

    def _admit(self, text: str, staying: int) -> str:
        try:
            tidy(text, "initials")
        except NotationError as error:
            return self._refuse(refusal_text(error))
        signs = (s for s in plain_forms(text) if s not in ".-" and not s.isspace())
        shown = (s for s in signs if unicodedata.category(s) != "Cf")
        letters = "".join(s.upper() if len(s.upper()) == 1 else s for s in shown)
        if text and not letters:  # the dots and spaces of "J. R. T."
            return ""
        if not style_for_name(letters, NUMBER):
            return self._refuse(_("Initials can use Latin, Greek or Cyrillic letters."))
        is_name = all(letter.isalpha() or letter.isdecimal() for letter in letters)
        if not (is_name and 0 < len(letters) <= LENGTH - staying):
            return self._refuse(_(REFUSALS["initials"]))
        return letters

    def _refuse(self, reason: str) -> str:
        self._scene.captions.reply(reason)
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
        scene.shell.change(initials=self._signed, signed=not self._is_new)
        scene.store.saves.sign(self._session, self._signed)
        scene.refresh()

    def widgets(self, box: Box) -> Iterator[Widget]:
        words, entry = box.row(FILL, FILL, gap=PAD)
        title, note = words.column(HEADING.line, NOTE.line, gap=0)
        above, field, below = entry.column(FILL, share(2), FILL, gap=0)
        how = _("Type up to three") if self._field.has_keys else _("Click to change")
        yield Label(title, _("Your initials"), HEADING.sized(LARGE), RIGHT)
        yield Label(note, how, NOTE, RIGHT)
        yield self._field.button("initials", field, _("Your initials"), self._begin)
        ways = (
            ("up", 1, above, "plus", _("Next letter")),
            ("down", -1, below, "minus", _("Previous letter")),
        )
        for way, step, row, icon, label in ways:
            for slot, place in enumerate(row.grid(LENGTH, 1)):
                name, turn = f"initial-{slot + 1}-{way}", partial(self._turn, slot, step)
                yield Button(name, place, turn, label, icon, skin=frameless, icon_only=True)
