"""The win for reduced motion: the table fades, and a still fan of the courts appears."""

from game.engine.easing import phase
from game.rules import DECK, Card
from game.table.cards.pose import Pose
from game.table.shows.show import COURTS, Show, in_turn
from game.table.shows.timetable import FADE, GLIDE
from game.text import N_
from game.ui.theme import EMBER

_GAP = 0.1
_RADIUS, _DEGREES_APART = 900, 6


class Calm(Show):
    name = "calm"
    seconds = 5.2
    for_any_game = False
    cast, left_behind = sorted(COURTS), DECK
    cheer, cheer_height = N_("Well played"), 0.2

    def plan(self) -> None:
        self._pivot = (self.width / 2, self.height / 2 + _RADIUS * self.unit)

    def pose(self, t: float, index: int, card: Card) -> Pose:
        degrees = (index - (len(COURTS) - 1) / 2) * _DEGREES_APART
        pose = Pose.fanned(self._pivot, _RADIUS * self.unit, degrees, self.card_height)
        return pose._replace(alpha=in_turn(t - FADE, index, _GAP), z=index)

    def paint(self, t: float) -> None:
        self.glow((self.width / 2, self.height / 2), _RADIUS, EMBER, phase(t, GLIDE, 2))
        self.draw_cards(self.poses(t))
