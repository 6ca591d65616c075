"""The win for reduced motion: the table fades, and a still fan of the courts appears."""

import math

from game.engine.easing import phase
from game.rules import DECK
from game.table.cards.painter import in_view
from game.table.cards.pose import Pose
from game.table.shows.show import Show
from game.text import N_
from game.ui.theme import EMBER


class Calm(Show):
    name = "calm"
    seconds = 5.2
    for_any_game = False
    cheer = N_("Well played")
    cheer_height = 0.2

    def plan(self) -> None:
        courts = [card for card in DECK if card.is_face]
        radius, height = 900 * self.unit, self.table.layout.card_height
        self._fan = {}
        for index, card in enumerate(courts):
            degrees = (index - 5.5) * 6
            x = self.width / 2 + radius * math.sin(math.radians(degrees))
            y = self.height * 0.5 + radius * (1 - math.cos(math.radians(degrees)))
            self._fan[card] = Pose(x, y, height, degrees)

    def paint(self, t: float) -> None:
        self.fade_table(t, 0.1)
        with self.ui.canvas.faded(1 - phase(t, 0.1, 0.5)):
            for card, pose in in_view(self.start.items()):
                self.painter.draw(card, pose)
        self.glow((self.width / 2, self.height / 2), 900 * self.unit, EMBER, 0.4 * phase(t, 0.6, 2))
        for index, (card, pose) in enumerate(self._fan.items()):
            self.painter.draw(card, pose._replace(alpha=phase(t, 0.6 + index * 0.1, 0.8)))
