"""An export or an import on its way, and then what came of it."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from pygame import Rect

from game.engine.easing import linear
from game.engine.tween import Tween
from game.scenes.base.context import Context
from game.scenes.base.screen import Overlay
from game.storage.moving.refusals import Refused
from game.storage.work import Work
from game.text import _
from game.ui.theme import BRASS, BUTTON, GOLD, NIGHT, NOTE
from game.ui.widgets import Bar, Button, Drawing, Label, Widget

T = TypeVar("T")

_GLIDE_SECONDS = 0.3


class Transfer(Overlay, Generic[T]):
    """It drives the work itself, because jobs rest while the window lacks the focus."""

    name = "transfer"
    tall_size = 920, 1080

    def __init__(
        self, context: Context, title: str, work: Work[T], done: Callable[[T], None]
    ) -> None:
        """`done` closes the scene, or has it `tell` the player something."""
        super().__init__(context)
        self._title, self._work, self._done = title, work, done
        self._share = Tween(self.ui.timeline)
        self._words = self._path = ""
        self.is_working = True

    def tell(self, words: str, path: str = "") -> None:
        self._words, self._path, self.default = words, path, "ok"
        self.refresh()

    @property
    def still(self) -> bool:
        return not self.is_working

    def trace_fields(self) -> dict[str, object]:
        return {"percent": round(100 * self._share.target)}

    def build(self) -> Iterator[Widget]:
        box = self.box
        yield from self.sheet(self._title, 290, 820, 500)
        if self.is_working:
            yield Label(box(370, 440, 700, 70), _("Nothing changes until this is done."))
            yield Drawing(box(390, 540, 660, 36), self._draw_bar)
            yield Button("cancel", box(546, 662, 348, 80), self.back, _("Cancel"))
            return
        if self._path:
            yield Label(box(360, 424, 720, 124), self._path, BUTTON.coloured(GOLD))
            yield Label(box(370, 552, 700, 96), self._words, NOTE.sized(28))
        else:
            yield Label(box(370, 440, 700, 200), self._words)
        yield Button("ok", box(546, 662, 348, 80), self.back, _("Continue"), primary=True)

    def _draw_bar(self, box: Rect) -> None:
        ui = self.ui
        groove = box.inflate(-2 * ui.px(3), -2 * ui.px(3))
        inside = groove.inflate(-2 * ui.px(4), -2 * ui.px(4))
        lit = inside.move_to(width=round(inside.width * self._share.shown))
        for bar in (Bar(box, BRASS), Bar(groove, NIGHT), Bar(lit, GOLD)):
            bar.draw(ui)
        star = Rect(0, 0, ui.px(64), ui.px(64))
        ui.sprite("ui/star", star.move_to(center=lit.midright))

    def update(self) -> None:
        if not self.is_working:
            return
        try:
            self._share.to(max(self._share.target, next(self._work)), _GLIDE_SECONDS, linear)
        except StopIteration as end:
            self.is_working = False
            self._share.jump(1)
            self._done(end.value)
        except Refused as refusal:
            self.is_working = False
            self.ui.audio.play("refuse")
            self.tell(refusal.notice.translated())

    def close(self) -> None:
        self.is_working = False
        self._work.close()
