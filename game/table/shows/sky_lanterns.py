"""The cards turn into paper lanterns, rise, and hang in the sky as the four suits."""

import math

from game.engine.easing import ease_in, phase
from game.engine.input import Point
from game.engine.particles import Spray
from game.rules import DECK, Card, Suit
from game.table.cards.pose import ASPECT, Pose, card_size, centred
from game.table.shows.show import Prop, Show, held
from game.table.shows.timetable import CLIMAX, FADE, FINALE, FLICK, GLIDE
from game.text import N_
from game.ui.theme import EMBER, ROSE, TURQUOISE

_LIT_AT, _RISES_AT, _CLEAR_AT, _LEAVES_AT, _LEAVING = 0.85, 1.1, 2.5, 5.7, 1.5
_GAP, _SIGN_GAP = 0.012, 0.12  # from each card to the next, and from each sign
_CARD, _HUNG = 150, 0.19  # a lantern's height on the ground, and as a share of its sign
_SWAY, _SWAY_RATE, _SWAY_DEGREES, _STILLED = 22, 2.2, 7, 0.85
_SIGNS_APART, _SIGN_ALPHA = 1.24, 0.55
# As shares of the window
_SKY, _WIDE_SIGN, _TALL_SIGN, _FLIES = 0.38, 0.33, 0.24, 0.7
_FURTHEST_GROUND, _NEAREST_GROUND = 0.68, 0.9
# The lanterns that the rest of the city lets go. The nearer ones rise faster.
_FAR_OFF, _FAR_HEIGHT, _FAR_ALPHA, _FAR_SPEED, _FAR_PARALLAX = 70, 42, 0.7, 0.1, 0.14
_LANTERN = Prop("shows/sky-lantern", _CARD * ASPECT, _CARD)
_GLINTS = Spray(count=26, reach=300, size=40, seconds=1.3, hollow=0.5)
# Thirteen points round each sign, in its box of 100: the top, then the right half going down.
_OUTLINES: dict[Suit, tuple[Point, ...]] = {
    Suit.CLUBS: ((0, -49), (21, -29), (11, -7), (40, -8), (46, 20), (20, 30), (17, 49)),
    Suit.DIAMONDS: ((0, -50), (12, -33), (26, -16), (41, 0), (27, 15), (15, 30), (3, 48)),
    Suit.HEARTS: ((0, 48), (17, 27), (35, 7), (46, -17), (37, -40), (15, -43), (3, -27)),
    Suit.SPADES: ((0, -50), (17, -29), (36, -9), (43, 15), (28, 32), (8, 26), (17, 49)),
}


class SkyLanterns(Show):
    name, title = "lanterns", N_("Sky Lanterns")
    seconds = 7.4
    cheer, cheer_at, cheer_height = N_("Radiant!"), _CLEAR_AT, 0.8

    def plan(self) -> None:
        rows, most = (2, _TALL_SIGN) if self.height > _SIGNS_APART * self.width else (1, _WIDE_SIGN)
        across = len(Suit) // rows
        self._side = min(self.width / (_SIGNS_APART * across + 0.3), self.height * most)
        step = self._side * _SIGNS_APART
        x, y = (self.width - (across - 1) * step) / 2, self.height * _SKY - (rows - 1) * step / 2
        self._signs = {suit: (x + suit % across * step, y + suit // across * step) for suit in Suit}
        uniform, margin = self.random.uniform, _CARD * self.unit / 2
        self._ground = [
            (
                margin + (self.width - 2 * margin) * place / len(DECK),
                self.height * uniform(_FURTHEST_GROUND, _NEAREST_GROUND),
            )
            for place in self.random.sample(range(len(DECK)), len(DECK))
        ]
        self._far = [
            (uniform(0, 1), uniform(FADE, FINALE), uniform(0.3, 1)) for _ in range(_FAR_OFF)
        ]
        for suit, at in self._signs.items():
            self.fireworks.burst(CLIMAX + suit * _SIGN_GAP, _GLINTS, at)

    def _berth(self, card: Card) -> Pose:
        (x, y), scale = _OUTLINES[card.suit][card.rank // 2], self._side / 100
        left, top = self._signs[card.suit]
        return Pose(left + x * scale * (-1) ** card.rank, top + y * scale, self._side * _HUNG)

    def pose(self, t: float, index: int, card: Card) -> Pose:
        lag, ground, berth = index * _GAP, self._ground[index], self._berth(card)
        lit = phase(t, _LIT_AT + lag, FLICK)
        risen = phase(t, _RISES_AT + lag, CLIMAX - _RISES_AT - lag)
        away = phase(t, _LEAVES_AT + lag / 2, _LEAVING, ease_in)
        sway = math.sin(t * _SWAY_RATE + index) * (1 - _STILLED * risen + away) * lit
        _x, y, height, *_ = Pose(*ground, _CARD * self.unit).toward(berth, risen)
        x = ground[0] + (berth.x - ground[0]) * risen**2 + sway * _SWAY * self.unit
        pose = Pose(x, y - away * self.height * _FLIES, height, sway * _SWAY_DEGREES, 1 - lit, z=y)
        return self.start[card].toward(pose, phase(t, lag / 2, GLIDE))

    def paint(self, t: float) -> None:
        self._paint_far(t)
        for suit, at in self._signs.items():
            shone = _SIGN_ALPHA * held(t, CLIMAX + (suit - 1) * _SIGN_GAP, rise=FLICK)
            colour = ROSE if suit.is_red else TURQUOISE
            image = self.ui.art.light(f"suits/{suit.letter}", round(self._side))
            self.ui.canvas.draw(image, centred(at, round(self._side)), 0, shone, colour)
        # The kings are first in the cast. A card's other side is its lantern.
        poses, turned = self.poses(t), max(0, math.ceil((t - _LIT_AT - FLICK / 2) / _GAP))
        self.draw_cards(poses[turned:])
        for _card, pose in poses[:turned]:
            self.glow(pose[:2], 2 * pose.height / self.unit, EMBER)
        for _card, pose in poses[:turned]:
            size = pose.height / self.unit / _CARD
            scale = (size * math.cos(math.pi * pose.face), size)
            self.draw_prop(_LANTERN, pose[:2], pose.angle, scale=scale)

    def _paint_far(self, t: float) -> None:
        boxes, full = [], self.ui.px(_FAR_HEIGHT)
        for across, start, near in self._far[: round(_FAR_OFF * max(0.4, self.ui.detail.level))]:
            x = self.width * across + math.sin(t + start * 9) * full * near
            y = self.height * (1 - (t - start) * (_FAR_SPEED + _FAR_PARALLAX * near))
            boxes.append((x, y, full * near * ASPECT, full * near))
        image = self.ui.art.sprite(_LANTERN.sprite, *card_size(full))
        self.ui.canvas.stamp(image, boxes, _FAR_ALPHA)
