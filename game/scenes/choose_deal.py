"""Typing or pasting a deal's number or code."""

import string
import unicodedata
from collections.abc import Iterator
from functools import partial

from game.engine.actions import Action
from game.engine.input import Device, Input, Key, Typed
from game.progress.puzzles import codes
from game.progress.puzzles.occasion import Attempt
from game.rules import LAST_DEAL, Mode, NotationError
from game.rules.notation import tidy
from game.scenes.base.context import Context
from game.scenes.base.levels import why_locked
from game.scenes.base.mode_tabs import mode_tabs
from game.scenes.base.screen import Overlay, Shortcuts
from game.text import _, pgettext
from game.text.deals import deal_in, read_deal
from game.text.refusals import refusal_text
from game.ui.button import Button, quiet
from game.ui.field import Field
from game.ui.layout import FILL, share
from game.ui.theme import BUTTON_HEIGHT, GAP, LARGE_BUTTON, NOTE, ROSE, SMALL_BUTTON, TIGHT
from game.ui.widgets import Label, Widget

_WIDE, _TALL = (1400, 660), (1100, 870)
_DIGITS, _FIELD, _WAYS_WIDTH = "1234567890", "code", 760
_PAD_ROWS = (
    _DIGITS,
    string.ascii_lowercase[:13],
    string.ascii_lowercase[13:],
)  # a puzzle has letters


class ChooseDeal(Overlay):
    name = "choose-deal"
    default = "deal"
    takes_text = True
    tall_size = 1140, 1080

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode, self._opened_at, self._problem = mode, mode, ""
        self.field = Field(self.ui, self._admit, self._edited)
        self.field.has_keys = True

    def build(self) -> Iterator[Widget]:
        rows = _PAD_ROWS if self.ui.device is Device.PAD else (_DIGITS,)
        width, height = _TALL if self.is_tall else _WIDE
        more = (len(rows) - 1) * (SMALL_BUTTON + GAP)
        frame, body = self.sheet(_("Pick a deal"), width, height + more)
        heights = LARGE_BUTTON, NOTE.lines(2), SMALL_BUTTON + more, BUTTON_HEIGHT
        tabs, _gap, entry, note, keypad, ways = body.column(FILL, TIGHT, *heights)
        yield from frame
        yield from mode_tabs(self.ui, tabs, self._mode, self._choose, self.is_tall, self._opened_at)
        yield self.field.button(_FIELD, entry, _("Deal number or code"), lambda: None)
        prompt = _(
            "Type or paste a number from 1 to {last}, or a code such as carpet/doormat/408.",
            last=LAST_DEAL,
        )
        yield Label(note, self._problem or prompt, NOTE.coloured(ROSE) if self._problem else NOTE)
        digits, *others = keypad.grid(1, len(rows))
        *keys, last = digits.grid(len(_DIGITS) + 1, 1)
        keys += [key for row in others for key in row.grid(len(rows[-1]), 1)]
        for sign, key in zip("".join(rows), keys, strict=True):
            name = sign if sign.isdigit() else f"letter/{sign}"
            yield Button(name, key, partial(self.field.insert, sign), sign, skin=quiet)
        erase = partial(self.field.act, Action.ERASE)
        yield Button("erase", last, erase, _("Erase"), "back", skin=quiet, icon_only=True)
        paste, deal = ways.sized(_WAYS_WIDTH).row(FILL, share(2))
        yield Button("paste", paste, self._paste, _("Paste"), "copy", skin=quiet)
        yield Button("deal", deal, self._deal, pgettext("verb", "Deal"), "play", primary=True)

    def shortcuts(self) -> Shortcuts:
        return {Action.DRAW: "erase", Action.MENU: "deal"} if self.ui.device is Device.PAD else {}

    def respond(self, event: Input) -> None:
        """Typing comes back to the field from wherever the focus is. Space uses a button."""
        if (isinstance(event, Typed) and event.text.strip()) or event == Key(Action.PASTE):
            self.focus.spot, self.field.has_keys = None, True
        moves_focus = self.ui.device is Device.PAD and isinstance(event, Key)
        if not moves_focus and self.field.handle(event):
            return
        if event == Key(Action.USE) and self.focused == _FIELD:
            self.activate("deal")
        elif event == Key(Action.ERASE):
            self.field.act(Action.ERASE)
        else:
            super().respond(event)
        self.field.has_keys = self.focused in (None, _FIELD)

    def _choose(self, mode: Mode) -> None:
        self._mode = mode
        self._edited()

    def _edited(self) -> None:
        self._problem = ""
        self.refresh()

    def _paste(self) -> None:
        self.field.act(Action.SELECT_ALL)
        self.field.act(Action.PASTE)

    def _admit(self, text: str, staying: int) -> str:
        if not text:
            return self._complain(_("There is no text on the clipboard."))
        try:
            deal = unicodedata.normalize("NFC", codes.code_in(text) or deal_in(text))
            tidy(deal + " " * staying, "a deal code")
        except NotationError as error:  # too long, or not text
            return self._complain(refusal_text(error))
        return "".join(sign for sign in deal if unicodedata.category(sign) != "Cf")

    def _deal(self) -> None:
        try:
            if puzzle := codes.puzzle_in(self.field.text):
                self.routes.play(Attempt.at(puzzle))
                return
            mode, number = read_deal(self.field.text, self._mode)
        except NotationError as error:
            self._complain(refusal_text(error))
            return
        if locked := why_locked(self.store, mode):
            self._complain(locked)
        else:
            self.routes.deal(mode, number)

    def _complain(self, problem: str) -> str:
        self._problem = problem
        self.ui.audio.play("refuse")
        self.refresh()
        return ""
