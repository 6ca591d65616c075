"""The cards swirl into a turning eight-point star, which bursts."""

import math

from game.engine.easing import ease_in, overshoot, phase
from game.engine.particles import Spray
from game.rules import DECK
from game.table.cards.painter import in_view
from game.table.cards.pose import Pose
from game.table.shows.show import CLIMAX, Show
from game.text import N_
from game.ui.theme import EMBER, GOLD, TURQUOISE

_BURSTS_AT = 5.7
_NOVA = Spray(count=110, reach=900, size=52, seconds=1.3, hollow=0.3)
# One of the star's eight points, as (radius, degrees off its axis, degrees of lean).
_POINT = ((404, 0, 0), (324, -9.5, 20), (324, 9.5, -20), (246, -13, 16), (246, 13, -16))
_COURT_RADIUS = 155
_RAISED = 30  # so that the points turn clear of the caption


class Star(Show):
    name = "star"
    title = N_("Whirling Star")
    seconds = 6.8

    def plan(self) -> None:
        numbers = [card for card in DECK if not card.is_face]
        courts = sorted((card for card in DECK if card.is_face), key=lambda card: card.suit)
        self._slots = {}
        for index, card in enumerate(numbers):
            radius, aside, lean = _POINT[index // 8]
            self._slots[card] = (radius, index % 8 * 45 + aside, lean, 1)
        for index, card in enumerate(courts):
            self._slots[card] = (_COURT_RADIUS, index * 30, 0, -1)
        self._middle = (self.width / 2, self.height / 2 - _RAISED * self.unit)
        for t, colour in ((CLIMAX, TURQUOISE), (_BURSTS_AT, GOLD)):
            self.fireworks.burst(t, _NOVA, self._middle, colour, "fx/star")
        self.fireworks.volley(1.8, 5.0, 0.8)

    def paint(self, t: float) -> None:
        self.fade_table(t, 0.2)
        x, y = self._middle
        self.glow((x, y), 900 * self.unit, EMBER, 0.6 * phase(t, 0.8, 1))
        gone = phase(t, _BURSTS_AT - 0.1, 0.8, ease_in)
        swell = 1 + 0.08 * math.sin(math.pi * phase(t, CLIMAX - 0.1, 0.6)) + 2.4 * gone
        poses = []
        for index, (card, (radius, degrees, lean, way)) in enumerate(self._slots.items()):
            arrived = phase(t, index * 0.018, 1.0)
            bearing = degrees + way * t * 24 - 200 * (1 - arrived)
            reach = radius * self.unit * swell
            flip = phase(t, CLIMAX - 0.5 + radius / 900, 0.7)
            slot = Pose(
                x + reach * math.sin(math.radians(bearing)),
                y - reach * math.cos(math.radians(bearing)),
                122 * self.unit,
                (degrees + 180) % 360 - 180 + bearing - degrees + lean,
                face=abs(1 - 2 * flip),
                alpha=1 - gone,
                z=600 - radius + degrees / 1000,
            )
            poses.append((card, self.start[card].toward(slot, arrived)))
        for card, pose in in_view(poses):
            self.painter.draw(card, pose)
        size = self.ui.px(212)
        side = size * phase(t, 1.3, 0.5, overshoot) * (1 + gone)
        image = self.ui.art.sprite("ui/star", size, size)
        self.ui.canvas.draw(image, (x - side / 2, y - side / 2, side, side), t * 24, 1 - gone)
