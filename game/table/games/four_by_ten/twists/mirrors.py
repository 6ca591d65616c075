"""The lantern makers' table: beams of light, which chime at each mirror."""

import math
from collections.abc import Iterator
from itertools import accumulate, pairwise

from game.engine.input import Point
from game.engine.particles import Spray
from game.rules import DECK
from game.rules.events import GridPoint
from game.rules.twists import Mirrors
from game.table import flourishes
from game.table.director import Director
from game.table.games.four_by_ten.twists.rays import RayPreview
from game.table.strokes import Stroke
from game.ui import motion
from game.ui.theme import EMBER, FAINT, GOLD, IVORY, PALE_GOLD

MIRRORS = {card: "cards-mirror" for card in DECK if card.is_face}
BEAM = Stroke(
    ((16, EMBER, FAINT / 2), (11, EMBER, FAINT), (6, GOLD, 1.0), (3, IVORY, 1.0)),
    (("fx/glow", 150, GOLD), ("fx/spark", 84, EMBER), ("fx/spark", 64, IVORY)),
)
_RAY = Stroke(
    ((9, EMBER, FAINT), (4, EMBER, 1.0), (2, PALE_GOLD, 1.0)),
    (("fx/glow", 70, GOLD), ("tens/grain", 22, EMBER), ("tens/grain", 14, IVORY)),
)
_GLINT = Spray(count=8, reach=110, size=30, seconds=0.45)
_CHIMES = 3  # a longer beam climbs them again


class BeamPreview(RayPreview):
    ray_stroke = _RAY

    def rays_from(self, cell: int) -> Iterator[tuple[GridPoint, ...]]:
        assert isinstance(self.table.state, Mirrors)
        return (beam.corners for beam in self.table.state.beams(cell))


class BeamDirector(Director):
    def trace(self, corners: list[Point], delay: float) -> float:
        reached = list(accumulate(math.dist(*leg) for leg in pairwise(corners)))
        seconds = min(motion.LONGEST_BEAM, motion.TRACE + motion.BEAM_LEG * (len(reached) - 1))
        flourishes.trace(self.table, corners, delay, seconds)
        for bounce, mirror in enumerate(corners[1:-1]):
            when = delay + seconds * reached[bounce] / reached[-1]
            self._sound(f"glint{bounce % _CHIMES + 1}", when)
            self.table.effects.burst(_GLINT, mirror, PALE_GOLD, when, "fx/spark")
        return seconds
