"""The first card of a face-up stock is the most covered one, so it needs pointing out."""

from pygame import Rect

from game.table.table import TablePart
from game.text import _
from game.ui.theme import GOLD, INK, TAG


class NextTag(TablePart):
    def draw_over(self) -> None:
        ui, table, stock = self.ui, self.table, self.table.layout.stock
        step, cards = table.layout.strip_step, table.state.stock
        if not (step and cards and table.tracks[cards[0]].still):
            return
        word = _("Next").upper()
        tag = Rect(0, 0, ui.text.width(word, TAG) + ui.px(14), ui.px(26))
        tag.center = (
            (stock.right - tag.width // 2, stock.top + tag.height)
            if step[1]
            else (stock.left + tag.width // 4, stock.bottom - tag.height)
        )
        ui.canvas.fill(tag, GOLD)
        ui.text.draw(word, TAG.coloured(INK), tag.center)
