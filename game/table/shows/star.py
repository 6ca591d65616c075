"""The cards swirl into a turning eight-point star, which bursts."""

import math

from game.engine.easing import ease_in, overshoot, phase
from game.rules import Card
from game.table.cards.pose import AIRBORNE, Pose
from game.table.shows.fireworks import NOVA
from game.table.shows.show import COURTS, NUMBERS, Prop, Show, pulse, twirl
from game.table.shows.timetable import CLIMAX, FADE, GLIDE, SWELL
from game.text import N_
from game.ui.theme import EMBER, TURQUOISE

_GAP = 0.018  # from each card to the next
_CROWNED_AT, _BURSTS_AT, _ROCKET_GAP = 1.3, 5.65, 0.8
_OUTWARD = 900  # units a second, at which the twirl spreads
_SWIRL, _TURNING = 200, 24  # degrees on the way in, and then a second
_SWELLS_BY, _BURSTS_BY = 0.08, 2.4  # shares of its radius
# Each of its points, as (radius, degrees off the axis, degrees of lean).
_POINTS, _POINT = 8, ((404, 0, 0), (324, -9.5, 20), (324, 9.5, -20), (246, -13, 16), (246, 13, -16))
_COURT_RADIUS, _CARD, _GLOW = 155, 122, 900
_RAISED = 30  # so that the points turn clear of the caption
_CROWN = Prop("ui/star", 212, 212)


class Star(Show):
    name, title = "star", N_("Whirling Star")
    seconds = 6.8
    cast = NUMBERS + COURTS

    def plan(self) -> None:
        self._middle = (self.width / 2, self.height / 2 - _RAISED * self.unit)
        self._slots = [
            (radius, 360 * point / _POINTS + aside, lean)
            for radius, aside, lean in _POINT
            for point in range(_POINTS)
        ] + [(_COURT_RADIUS, 360 * court / len(COURTS), 0) for court in range(len(COURTS))]
        self.fireworks.burst(CLIMAX, NOVA, self._middle, TURQUOISE)
        self.fireworks.burst(_BURSTS_AT, NOVA, self._middle)
        self.fireworks.volley(_CROWNED_AT + FADE, _BURSTS_AT - FADE, _ROCKET_GAP)

    def pose(self, t: float, index: int, card: Card) -> Pose:
        radius, degrees, lean = self._slots[index]
        arrived, gone = phase(t, index * _GAP, SWELL), phase(t, _BURSTS_AT, GLIDE, ease_in)
        turned = (-t if card.is_face else t) * _TURNING - _SWIRL * (1 - arrived)
        reach = radius * self.unit * (1 + _SWELLS_BY * pulse(t) + _BURSTS_BY * gone)
        slot = Pose.fanned(self._middle, reach, degrees + turned, _CARD * self.unit)._replace(
            angle=math.remainder(degrees, 360) + turned + lean,  # the short way round
            face=twirl(t, CLIMAX + (radius - _COURT_RADIUS) / _OUTWARD),
            alpha=1 - gone,
            z=AIRBORNE + _POINT[0][0] - radius + degrees / 360,  # the inner ones on top
        )
        return self.start[card].toward(slot, arrived)

    def paint(self, t: float) -> None:
        self.glow(self._middle, _GLOW, EMBER, phase(t, GLIDE, SWELL))
        self.draw_cards(self.poses(t))
        gone = phase(t, _BURSTS_AT, GLIDE, ease_in)
        size = phase(t, _CROWNED_AT, FADE, overshoot) * (1 + gone)
        self.draw_prop(_CROWN, self._middle, t * _TURNING, 1 - gone, (size, size))
