"""Short-lived decoration: sparks, rings and rising numbers. Nothing depends on it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.engine.canvas import Colour
from game.engine.easing import clamp, ease_out, overshoot
from game.engine.input import Point
from game.engine.particles import Burst, Spray
from game.ui import motion
from game.ui.stage import Stage
from game.ui.theme import GOLD, Style

SPARKS = Spray(count=14, reach=190, size=28, seconds=0.6, gravity=420, hollow=0.45)
FLOURISH = Spray(count=44, reach=340, size=34, seconds=1.0, gravity=300)


class _Effect(NamedTuple):
    start: float
    end: float
    draw: Callable[[float], None]  # given the share of its life that has passed


class Effects:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._effects: list[_Effect] = []
        self._popups: dict[Point, list[float]] = {}  # when those at each spot start

    def add(self, delay: float, seconds: float, draw: Callable[[float], None]) -> None:
        timeline = self._stage.timeline
        effect = _Effect(timeline.after(delay), timeline.after(delay + seconds), draw)
        self._effects = [kept for kept in self._effects if kept.end > timeline.shown] + [effect]
        timeline.stir(effect.end)

    def clear(self) -> None:
        self._effects, self._popups = [], {}

    def draw(self) -> None:
        now = self._stage.timeline.shown
        for start, end, draw in self._effects:
            if start <= now < end:
                draw((now - start) / (end - start))

    def rehearse(self) -> Iterator[None]:
        """Draw each effect unseen, so that its pictures are ready."""
        for effect in self._effects:
            with self._stage.canvas.faded(0):
                effect.draw(0.5)
            yield

    def burst(
        self,
        spray: Spray,
        at: Point,
        colour: Colour = GOLD,
        delay: float = 0.0,
        sprite: str = "fx/star",
    ) -> None:
        stage = self._stage
        if stage.calm:
            return
        burst = None

        def draw(spent: float) -> None:
            nonlocal burst  # scattered when first seen, to spare the frame of the move
            burst = burst or Burst(spray, at, stage.unit, colour, stage.random)
            # Not additive: added light can't be seen over ivory cards.
            image = stage.art.sprite(sprite, stage.px(48), stage.px(48))
            burst.draw(stage.canvas, image, spent * spray.seconds, stage.detail.level)

        self.add(delay, spray.seconds, draw)

    def ring(self, at: Point, size: float, colour: Colour = GOLD, delay: float = 0.0) -> None:
        stage = self._stage

        def draw(spent: float) -> None:
            side = size * (0.35 + 0.65 * ease_out(spent))
            box = (at[0] - side / 2, at[1] - side / 2, side, side)
            stage.canvas.draw(stage.art.light("fx/ring", stage.px(256)), box, 0, 1 - spent, colour)

        if not stage.calm:
            self.add(delay, motion.MEDAL, draw)

    def popup(self, text: str, style: Style, at: Point, delay: float = 0.0) -> None:
        """Text that pops, rises and fades, and stays inside the window."""
        stage = self._stage
        starts = self._popups.setdefault(at, [])
        starts.append(stage.timeline.after(delay))
        following = len(starts)

        def draw(spent: float) -> None:
            if following < len(starts) and starts[following] <= stage.timeline.shown:
                return  # a later one has taken this spot
            image = stage.type.image(text, style)
            grown = 1.0 if stage.calm else overshoot(clamp(spent * 5))
            width, height = image.width * grown, image.height * grown
            x = clamp(at[0] - width / 2, 0, stage.size[0] - width)
            y = max(0.0, at[1] - height / 2 - stage.px(64) * ease_out(spent))
            stage.canvas.draw(image, (x, y, width, height), alpha=clamp((1 - spent) * 3))

        self.add(delay, motion.POPUP, draw)
