"""What every win show shares. A show is a function of time, and no setting hurries it."""

import math
import random
from abc import ABC, abstractmethod

from game.engine.canvas import Colour
from game.engine.easing import ease_in, overshoot, phase
from game.engine.input import Point
from game.engine.particles import Burst, Spray
from game.table.table import Table
from game.ui.effects import FIREWORK
from game.ui.theme import FESTIVE, PALE_GOLD, SERIF, Style

CLIMAX = 3.6  # when the big chord of the win sound lands
_ROCKET_SECONDS = 0.6
_BANNER = Style(SERIF, 128, PALE_GOLD, outlined=True)


class Show(ABC):
    name: str
    seconds = 6.5
    cheer = ""
    cheer_height = 0.5  # as a share of the window

    def __init__(self, table: Table) -> None:
        self.table = table
        self.stage = table.stage
        self.painter = table.painter
        self.width, self.height = self.stage.size
        self.unit = self.stage.unit
        self.start = {card: track.target for card, track in table.tracks.items()}
        self.random = random.Random(self.stage.random.random())
        self._began = self.stage.timeline.now
        self._sounds = [(0.0, "win")]
        self._bursts: list[tuple[float, str, Burst]] = []
        self._rockets: list[tuple[float, Point, Colour]] = []
        self.plan()

    @abstractmethod
    def plan(self) -> None:
        """Work out what can be known ahead, and schedule the fireworks."""

    @abstractmethod
    def paint(self, t: float) -> None: ...

    @property
    def over(self) -> bool:
        return self.stage.timeline.now - self._began >= self.seconds

    def update(self) -> None:
        t = self.stage.timeline.now - self._began
        for sound in [sound for sound in self._sounds if sound[0] <= t]:
            self._sounds.remove(sound)
            self.stage.audio.play(sound[1])
        self.stage.timeline.stir()

    def draw(self) -> None:
        t = max(0.0, self.stage.timeline.shown - self._began)
        with self.stage.canvas.faded(1 - phase(t, self.seconds - 0.4, 0.4)):
            self._draw_fireworks(t)
            self.paint(t)
            self._draw_cheer(t)

    def burst(self, t: float, spray: Spray, at: Point, colour: Colour, sprite: str) -> None:
        self._bursts.append((t, sprite, Burst(spray, at, self.unit, colour, self.random)))

    def fireworks(self, first: float, last: float, gap: float) -> None:
        """`gap` is at least a third of a second, so that nothing flashes too often."""
        for index in range(int((last - first) / gap) + 1):
            t = first + index * gap
            across = 0.5 + (-1) ** index * self.random.uniform(0.14, 0.42)
            at = (self.width * across, self.height * self.random.uniform(0.12, 0.4))
            colour = FESTIVE[index % len(FESTIVE)]
            self._rockets.append((t, at, colour))
            self.burst(t, FIREWORK, at, colour, "fx/spark")
            self._sounds += [(t - _ROCKET_SECONDS, "launch"), (t, "firework")]

    def fade_table(self, t: float, start: float = 0.0, mat: bool = True) -> None:
        left = 1 - phase(t, start, 0.5)
        if left:
            with self.stage.canvas.faded(left):
                self.table.lanterns.draw()
                if mat:
                    self.table.draw_mat()
                self.table.draw_fittings()

    def glow(self, at: Point, side: float, colour: Colour, alpha: float) -> None:
        side = round(side)
        box = (round(at[0] - side / 2), round(at[1] - side / 2), side, side)
        self.stage.canvas.draw(self.stage.art.light("fx/glow", side), box, 0, alpha, colour)

    def _draw_fireworks(self, t: float) -> None:
        canvas, art, size = self.stage.canvas, self.stage.art, self.stage.px(48)
        for when, (x, y), colour in self._rockets:
            climb = 1 + (t - when) / _ROCKET_SECONDS
            if 0 < climb < 1:
                heights = [(1 - max(0, climb - k * 0.025)) ** 2 for k in range(7)]
                tail = [
                    (x - side / 2, y + (self.height - y) * left, side, side)
                    for k, left in enumerate(heights)
                    if (side := size * (0.6 - k * 0.07))
                ]
                canvas.stamp(art.light("fx/spark", size), tail, tint=colour)
            elif 0 <= t - when < 0.5:
                self.glow((x, y), 420 * self.unit, colour, 0.6 * (1 - (t - when) / 0.5))
        for when, sprite, burst in self._bursts:
            if 0 <= t - when < burst.seconds:
                burst.draw(canvas, art.light(sprite, size), t - when, self.stage.detail.level)

    def _draw_cheer(self, t: float) -> None:
        if not self.cheer or t < 1:
            return
        image = self.stage.type.image(self.cheer, _BANNER)
        grown = 1 if self.stage.calm else phase(t, 1, 0.45, overshoot)
        grown += 0 if self.stage.calm else 0.1 * math.sin(math.pi * phase(t, CLIMAX, 0.4))
        width, height = image.width * grown, image.height * grown
        box = (
            (self.width - width) / 2,
            self.height * self.cheer_height - height / 2,
            width,
            height,
        )
        self.stage.canvas.draw(image, box, alpha=phase(t, 1, 0.3, ease_in))
