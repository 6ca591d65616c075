"""The twelve courts wake from stone and dance in a ring under fireworks."""

import math

from game.engine.easing import phase
from game.rules import Card
from game.table.cards.pose import Pose
from game.table.shows.fireworks import BRISK
from game.table.shows.show import COURTS, NUMBERS, Show, circling, in_turn, pulse, twirl
from game.table.shows.timetable import CLIMAX, FINALE, FLICK, GLIDE, SWELL
from game.text import N_
from game.ui.effects import SPARKS
from game.ui.theme import EMBER

_GAP = 0.035  # from each dancer to the next
_RING_REACH, _RING_DEPTH, _GLOW = 640, 190, 760
_RING_DOWN, _WIDEST = 0.6, 0.38  # shares of the window
_TURNING, _STEPPING = 0.9, 5.2  # radians a second
_SPURT, _SPURT_SECONDS = 2.2, 2.0  # the ring turns this much more from the climax
_SIZE, _HOP, _LEAP = 1.1, 0.13, 0.6  # in card heights
_LEAN_DEGREES = 9


class Dance(Show):
    name, title = "dance", N_("Court Dance")
    for_any_game = False
    seconds, table_fades_at = 7.0, FLICK
    cast, left_behind = COURTS, NUMBERS  # a run's clock can leave some on the table
    cheer, cheer_height = N_("Magnificent!"), 0.17

    def plan(self) -> None:
        self._middle = (self.width / 2, self.height * _RING_DOWN)
        self._reach = min(self.width * _WIDEST, _RING_REACH * self.unit)
        for index, card in enumerate(COURTS):
            if self.start[card].alpha:
                self.fireworks.burst(index * _GAP, SPARKS, self.start[card][:2], sprite="fx/spark")
        self.fireworks.volley(SWELL, FINALE, BRISK)

    def pose(self, t: float, index: int, card: Card) -> Pose:
        turned = t * _TURNING + _SPURT * phase(t, CLIMAX - FLICK, _SPURT_SECONDS)
        angle = turned + math.tau * index / len(COURTS)
        tilt, height = _RING_DEPTH * self.unit / self._reach, self.card_height * _SIZE
        pose = circling(self._middle, self._reach, tilt, angle, height)
        step, leaps_at = t * _STEPPING + index * math.pi / 2, CLIMAX + index * _GAP
        up = pose.height * (_HOP * abs(math.sin(step)) + _LEAP * pulse(t, leaps_at))
        lean = _LEAN_DEGREES * math.cos(step)
        pose = pose._replace(y=pose.y - up, angle=lean, face=twirl(t, leaps_at))
        return self.woken(t - index * _GAP, card).toward(pose, in_turn(t - FLICK, index, _GAP))

    def paint(self, t: float) -> None:
        self.glow(self._middle, _GLOW, EMBER, phase(t, GLIDE, SWELL))
        self.draw_cards(self.poses(t))
