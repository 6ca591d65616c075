"""The note beside whatever the pointer or the focus rests on."""

import math

from pygame import Rect

from game.engine.input import Device
from game.engine.tween import Tween
from game.ui import motion
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.text import CENTRE
from game.ui.theme import BODY, GAP, MARGIN, PAD, SMALL, TIGHT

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
        self.text, self._subject = text, subject
        if at_once:
            self.hurry()

    def hurry(self) -> None:
        if self.text:
            self._opacity.jump(1)

    def layout(self) -> tuple[list[str], Box]:
        ui = self._ui
        lines = ui.text.wrap(self.text, _STYLE, ui.px(_WIDEST))
        width = max(ui.text.width(line, _STYLE) for line in lines)
        words = Box((0, 0, width, len(lines) * ui.text.line_height(_STYLE)), ui.unit)
        subject, window = Box(self._subject, ui.unit), ui.window.pad(TIGHT)
        note, around = words.pad(-PAD, -GAP), subject.pad(-TIGHT)
        if ui.device is Device.TOUCH:
            return lines, _clear_of_the_hand(note, subject.pad(-MARGIN), window)
        note.midtop = around.midbottom
        if note.bottom > window.bottom:
            note.bottom = around.top
        return lines, note.clamp(window)

    def draw(self) -> None:
        ui, opacity = self._ui, self._opacity.shown
        if not (opacity and self.text):
            return
        lines, note = self.layout()
        with ui.canvas.faded(opacity):
            ui.frame("ui/plaque", note)
            ui.text.block(lines, _STYLE, note.pad(PAD, GAP).midtop, CENTRE)


def _clear_of_the_hand(note: Box, finger: Box, window: Box) -> Box:
    """Above, or else beside. A hand covers what is below its finger."""
    sides = (
        note.move_to(midbottom=finger.midtop),
        note.move_to(midright=finger.midleft),
        note.move_to(midleft=finger.midright),
        note.move_to(midtop=finger.midbottom),
    )
    places: list[Box] = [side.clamp(window) for side in sides]
    return min(places, key=lambda place: math.prod(place.clip(finger).size))
