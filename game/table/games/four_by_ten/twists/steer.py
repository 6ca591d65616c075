"""The astronomers' stock, which lies face up in the order of its coming."""

from game.table.cards.pose import centred
from game.table.games.four_by_ten.twists.ghosts import GhostPreview
from game.ui.theme import GOLD, ROSE, TURQUOISE

_ARROW = 0.24  # of a stock card's height
_UP, _LEFT = 180, 90  # degrees


class SteerPreview(GhostPreview):
    """Arrows up the queue, and a ring round the cards that a move would bring from it."""

    def draw_over(self) -> None:
        ui, table, strip = self.ui, self.table, self.table.layout.strip
        assert strip
        for landing in self.landings:
            colour = ROSE if table.state.is_blocker(landing.card) else TURQUOISE
            table.painter.outline(table.rest[landing.card], colour, self._opacity.shown)
        side, (across, down) = round(table.layout.stock.height * _ARROW), strip.step
        for card in table.state.stock[1:]:
            if table.tracks[card].still and table.mat.still:
                box = centred(
                    (table.rest[card].x - across / 2, table.rest[card].y - down / 2), side
                )
                arrow = ui.art.sprite("tens/chevron", side, side)
                ui.canvas.draw(arrow, box, _UP if down else _LEFT, tint=GOLD)
        super().draw_over()
