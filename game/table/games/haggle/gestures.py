"""Picking pairs, on a board that may hide a row or have made way for the shop."""

from game.engine.input import Press
from game.rules import Move
from game.table.games.four_by_ten.gestures import PairGestures
from game.table.games.haggle.playback import run_of


class HaggleGestures(PairGestures):
    """Any press also hurries the scoring of the move before."""

    def press(self, press: Press) -> None:
        table, run = self.table, run_of(self.table.session.step)
        veiled = [card for card in run.face_down if table.rest[card].rect.collidepoint(press.at)]
        if run.in_shop:
            table.hurry()
        elif veiled and not press.repeated:
            self._attempt(Move(*veiled))  # to hear why not
        else:
            super().press(press)
            if not press.repeated:
                for part in table.parts:
                    part.hurry()
