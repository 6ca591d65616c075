"""The rug ripples and flies off to the moon, with the cards streaming behind it."""

import math

from pygame import Rect

from game.engine.easing import clamp, phase
from game.engine.particles import Spray
from game.rules import DECK
from game.table.cards.painter import in_view
from game.table.cards.pose import Pose
from game.table.shows.show import Show
from game.text import N_
from game.ui.theme import GOLD, PALE_GOLD

_LIFT_OFF = 0.9
_FLIGHT = 4.2
_STRIPS = 44
_LAG = 0.036  # from each card to the next
_DUST = Spray(count=8, reach=130, size=46, seconds=1.2, gravity=90)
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
    name = "flying-carpet"
    title = N_("Flying Carpet")
    seconds = 7.4
    for_any_game = False
    cheer = N_("Splendid!")
    cheer_height = 0.86

    def plan(self) -> None:
        self._order = sorted(DECK, key=lambda card: (-card.rank, card.suit))
        for puff in range(36):
            t = _LIFT_OFF + _FLIGHT * puff / 36
            self.fireworks.burst(
                t, _DUST, self._route(t)[:2], (GOLD, PALE_GOLD)[puff % 2], "fx/spark"
            )
        self.fireworks.volley(2.8, 6.4, 0.4)

    def _route(self, t: float) -> tuple[float, float, float]:
        """A Catmull-Rom curve through the route."""
        last = len(_ROUTE) - 1
        along = clamp((t - _LIFT_OFF) / _FLIGHT) ** 1.15 * last
        index, u = int(along), along % 1
        points = [_ROUTE[min(last, max(0, index + step))] for step in (-1, 0, 1, 2)]
        x, y, size = (
            b + u * (c - a + u * (2 * a - 5 * b + 4 * c - d + u * (3 * (b - c) + d - a))) / 2
            for a, b, c, d in zip(*points, strict=True)
        )
        return x * self.width, y * self.height, size

    def paint(self, t: float) -> None:
        moon = Rect(0, 0, self.ui.px(260), self.ui.px(260))
        moon.center = (round(self.width * _ROUTE[-1][0]), round(self.height * _ROUTE[-1][1]))
        self.ui.sprite("title/moon", moon, phase(t, 0.3, 1))
        self.fade_table(t, 0.5, mat=False)
        poses = []
        for index, card in enumerate(self._order):
            own = t - 0.3 - index * _LAG
            joined = phase(own, _LIFT_OFF - 0.45, 0.6)
            pose = self.start[card]
            if joined:
                x, y, size = self._route(own)
                height = pose.height * size * 1.35
                wave = math.sin(own * 5 + index * 0.5)
                fade = clamp((_LIFT_OFF + _FLIGHT - own) * 4)
                flying = Pose(
                    x, y + wave * height * 0.3, height, wave * 22, alpha=fade, z=99 + index
                )
                pose = pose.toward(flying, joined)
            poses.append((card, pose))
        for card, pose in in_view(poses):
            self.painter.draw(card, pose)
        self._paint_rug(t)

    def _paint_rug(self, t: float) -> None:
        layout, canvas = self.table.layout, self.ui.canvas
        mat = layout.mat
        rug = self.ui.art.sprite(self.table.mat_sprite, mat.width, mat.height)
        risen = phase(t, 0, _LIFT_OFF + 0.2)
        x, y, size = self._route(t)
        x, y = mat.centerx + (x - mat.centerx) * risen, mat.centery + (y - mat.centery) * risen
        size = 1 + (size - 1) * risen
        width, height = mat.width * size, mat.height * size * (1 - 0.5 * risen)
        ahead = self._route(t + 0.15)
        bank = clamp((ahead[1] - y) / self.height * 4, -0.3, 0.3) * math.tanh((ahead[0] - x) / 40)
        visible = clamp((_LIFT_OFF + _FLIGHT - t) * 4)
        strips = max(8, min(_STRIPS, round(width / 6)))
        for strip in range(strips):
            across = strip / strips
            ripple = across * 9 - t * 8
            left = round(x + (across - 0.5) * width)
            right = round(x + (across + 1 / strips - 0.5) * width)
            lift = math.sin(ripple) * width * 0.035 + (across - 0.5) * width * bank
            light = round(255 - risen * 35 * (1 + math.cos(ripple)))
            start, end = (round(rug.width * edge / strips) for edge in (strip, strip + 1))
            box = (left, y - height / 2 + lift * risen, right - left, height)
            part, shade = (start, 0, end - start, rug.height), (light, light, light)
            canvas.draw(rug, box, alpha=visible, tint=shade, part=part)
            # The rug is dark, to set off the cards. Against the night it needs light of its own.
            canvas.draw(rug, box, alpha=visible * risen, tint=shade, part=part, additive=True)
