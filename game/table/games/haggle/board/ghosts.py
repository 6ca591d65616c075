"""The cards that a removal would bring down or from the stock, each where it would come to rest."""

from game.rules import Card, Move, Refilled
from game.rules.gravity import Fell
from game.table.games.four_by_ten.twists.falling import FallPreview
from game.table.games.haggle.playback import run_of
from game.table.table import Table
from game.ui.theme import TURQUOISE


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

    def _displaced(self) -> list[Card]:
        return [card for card in super()._displaced() if card in self.table.places]

    def _draw_ghosts(self) -> None:
        """With a ring round what shows of the stock's cards that would come."""
        super()._draw_ghosts()
        table, count = self.table, sum(isinstance(each, Refilled) for each in self.landings)
        boxes = [table.rest[card].rect for card in table.state.stock[: count + 1]]
        if not count:
            return
        ring = boxes[0].unionall(boxes[:count])
        for over in boxes[count:]:
            is_below = over.top > ring.top
            ring.size = (
                (ring.width, over.top - ring.top)
                if is_below
                else (over.left - ring.left, ring.height)
            )
        self.ui.halo(ring, TURQUOISE)
