"""The rug ripples and flies off to the moon, with the cards streaming behind it."""

import math

from game.engine.easing import clamp, phase
from game.engine.particles import Spray
from game.rules import Card
from game.table.cards.pose import AIRBORNE, Pose
from game.table.shows.fireworks import BRISK
from game.table.shows.show import Prop, Show
from game.table.shows.timetable import CLIMAX, FADE, FINALE, FLICK, GLIDE, SWELL
from game.text import N_
from game.ui.theme import GOLD, PALE_GOLD

_LIFTS_OFF, _ARRIVES, _VANISHING = 0.9, 5.1, 0.25
_SPEEDING_UP = 1.15  # a power of the time flown
_GAP, _CARD_SIZE = 0.036, 1.35  # from each card to the next, and beside the rug's scale
_FLUTTER_RATE, _FLUTTER_HEIGHT, _FLUTTER_DEGREES = 5, 0.3, 22
_MOST_STRIPS, _FEWEST_STRIPS, _STRIP_PIXELS = 44, 8, 6
_RIPPLES, _RIPPLE_RATE, _RIPPLE_HEIGHT, _RIPPLE_SHADE = 9, 8, 0.035, 35
_LOOKS_AHEAD, _STEEPEST = 0.15, 0.3  # to bank by
_PUFFS, _DUST = 36, Spray(count=8, reach=130, size=46, seconds=1.2, gravity=90)
_MOON = Prop("title/moon", 260, 260)
# The way to the moon: x and y as shares of the window, and the size of things there.
_ROUTE = (
    (0.5, 0.6, 0.72),
    (0.26, 0.66, 0.62),
    (0.2, 0.42, 0.48),
    (0.5, 0.5, 0.5),
    (0.8, 0.66, 0.52),
    (0.84, 0.42, 0.38),
    (0.52, 0.3, 0.26),
    (0.36, 0.2, 0.18),
    (0.6, 0.17, 0.1),
    (0.8, 0.16, 0.02),
)


class FlyingCarpet(Show):
    name, title = "flying-carpet", N_("Flying Carpet")
    for_any_game, takes_mat = False, True
    seconds, table_fades_at = 7.4, FADE
    cheer, cheer_height = N_("Splendid!"), 0.86

    def plan(self) -> None:
        for puff in range(_PUFFS):
            t = _LIFTS_OFF + (_ARRIVES - _LIFTS_OFF) * puff / _PUFFS
            colour = (GOLD, PALE_GOLD)[puff % 2]
            self.fireworks.burst(t, _DUST, self._route(t)[:2], colour, "fx/spark")
        self.fireworks.volley(CLIMAX - 2 * BRISK, FINALE + FADE, BRISK)

    def _route(self, t: float) -> tuple[float, float, float]:
        """A Catmull-Rom curve through the route."""
        last = len(_ROUTE) - 1
        along = clamp((t - _LIFTS_OFF) / (_ARRIVES - _LIFTS_OFF)) ** _SPEEDING_UP * last
        index, u = int(along), along % 1
        points = [_ROUTE[min(last, max(0, index + step))] for step in (-1, 0, 1, 2)]
        x, y, size = (
            b + u * (c - a + u * (2 * a - 5 * b + 4 * c - d + u * (3 * (b - c) + d - a))) / 2
            for a, b, c, d in zip(*points, strict=True)
        )
        return x * self.width, y * self.height, size

    def pose(self, t: float, index: int, card: Card) -> Pose:
        t -= FLICK + index * _GAP  # it is where the rug was then
        start, joined = self.start[card], phase(t, _LIFTS_OFF - FADE, GLIDE)
        if not joined:
            return start
        x, y, size = self._route(t)
        height, wave = start.height * size * _CARD_SIZE, math.sin(t * _FLUTTER_RATE + index / 2)
        y, alpha = y + wave * height * _FLUTTER_HEIGHT, clamp((_ARRIVES - t) / _VANISHING)
        flying = Pose(x, y, height, wave * _FLUTTER_DEGREES, alpha=alpha, z=AIRBORNE + index)
        return start.toward(flying, joined)

    def paint(self, t: float) -> None:
        self.draw_prop(_MOON, self._route(_ARRIVES)[:2], alpha=phase(t, FLICK, SWELL))
        self.draw_cards(self.poses(t))
        self._paint_rug(t)

    def _paint_rug(self, t: float) -> None:
        mat, canvas = self.table.layout.mat, self.ui.canvas
        rug = self.ui.art.sprite(self.table.mat_sprite, mat.width, mat.height)
        risen, visible = phase(t, 0, SWELL), clamp((_ARRIVES - t) / _VANISHING)
        x, y, size, *_ = Pose(*mat.center, 1).toward(Pose(*self._route(t)), risen)
        width, height = mat.width * size, mat.height * size * (1 - risen / 2)
        to_x, to_y, _size = self._route(t + _LOOKS_AHEAD)
        dive = clamp((to_y - y) / self.height * 4, -_STEEPEST, _STEEPEST)
        bank = dive * math.tanh((to_x - x) / 40)
        strips = max(_FEWEST_STRIPS, min(_MOST_STRIPS, round(width / _STRIP_PIXELS)))
        for strip in range(strips):
            edges = (strip / strips, (strip + 1) / strips)
            left, right = (round(x - width / 2 + width * edge) for edge in edges)
            start, end = (round(rug.width * edge) for edge in edges)
            ripple = edges[0] * _RIPPLES - t * _RIPPLE_RATE
            lift = math.sin(ripple) * width * _RIPPLE_HEIGHT + (left - x) * bank
            light = round(255 - risen * _RIPPLE_SHADE * (1 + math.cos(ripple)))
            box = (left, y - height / 2 + lift * risen, right - left, height)
            part, shade = (start, 0, end - start, rug.height), (light, light, light)
            canvas.draw(rug, box, alpha=visible, tint=shade, part=part)
            # The rug is dark, to set off the cards. Against the night it needs light of its own.
            canvas.draw(rug, box, alpha=visible * risen, tint=shade, part=part, additive=True)
