"""The cards that a removal would bring down or from the stock, each where it would come to rest."""

from game.rules import Move, Refilled
from game.rules.gravity import Fell
from game.table.games.four_by_ten.twists.falling import FallPreview
from game.table.games.haggle.playback import run_of
from game.table.table import Table
from game.ui.theme import ROSE, TURQUOISE


class Ghosts(FallPreview):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.removal: Move | None = None  # the one that is aimed at

    def _meant(self) -> Move | None:
        return self.removal

    def _foresee(self, move: Move) -> None:
        """Without making the move, which the bargain doesn't allow yet."""
        run = run_of(self.session.step)
        filled = run.refill(tuple(sorted(map(run.cells.index, move.cards))))
        coming: list[Fell | Refilled] = [*filled.fell, *filled.landed]
        self.landings = [each for each in coming if each.card not in run.face_down]

    def _draw_ghosts(self) -> None:
        super()._draw_ghosts()
        table = self.table
        for card in (each.card for each in self.landings if each.card in table.state.stock):
            colour = ROSE if table.state.is_blocker(card) else TURQUOISE
            table.painter.outline(table.rest[card], colour)
