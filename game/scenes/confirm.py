"""A question before something that can't be undone."""

from collections.abc import Callable, Iterator

from game.scenes.base.context import Context
from game.scenes.base.screen import Overlay
from game.text import _
from game.ui.button import Button, quiet
from game.ui.layout import FILL
from game.ui.theme import BUTTON_HEIGHT
from game.ui.widgets import Label, Widget

_SIZE = 820, 440


class Confirm(Overlay):
    name = "confirm"
    is_read_out = True
    default = "cancel"
    lacks_undo = True
    tall_size = 920, 1080

    def __init__(
        self, context: Context, question: str, verb: str, action: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._question, self._verb, self._action = question, verb, action

    def build(self) -> Iterator[Widget]:
        frame, body = self.sheet(_("Are you sure?"), *_SIZE)
        question, answers = body.column(FILL, BUTTON_HEIGHT)
        cancel, confirm = answers.row(FILL, FILL)
        yield from frame
        yield Label(question, self._question)
        yield Button("cancel", cancel, self.back, _("Cancel"), primary=True)
        yield Button("confirm", confirm, self._go_ahead, self._verb, skin=quiet)

    def _go_ahead(self) -> None:
        self._action()
        self.back()
