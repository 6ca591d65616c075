"""What a move would leave in each cell that it changes."""

from game.rules import Card
from game.table.cards.pose import Pose
from game.table.games.four_by_ten.blockade import MovePreview
from game.table.strokes import draw_path
from game.ui.theme import FAINT, NIGHT, ROSE, TURQUOISE

_GHOST, _GHOST_AT = 0.66, (0.13, 0.13)  # against its cell; from the cell's middle
_VEIL = 0.6


class GhostPreview(MovePreview):
    """Cards that would be gone from their cells are dimmed, under the ones that would come."""

    def _displaced(self) -> list[Card]:
        return [card for each in self.landings if (card := self.table.state.cells[each.cell])]

    def _draw_move(self) -> None:
        draw_path(self.ui, self._corners(), stroke=self.table.setup.stroke)
        marks = self.table.marks
        is_pointed_at = marks.drop or (marks.hovered and (marks.picked or not marks.hinted))
        if self.landings and is_pointed_at:  # ghosts would hide the cards of a hint
            self._draw_ghosts()
            with self.ui.canvas.faded(FAINT):
                draw_path(self.ui, self._corners(), stroke=self.table.setup.stroke)

    def _draw_ghosts(self) -> None:
        table = self.table
        for card in self._displaced():
            pose = table.marks.offset(card, table.tracks[card].shown)
            table.painter.draw(card, pose._replace(alpha=_VEIL, lift=0, stone=0), NIGHT)
        for landing in self.landings:
            cell, stone = table.layout.cells[landing.cell], table.state.is_blocker(landing.card)
            x, y = cell.move(cell.width * _GHOST_AT[0], cell.height * _GHOST_AT[1]).center
            pose = Pose(x, y, cell.height * _GHOST, stone=stone)
            table.painter.draw(landing.card, pose)
            table.painter.outline(pose, ROSE if stone else TURQUOISE)
