"""Picking pairs, on a board that may hide a row or have made way for the shop."""

from game.engine.input import Press
from game.rules import Card, Move
from game.table.games.four_by_ten.gestures import PairGestures
from game.table.games.haggle.playback import run_of


class HaggleGestures(PairGestures):
    """There is no undo, so a click that hurries a score or a banner may at most pick a card."""

    def press(self, press: Press) -> None:
        table, run = self.table, run_of(self.table.session.step)
        veiled = [card for card in run.face_down if table.rest[card].rect.collidepoint(press.at)]
        if run.in_shop:
            table.hurry()
        elif press.repeated or self._may_go_on(table.card_at(press.at)):
            if veiled and not press.repeated:
                self._attempt(Move(*veiled))  # to hear why not
            else:
                super().press(press)

    def choose(self, card: Card) -> None:
        if self._may_go_on(card):
            super().choose(card)

    def _may_go_on(self, card: Card | None) -> bool:
        """Hurries whatever is still being shown."""
        if self.table.parts_landed:
            return True
        self.table.hurry()
        return not (card and self.clicked(card))
