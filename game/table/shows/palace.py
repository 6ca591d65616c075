"""The cards build a palace, storey by storey. Its domes drop into place, and it tumbles down."""

import math

from game.engine.easing import ease_in, ease_out, phase
from game.engine.input import Point
from game.rules import DECK, Card
from game.table.cards.pose import AIRBORNE, ASPECT, Pose
from game.table.shows.fireworks import BRISK
from game.table.shows.show import Prop, Show, held, in_turn, twirl
from game.table.shows.timetable import CLIMAX, FADE, FINALE, FLICK, GLIDE, SWELL
from game.text import N_
from game.ui.effects import FLOURISH
from game.ui.theme import DESIGN_HEIGHT, EMBER

_GAP = 0.042  # from each card to the next
_SHIMMER_SPREADS, _COLLAPSE_SPREADS = 0.13, 0.05  # seconds from each card to its neighbour
_STOREYS = (4, 4, 4, 3, 3, 6, 3, 2)  # from the gate outward; the gate takes two of its four
_TALL = 124  # a card
_WIDE = _TALL * ASPECT
_GROUND, _GLOW = 62, 1100
_SPILL, _KICK, _TUMBLE, _TOPPLE = 40, 160, 320, 12  # sideways and round, in a second of falling
_GRAVITY, _JOLT, _SQUASH = 1.7, 0.35, 0.12
_GATE = Prop("shows/gate", _WIDE, 2 * _TALL, hold=(0.5, 1))
_DOME = Prop("shows/dome", 345, 414, hold=(0.5, 1))
_TURRET, _TOWER = _DOME._replace(width=133, height=159), _STOREYS.index(max(_STOREYS))
# By column, with how long before the climax each lands
_DOMES = {-_TOWER: (_TURRET, GLIDE), _TOWER: (_TURRET, FLICK), 0: (_DOME, 0)}


class Palace(Show):
    name, title = "palace", N_("Palace of Cards")
    seconds = 7.3
    cast = DECK  # the courts come last, so they stand at the top, and the odd one over the gate

    def plan(self) -> None:
        spare = self.height - DESIGN_HEIGHT * self.unit  # in a tall window
        self._floor = self.height - _GROUND * self.unit - spare / 8
        self._places = [
            (column, row)
            for column in range(1 - len(_STOREYS), len(_STOREYS))
            for row in range(0 if column else 2, _STOREYS[abs(column)])
        ]
        self._places.sort(key=lambda place: (place[1] + (place == (0, 2)) / 2, abs(place[0])))
        self._kicks = [self.random.uniform(-1, 1) for _ in DECK]
        for column, (_dome, early) in _DOMES.items():
            t = CLIMAX - early
            self.fireworks.burst(t, FLOURISH, self._place(t, column, _STOREYS[abs(column)])[0])
            self.fireworks.sounds.append((t, "thump"))
        self.fireworks.volley(CLIMAX + BRISK / 2, FINALE, BRISK)
        self.fireworks.sounds.append((FINALE, "riffle"))

    def _place(self, t: float, column: int, storeys: float) -> tuple[Point, float]:
        """Where a point of the palace is, and for how long it has been falling."""
        fall = max(0.0, t - FINALE - abs(column) * _COLLAPSE_SPREADS)
        drop = self.height * fall * (_GRAVITY * fall - _JOLT)
        x = self.width / 2 + column * _WIDE * self.unit
        return (x, self._floor - storeys * _TALL * self.unit + drop), fall

    def pose(self, t: float, index: int, card: Card) -> Pose:
        (column, row), kick, tall = self._places[index], self._kicks[index], _TALL * self.unit
        (x, y), fall = self._place(t, column, row + 0.5)
        x += (column * _SPILL + kick * _KICK) * self.unit * fall
        face = twirl(t, CLIMAX + GLIDE + math.hypot(column, row - _STOREYS[0]) * _SHIMMER_SPREADS)
        brick = Pose(x, y, tall, kick * _TUMBLE * fall, face, z=AIRBORNE + index)
        laid = in_turn(t, index, _GAP)
        pose = self.woken(t, card).toward(brick, laid)
        return pose._replace(y=pose.y - math.sin(math.pi * laid) * tall)

    def paint(self, t: float) -> None:
        standing = held(t, SWELL)
        self.glow(self._place(0, 0, _STOREYS[0])[0], _GLOW, EMBER, standing)
        self.draw_prop(_GATE, (self.width / 2, self._floor), alpha=standing)
        self.draw_cards(self.poses(t))
        for column, (dome, early) in _DOMES.items():
            (x, y), fall = self._place(t, column, _STOREYS[abs(column)])
            y -= self.height * (1 - phase(t, CLIMAX - early - FADE, FADE, ease_in))
            squash = _SQUASH * math.sin(math.pi * phase(t, CLIMAX - early, FLICK, ease_out))
            angle = fall * (column + 2) * _TOPPLE
            self.draw_prop(dome, (x, y), angle, scale=(1 + squash, 1 - squash))
