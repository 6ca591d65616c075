"""A lamp swallows the cards, rattles, and lets out a genie on a whirlwind of them."""

import math

from game.engine.easing import clamp, ease_in, ease_out, overshoot, phase
from game.engine.particles import Spray
from game.rules import DECK, Card
from game.table.cards.pose import AIRBORNE, Pose
from game.table.shows.fireworks import NOVA, STEADY
from game.table.shows.show import Prop, Show, circling, held, in_turn
from game.table.shows.timetable import CLIMAX, FADE, FINALE, FLICK, GLIDE, SWELL, UNVEILING
from game.text import N_
from game.ui.theme import TURQUOISE

_GAP = 0.013  # from each card to the next, going in and coming out
_RATTLES_AT, _RATTLE_RATE, _RATTLE_DEGREES = 1.3, 34, 6
_LAMP_DOWN, _SPOUT_LEFT, _SPOUT_UP = 0.9, 70, 112  # a share of the window, and units from there
_CURL, _SWALLOWED_HEIGHT, _SWALLOWED_DEGREES = 260, 14, 400
# The whirlwind, from the spout to the genie's waist
_RISE, _FLARE, _FLARE_AT_CLIMAX, _SCATTER, _TILT = 390, 360, 150, 1100, 0.2
_SPIN_RATE, _RADIANS_APART, _LEAN_DEGREES = 3.5, 2.4, 18
_SNAKING, _SNAKE_BENDS, _SNAKE_RATE = 46, 5, 3
_LOWEST_CARD, _HIGHEST_CARD, _GLOW = 26, 150, 1000
_BOB, _BOB_RATE, _SWAY_RATE = 10, 2.6, 1.7  # of the genie
_LAMP = Prop("shows/lamp", 400, 220, hold=(0.05, 0.23))  # by its spout
_GENIE = Prop("shows/genie", 440, 440, hold=(0.5, 0.85))  # by his waist
_PUFF = Spray(count=16, reach=170, size=40, seconds=0.9, gravity=-160)


class Genie(Show):
    name, title = "genie", N_("Genie")
    units_across = 1000

    def plan(self) -> None:
        x, y = self.width / 2, self.height * _LAMP_DOWN - _SPOUT_UP * self.unit
        self._spout, self._waist = (x - _SPOUT_LEFT * self.unit, y), (x, y - _RISE * self.unit)
        for t in (UNVEILING - GLIDE, UNVEILING - FLICK, UNVEILING):
            self.fireworks.burst(t, _PUFF, self._spout, TURQUOISE, "fx/spark")
        self.fireworks.burst(CLIMAX, NOVA, self._waist, TURQUOISE)
        self.fireworks.burst(FINALE, NOVA, self._waist)
        self.fireworks.sounds += [(UNVEILING, "whoosh"), (FINALE, "whoosh")]
        self.fireworks.volley(CLIMAX + FLICK, FINALE, STEADY)

    def pose(self, t: float, index: int, card: Card) -> Pose:
        if t >= UNVEILING:
            return self._whirl(t, index)
        drawn = in_turn(t, index, _GAP, ease_in)
        inside = Pose(*self._spout, _SWALLOWED_HEIGHT * self.unit, _SWALLOWED_DEGREES, z=AIRBORNE)
        pose = self.start[card].toward(inside, drawn)
        curl = math.sin(math.pi * drawn) * _CURL * self.unit * (-1) ** index
        return pose._replace(x=pose.x + curl, alpha=pose.alpha if drawn < 1 else 0)

    def _whirl(self, t: float, index: int) -> Pose:
        """The courts ride highest, where the funnel is widest."""
        level = (1 - index / len(DECK)) * phase(t, UNVEILING + index * _GAP, SWELL, ease_out)
        gone = phase(t, FINALE, SWELL, ease_in)
        flare = _FLARE + _FLARE_AT_CLIMAX * phase(t, CLIMAX - FLICK, GLIDE, overshoot)
        reach = (level**1.6 * flare + gone * _SCATTER) * self.unit
        spout = Pose(*self._spout, _LOWEST_CARD * self.unit)
        axis = spout.toward(Pose(*self._waist, _HIGHEST_CARD * self.unit), level)
        snake = math.sin(level * _SNAKE_BENDS - t * _SNAKE_RATE) * math.sin(math.pi * level)
        angle = index * _RADIANS_APART + t * (_SPIN_RATE + index / len(DECK) / 2)
        middle = (axis.x + snake * _SNAKING * self.unit, axis.y)
        pose = circling(middle, reach, _TILT, angle, axis.height)
        return pose._replace(
            angle=-_LEAN_DEGREES * math.cos(angle),
            face=clamp(1 + (pose.z + _TILT) * 3),  # those that pass behind show their backs
            alpha=min(1, level * 30) * (1 - gone),
            z=pose.z * (1 + level),
        )

    def paint(self, t: float) -> None:
        self.glow(self._waist, _GLOW, TURQUOISE, held(t, UNVEILING))
        rattling = phase(t, _RATTLES_AT, FADE) - phase(t, UNVEILING, FLICK)
        rattle = math.sin(t * _RATTLE_RATE) * _RATTLE_DEGREES * rattling
        self.draw_prop(_LAMP, self._spout, rattle, phase(t, 0, FADE))
        poses = self.poses(t)
        self.draw_cards((card, pose) for card, pose in poses if pose.z < 0)
        at = (self._waist[0], self._waist[1] + math.sin(t * _BOB_RATE) * _BOB * self.unit)
        grown, left = phase(t, CLIMAX - FLICK, FADE, overshoot), 1 - phase(t, FINALE, FADE)
        self.draw_prop(_GENIE, at, 2 * math.sin(t * _SWAY_RATE), left, (grown, grown))
        self.draw_cards((card, pose) for card, pose in poses if pose.z >= 0)
