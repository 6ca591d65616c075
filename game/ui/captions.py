"""The one caption on screen. It never takes a click."""

import math
from collections import deque

from pygame import Rect

from game.engine.tween import Tween
from game.ui import motion
from game.ui.context import UiContext
from game.ui.text import CENTRE
from game.ui.theme import BODY

_PADDING = (20, 8)


class Captions:
    """A reply to the player comes first, then a notice, then what the scene has standing."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self._reply = ""
        self._reply_until = 0.0
        self._notices: deque[str] = deque()
        self._notice_until = math.inf
        self.waits = False  # then none goes before the player has done something since it came
        self._acted_on: set[str] = set()
        self.text = ""
        self._drawn: tuple[str, Rect] = ("", Rect())
        self._lines: tuple[list[str], Rect] = ([], Rect())
        self._style = BODY
        self._opacity = Tween(ui.timeline)

    def reply(self, text: str) -> None:
        self._reply, self._reply_until = text, self._ui.timeline.now + motion.REASON_STAYS
        self._ui.voice.say(text)
        self._acted_on.discard(text)

    def player_acted(self) -> None:
        self._acted_on = {self.text, *self._acted_on.intersection(self._notices)}

    def _may_go(self, text: str) -> bool:
        return not self.waits or text in self._acted_on

    def notify(self, text: str) -> None:
        if text not in self._notices:
            self._notices.append(text)
            self._ui.voice.say(text)

    def update(self, standing: str, area: Rect) -> None:
        now = self._ui.timeline.now
        if self._reply and now >= self._reply_until and self._may_go(self._reply):
            self._reply = ""
        if self._notices and self._notice_until == math.inf:
            self._notice_until = now + motion.NOTICE_STAYS
        elif now >= self._notice_until and self._may_go(self._notices[0]):
            self._acted_on.discard(self._notices.popleft())
            self._notice_until = math.inf
        text = self._reply or (self._notices[0] if self._notices else standing)
        if text and (text, area) != self._drawn:
            self._drawn = text, area
            self._lines = self._set(text, area)
            self._opacity.jump(0.3)
        self.text = text
        self._opacity.to(1.0 if text else 0.0, *motion.CAPTION)

    def _set(self, text: str, area: Rect) -> tuple[list[str], Rect]:
        ui = self._ui
        pad_x, pad_y = map(ui.px, _PADDING)
        inner = area.inflate(-2 * pad_x, -2 * pad_y)
        lines, self._style = ui.text.fit(text, BODY, inner)
        width = max(ui.text.width(line, self._style) for line in lines)
        box = Rect(0, 0, width + 2 * pad_x, len(lines) * ui.text.line_height(self._style))
        box.height += 2 * pad_y
        box.midtop = area.midtop
        box.bottom = min(box.bottom, area.bottom)
        return lines, box

    def draw(self) -> None:
        ui, opacity = self._ui, self._opacity.shown
        if opacity > 0:
            with ui.canvas.faded(opacity, (1 - opacity) * ui.px(10)):
                self._paint()

    def _paint(self) -> None:
        ui, (lines, box) = self._ui, self._lines
        ui.frame("ui/plaque", box)
        ui.text.block(lines, self._style, (box.centerx, box.top + ui.px(_PADDING[1])), CENTRE)
