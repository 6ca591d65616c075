"""Three initials, changed by typing, pasting or stepping through the alphabet."""

import string
import unicodedata
from collections.abc import Callable, Container, Iterator
from functools import partial

from game.engine.actions import DIRECTIONS, TAB_STEPS, Action, action_for
from game.engine.desktop import clipboard
from game.engine.input import Input, Key, Press, Typed
from game.rules.notation import NotationError, tidy
from game.scenes.base.context import Context
from game.session.session import Session
from game.text import _
from game.text.refusals import refusal_text
from game.ui.button import Button
from game.ui.text import RIGHT, style_for_name
from game.ui.theme import GOLD, HEADING, NOTE, NUMBER
from game.ui.widgets import Block, Label, Widget

LENGTH = 3
_WHEEL = string.ascii_uppercase + string.digits + " "


def _letters(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text)
    return "".join(letter.upper()[0] for letter in plain if letter.isalnum())


class Initials:
    """Signs a result. Until the player begins, the scene's letter keys keep their meanings."""

    def __init__(
        self, context: Context, session: Session, signed: str, refresh: Callable[[], None]
    ) -> None:
        self._context = context
        self._session = session
        self._refresh = refresh
        self._text = self._prefilled = self._signed = signed
        self._caret = 0
        self._before_key: tuple[str, int] | None = None
        self.editing = False  # whether letters go here, so that the scene takes text

    def handle(self, event: Input, shortcuts: Container[Action | None]) -> bool:
        """Returns whether the event was meant for the initials."""
        before_key, self._before_key = self._before_key, None
        match event:
            case Typed(text) if self.editing or action_for(text.lower()) not in shortcuts:
                # The text that a key makes knows the layout and the accents, unlike its name.
                self._text, self._caret = before_key or (self._text, self._caret)
                self._type(text)
            case Key(action, letter) if letter.isalnum() and (
                self.editing or action not in shortcuts
            ):
                self._before_key = self._text, self._caret
                self._type(letter)
            case Key(Action.ERASE):
                self._erase()
            case Key(Action.PASTE):
                self._paste()
            case Key(letter=" ") if self.editing:  # between initials, it doesn't mean Next
                pass
            case Key(Action.BACK) if self.editing:
                self._finish()
            case Press():
                self._finish()
                return False
            case Key(action) if action in (Action.USE, *DIRECTIONS, *TAB_STEPS):
                self._finish()
                return False
            case _:
                return False
        return True

    def _begin(self) -> None:
        self.editing, self._caret = True, 0
        self._refresh()

    def _finish(self) -> None:
        if self.editing:
            self.editing, self._caret, self._text = False, 0, self._signed
            self._refresh()

    def _type(self, text: str) -> None:
        """The first letter replaces what was prefilled, and any past the third are ignored."""
        letters = _letters(text)
        if not style_for_name(letters, NUMBER):
            self._context.captions.reply(_("Initials can use Latin, Greek or Cyrillic letters."))
        elif letters:
            self.editing = True
            self._text = (self._text[: self._caret] + letters)[:LENGTH]
            self._caret = len(self._text)
        self._sign()

    def _paste(self) -> None:
        try:
            letters = _letters(tidy(clipboard.paste(), "pasted initials"))
            if not 0 < len(letters) <= LENGTH:
                raise NotationError("initials are one to three letters or digits", code="initials")
        except NotationError as error:
            self._context.captions.reply(refusal_text(error))
        else:
            self._caret = 0
            self._type(letters)

    def _erase(self) -> None:
        self.editing, self._text = True, self._text.rstrip()[:-1]
        self._caret = len(self._text)
        self._sign()

    def _turn(self, slot: int, step: int) -> None:
        slots = list(self._text.ljust(LENGTH))
        others = "".join(slots[:slot] + slots[slot + 1 :]).strip()
        wheel = _WHEEL if others else _WHEEL.strip()
        slots[slot] = wheel[(wheel.find(slots[slot]) + step) % len(wheel)]
        self._text = "".join(slots)
        self._sign()

    def _sign(self) -> None:
        """A name is never blank: with every letter erased, the one from before stands."""
        self._signed = self._text.strip() or self._prefilled
        self._context.shell.change(initials=self._signed)
        self._context.store.saves.sign(self._session, self._signed)
        self._refresh()

    def widgets(self, x: float, y: float) -> Iterator[Widget]:
        """They fill 470 by 156 units."""
        box = self._context.ui.box
        how = _("Type up to three") if self.editing else _("Click to change")
        yield Label(box(x, y + 36, 214, 48), _("Your initials"), HEADING.sized(32), RIGHT)
        yield Label(box(x, y + 84, 214, 32), how, NOTE.sized(22), RIGHT)
        field: list[Widget] = []
        for slot, letter in enumerate(self._text.ljust(LENGTH)):
            left, style = x + 238 + slot * 80, style_for_name(letter, NUMBER)
            field.append(
                Label(box(left, y + 46, 72, 60), letter if style else "·", style or NUMBER)
            )
            lit = self.editing and slot == min(self._caret, LENGTH - 1)
            field.append(
                Block(box(left + 18, y + 99, 36, 4 if lit else 2), GOLD, 1 if lit else 0.3)
            )
            for way, step, top, icon in (("up", 1, y, "plus"), ("down", -1, y + 114, "minus")):
                turn = partial(self._turn, slot, step)
                yield Button(f"initial-{slot + 1}-{way}", box(left, top, 72, 42), turn, icon=icon)
        yield Button("initials", box(x + 238, y + 46, 232, 64), self._begin, content=field)
