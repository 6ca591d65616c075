"""How to play each mode: a picture and a sentence for each idea."""

from collections.abc import Iterator
from functools import partial

from game.rules import Mode
from game.scenes.base.context import Context
from game.scenes.base.mode_tabs import mode_tabs
from game.scenes.base.screen import Overlay
from game.scenes.help.controls import controls
from game.scenes.help.picture import TopicPicture
from game.table.games import spec_for
from game.text import N_, _
from game.ui.text import LEFT
from game.ui.theme import BODY, HEADING
from game.ui.widgets import Button, Label, Widget

_TEXT = BODY.sized(30)
_PAGES = {
    "rules": N_("Rules"),
    "strategy": N_("Strategy"),
    "score": N_("Score"),
    "controls": N_("Controls"),
}


class Help(Overlay):
    name = "help"

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode = mode
        self._page = "rules"

    def build(self) -> Iterator[Widget]:
        box = self.box
        yield from self.sheet(_("How to play"), 20, 1340, 1020)
        yield from mode_tabs(self.ui, 146, 1220, self._mode, partial(self._turn, page=self._page))
        teaching = spec_for(self._mode).teaching
        pages = {"rules": teaching.rules, "strategy": teaching.strategy, "score": teaching.scoring}
        shown = [page for page in _PAGES if pages.get(page, True)]
        if self._page not in shown:
            self._page = shown[0]
        if not (topics := pages.get(self._page)):
            yield from controls(self.ui, 110, 290)
        else:
            for row, topic in enumerate(topics(self._mode)):
                y = 260 + row * 224
                yield TopicPicture(box(113, y, 680, 204), topic, self._mode, self.context.theme)
                yield Label(box(826, y, 504, 52), topic.heading, HEADING, LEFT)
                yield Label(box(826, y + 54, 504, 152), topic.text, _TEXT, LEFT, at_top=True)
        for index, page in enumerate(shown):
            place = box(726 + (index - len(shown) / 2) * 228, 938, 216, 68)
            turn = partial(self._turn, self._mode, page)
            yield Button(page, place, turn, _(_PAGES[page]), primary=page == self._page)

    def _turn(self, mode: Mode, page: str) -> None:
        self._mode, self._page = mode, page
        self.refresh()
