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
from game.table.setup import Topic
from game.text import N_, _
from game.ui.button import Button
from game.ui.text import LEFT
from game.ui.theme import BODY, DESIGN_HEIGHT, HEADING
from game.ui.widgets import Label, Widget

_TEXT = BODY.sized(30)
_PAGES = {
    "rules": N_("Rules"),
    "strategy": N_("Strategy"),
    "score": N_("Score"),
    "controls": N_("Controls"),
}


class Help(Overlay):
    name = "help"
    tall_size = 970, 1720

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode = mode
        self._page = "rules"

    def build(self) -> Iterator[Widget]:
        teaching, tall = spec_for(self._mode).teaching, self.is_tall
        pages = {"rules": teaching.rules, "strategy": teaching.strategy, "score": teaching.scoring}
        shown = [page for page in _PAGES if pages.get(page, True)]
        if self._page not in shown:
            self._page = shown[0]
        width, height = (940, 1640) if tall else (1340, 1020)
        top = (DESIGN_HEIGHT - height) / 2 - 10
        yield from self.sheet(_("How to play"), width, height)[0]
        turn_to_mode = partial(self._turn, page=self._page)
        yield from mode_tabs(self.ui, top + 126, width - 120, self._mode, turn_to_mode, tall)
        top_of_page = top + (346 if tall else 240)
        if topics := pages.get(self._page):
            for row, topic in enumerate(topics(self._mode)):
                yield from self._topic(topic, top_of_page + row * (396 if tall else 224))
        else:
            yield from controls(self.ui, top_of_page + 10, columns=1 if tall else 2)
        step = min(228, (width - 108) / len(shown))
        for index, page in enumerate(shown):
            place = self.box(
                726 + (index - len(shown) / 2) * step, top + height - 102, step - 12, 68
            )
            turn = partial(self._turn, self._mode, page)
            yield Button(page, place, turn, _(_PAGES[page]), primary=page == self._page)

    def _topic(self, topic: Topic, y: float) -> Iterator[Widget]:
        box = self.box
        if self.is_tall:
            places = box(313, y, 814, 220), box(313, y + 226, 814, 52), box(313, y + 278, 814, 110)
        else:
            places = box(113, y, 680, 204), box(826, y, 504, 52), box(826, y + 54, 504, 152)
        yield TopicPicture(places[0], topic, self._mode, self.context.theme)
        yield Label(places[1], topic.heading, HEADING, LEFT)
        yield Label(places[2], topic.text, _TEXT, LEFT, at_top=True)

    def _turn(self, mode: Mode, page: str) -> None:
        self._mode, self._page = mode, page
        self.refresh()
