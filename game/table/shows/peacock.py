"""A peacock struts in with the deck for a train, fans it, and turns every card to its face."""

import math

from game.engine.easing import ease_in, ease_out, overshoot, phase
from game.engine.particles import Spray
from game.rules import DECK
from game.table.cards.painter import in_view
from game.table.cards.pose import Pose
from game.table.shows.show import CLIMAX, Show
from game.text import N_
from game.ui.theme import GOLD, TURQUOISE

_OPENS_AT = 2.1
_MOULTS_AT = 5.9
_SPREAD = 98  # degrees each side of upright
_TIERS = ((19, 500), (15, 392), (11, 284), (7, 176))  # cards, and their distance from the bird
_PLUMES, _PLUME_REACH = 20, 610
_SHIMMER = Spray(count=80, reach=820, size=46, seconds=1.4, hollow=0.55)


class Peacock(Show):
    name = "peacock"
    title = N_("Peacock’s Train")
    seconds = 7.2

    def plan(self) -> None:
        self._scale = min(self.unit, self.width / 1460)
        self._rump = (self.width / 2, min(self.height * 0.84, self.height - 310 * self._scale))
        slots = [(2 * n / (count - 1) - 1, reach) for count, reach in _TIERS for n in range(count)]
        slots.sort(key=lambda slot: (-slot[1], -abs(slot[0])))
        # The courts go to the rim: the bird's head would be lost against them.
        cards = sorted(DECK, key=lambda card: (-card.rank, card.suit))
        self._slots = dict(zip(cards, slots, strict=True))
        for t, colour in ((CLIMAX, GOLD), (_MOULTS_AT, TURQUOISE)):
            self.fireworks.burst(t, _SHIMMER, self._rump, colour, "fx/star")
        self.fireworks.sounds += [(_OPENS_AT, "riffle"), (_MOULTS_AT, "whoosh")]
        self.fireworks.volley(CLIMAX + 0.5, _MOULTS_AT, 0.6)

    def _stance(self, t: float) -> tuple[float, float]:
        walking = 1 - phase(t, 0.2, _OPENS_AT - 0.3, lambda share: share)
        hop = abs(math.sin(walking * 5 * math.pi)) * 26 * self._scale
        return self._rump[0] - walking * self.width * 0.34, self._rump[1] - hop

    def _quill(self, t: float, side: float, reach: float) -> tuple[float, float, float]:
        """Where a feather lies, and its bearing. `side` runs from -1 to 1 across the fan."""
        opened = phase(t, _OPENS_AT + (_PLUME_REACH - reach) / 1500, 1.0, overshoot)
        trailing = -96 + side * 7 + math.sin(t * 6 - reach / 90) * 3
        quiver = math.sin(t * 9 + reach / 70) * 1.1 + math.sin(t * 2) * 3
        bearing = trailing + (side * _SPREAD + quiver - trailing) * opened
        reach *= 1 + 0.06 * math.sin(math.pi * phase(t, CLIMAX - 0.1, 0.6))
        reach += 1300 * phase(t, _MOULTS_AT + (_PLUME_REACH - reach) / 1400, 0.8, ease_in)
        x, y = self._stance(t)
        angle = math.radians(bearing)
        reach *= self._scale
        return x + reach * math.sin(angle), y - reach * math.cos(angle), bearing

    def paint(self, t: float) -> None:
        ui, scale = self.ui, self._scale
        self.fade_table(t, 0.1)
        shown = phase(t, _OPENS_AT, 1) - phase(t, _MOULTS_AT, 0.8)
        self.glow(
            (self._rump[0], self._rump[1] - 160 * scale), 1200 * scale, TURQUOISE, 0.4 * shown
        )
        wide, tall = round(128 * scale), round(248 * scale)
        feather = ui.art.sprite("shows/feather", wide, tall)
        for plume in range(_PLUMES):
            x, y, bearing = self._quill(t, 2 * plume / (_PLUMES - 1) - 1, _PLUME_REACH - 20)
            box = (x - wide / 2, y - tall / 2, wide, tall)
            ui.canvas.draw(feather, box, bearing, phase(t, 0.6, 0.6))
        poses = []
        for index, (card, (side, reach)) in enumerate(self._slots.items()):
            x, y, bearing = self._quill(t, side, reach)
            turned = phase(t, CLIMAX - 0.3 + abs(side) * 0.45, 0.35)
            slot = Pose(x, y, 138 * scale, bearing, face=turned, z=70 + index)
            joined = phase(t, 0.1 + index * 0.014, 0.7)
            poses.append((card, self.start[card].toward(slot, joined)))
        for card, pose in in_view(poses):
            self.painter.draw(card, pose)
        x, y = self._stance(t)
        wide, tall = round(280 * scale), round(543 * scale)
        bow = math.sin(math.pi * phase(t, _MOULTS_AT + 0.2, 0.9)) * 14
        bird = ui.art.sprite("shows/peacock", wide, tall)
        box = (x - wide / 2, y - tall * 0.55, wide, tall)
        ui.canvas.draw(bird, box, bow, phase(t, 0, 0.4, ease_out))
