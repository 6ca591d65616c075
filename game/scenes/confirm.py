"""A question before something that can't be undone."""

from collections.abc import Callable, Iterator

from game.scenes.base.context import Context
from game.scenes.base.screen import Overlay
from game.text import _
from game.ui.widgets import Button, Label, Widget


class Confirm(Overlay):
    name = "confirm"
    default = "cancel"
    tall_size = 920, 1080

    def __init__(
        self, context: Context, question: str, verb: str, action: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._question, self._verb, self._action = question, verb, action

    def build(self) -> Iterator[Widget]:
        yield from self.sheet(_("Are you sure?"), 320, 820, 420)
        yield Label(self.box(370, 460, 700, 130), self._question)
        yield Button("cancel", self.box(366, 612, 348, 80), self.back, _("Cancel"), primary=True)
        yield Button("confirm", self.box(726, 612, 348, 80), self._go_ahead, self._verb)

    def _go_ahead(self) -> None:
        self._action()
        self.back()
