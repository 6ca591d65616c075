"""The note beside whatever the pointer or the focus rests on."""

from pygame import Rect

from game.engine.tween import Tween
from game.ui import motion
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.text import CENTRE
from game.ui.theme import BODY, GAP, PAD, SMALL, TIGHT

_WIDEST = 420
_STYLE = BODY.sized(SMALL)


class Tooltip:
    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self._opacity = Tween(ui.timeline)
        self.text, self._subject = "", Rect()

    def show(self, text: str, subject: Rect, at_once: bool = False) -> None:
        """No text hides it."""
        if subject != self._subject or not (text and self.text):
            if self._opacity.target:
                self._opacity.jump(0)
            if text:
                self._opacity.to(1, *motion.CAPTION, motion.TOOLTIP_WAITS)
        if text and at_once:
            self._opacity.jump(1)
        self.text, self._subject = text, subject

    def draw(self) -> None:
        ui, opacity = self._ui, self._opacity.shown
        if not (opacity and self.text):
            return
        lines = ui.text.wrap(self.text, _STYLE, ui.px(_WIDEST))
        width = max(ui.text.width(line, _STYLE) for line in lines)
        words = Box((0, 0, width, len(lines) * ui.text.line_height(_STYLE)), ui.unit)
        around, window = Box(self._subject, ui.unit).pad(-TIGHT), ui.window.pad(TIGHT)
        note = words.pad(-PAD, -GAP).move_to(midtop=around.midbottom)
        if note.bottom > window.bottom:
            note.bottom = around.top
        note = note.clamp(window)
        with ui.canvas.faded(opacity):
            ui.frame("ui/plaque", note)
            ui.text.block(lines, _STYLE, note.pad(PAD, GAP).midtop, CENTRE)
