"""The cards build a palace, storey by storey. Its domes drop into place, and it tumbles down."""

import math

from game.engine.easing import clamp, ease_in, ease_out, phase
from game.engine.particles import Spray
from game.rules import DECK
from game.table.cards.painter import in_view
from game.table.cards.pose import ASPECT, Pose
from game.table.shows.show import CLIMAX, Show
from game.text import N_
from game.ui.theme import EMBER, GOLD

_FALLS_AT = 6.0
_GAP = 0.042  # from each card to the next
_STOREYS = (4, 4, 4, 3, 3, 6, 3, 2)  # from the gate outward; the gate takes two of its four
_DOMES = ((0, 3.9, CLIMAX), (-5, 1.5, CLIMAX - 0.5), (5, 1.5, CLIMAX - 0.25))  # column, width, time
_GOLD_DUST = Spray(count=36, reach=380, size=40, seconds=1.1, gravity=320)


class Palace(Show):
    name = "palace"
    title = N_("Palace of Cards")
    seconds = 7.4

    def plan(self) -> None:
        self._tall = min(124 * self.unit, self.width / 15.6 / ASPECT)
        self._wide = self._tall * ASPECT
        self._floor = self.height - max(62 * self.unit, (self.height / 2 - 3.85 * self._tall) * 0.3)
        places = [
            (column, row)
            for column in range(1 - len(_STOREYS), len(_STOREYS))
            for row in range(0 if column else 2, _STOREYS[abs(column)])
        ]
        # The courts come last, so they stand at the top, and the odd one over the gate.
        places.sort(key=lambda place: (place[1] + (place == (0, 2)) / 2, abs(place[0])))
        cards = sorted(DECK, key=lambda card: (card.rank, card.suit))
        self._places = dict(zip(cards, places, strict=True))
        self._kicks = {card: self.random.uniform(-1, 1) for card in cards}
        for column, _width, t in _DOMES:
            self.fireworks.burst(t, _GOLD_DUST, self._roof(column), GOLD, "fx/star")
            self.fireworks.sounds.append((t, "thump"))
        self.fireworks.volley(CLIMAX + 0.2, _FALLS_AT, 0.4)
        self.fireworks.sounds.append((_FALLS_AT, "riffle"))

    def _roof(self, column: int) -> tuple[float, float]:
        x = self.width / 2 + column * self._wide
        return x, self._floor - _STOREYS[abs(column)] * self._tall

    def _fall(self, t: float, column: int) -> float:
        """For how long this column has been falling. The collapse spreads from the gate."""
        return max(0.0, t - _FALLS_AT - abs(column) * 0.05)

    def paint(self, t: float) -> None:
        self.fade_table(t, 0.1)
        standing = phase(t, 0.9, 1) - phase(t, _FALLS_AT, 0.5)
        self.glow(self._roof(0), 1100 * self.unit, EMBER, 0.55 * standing)
        gate = self.ui.art.sprite("shows/gate", round(self._wide), round(2 * self._tall))
        box = (
            (self.width - self._wide) / 2,
            self._floor - 2 * self._tall,
            self._wide,
            2 * self._tall,
        )
        self.ui.canvas.draw(gate, box, alpha=standing)
        poses = []
        for index, (card, (column, row)) in enumerate(self._places.items()):
            laid = phase(t, 0.15 + index * _GAP, 0.6)
            fall, kick = self._fall(t, column), self._kicks[card]
            shimmer = phase(t, CLIMAX + 0.3 + math.hypot(column, row - 4) * 0.13, 0.7)
            brick = Pose(
                self.width / 2
                + column * self._wide
                + (column * 40 + kick * 160) * self.unit * fall,
                self._floor - (row + 0.5) * self._tall + self._drop(fall),
                self._tall,
                kick * 320 * fall,
                face=abs(1 - 2 * shimmer),
                z=70 + index,
            )
            start = self.start[card]
            woken = start._replace(stone=start.stone * (1 - phase(t, 0.2, 0.6)))
            pose = woken.toward(brick, laid)
            poses.append((card, pose._replace(y=pose.y - math.sin(math.pi * laid) * self._tall)))
        for card, pose in in_view(poses):
            self.painter.draw(card, pose)
        for column, width, lands in _DOMES:
            self._paint_dome(t, column, width * self._wide, lands)

    def _drop(self, seconds: float) -> float:
        return self.height * seconds * (1.7 * seconds - 0.35)

    def _paint_dome(self, t: float, column: int, width: float, lands: float) -> None:
        image = self.ui.art.sprite("shows/dome", round(width), round(width * 1.2))
        x, y = self._roof(column)
        squash = 0.12 * math.sin(math.pi * phase(t, lands, 0.35, ease_out))
        fall = self._fall(t, column)
        y += self._drop(fall) - self.height * (1 - phase(t, lands - 0.5, 0.5, ease_in))
        wide, tall = width * (1 + squash), width * 1.2 * (1 - squash)
        seen = clamp((t - lands + 0.5) * 8)
        self.ui.canvas.draw(
            image, (x - wide / 2, y - tall, wide, tall), fall * (column + 2) * 12, seen
        )
