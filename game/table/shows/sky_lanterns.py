"""The cards turn into paper lanterns, rise, and hang in the sky as the four suits."""

import math

from game.engine.easing import ease_in, phase
from game.engine.input import Point
from game.engine.particles import Spray
from game.rules import DECK, Card, Suit
from game.table.cards.painter import in_view
from game.table.cards.pose import Pose
from game.table.shows.show import CLIMAX, Show
from game.text import N_
from game.ui.theme import EMBER, GOLD, ROSE, TURQUOISE

_LEAVES_AT = 5.7
_FAR_OFF = 70  # lanterns that the rest of the city lets go
_GLINTS = Spray(count=26, reach=300, size=40, seconds=1.3, hollow=0.5)
# Thirteen points round each sign, in its box of 100: the top, then the right half going down.
_OUTLINES: dict[Suit, tuple[Point, ...]] = {
    Suit.CLUBS: ((0, -49), (21, -29), (11, -7), (40, -8), (46, 20), (20, 30), (17, 49)),
    Suit.DIAMONDS: ((0, -50), (12, -33), (26, -16), (41, 0), (27, 15), (15, 30), (3, 48)),
    Suit.HEARTS: ((0, 48), (17, 27), (35, 7), (46, -17), (37, -40), (15, -43), (3, -27)),
    Suit.SPADES: ((0, -50), (17, -29), (36, -9), (43, 15), (28, 32), (8, 26), (17, 49)),
}


class SkyLanterns(Show):
    name = "lanterns"
    title = N_("Sky Lanterns")
    seconds = 7.4
    cheer = N_("Radiant!")
    cheer_at = 2.5  # once the lanterns have risen clear of it
    cheer_height = 0.8

    def plan(self) -> None:
        uniform = self.random.uniform
        across = 2 if self.height > 1.2 * self.width else 4
        self._side = min(
            self.width / (1.22 * across + 0.3), self.height * (0.24 if across == 2 else 0.33)
        )
        self._signs = {
            suit: (
                self.width / 2 + (suit % across - (across - 1) / 2) * self._side * 1.22,
                self.height * 0.38 + (suit // across - (4 // across - 1) / 2) * self._side * 1.26,
            )
            for suit in Suit
        }
        spread = self.random.sample(range(len(DECK)), len(DECK))
        self._ground = {
            card: (self.width * (0.05 + 0.9 * place / len(DECK)), self.height * uniform(0.68, 0.9))
            for card, place in zip(DECK, spread, strict=True)
        }
        self._far = [(uniform(0, 1), uniform(0.6, 5), uniform(0.3, 1)) for _ in range(_FAR_OFF)]
        for suit, at in self._signs.items():
            self.fireworks.burst(CLIMAX + suit * 0.12, _GLINTS, at, GOLD, "fx/star")

    def _berth(self, card: Card) -> Point:
        x, y = _OUTLINES[card.suit][card.rank // 2]
        middle = self._signs[card.suit]
        scale = self._side / 100
        return middle[0] + x * scale * (-1) ** card.rank, middle[1] + y * scale

    def paint(self, t: float) -> None:
        self.fade_table(t, 0.2)
        self._paint_far(t)
        self._paint_signs(t)
        poses, lanterns = [], []
        for index, card in enumerate(DECK):
            lag = (13 - card.rank) * 0.045 + card.suit * 0.02
            lit = phase(t, 0.85 + lag, 0.4)
            (x, y), (to_x, to_y) = self._ground[card], self._berth(card)
            risen = phase(t, 1.1 + lag, CLIMAX - 1.1 - lag)
            away = phase(t, _LEAVES_AT + lag * 0.6, 1.5, ease_in)
            sway = math.sin(t * 2.2 + index) * (1 - 0.85 * risen + away)
            x += (to_x - x) * risen**2 + sway * 22 * self.unit * lit
            y += (to_y - y) * risen - away * self.height * 0.7
            height = 150 * self.unit + (self._side * 0.19 - 150 * self.unit) * risen
            if lit < 0.5:
                waiting = Pose(x, y, height, face=1 - lit, z=y)
                poses.append((card, self.start[card].toward(waiting, phase(t, lag * 0.6, 0.7))))
            else:
                width = height * 5 / 7 * -math.cos(math.pi * lit)
                lanterns.append((x, y, width, height, sway * 7))
        for card, pose in in_view(poses):
            self.painter.draw(card, pose)
        image = self.ui.art.sprite("shows/sky-lantern", self.ui.px(100), self.ui.px(140))
        for x, y, _width, height, _lean in lanterns:
            self.glow((x, y), height * 2, EMBER, 0.45)
        for x, y, width, height, lean in lanterns:
            self.ui.canvas.draw(image, (x - width / 2, y - height / 2, width, height), lean)

    def _paint_far(self, t: float) -> None:
        boxes = []
        for across, start, near in self._far[: round(_FAR_OFF * max(0.4, self.ui.detail.level))]:
            height = 38 * self.unit * near
            x = self.width * across + math.sin(t + start * 9) * height
            y = self.height * (1 - (t - start) * (0.1 + 0.14 * near))
            boxes.append((x, y, height * 5 / 7, height))
        image = self.ui.art.sprite("shows/sky-lantern", self.ui.px(30), self.ui.px(42))
        self.ui.canvas.stamp(image, boxes, 0.7)

    def _paint_signs(self, t: float) -> None:
        side = round(self._side)
        for suit, (x, y) in self._signs.items():
            shone = phase(t, CLIMAX - 0.1 + suit * 0.12, 0.4) - phase(t, _LEAVES_AT + 0.3, 0.9)
            colour = ROSE if suit in (Suit.DIAMONDS, Suit.HEARTS) else TURQUOISE
            image = self.ui.art.light(f"suits/{'CDHS'[suit]}", side)
            self.ui.canvas.draw(
                image, (x - side / 2, y - side / 2, side, side), 0, shone * 0.55, colour
            )
