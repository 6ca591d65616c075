"""The open ledger: its two pages, the tabs down its edge, and the inks that read on its paper."""

from collections.abc import Iterator

from pygame import Rect

from game.engine.canvas import Colour
from game.scenes.base.screen import Overlay
from game.scenes.base.top_ten import PAPER_INKS
from game.ui.context import UiContext
from game.ui.theme import BODY, BUTTON, HEADING, IVORY, NOTE, NUMBER, PALE_GOLD, TAG
from game.ui.widgets import Button, Label, Picture, Widget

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

    veil = 0.8

    def tab_box(self, y: float, height: float = TAB_HEIGHT) -> Rect:
        return self.box(4, y, 200, height)

    def tab_heading(self, y: float, words: str) -> Widget:
        return Label(self.box(24, y, 176, 32), words.upper(), TAG.coloured(PALE_GOLD))

    def book(self, title: str, subject: str) -> Iterator[Widget]:
        """It goes after the tabs. The left page is free from 196 down."""
        box = self.box
        yield Picture(box(200, 14, 1236, 1000), "ledger/book")
        yield Label(box(LEFT_PAGE, 84, PAGE_WIDTH, 58), title, CHAPTER)
        yield Label(box(LEFT_PAGE, 140, PAGE_WIDTH, 34), subject, ASIDE.sized(26))
        yield Picture(box(LEFT_PAGE, 176, PAGE_WIDTH, 20), "ledger/flourish")
        yield Button("close", box(1368, 22, 60, 60), self.back, icon="close")
