"""A suit here may end at any rank, so a finished one is shut behind a lattice."""

from collections.abc import Iterable

from pygame import Rect

from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.rules import Suit
from game.table.games.carpet.arches import is_finished
from game.table.table import Table, TablePart
from game.ui import motion
from game.ui.art import sprite_source

_OVERHANG, _SEAL = 1.035, 0.2  # against a card's height


class Lattices(TablePart):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.shut = {suit: Tween(self.ui.timeline) for suit in Suit}

    def update(self) -> None:
        table, now = self.table, self.ui.timeline.now
        for top in table.state.foundations:
            if not is_finished(table.state, top):
                self.shut[top.suit].to(0, *motion.HURRY)
            elif table.tracks[top].end <= now and table.mat.value == 1:
                self.shut[top.suit].to(1, *motion.LATTICE)

    def _box(self, suit: Suit) -> Rect:
        card = self.table.layout.foundations[suit]
        return card.inflate([round(card.height * (_OVERHANG - 1))] * 2)

    def draw_over(self) -> None:
        ui = self.ui
        for suit, shut in self.shut.items():
            if not (done := shut.shown):
                continue
            box, share = self._box(suit), 1 if ui.reduced_motion else done
            image, down = ui.art.sprite("tools/lattice", *box.size), round(box.height * share)
            part = (0, image.height * (1 - share), image.width, image.height * share)
            ui.canvas.draw(image, (*box.topleft, box.width, down), 0, done, part=part)
            seal = Rect((0, 0), [round(box.height * _SEAL)] * 2)
            seal.center = box.centerx, box.centery + down - box.height
            if seal.top > box.top:
                ui.sprite(f"suits/{suit.letter}", seal, done, self.table.theme.colour_on_dark(suit))

    def pictures(self) -> Iterable[ImageSource]:
        return [sprite_source("tools/lattice", *self._box(Suit.CLUBS).size)]
