"""The open ledger: its two pages, the tabs down its edge, and the inks that read on its paper."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial

from game.scenes.base.screen import Overlay
from game.scenes.base.top_ten import PAPER_INKS
from game.text import _
from game.ui.backdrop import backdrop_sources
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.layout import At, Box
from game.ui.theme import BODY, BUTTON, GAP, HEADING, IVORY, NOTE, NUMBER, PAD, SMALL_BUTTON
from game.ui.widgets import Label, Picture, Role, Widget

MADDER, INK, SEPIA, FADED = PAPER_INKS
TEAL, OCHRE = (18, 100, 96), (214, 148, 40)
CHAPTER, SECTION = (HEADING.sized(size).coloured(MADDER) for size in (48, 30))
WRITING, ASIDE, FIGURE = BODY.coloured(INK), NOTE.coloured(SEPIA), NUMBER.sized(32).coloured(INK)
HEAD, TAB, FLOURISH = 116, (220, 64), (494, 20)
# As the sprites are drawn: each book's size, the width of its writing, and where that begins.
_BOOKS = {
    "book": ((1236, 1000), 494, ((76, 70), (666, 70))),
    "book-broad": ((1640, 1000), 696, ((76, 70), (868, 70))),
    "book-tall": ((848, 1940), 696, ((76, 70), (76, 1010))),
}
_PAGE_HEIGHT = 850


def _tucked(ui: UiContext, tab: Button) -> None:
    """Its end is under the book, and the open one is drawn out."""
    box = Box(tab.rect, ui.unit).shifted(0 if tab.chosen else GAP * (1 - max(0, tab.hover)))
    ui.sprite("ledger/tab-open" if tab.chosen else "ledger/tab", box.sized(TAB[0], at=At.LEFT))
    style, words = BUTTON.coloured(MADDER if tab.chosen else IVORY), box.pad(PAD, 0)
    ui.text.line(tab.label, style, words.center, words.width)


tab = partial(Button, skin=_tucked, kind=Role.TAB)


def heading(box: Box, title: str, subject: str) -> Iterator[Widget]:
    top, under, rule = box.column(CHAPTER.line, ASIDE.line, FLOURISH[1], gap=0)
    yield from (Label(top, title, CHAPTER), Label(under, subject, ASIDE))
    yield Picture(rule.sized(*FLOURISH), "ledger/flourish")


class Ledger(Overlay):
    """A scene that is written in the ledger."""

    veil = 0.0
    tall_size = 1060, 2020  # one page above the other
    tabs_width = 196

    def draw(self, opacity: float) -> None:
        # The city hides the scene beneath, whose words would show between the tabs.
        _lit, dimmed = backdrop_sources(self.ui.size)
        self.ui.canvas.draw(self.ui.images.get(dimmed), self.ui.window, alpha=opacity)
        super().draw(opacity)

    def tabs(self, edge: Box) -> Iterator[Widget]:
        yield from ()

    @abstractmethod
    def pages(self, left: Box, right: Box) -> Iterator[Widget]: ...

    def build(self) -> Iterator[Widget]:
        broad = self.ui.window.units[0] >= _BOOKS["book-broad"][0][0] + self.tabs_width
        sprite = "book-tall" if self.is_tall else "book-broad" if broad else "book"
        size, width, corners = _BOOKS[sprite]
        edge, book = self.ui.window.sized(None, size[1]).row(self.tabs_width, size[0], gap=0)
        left, right = (book.part(*corner, width, _PAGE_HEIGHT) for corner in corners)
        yield from self.tabs(edge.move_to(top=left.top, height=right.bottom - left.top))
        yield from self.spread(book, f"ledger/{sprite}", left, right)
        corner = book.pad(GAP).square(SMALL_BUTTON, At.TOP_RIGHT)
        yield Button("close", corner, self.back, _("Close"), "close", icon_only=True)

    def spread(self, book: Box, sprite: str, left: Box, right: Box) -> Iterator[Widget]:
        yield Picture(book, sprite)
        yield from self.pages(left, right)
