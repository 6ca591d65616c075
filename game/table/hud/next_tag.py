"""The first card of a face-up stock is the most covered one, so it needs pointing out."""

from pygame import Rect

from game.table.table import TablePart
from game.text import pgettext
from game.ui.theme import GOLD, INK, TAG


class NextTag(TablePart):
    def draw_over(self) -> None:
        ui, table, stock = self.ui, self.table, self.table.layout.stock
        strip, cards = table.layout.strip, table.state.stock
        if not (strip and cards and table.tracks[cards[0]].still):
            return
        word = pgettext("the stock’s next card", "Next").upper()
        tag = Rect(0, 0, ui.text.width(word, TAG) + ui.px(14), ui.px(26))
        if strip.drop:
            tag.bottomleft = stock.topleft
        elif strip.step[1]:
            tag.center = (stock.right - tag.width // 2, stock.top + tag.height)
        else:
            tag.center = (stock.left + tag.width // 4, stock.bottom - tag.height)
        ui.canvas.fill(tag, GOLD)
        ui.text.draw(word, TAG.coloured(INK), tag.center)
