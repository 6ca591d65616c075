"""The foundations' arches, which show the card that each wants, and playing cards to them."""

from pygame import Rect

from game.rules import Card, Move
from game.rules.cards import KING, RANK_LETTERS
from game.table.games.carpet.layout import ARCHES
from game.table.gestures import Gestures
from game.table.table import TablePart
from game.text import N_
from game.ui.text import RIGHT
from game.ui.theme import GOLD, TAG


class ArchGestures(Gestures):
    """A click plays a card, and so does a drop on any arch."""

    missed = N_("Cards move only to the arches.")

    def clicked(self, card: Card) -> Move:
        return Move(card)

    def dropped(self, card: Card, box: Rect) -> Move | None:
        areas = self.table.layout.areas
        return Move(card) if any(box.colliderect(areas[arch]) for arch in ARCHES) else None

    def goal(self, card: Card) -> Rect | None:
        fits = Move(card) in self.table.state.legal_moves()
        return self.table.layout.areas[ARCHES[card.suit]] if fits else None


class Arches(TablePart):
    def draw_under(self) -> None:
        for name, top in zip(ARCHES, self.table.state.foundations, strict=True):
            arch = self.table.layout.areas[name]
            self.ui.sprite("table/arch", arch)
            self._paint_wanted(arch, self._landed_on(top))

    def _landed_on(self, top: Card) -> Card:
        """The highest card of a foundation that has got there."""
        while top.rank > 1 and not self.table.tracks[top].still:
            top = Card(top.rank - 1, top.suit)
        return top

    def _paint_wanted(self, arch: Rect, top: Card) -> None:
        ui, rank = self.ui, top.rank
        x, y = arch.centerx, arch.top + round(arch.height * 0.105)
        sign = Rect(0, 0, round(arch.height * 0.09), round(arch.height * 0.09))
        if rank == KING:
            sign.center = (x, y)
            ui.sprite("fx/star", sign, tint=GOLD)
            return
        colour = self.table.theme.colour_on_dark(top.suit)
        wanted = RANK_LETTERS[rank].replace("T", "10")
        style = TAG.coloured(colour).sized(round(arch.height * 0.115 / ui.unit))
        x += (ui.text.width(wanted, style) - sign.width) // 2
        ui.text.draw(wanted, style, (x - 1, y), RIGHT)
        sign.midleft = (x + 1, y)
        ui.sprite(f"suits/{top.suit.letter}", sign, tint=colour)
