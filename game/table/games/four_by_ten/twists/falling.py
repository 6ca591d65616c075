"""The tilers' table: what loses its footing drops, and lands with a clack."""

import math

from game.engine.particles import Spray
from game.rules import Card, Removed
from game.rules.twists import Fell
from game.session.session import Step
from game.table.cards.pose import Pose, centred
from game.table.director import Director
from game.table.games.four_by_ten.twists.ghosts import GhostPreview
from game.ui import motion
from game.ui.theme import MIST, TURQUOISE

_HOP = 0.045  # of a card's height
_DUST = Spray(count=9, reach=90, size=12, seconds=0.35, gravity=500, hollow=0.5)
_ARROW = 0.36  # of a card's height


class FallPreview(GhostPreview):
    """With an arrow on the top card of each stack that would drop."""

    def _displaced(self) -> list[Card]:
        return list(dict.fromkeys((*super()._displaced(), *(each.card for each in self.landings))))

    def _draw_ghosts(self) -> None:
        super()._draw_ghosts()
        ui, layout = self.ui, self.table.layout
        side, filled = round(layout.card_height * _ARROW), {each.cell for each in self.landings}
        arrows = [
            centred(layout.cells[fall.start].center, side)
            for fall in self.landings
            if isinstance(fall, Fell) and fall.start not in filled
        ]
        ui.canvas.stamp(ui.art.sprite("tens/chevron", side, side), arrows, tint=TURQUOISE)


class FallDirector(Director):
    def show_removal(self, event: Removed, step: Step, combo: int, delay: float) -> float:
        burst = super().show_removal(event, step, combo, delay)
        self.drop_all(step, burst)
        return burst

    def drop_all(self, step: Step, delay: float) -> float:
        """Returns the seconds until a column's top is clear."""
        falls = [fall for fall in step.events if isinstance(fall, Fell)]
        for fall in falls:
            self._drop(fall, delay, is_lowest=self._lands_on_rest(fall, falls))
        return motion.FALL.seconds if falls else 0.0

    def _lands_on_rest(self, fall: Fell, falls: list[Fell]) -> bool:
        """Whether it hits something, and doesn't just ride down on the card under it."""
        columns = self.table.state.columns
        under = fall.start + columns, fall.cell + columns
        return all((other.start, other.cell) != under for other in falls)

    def _drop(self, fall: Fell, delay: float, is_lowest: bool) -> None:
        table = self.table
        rest, track = table.rest[fall.card], table.tracks[fall.card]
        seconds = motion.FALL.seconds * math.sqrt((fall.cell - fall.start) / table.state.columns)
        track.to(rest, seconds, motion.FALL.ease, delay)
        if not table.ui.reduced_motion:
            track.then(rest, *motion.BOUNCE, arc=Pose(y=-rest.height * _HOP, face=0, alpha=0))
        if is_lowest:
            self._sound("clack", delay + seconds)
            for corner in (rest.rect.bottomleft, rest.rect.bottomright):
                table.effects.burst(_DUST, corner, MIST, delay + seconds, "tens/grain")
