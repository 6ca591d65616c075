"""Clicks and drags on a small table. While the tongs hold a card, it is the selected one."""

from pygame import Rect

from game.engine.input import Press
from game.rules import DRAW, Card, Move
from game.rules.twists import JAR, swap_with
from game.table.games.carpet.arches import ArchGestures
from game.table.table import Table
from game.text import N_


def meant_by(table: Table, card: Card) -> Move | None:
    """What a click on a card would try."""
    if card == table.marks.selected:
        return None
    if table.marks.selected:
        return swap_with(card)
    return DRAW if card in table.state.stock else Move(card)


class SmallGestures(ArchGestures):
    """The arrow between the piles draws too."""

    def clicked(self, card: Card) -> Move | None:
        return meant_by(self.table, card)

    def press(self, press: Press) -> None:
        if self.table.area("draw").collidepoint(press.at):
            self._attempt(DRAW)
        else:
            super().press(press)

    def refresh_hover(self) -> None:
        table, at = self.table, self._pointer
        draws = table.layout.stock.union(table.area("draw"))
        if at and draws.collidepoint(at) and table.state.stock and not self.dragging:
            table.marks.hover(table.state.stock[0])
        else:
            super().refresh_hover()


class JarGestures(SmallGestures):
    """The waste's top card can be dropped in the jar."""

    missed = N_("Cards move to the arches, and the waste’s top card also to the jar.")

    def dropped(self, card: Card, box: Rect) -> Move | None:
        if card in self.table.state.waste and box.colliderect(self.table.area("in-tool")):
            return JAR
        return super().dropped(card, box)


class TongsGestures(SmallGestures):
    """The waste's top card and a card in the carpet swap when either is dropped on the other."""

    missed = N_("Drop a card on an arch, or the waste’s top card on a card in the carpet.")

    def choices(self) -> set[Card]:
        if not self.table.marks.selected:
            return super().choices()
        return {card for card in self.table.state.cells if card}

    def dropped(self, card: Card, box: Rect) -> Move | None:
        # By its middle: the waste lies so near the rug that a slip would use the tongs up.
        other, waste = self.table.card_at(box.center), self.table.state.waste
        if other and (card in waste) != (other in waste):
            return swap_with(other if card in waste else card)
        return super().dropped(card, box)
