"""What every win show shares. A show is a function of time, and no setting hurries it."""

import math
import random
from abc import ABC, abstractmethod

from game.engine.easing import ease_in, overshoot, phase
from game.engine.graphics.canvas import Colour
from game.engine.input import Point
from game.table.shows.fireworks import Fireworks
from game.table.table import Table
from game.text import _
from game.ui.theme import PALE_GOLD, SERIF, Style

CLIMAX = 3.6  # when the big chord of the win sound lands
_GLOW_DETAIL = 0.5
_BANNER = Style(SERIF, 128, PALE_GOLD, outlined=True)


class Show(ABC):
    """What happens to a table after a win."""

    name: str
    title = ""  # in the Collection, which leaves out a show that has none
    for_any_game = True  # or only for one whose spec names it
    seconds = 6.5
    cheer = ""
    cheer_at = 1.0
    cheer_height = 0.5  # as a share of the window

    def __init__(self, table: Table) -> None:
        self.table = table
        self.ui = table.ui
        self.painter = table.painter
        self.width, self.height = self.ui.size
        self.unit = self.ui.unit
        self.start = {card: track.target for card, track in table.tracks.items()}
        self.random = random.Random(self.ui.random.random())
        self._began = self.ui.timeline.now
        self.fireworks = Fireworks(self.ui, self.random)
        self.plan()
        self._sounds = sorted([(0.0, "win"), *self.fireworks.sounds], reverse=True)
        with self.ui.canvas.faded(0):  # asks for its pictures ahead of need
            for t in (0.5, CLIMAX + 0.1):
                self._draw_at(t)

    @abstractmethod
    def plan(self) -> None:
        """Work out what can be known ahead, and schedule the fireworks."""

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

    def _draw_at(self, t: float) -> None:
        with self.ui.canvas.faded(1 - phase(t, self.seconds - 0.4, 0.4)):
            self.fireworks.draw(t)
            self.paint(t)
            self._draw_cheer(t)

    def fade_table(self, t: float, start: float = 0.0, mat: bool = True) -> None:
        left = 1 - phase(t, start, 0.5)
        if left:
            with self.ui.canvas.faded(left):
                self.table.lanterns.draw()
                if mat:
                    self.table.draw_mat()
                self.table.draw_fixtures()

    def glow(self, at: Point, side: float, colour: Colour, alpha: float) -> None:
        if self.ui.detail.level > _GLOW_DETAIL:
            image = self.ui.art.light("fx/glow", 128)
            box = (at[0] - side / 2, at[1] - side / 2, side, side)
            self.ui.canvas.draw(image, box, 0, alpha, colour)

    def _draw_cheer(self, t: float) -> None:
        if not self.cheer or t < self.cheer_at:
            return
        image = self.ui.text.image(_(self.cheer), _BANNER)
        grown = 1 if self.ui.reduced_motion else phase(t, self.cheer_at, 0.45, overshoot)
        grown += 0 if self.ui.reduced_motion else 0.1 * math.sin(math.pi * phase(t, CLIMAX, 0.4))
        width, height = image.width * grown, image.height * grown
        box = (
            (self.width - width) / 2,
            self.height * self.cheer_height - height / 2,
            width,
            height,
        )
        self.ui.canvas.draw(image, box, alpha=phase(t, self.cheer_at, 0.3, ease_in))
