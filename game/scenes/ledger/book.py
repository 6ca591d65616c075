"""The open ledger: its two pages, the tabs down its edge, and the inks that read on its paper."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator

from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.scenes.base.screen import Overlay
from game.scenes.base.top_ten import PAPER_INKS
from game.ui.backdrop import backdrop_sources
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.theme import BODY, BUTTON, HEADING, IVORY, NOTE, NUMBER, PALE_GOLD, TAG
from game.ui.widgets import Label, Picture, Widget

LEFT_PAGE, RIGHT_PAGE, PAGE_WIDTH = 276, 866, 494  # where the writing goes
MADDER, INK, SEPIA, FADED = PAPER_INKS
TEAL: Colour = (18, 100, 96)
OCHRE: Colour = (214, 148, 40)

CHAPTER = HEADING.sized(48).coloured(MADDER)
SECTION = HEADING.sized(30).coloured(MADDER)
WRITING = BODY.coloured(INK)
ASIDE = NOTE.coloured(SEPIA)
FIGURE = NUMBER.sized(36).coloured(INK)

TAB_HEIGHT = 62


class Tab(Button):
    """A tab whose end is tucked into the book. `primary` marks the open one."""

    def draw(self, ui: UiContext) -> None:
        out = ui.px(10) * (1 if self.primary else max(0.0, self.hover))
        box = Rect(self.rect.left + ui.px(10) - out, self.rect.top, ui.px(220), self.rect.height)
        ui.sprite("ledger/tab-open" if self.primary else "ledger/tab", box)
        style = BUTTON.sized(28).coloured(MADDER if self.primary else IVORY)
        ui.text.line(self.label, style, (box.left + ui.px(104), box.centery), ui.px(156))


class Ledger(Overlay):
    """A scene that is written in the ledger."""

    veil = 0.0
    tall_size = 860, 2020  # one page above the other

    def draw(self, opacity: float) -> None:
        # The city hides the scene beneath, whose words would show between the tabs.
        _, dimmed = backdrop_sources(self.ui.size)
        self.ui.canvas.draw(self.ui.images.get(dimmed), (0, 0, *self.ui.size), alpha=opacity)
        super().draw(opacity)

    def tab_box(self, y: float, height: float = TAB_HEIGHT) -> Rect:
        return self.box(4, y, 200, height)

    def tab_heading(self, y: float, words: str) -> Widget:
        return Label(self.box(24, y, 176, 32), words.upper(), TAG.coloured(PALE_GOLD))

    @abstractmethod
    def tabs(self) -> Iterator[Widget]: ...

    @abstractmethod
    def pages(self) -> Iterator[Widget]:
        """The writing, as if the two pages lay side by side."""

    def build(self) -> Iterator[Widget]:
        box, unit = self.box, self.unit
        tabs, writing = list(self.tabs()), list(self.pages())
        if not self.is_tall:
            book = Picture(box(200, 14, 1236, 1000), "ledger/book")
        else:
            book = Picture(box(200, 14, 646, 1940), "ledger/book-tall")
            spine = box(818, 0, 0, 0).left
            on_the_right = [widget for widget in writing if widget.rect.left > spine]
            _move(on_the_right, (LEFT_PAGE - RIGHT_PAGE) * unit, 940 * unit)
            _move([book, *tabs, *writing], 295 * unit, -474 * unit)
        corner = box(0, 0, 60, 60).move_to(topright=book.rect.move(-8 * unit, 8 * unit).topright)
        yield from (*tabs, book, Button("close", corner, self.back, icon="close"), *writing)

    def heading(self, title: str, subject: str) -> Iterator[Widget]:
        """It leaves the left page free from 196 down."""
        box = self.box
        yield Label(box(LEFT_PAGE, 84, PAGE_WIDTH, 58), title, CHAPTER)
        yield Label(box(LEFT_PAGE, 140, PAGE_WIDTH, 34), subject, ASIDE.sized(26))
        yield Picture(box(LEFT_PAGE, 176, PAGE_WIDTH, 20), "ledger/flourish")


def _move(widgets: Iterable[Widget], across: float, down: float) -> None:
    for widget in widgets:
        widget.rect = widget.rect.move(round(across), round(down))
        if isinstance(widget, Button):
            _move(widget.content, across, down)
