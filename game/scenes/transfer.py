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
from game.ui import motion
from game.ui.button import Button, quiet
from game.ui.layout import FILL, share
from game.ui.theme import BUTTON, BUTTON_HEIGHT, GOLD, PAD
from game.ui.widgets import Drawing, Label, ProgressBar, Widget

T = TypeVar("T")

_SIZE, _BUTTON = (820, 500), 348


class Transfer(Overlay, Generic[T]):
    """It drives the work itself, because jobs rest while the window lacks the focus."""

    name = "transfer"
    is_read_out = True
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
        frame, body = self.sheet(self._title, *_SIZE)
        middle, foot = body.column(FILL, BUTTON_HEIGHT)
        upper, lower = middle.column(share(1.3), FILL)
        yield from frame
        if self.is_working:
            yield Label(upper, _("Nothing changes until this is done."))
            yield Drawing(lower.sized(None, PAD), self._draw_bar, label=self._title)
            yield Button("cancel", foot.sized(_BUTTON), self.back, _("Cancel"), skin=quiet)
            return
        if self._path:
            yield Label(upper, self._path, BUTTON.coloured(GOLD))
        yield Label(lower if self._path else middle, self._words)
        yield Button("ok", foot.sized(_BUTTON), self.back, _("Continue"), primary=True)

    def _draw_bar(self, box: Rect) -> None:
        ProgressBar(box, self._share.shown, self._title).draw(self.ui)

    def update(self) -> None:
        if not self.is_working:
            return
        try:
            self._share.to(max(self._share.target, next(self._work)), motion.SCENE, linear)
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
