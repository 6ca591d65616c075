"""How to play each mode: a picture and a sentence for each idea."""

from collections.abc import Iterator
from functools import partial

from game.engine.input import Device
from game.rules import Mode
from game.scenes.base.context import Context
from game.scenes.base.controls import controls, gestures
from game.scenes.base.mode_tabs import TABS_HEIGHT, mode_tabs, tab_skin
from game.scenes.base.screen import Overlay, Shortcuts, pages_in_a_ring
from game.scenes.help.picture import TopicPicture
from game.table.games.registry import spec_for
from game.table.setup import Topic
from game.text import N_, _
from game.text.titles import shelves
from game.ui.button import Button
from game.ui.layout import FILL, Box
from game.ui.text import CENTRE, LEFT
from game.ui.theme import BODY, HEADING, MARGIN, PAD, SMALL_BUTTON
from game.ui.widgets import Label, Role, Widget

_TEXT, _PICTURE_WIDTH, _TAB_WIDTH = BODY.sized(30), 640, 240
_ROOM_ABREAST = 1600  # units; with as many, the topics stand side by side
_TITLES = N_("Rules"), N_("Strategy"), N_("Score"), N_("Controls"), N_("Reading keys")
_PAGES = dict(zip(("rules", "strategy", "score", "controls", "reading"), _TITLES, strict=True))


class Help(Overlay):
    name = "help"
    is_read_out = True
    tall_size = 970, 1720

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode, self._page = mode, "rules"
        self._opened_at = mode

    def build(self) -> Iterator[Widget]:
        teaching, mode = spec_for(self._mode).teaching, self._mode
        pages = {"rules": teaching.rules, "strategy": teaching.strategy, "score": teaching.scoring}
        wanted = {**pages, "reading": self.ui.voice.is_heard}
        self._shown = shown = [page for page in _PAGES if wanted.get(page, True)]
        self._page = self._page if self._page in shown else shown[0]
        frame, body = self.sheet(_("How to play"), *self.ui.window.pad(PAD).units)
        body, foot = body.column(FILL, SMALL_BUTTON, gap=PAD)
        yield from frame
        if topics := pages.get(self._page):
            rows = len(shelves()) if self.is_tall else 1
            tabs, body = body.column(rows * TABS_HEIGHT, FILL, gap=PAD)
            choose = partial(self._turn, self._page)
            yield from mode_tabs(self.ui, tabs, mode, choose, self.is_tall, self._opened_at)
            yield from self._topics(topics(mode), body)
        elif self._page == "controls" and self.ui.device is Device.TOUCH:
            yield from gestures(self.ui, body)
        else:
            yield from controls(self.ui, body, reading=self._page == "reading")
        for page, place in zip(shown, foot.row(*[_TAB_WIDTH] * len(shown)), strict=True):
            turn, title, here = partial(self._turn, page, mode), _(_PAGES[page]), page == self._page
            yield Button(page, place, turn, title, skin=tab_skin, kind=Role.TAB, chosen=here)

    def shortcuts(self) -> Shortcuts:
        return pages_in_a_ring(self._shown, self._page)

    def _topics(self, topics: tuple[Topic, ...], box: Box) -> Iterator[Widget]:
        abreast, count = box.units[0] >= _ROOM_ABREAST, len(topics)
        places = box.grid(count, 1, MARGIN) if abreast else box.grid(1, count, PAD)
        for topic, cell in zip(topics, places, strict=True):
            place = places[0].move_to(topleft=cell.topleft)  # one size, so one picture of the mat
            if under := abreast or self.is_tall:
                picture, words = place.column(FILL, HEADING.line + _TEXT.lines(4 if abreast else 3))
            else:
                picture, words = place.row(_PICTURE_WIDTH, FILL, gap=MARGIN)
            heading, text = words.column(HEADING.line, FILL, gap=0)
            yield TopicPicture(picture, topic, self._mode, self.context.theme, topic.heading)
            yield Label(heading, topic.heading, HEADING, CENTRE if under else LEFT)
            yield Label(text, topic.text, _TEXT, CENTRE if under else LEFT, at_top=True)

    def _turn(self, page: str, mode: Mode) -> None:
        self._mode, self._page = mode, page
        self.refresh()
