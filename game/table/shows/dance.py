"""The twelve courts wake from stone and dance in a ring under fireworks."""

import math

from game.engine.easing import phase
from game.rules import DECK
from game.table.cards.painter import in_view
from game.table.cards.pose import Pose
from game.table.shows.show import CLIMAX, Show
from game.text import N_
from game.ui.effects import SPARKS
from game.ui.theme import EMBER, GOLD


class Dance(Show):
    name = "dance"
    title = N_("Court Dance")
    seconds = 7.0
    for_any_game = False
    cheer = N_("Magnificent!")
    cheer_height = 0.17

    def plan(self) -> None:
        self._courts = [card for card in DECK if card.is_face]
        self._courts.sort(key=lambda card: (card.suit, card.rank))
        for index, card in enumerate(self._courts):
            if self.start[card].alpha:
                self.fireworks.burst(index * 0.04, SPARKS, self.start[card][:2], GOLD, "fx/spark")
        self.fireworks.volley(1.2, 5.8, 0.4)

    def paint(self, t: float) -> None:
        self.fade_table(t, 0.4)
        with self.ui.canvas.faded(1 - phase(t, 0.1, 0.5)):  # what a run's clock left behind
            for card, pose in in_view(item for item in self.start.items() if not item[0].is_face):
                self.painter.draw(card, pose)
        middle = (self.width / 2, self.height * 0.6)
        self.glow(middle, 760 * self.unit, EMBER, 0.5 * phase(t, 0.8, 1))
        turn = t * 0.9 + 2.2 * phase(t, CLIMAX - 0.3, 2.0)
        reach = min(self.width * 0.38, 640 * self.unit)
        poses = []
        for index, card in enumerate(self._courts):
            angle = turn + math.tau * index / len(self._courts)
            near = math.sin(angle)
            height = self.table.layout.card_height * (1.1 + 0.28 * near)
            step = t * 5.2 + index * math.pi / 2
            leap = math.sin(math.pi * phase(t, CLIMAX - 0.35 + index * 0.03, 0.8))
            twirl = phase(t, CLIMAX - 0.35 + index * 0.03, 0.8)
            dancing = Pose(
                middle[0] + reach * math.cos(angle),
                middle[1]
                + 190 * self.unit * near
                - height * (0.13 * abs(math.sin(step)) + leap * 0.6),
                height,
                math.cos(step) * 9,
                face=abs(1 - 2 * twirl),
                z=near,
            )
            needs_redraw = self.start[card]._replace(
                stone=self.start[card].stone * (1 - phase(t, index * 0.04, 0.3))
            )
            poses.append((card, needs_redraw.toward(dancing, phase(t, 0.5 + index * 0.04, 0.8))))
        for card, pose in sorted(poses, key=lambda posed: posed[1].z):
            self.painter.draw(card, pose)
