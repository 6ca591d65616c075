"""Asks for an action's new key or button, and what to do if another action has that one."""

from collections.abc import Iterator

from game.engine.actions import Action
from game.engine.bindings import Keymap
from game.engine.input import Device, Input, Key
from game.scenes.base.context import Context
from game.scenes.base.controls import with_caps
from game.scenes.base.keys import control_for, names_on, spelt
from game.scenes.base.screen import Overlay
from game.scenes.settings.titles import action_title
from game.text import _, pgettext
from game.ui.button import Button, quiet
from game.ui.layout import FILL, Box
from game.ui.text import LEFT
from game.ui.theme import BODY, BUTTON_HEIGHT, HEADING, LARGE, NOTE, SMALL_BUTTON
from game.ui.widgets import Label, Widget

_ASKING, _CHOOSING = (880, 520), (880, 640)


class Rebind(Overlay):
    """Back always cancels, so a pad alone can. Its own key moves when Back itself is rebound."""

    name = "rebind"
    is_read_out = True
    tall_size = 940, 1080

    def __init__(self, context: Context, keymap: Keymap, action: Action) -> None:
        super().__init__(context)
        self._action, self._is_for_pad = action, keymap is self.ui.bindings.pad
        self._taken = ""  # the key that was pressed, if another action has it
        self.takes_any_key, self.default = True, "cancel"

    @property
    def _keymap(self) -> Keymap:
        return self.ui.bindings.pad if self._is_for_pad else self.ui.bindings.keys

    def _name(self, key: str) -> str:
        return spelt(self.ui, self._keymap, key)[0]

    def build(self) -> Iterator[Widget]:
        holder = self._keymap.action_for(self._taken)
        title = _("New button") if self._is_for_pad else _("New key")
        frame, body = self.sheet(title, *(_CHOOSING if holder else _ASKING))
        words, answers = body.column(FILL, BUTTON_HEIGHT)
        yield from frame
        yield from self._conflict(holder, words, answers) if holder else self._ask(words, answers)

    def _ask(self, words: Box, answers: Box) -> Iterator[Widget]:
        what, how, way_out = words.column(FILL, BODY.line, BODY.lines(2), gap=0)
        press = _("Press the button for it.") if self._is_for_pad else _("Press the key for it.")
        back = control_for(self.ui, Action.BACK)
        yield Label(what, action_title(self._action), HEADING.sized(LARGE))
        yield Label(how, press)
        yield Label(way_out, _("{key} leaves it as it is.", key=back), NOTE, at_top=True)
        yield Button("cancel", answers.pad(200, 0), self.back, _("Cancel"), skin=quiet)

    def _conflict(self, holder: Action, words: Box, answers: Box) -> Iterator[Widget]:
        ui, keymap = self.ui, self._keymap
        after = keymap.after(keymap.choosing(self._action, self._taken))
        said, lead, *rows, _spare = words.column(FILL, NOTE.line, *[SMALL_BUTTON] * 2, 24, gap=0)
        key, other = self._name(self._taken), action_title(holder)
        yield Label(said, _("{key} is in use for “{action}”.", key=key, action=other))
        yield Label(lead, _("They would become:"), NOTE, LEFT)
        for action, row in zip((self._action, holder), rows, strict=True):
            keys = names_on(ui, after, action)
            yield from with_caps(ui, row, action_title(action), keys)
        is_swap = set(after[holder]) & set(keymap[self._action])
        verb = pgettext("keys", "Swap") if is_swap else pgettext("keys", "Reassign")
        keep, swap = answers.row(FILL, FILL)
        yield Button("keep", keep, self.back, _("Keep as it is"), primary=True)
        yield Button("swap", swap, lambda: self._bind(self._taken), verb, skin=quiet)

    def respond(self, event: Input) -> None:
        is_the_device = (self.ui.device is Device.PAD) == self._is_for_pad
        is_wanted = self.takes_any_key and is_the_device
        if is_wanted and isinstance(event, Key) and event.name and event.action is not Action.BACK:
            self._offer(event.name)
        else:
            super().respond(event)

    def _offer(self, key: str) -> None:
        keymap = self._keymap
        holder = keymap.action_for(key)
        if holder is self._action:
            self.back()
        elif reason := self._refusal(key, holder):
            self.ui.audio.play("refuse")
            self.captions.reply(reason)
        elif holder:
            self._taken, self.takes_any_key, self.default = key, False, "keep"
            self.focus.spot = None
            self.captions.reply("")
            self.refresh()
        else:
            self._bind(key)

    def _refusal(self, key: str, holder: Action | None) -> str:
        if not (holder or self._keymap.allows(key)):
            return _("That key can’t be used. Try another.")
        name = self._name(key)
        if not self._keymap.allows(key):
            return _("{key} is kept for editing text. Try another.", key=name)
        if holder and self._keymap.strands(self._action, key):
            other = action_title(holder)
            return _("“{action}” can’t do without {key}. Try another.", action=other, key=name)
        return ""

    def _bind(self, key: str) -> None:
        self.shell.change(bindings=self._keymap.choosing(self._action, key))
        self.back()
        name, title = self._name(key), action_title(self._action)
        self.captions.reply(_("{key} is now for “{action}”.", key=name, action=title))
