"""The foundations' arches, which show the card that each wants, and playing cards to them."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.rules import Card, Move, State
from game.rules.cards import rank_sign
from game.rules.carpet import Carpet
from game.table.games.carpet.layout import ARCHES
from game.table.gestures import Gestures
from game.table.table import TablePart
from game.text import N_, _
from game.ui.button import readout
from game.ui.text import RIGHT
from game.ui.theme import GOLD, TAG
from game.ui.widgets import Widget

_KEYSTONE, _RANK, _SIGN = 0.105, 0.115, 0.09  # of an arch's height: where they are, and how large


def is_finished(state: State, top: Card) -> bool:
    assert isinstance(state, Carpet)
    return state.ends_its_suit(top)


class ArchGestures(Gestures):
    """A click plays a card, and so does a drop on any arch."""

    missed = N_("Cards move only to the arches.")

    def clicked(self, card: Card) -> Move | None:
        return Move(card)

    def dropped(self, card: Card, box: Rect) -> Move | None:
        areas = self.table.layout.areas
        return Move(card) if any(box.colliderect(areas[arch]) for arch in ARCHES) else None

    def goal(self, card: Card) -> Rect | None:
        fits = Move(card) in self.table.state.legal_moves()
        return self.table.layout.areas[ARCHES[card.suit]] if fits else None


class Arches(TablePart):
    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        for name, top in zip(ARCHES, self.session.state.foundations, strict=True):
            about = _("This suit is complete.")
            if not is_finished(self.session.state, top):
                about = _("This arch takes {card} next.", card=Card(top.rank + 1, top.suit))
            label = _("Arch, with {card} on top", card=top)
            yield readout(f"about/{name}", self.table.area(name), label, about)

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
        ui, side = self.ui, round(arch.height * _SIGN)
        x, y = arch.centerx, arch.top + round(arch.height * _KEYSTONE)
        sign = Rect(0, 0, side, side)
        if is_finished(self.table.state, top):
            ui.sprite("fx/star", sign.move_to(center=(x, y)), tint=GOLD)
            return
        colour = self.table.theme.colour_on_dark(top.suit)
        wanted = rank_sign(top.rank + 1)
        style = TAG.coloured(colour).sized(round(arch.height * _RANK / ui.unit))
        x += (ui.text.width(wanted, style) - side) // 2
        ui.text.draw(wanted, style, (x - 1, y), RIGHT)
        ui.sprite(f"suits/{top.suit.letter}", sign.move_to(midleft=(x + 1, y)), tint=colour)
