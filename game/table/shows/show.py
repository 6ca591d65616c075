"""What every win show shares. A show is a function of time, and no setting hurries it."""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.easing import Easing, ease_in, ease_in_out, overshoot, phase
from game.engine.graphics.canvas import Colour
from game.engine.input import Point
from game.rules import DECK, Card
from game.table.cards.painter import in_view
from game.table.cards.pose import Pose, centred
from game.table.shows.fireworks import Fireworks
from game.table.shows.timetable import CLIMAX, END, FADE, FINALE, FLICK, GLIDE, SETS_OFF, SWELL
from game.table.table import Table
from game.text import _
from game.ui.theme import DESIGN_HEIGHT, DESIGN_WIDTH, PALE_GOLD, SERIF, Style

COURTS = sorted((card for card in DECK if card.is_face), key=lambda card: card.suit)
NUMBERS = [card for card in DECK if not card.is_face]
_PERSPECTIVE = 0.83  # how much a card grows as it comes round to the front
_GLOW_ALPHA, _GLOW_PIXELS, _GLOW_DETAIL = 0.5, 128, 0.5
_ON_THE_CHORD = CLIMAX + 0.2  # a swell that the chord sets off is at its height
_CHEER, _CHEER_SWELLS = Style(SERIF, 128, PALE_GOLD, outlined=True), 0.1


def in_turn(t: float, index: int, gap: float, ease: Easing = ease_in_out) -> float:
    """How far a card has come from the table, when each leaves `gap` after the one before."""
    return phase(t, SETS_OFF + index * gap, GLIDE, ease)


def held(t: float, start: float, rise: float = SWELL) -> float:
    """Rises to 1 from `start`, and falls back in the finale."""
    return phase(t, start, rise) - phase(t, FINALE, GLIDE)


def pulse(t: float, peak: float = _ON_THE_CHORD) -> float:
    """Up to 1 and down again."""
    return math.sin(math.pi * phase(t, peak - FLICK, GLIDE))


def twirl(t: float, peak: float) -> float:
    """The `face` of a card that turns right round, and shows its back at `peak`."""
    return abs(1 - 2 * phase(t, peak - FLICK, GLIDE))


def circling(middle: Point, reach: float, tilt: float, angle: float, height: float) -> Pose:
    """On a level ring, seen from above so that it is `tilt` as tall as it is wide."""
    near = math.sin(angle)
    x, y = middle[0] + reach * math.cos(angle), middle[1] + reach * tilt * near
    return Pose(x, y, height * (1 + near * tilt * _PERSPECTIVE), z=near)


class Prop(NamedTuple):
    """A sprite, its size in a show's units, and the point that it is held by, as shares of that."""

    sprite: str
    width: float
    height: float
    hold: Point = (0.5, 0.5)


class Show(ABC):
    """What happens to a table after a win."""

    name: str
    title = ""  # in the Collection, which leaves out a show that has none
    for_any_game = True  # or only for one whose spec names it
    seconds = END
    units_across = DESIGN_WIDTH  # a narrower show can be larger in a tall window
    cast: Sequence[Card] = sorted(DECK, key=lambda card: (-card.rank, card.suit))
    left_behind: Sequence[Card] = ()  # these fade with the table
    takes_mat = False
    table_fades_at = SETS_OFF
    cheer = ""
    cheer_at = SWELL
    cheer_height = 0.5  # as a share of the window

    def __init__(self, table: Table) -> None:
        self.table, self.ui, self.painter = table, table.ui, table.painter
        self.width, self.height = self.ui.size
        self.unit = min(self.width / self.units_across, self.height / DESIGN_HEIGHT)
        self.card_height = table.layout.card_height
        self.start = {card: track.target for card, track in table.tracks.items()}
        self.random = random.Random(self.ui.random.random())
        self._began = self.ui.timeline.now
        self.fireworks = Fireworks(self.ui, self.random)
        self.plan()
        self._sounds = sorted([(0.0, "win"), *self.fireworks.sounds], reverse=True)
        with self.ui.canvas.faded(0):  # asks for its pictures ahead of need
            for t in (FADE, CLIMAX):
                self._draw_at(t)

    @abstractmethod
    def plan(self) -> None:
        """Work out what can be known ahead, and schedule the fireworks."""

    @abstractmethod
    def pose(self, t: float, index: int, card: Card) -> Pose:
        """Of one of the cast."""

    @abstractmethod
    def paint(self, t: float) -> None: ...

    @property
    def over(self) -> bool:
        return self.ui.timeline.now - self._began >= self.seconds

    def update(self) -> None:
        t = self.ui.timeline.now - self._began
        while self._sounds and self._sounds[-1][0] <= t:
            self.ui.audio.play(self._sounds.pop()[1])
        if self.ui.focused:
            self.ui.timeline.request_redraw()

    def draw(self) -> None:
        self._draw_at(max(0.0, self.ui.timeline.shown - self._began))

    def poses(self, t: float) -> list[tuple[Card, Pose]]:
        return [(card, self.pose(t, index, card)) for index, card in enumerate(self.cast)]

    def woken(self, t: float, card: Card) -> Pose:
        """Where a card lay, as it turns back from stone."""
        start = self.start[card]
        return start._replace(stone=start.stone * (1 - phase(t, 0, FADE))) if start.stone else start

    def draw_cards(self, poses: Iterable[tuple[Card, Pose]]) -> None:
        for card, pose in in_view(poses):
            self.painter.draw(card, pose)

    def draw_prop(
        self, prop: Prop, at: Point, angle: float = 0, alpha: float = 1, scale: Point = (1, 1)
    ) -> None:
        width, height = round(prop.width * self.unit), round(prop.height * self.unit)
        image = self.ui.art.sprite(prop.sprite, width, height)
        wide, tall = width * scale[0], height * scale[1]
        box = (at[0] - wide * prop.hold[0], at[1] - tall * prop.hold[1], wide, tall)
        self.ui.canvas.draw(image, box, angle, alpha)

    def glow(self, at: Point, units: float, colour: Colour, strength: float = 1) -> None:
        if self.ui.detail.level > _GLOW_DETAIL:
            image, box = self.ui.art.light("fx/glow", _GLOW_PIXELS), centred(at, units * self.unit)
            self.ui.canvas.draw(image, box, 0, _GLOW_ALPHA * strength, colour)

    def _draw_at(self, t: float) -> None:
        canvas = self.ui.canvas
        with canvas.faded(1 - phase(t, self.seconds - FLICK, FLICK)):
            self.fireworks.draw(t)
            if left := 1 - phase(t, self.table_fades_at, FADE):
                with canvas.faded(left):
                    self._draw_table()
            self.paint(t)
            if self.cheer and t >= self.cheer_at:
                self._draw_cheer(t)

    def _draw_table(self) -> None:
        self.table.lanterns.draw()
        if not self.takes_mat:
            self.table.draw_mat()
        self.table.draw_fixtures()
        self.draw_cards((card, self.start[card]) for card in self.left_behind)

    def _draw_cheer(self, t: float) -> None:
        image = self.ui.text.image(_(self.cheer), _CHEER)
        lively = phase(t, self.cheer_at, FADE, overshoot) + _CHEER_SWELLS * pulse(t)
        grown = 1 if self.ui.reduced_motion else lively
        at = (self.width / 2, self.height * self.cheer_height)
        box = centred(at, image.width * grown, image.height * grown)
        self.ui.canvas.draw(image, box, alpha=phase(t, self.cheer_at, FLICK, ease_in))
