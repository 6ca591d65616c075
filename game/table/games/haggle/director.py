"""Moves Haggle's cards, and leaves the scoring and the new round's banner to its display."""

from game.rules import Removed
from game.session.session import Step
from game.table import dealing
from game.table.director import Director


class HaggleDirector(Director):
    def show_removal(self, event: Removed, step: Step, combo: int, delay: float) -> float:
        return self.fly_together(event, delay)[1]

    def show_new_board(self, step: Step, delay: float, beat: float) -> None:
        """The shop has hidden the old board, so there is nothing to sweep up."""
        dealing.gather(self.table)
        self.table.mat.jump(1)
        dealing.deal_again(self.table, step.events, delay)
