"""A lamp swallows the cards, rattles, and lets out a genie on a whirlwind of them."""

import math

from game.engine.easing import ease_in, ease_out, overshoot, phase
from game.engine.particles import Spray
from game.rules import DECK
from game.table.cards.painter import in_view
from game.table.cards.pose import Pose
from game.table.shows.show import CLIMAX, Show
from game.text import N_
from game.ui.theme import GOLD, TURQUOISE

_ERUPTS_AT = 2.1
_SCATTERS_AT = 6.0
_RISE = 400  # from the spout to the genie's waist
_PUFF = Spray(count=16, reach=170, size=40, seconds=0.9, gravity=-160)
_MAGIC = Spray(count=90, reach=760, size=50, seconds=1.4, hollow=0.3)


class Genie(Show):
    name = "genie"
    title = N_("Genie")
    seconds = 7.2

    def plan(self) -> None:
        self.unit = min(self.width / 1000, self.height / 1080)  # it is narrow, so can be larger
        self._order = sorted(DECK, key=lambda card: (-card.rank, card.suit))
        self._spout = (self.width / 2 - 70 * self.unit, self.height * 0.9 - 112 * self.unit)
        self._waist = (self.width / 2, self._spout[1] - _RISE * self.unit)
        for t in (1.5, 1.8, _ERUPTS_AT):
            self.fireworks.burst(t, _PUFF, self._spout, TURQUOISE, "fx/spark")
        for t, colour in ((CLIMAX, TURQUOISE), (_SCATTERS_AT, GOLD)):
            self.fireworks.burst(t, _MAGIC, self._waist, colour, "fx/star")
        self.fireworks.sounds += [(_ERUPTS_AT, "whoosh"), (_SCATTERS_AT, "whoosh")]
        self.fireworks.volley(CLIMAX + 0.4, _SCATTERS_AT, 0.5)

    def _whirl(self, t: float, index: int) -> Pose:
        """The courts ride highest, where the funnel is widest."""
        level = (1 - index / len(DECK)) * phase(t, _ERUPTS_AT + index * 0.012, 1.0, ease_out)
        gone = phase(t, _SCATTERS_AT, 0.9, ease_in)
        angle = index * 2.4 + t * (3.4 + 0.5 * index / len(DECK))
        flare = 330 + 150 * phase(t, CLIMAX - 0.2, 0.6, overshoot)
        radius = (level**1.7 * flare + level * 30 + gone * 1100) * self.unit
        near = math.sin(angle)
        axis = self._spout[0] + (self._waist[0] - self._spout[0]) * level
        axis += math.sin(level * 5 - t * 3) * 46 * self.unit * math.sin(math.pi * level)
        return Pose(
            axis + radius * math.cos(angle),
            self._spout[1] - level * (_RISE - 10) * self.unit + near * radius * 0.2,
            (26 + 124 * level) * (1 + 0.16 * near) * self.unit,
            -math.cos(angle) * 18,
            face=1.0 if near > -0.2 else max(0.0, 1 + (near + 0.2) * 3),
            alpha=min(1, level * 30) * (1 - gone),
            z=near * (1 + level),
        )

    def paint(self, t: float) -> None:
        self.fade_table(t, 0.1)
        out = phase(t, _ERUPTS_AT, 1) - phase(t, _SCATTERS_AT, 0.8)
        self.glow(self._waist, 1000 * self.unit, TURQUOISE, 0.5 * out)
        self._paint_lamp(t)
        if t < _ERUPTS_AT:
            inside = Pose(*self._spout, 14 * self.unit, 400, z=99)
            poses = []
            for index, card in enumerate(self._order):
                drawn = phase(t, 0.2 + index * 0.014, 0.65, ease_in)
                pose = self.start[card].toward(inside, drawn)
                curl = math.sin(math.pi * drawn) * 260 * self.unit * (-1) ** index
                if drawn < 1:
                    poses.append((card, pose._replace(x=pose.x + curl)))
        else:
            poses = [(card, self._whirl(t, index)) for index, card in enumerate(self._order)]
        shown = in_view(poses)
        for card, pose in shown:
            if pose.z < 0:
                self.painter.draw(card, pose)
        self._paint_genie(t)
        for card, pose in shown:
            if pose.z >= 0:
                self.painter.draw(card, pose)

    def _paint_lamp(self, t: float) -> None:
        width, height = round(400 * self.unit), round(220 * self.unit)
        rattle = math.sin(t * 34) * 6 * (phase(t, 1.3, 0.6) - phase(t, _ERUPTS_AT, 0.2))
        box = (self._spout[0] - width * 0.05, self._spout[1] - height * 0.23, width, height)
        image = self.ui.art.sprite("shows/lamp", width, height)
        self.ui.canvas.draw(image, box, rattle, phase(t, 0, 0.4))

    def _paint_genie(self, t: float) -> None:
        full = round(440 * self.unit)
        image = self.ui.art.sprite("shows/genie", full, full)
        side = full * phase(t, CLIMAX - 0.3, 0.55, overshoot)
        x, y = self._waist[0], self._waist[1] + (76 + math.sin(t * 2.6) * 10) * self.unit
        box = (x - side / 2, y - side, side, side)
        self.ui.canvas.draw(image, box, math.sin(t * 1.7) * 2, 1 - phase(t, _SCATTERS_AT, 0.5))
