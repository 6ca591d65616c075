"""The first card of a face-up stock is the most covered one, so it needs pointing out."""

from game.table.table import TablePart
from game.text import pgettext
from game.ui.theme import GAP, GOLD, INK, SMALL, TAG, TIGHT


class NextTag(TablePart):
    def draw_over(self) -> None:
        ui, table, stock = self.ui, self.table, self.table.layout.stock
        strip, cards = table.layout.strip, table.state.stock
        if not (strip and cards and table.tracks[cards[0]].still):
            return
        word = pgettext("the stock’s next card", "Next").upper()
        tag = ui.window.sized(ui.text.width(word, TAG) / ui.unit + GAP, SMALL)
        if strip.drop:
            tag.bottomleft = stock.topleft
        elif strip.step[1]:
            tag.center = (stock.right - tag.width // 2, stock.top + tag.height)
            if cards[0] in table.painter.looks:  # a mark may be in that corner
                tag.bottom = stock.top + ui.px(TIGHT)
        else:
            tag.midleft = (stock.left - ui.px(GAP), stock.bottom - tag.height)
        ui.canvas.fill(tag, GOLD)
        ui.text.draw(word, TAG.coloured(INK), tag.center)
