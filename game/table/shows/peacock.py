"""A peacock struts in with the deck for a train, fans it, and turns every card to its face."""

import math

from game.engine.easing import ease_in, ease_out, linear, overshoot, phase
from game.engine.input import Point
from game.rules import Card
from game.table.cards.pose import AIRBORNE, Pose
from game.table.shows.fireworks import NOVA, STEADY
from game.table.shows.show import Prop, Show, held, in_turn, pulse
from game.table.shows.timetable import CLIMAX, FADE, FINALE, FLICK, GLIDE, SWELL, UNVEILING
from game.text import N_
from game.ui.theme import TURQUOISE

_GAP = 0.014  # from each card to the next
_WALK, _STANDS = 0.34, 0.84  # shares of the window
_STEPS, _HOP, _LEG_ROOM, _BOW_DEGREES = 5, 26, 310, 14
_TRAILING, _FURLED, _SPREAD = -96, 7, 98  # degrees: from upright, and each side when shut and open
_TIERS = ((19, 500), (15, 392), (11, 284), (7, 176))  # cards, and their distance from the bird
_PLUMES, _RIM, _CARD_HEIGHT, _GLOW = 20, 590, 138, 1200
_INWARD = 1450  # units a second, at which it opens and moults from the rim
_SWELLS_BY, _MOULTS_TO = 0.06, 1300
_SWAY_DEGREES, _WAG_RATE, _QUIVER_RATE, _RIPPLE = 3, 6, 9, 80  # a ripple runs along the feathers
_FEATHER = Prop("shows/feather", 128, 248)
_BIRD = Prop("shows/peacock", 280, 543, hold=(0.5, 0.55))  # by its rump


class Peacock(Show):
    name, title = "peacock", N_("Peacock’s Train")
    units_across = 1460

    def plan(self) -> None:
        self._rump = self.width / 2, min(self.height * _STANDS, self.height - _LEG_ROOM * self.unit)
        # The courts go to the rim: the bird's head would be lost against them.
        self._slots = [(2 * n / (of - 1) - 1, reach) for of, reach in _TIERS for n in range(of)]
        self._slots.sort(key=lambda slot: (-slot[1], -abs(slot[0])))
        self.fireworks.burst(CLIMAX, NOVA, self._rump)
        self.fireworks.burst(FINALE, NOVA, self._rump, TURQUOISE)
        self.fireworks.sounds += [(UNVEILING, "riffle"), (FINALE, "whoosh")]
        self.fireworks.volley(CLIMAX + FADE, FINALE, STEADY)

    def _stance(self, t: float) -> Point:
        walking = 1 - phase(t, 0, UNVEILING, linear)
        hop = abs(math.sin(walking * _STEPS * math.pi)) * _HOP * self.unit
        return self._rump[0] - walking * self.width * _WALK, self._rump[1] - hop

    def _quill(self, t: float, side: float, reach: float) -> Pose:
        """Where a feather lies. `side` runs from -1 to 1 across the fan."""
        late, along = (_RIM - reach) / _INWARD, reach / _RIPPLE
        trailing = _TRAILING + side * _FURLED + _SWAY_DEGREES * math.sin(t * _WAG_RATE - along)
        quiver = math.sin(t * _QUIVER_RATE + along) + _SWAY_DEGREES * math.sin(t * 2)
        upright = side * _SPREAD + quiver
        bearing = trailing + (upright - trailing) * phase(t, UNVEILING + late, SWELL, overshoot)
        reach *= 1 + _SWELLS_BY * pulse(t)
        reach += _MOULTS_TO * phase(t, FINALE + late, GLIDE, ease_in)
        return Pose.fanned(self._stance(t), reach * self.unit, bearing, _CARD_HEIGHT * self.unit)

    def pose(self, t: float, index: int, card: Card) -> Pose:
        side, reach = self._slots[index]
        turned = phase(t, CLIMAX - FLICK + abs(side) * FADE, FLICK)
        quill = self._quill(t, side, reach)._replace(face=turned, z=AIRBORNE + index)
        return self.start[card].toward(quill, in_turn(t, index, _GAP))

    def paint(self, t: float) -> None:
        heart = (self._rump[0], self._rump[1] - _CARD_HEIGHT * self.unit)
        self.glow(heart, _GLOW, TURQUOISE, held(t, UNVEILING))
        for plume in range(_PLUMES):
            quill = self._quill(t, 2 * plume / (_PLUMES - 1) - 1, _RIM)
            self.draw_prop(_FEATHER, quill[:2], quill.angle, phase(t, FADE, GLIDE))
        self.draw_cards(self.poses(t))
        bow = _BOW_DEGREES * pulse(t, FINALE + GLIDE)
        self.draw_prop(_BIRD, self._stance(t), bow, phase(t, 0, FADE, ease_out))
