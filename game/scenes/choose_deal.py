"""Typing or pasting a deal's number or code."""

from collections.abc import Iterator
from functools import partial

from game.engine.actions import Action
from game.engine.desktop import clipboard
from game.engine.input import Input, Key, Typed
from game.rules import LAST_DEAL, Mode, NotationError, parse_code
from game.rules.notation import tidy
from game.scenes.base.context import Context
from game.scenes.base.haggle_banner import why_locked
from game.scenes.base.mode_tabs import mode_tabs
from game.scenes.base.screen import Overlay, Shortcuts
from game.text import _, pgettext
from game.text.refusals import refusal_text
from game.ui.button import Button
from game.ui.theme import GOLD, NOTE, NUMBER, ROSE
from game.ui.widgets import Block, Label, Panel, Widget


class ChooseDeal(Overlay):
    name = "choose-deal"
    default = "deal"
    takes_text = True
    tall_size = 1140, 1080

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode = mode
        self.text = ""
        self.problem = ""

    def build(self) -> Iterator[Widget]:
        box, ui = self.box, self.ui
        top, width = (104, 988) if self.is_tall else (200, 1220)
        yield from self.sheet(_("Pick a deal"), width + 112, 1080 - 2 * top)[0]
        tabs = box(720 - width / 2, top + 138, width, 192 if self.is_tall else 96)
        yield from mode_tabs(ui, tabs, self._mode, self._choose, self.is_tall)
        yield Panel(box(226, 456, 988, 92), small=True)
        field = Label(box(250, 462, 940, 80), self.text, NUMBER)
        yield field
        lines, style = field.fitted(ui)
        caret = box(720, 480, 3, 46)
        caret.x += ui.text.width(lines[-1], style) // 2 + ui.px(3)
        yield Block(caret, GOLD)
        prompt = _(
            "Type or paste a number from 1 to {last}, or a code such as carpet/doormat/408.",
            last=LAST_DEAL,
        )
        note = NOTE.sized(26).coloured(ROSE) if self.problem else NOTE.sized(26)
        yield Label(box(226, 554, 988, 76), self.problem or prompt, note)
        for index, digit in enumerate("1234567890"):
            yield Button(
                digit, box(226 + index * 90, 640, 82, 76), partial(self._add, digit), digit
            )
        yield Button("erase", box(1126, 640, 88, 76), self._erase, icon="back")
        yield Button("paste", box(366, 748, 348, 84), self._paste, _("Paste"), "copy")
        yield Button(
            "deal",
            box(726, 748, 348, 84),
            self._deal,
            pgettext("verb", "Deal"),
            "play",
            primary=True,
        )

    def shortcuts(self) -> Shortcuts:
        return {Action.ERASE: self._erase, Action.PASTE: self._paste}

    def respond(self, event: Input) -> None:
        if isinstance(event, Typed):
            self.focus.spot = None
            self._add(event.text)
        elif not (isinstance(event, Key) and event.letter):  # it arrives as text too
            super().respond(event)

    def _choose(self, mode: Mode) -> None:
        self._mode = mode
        self.refresh()

    def _add(self, text: str) -> None:
        self._set(self.text + text)

    def _erase(self) -> None:
        self._set(self.text[:-1])

    def _paste(self) -> None:
        if text := clipboard.paste().strip():
            self._set(text)
        else:
            self._complain(_("There is no text on the clipboard."))

    def _set(self, text: str) -> None:
        try:
            tidy(text, "a deal code")
        except NotationError as error:  # too long, or not text
            self._complain(refusal_text(error))
            return
        self.text = "".join(" " if letter.isspace() else letter for letter in text)
        self.problem = ""
        self.refresh()

    def _deal(self) -> None:
        try:
            mode, number = parse_code(self.text, self._mode)
        except NotationError as error:
            self._complain(refusal_text(error))
            return
        if locked := why_locked(self.store, mode):
            self._complain(locked)
        else:
            self.routes.deal(mode, number)

    def _complain(self, problem: str) -> None:
        self.problem = problem
        self.ui.audio.play("refuse")
        self.refresh()
