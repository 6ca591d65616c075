"""What is written on the two open piles: their names, and what each top card does next."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.rules import Move
from game.table.table import TablePart
from game.text import _, pgettext
from game.ui.button import readout
from game.ui.layout import FILL, Box
from game.ui.text import LEFT, RIGHT
from game.ui.theme import DIM, GAP, GOLD, INK, LARGE_ICON, MARGIN, MIST, SMALL, STRONG, TAG, TIGHT, TURQUOISE
from game.ui.widgets import Widget

_WORDS = TAG.sized(SMALL)


class Piles(TablePart):
    def _headings(self) -> list[Box]:
        """The strips above the waste and the stock."""
        layout = self.table.layout
        trays = (Box(tray, self.ui.unit) for tray in layout.trays)
        return [tray.move_to(height=layout.stock.top - tray.top) for tray in trays]

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        state, (waste, stock) = self.session.state, self._headings()
        about = _("The drawn cards, bottom first. The last one can be played, or fill a gap.")
        yield readout("about/waste", waste, _("Waste {waste}", waste=len(state.waste)), about)
        about = _("The cards left to draw. Drawn cards go to the waste, whose top card fills a gap.")
        yield readout("about/stock", stock, _("Stock {stock}", stock=len(state.stock)), about)

    def draw_under(self) -> None:
        ui, layout, state = self.ui, self.table.layout, self.table.state
        assert layout.waste
        for tray, slot in zip(layout.trays, (layout.waste, layout.stock), strict=True):
            ui.frame("ui/plaque", tray, alpha=STRONG)
            ui.sprite("table/slot", slot)
        fills, following = _("Fills a gap"), pgettext("the stock’s next card", "Next")
        waste, stock = self._headings()
        tag = (fills, TURQUOISE) if state.waste else None
        self._draw_heading(waste, _("Waste"), layout.waste, tag)
        tag = (following, GOLD) if state.waste else (fills, TURQUOISE)
        self._draw_heading(stock, _("Stock"), layout.stock, tag if state.stock else None)
        self._draw_arrow(self.table.area("draw"), GOLD if state.stock else DIM)

    def _draw_heading(self, box: Box, name: str, top: Rect, tag: tuple[str, Colour] | None) -> None:
        """The tag is over the top card, and the pile's name at the other end."""
        ui, (left, right) = self.ui, box.pad(2 * GAP, 0).row(FILL, FILL)
        if tag:
            place = box.move_to(left=top.left, width=top.width).sized(height=_WORDS.size + TIGHT)
            ui.canvas.fill(place, tag[1])
            ui.text.line(tag[0].upper(), _WORDS.coloured(INK), place.center, place.pad(TIGHT).width)
        at, align = (left.midleft, LEFT) if top.centerx > box.centerx else (right.midright, RIGHT)
        room = box.width - top.width - ui.px(MARGIN + GAP)
        style = ui.text.narrowed(name.upper(), _WORDS.coloured(MIST), room)
        ui.text.draw(name.upper(), style, at, align)

    def _draw_arrow(self, box: Box, colour: Colour) -> None:
        _above, arrow, word, _below = box.column(FILL, LARGE_ICON, _WORDS.line, FILL, gap=0)
        self.ui.frame("ui/plaque", arrow.union(word).pad(TIGHT / 2, -GAP))
        self.ui.sprite("icons/back", arrow.square(), tint=colour)
        text = pgettext("a card from the stock", "Draw").upper()
        self.ui.text.line(text, TAG.coloured(colour), word.center, word.pad(TIGHT).width)
