"""Each trade's flourish: the figure that it makes round its master, whole as its street lights."""

import math
import random
from abc import ABC, abstractmethod
from itertools import pairwise, product

from game.engine.easing import clamp, ease_in, ease_out, linear, overshoot, phase
from game.engine.graphics.canvas import Colour
from game.engine.input import Point
from game.scenes.finale.pen import Pen, Prop, between, polar
from game.scenes.finale.plan import ACT, BEAT, FIGURE, HIT
from game.ui.theme import EMBER, FESTIVE, GOLD, HALF, IVORY, PALE_GOLD, TURQUOISE

_WHOLE = 2 * FIGURE
_SPARK, _STAR = Prop("fx/spark", 34, shines=True), Prop("fx/spark", 84, shines=True)
_MOTE, _GLOW = Prop("fx/glow", 20, shines=True), Prop("fx/glow", 52, shines=True)
_BEAD = Prop("finale/bead", 8)


class Flourish(ABC):
    """A function of the seconds into its street's act, drawn round the origin."""

    haze: Colour  # of its street's sky, once lit
    props: tuple[Prop, ...]

    def __init__(self) -> None:
        self.random = random.Random(type(self).__name__)

    @abstractmethod
    def draw_figure(self, pen: Pen, t: float) -> None:
        """What stays."""

    @abstractmethod
    def draw_flight(self, pen: Pen, t: float) -> None:
        """What flies about it. The calm form leaves this out."""

    def chances(self, count: int, each: int) -> list[list[float]]:
        return [[self.random.random() for _ in range(each)] for _ in range(count)]


class Thread(Flourish):
    """Threads stream in from both sides, and a shuttle weaves them into a star."""

    haze = (224, 86, 106)
    _KILIM, _SHUTTLE = Prop("finale/kilim", _WHOLE), Prop("finale/shuttle", 130)
    props = _KILIM, _SHUTTLE, _BEAD
    _DYES = (226, 58, 80), GOLD, TURQUOISE, IVORY
    _WARP_GAP, _WARP_HALF, _PICKS = 20, 290, 2.5
    _PITCH, _WAVE, _WAVE_LENGTH, _WAVE_SPEED, _FAN = 4.5, 46, 105, 5, 74

    def _fell(self, t: float) -> float:
        """The edge of the cloth."""
        return FIGURE - _WHOLE * phase(t, BEAT / 2, HIT - BEAT / 2, linear)

    def draw_figure(self, pen: Pen, t: float) -> None:
        fell, taut = self._fell(t), HALF * (1 - phase(t, HIT, BEAT))
        for x in range(-self._WARP_HALF, self._WARP_HALF + 1, self._WARP_GAP):
            end = max(FIGURE - abs(x), FIGURE * math.sqrt(0.5) if abs(x) < 220 else 0)
            pen.bar((x, -pen.origin[1] / pen.unit), (x, min(fell, end)), 2, IVORY, taut)
        pen.draw_below(self._KILIM, fell)

    def draw_flight(self, pen: Pen, t: float) -> None:
        fell, tied = self._fell(t), phase(t, HIT, 2 * BEAT)
        shuttle = (FIGURE * math.sin(math.tau * self._PICKS * min(t, HIT) / HIT), fell)
        for index, side in product(range(len(self._DYES)), (-1, 1)):
            end = between(shuttle, (side * 220, (index - 1.5) * 100), tied)
            start = (side * pen.reach, (index - 1.5) * self._FAN - 40)
            count = round(math.dist(start, end) / self._PITCH) + 1
            beads = []
            for step in range(round(count * phase(t, -BEAT, 2 * BEAT))):
                x, y = between(start, end, step / count)
                turn = side * x / self._WAVE_LENGTH + self._WAVE_SPEED * t + index * math.pi / 2
                beads.append((x, y + self._WAVE * math.sin(turn) * clamp(3 - 3 * step / count)))
            pen.stamp(_BEAD, beads, self._DYES[index])
        pen.draw(self._SHUTTLE, shuttle, 1 - phase(t, HIT, BEAT / 2))


class Tiles(Flourish):
    """Tiles rain into a mosaic, from its foot up, and then a ripple runs out through it."""

    haze = (47, 181, 184)
    _TILES = tuple(Prop(f"finale/tile-{n}", 46) for n in range(4))
    _SIDE, _REACH = _TILES[0].side, 6
    props = *_TILES, _STAR
    _FALL, _DROP, _BOUNCE, _RIPPLE, _STRAYS = 0.45, 900, 16, 20, 44

    def __init__(self) -> None:
        super().__init__()
        span = range(-self._REACH, self._REACH + 1)
        self._laid = [
            (column, row, depth, (self._REACH - row + 2 * self.random.random()) / (len(span) + 1))
            for row, column in product(span, span)
            for across, down in [(abs(column), abs(row))]
            if (depth := max(self._REACH + 1 - across - down, 4 - max(across, down))) >= 0
        ]
        self._strays = self.chances(self._STRAYS, 3)

    def draw_figure(self, pen: Pen, t: float) -> None:
        spots: list[list[Point]] = [[] for _ in self._TILES]
        for column, row, depth, order in self._laid:
            age = t - BEAT - order * (HIT - BEAT)
            if age > -self._FALL:
                high = self._DROP * (1 - phase(age, -self._FALL, self._FALL, ease_in))
                high += self._BOUNCE * math.sin(math.pi * phase(age, 0, BEAT / 2, linear))
                out = math.hypot(column, row) / self._REACH
                swell = self._RIPPLE * math.sin(math.pi * phase(t, HIT + out * BEAT, BEAT))
                pitch = self._SIDE + swell / self._REACH
                spots[(depth + 2) % len(spots)].append((column * pitch, row * pitch - high))
        for tile, own in zip(self._TILES, spots, strict=True):
            pen.stamp(tile, own)

    def draw_flight(self, pen: Pen, t: float) -> None:
        for index, (across, when, spin) in enumerate(self._strays[: pen.thinned(self._STRAYS)]):
            if 0 < (age := (t - when * (ACT - HIT / 2) + BEAT) / HIT) < 1:
                x = (-1) ** index * (FIGURE + across * (pen.reach - FIGURE))
                y = self._DROP * (age + age**2) / 2 - pen.origin[1] / pen.unit - self._SIDE
                tile, turned = self._TILES[index % len(self._TILES)], (spin - 0.5) * 720 * age
                pen.draw(tile, (x, y), clamp(5 - 5 * age), 0.7 + spin / 2, turned)
        for point in range(8):
            glint = math.sin(math.pi * phase(t, HIT + BEAT + point * BEAT / 4, BEAT))
            pen.draw(_STAR, polar(FIGURE - 30, point / 8), scale=glint)


class Spice(Flourish):
    """Plumes of powder are thrown up from the stalls, whirl, and settle as a marigold."""

    haze = (245, 154, 56)
    _FLOWER, _PUFF = Prop("finale/marigold", _WHOLE), Prop("finale/puff", 130)
    props = _FLOWER, _PUFF, _BEAD
    _POWDERS = (255, 205, 70), (226, 52, 48), (150, 190, 70), (255, 140, 40), (214, 60, 120)
    _GRAINS, _PUFFS, _GROUND, _THROWN, _FLIGHT = 130, 12, 520, 520, 1.1

    def __init__(self) -> None:
        super().__init__()
        self._grains = self.chances(self._GRAINS, 4)

    def draw_figure(self, pen: Pen, t: float) -> None:
        opened = phase(t, HIT - 2 * BEAT, 2.5 * BEAT, overshoot)
        pen.draw(self._FLOWER, alpha=clamp(2 * opened), scale=(1 + 2 * opened) / 3)

    def draw_flight(self, pen: Pen, t: float) -> None:
        blown, plumes = phase(t, HIT, ACT - HIT + BEAT, ease_out), len(self._POWDERS)
        for index, colour in enumerate(self._POWDERS):
            foot = (pen.reach * 0.8 * (2 * index / (plumes - 1) - 1), self._GROUND)
            spots = []
            for lag, wide, out, far in self._grains[: pen.thinned(self._GRAINS)]:
                if (flown := phase(t, lag * (HIT - self._FLIGHT), self._FLIGHT, linear)) > 0:
                    radius = FIGURE * (0.8 + 0.35 * out) + blown * far * pen.reach * 0.8
                    home = polar(
                        radius, (index + lag + wide / 3) / plumes + t / 7 - blown * far / 8
                    )
                    top = (foot[0] + (wide - 0.5) * FIGURE, -self._THROWN * out)
                    rising, falling = between(foot, top, flown), between(top, home, flown)
                    spots.append(between(rising, falling, flown))
            pen.stamp(self._PUFF, spots[: pen.thinned(self._PUFFS)], colour, 1 - blown)
            pen.stamp(_BEAD, spots, colour, clamp(3 - 3 * phase(t, HIT, ACT - HIT + BEAT, linear)))


class Beams(Flourish):
    """A beam comes in from the street, and eight mirrors turn it into a star."""

    haze = (217, 85, 196)
    _PANES, _MIRROR = Prop("finale/panes", _WHOLE), Prop("finale/mirror", 66)
    _BEAM, _LANTERN = Prop("finale/beam", 26, shines=True), Prop("finale/paper-lantern", 90)
    props = _PANES, _MIRROR, _BEAM, _LANTERN, _STAR
    _PITCH, _LANTERNS, _RISE = 6, 46, 300
    _MIRRORS = tuple(polar(FIGURE - 30, (1 + 6 * n) / 16 - 0.25) for n in range(9))

    def __init__(self) -> None:
        super().__init__()
        self._lanterns = self.chances(self._LANTERNS, 3)

    def _legs(self, t: float) -> float:
        """How many of its nine the beam has run."""
        return len(self._MIRRORS) * phase(t, BEAT / 2, HIT - BEAT / 2, linear)

    def _shine(self, pen: Pen, start: Point, end: Point, share: float) -> None:
        count = round(math.dist(start, end) / self._PITCH) + 1
        spots = (between(start, end, step / count) for step in range(round(count * clamp(share))))
        pen.stamp(self._BEAM, spots, PALE_GOLD)
        if 0 < share < 1:
            pen.draw(_STAR, between(start, end, share), scale=2)

    def draw_figure(self, pen: Pen, t: float) -> None:
        pen.draw(self._PANES, alpha=phase(t, HIT - BEAT / 2, BEAT))
        legs = self._legs(t)
        for leg, (start, end) in enumerate(pairwise(self._MIRRORS), 1):
            self._shine(pen, start, end, legs - leg)
        pen.stamp(self._MIRROR, self._MIRRORS[1:])
        pen.stamp(_STAR, self._MIRRORS[: min(int(legs), 8)], alpha=HALF)

    def draw_flight(self, pen: Pen, t: float) -> None:
        first = self._MIRRORS[0]
        with pen.ui.canvas.faded(1 - phase(t, HIT, BEAT)):
            self._shine(pen, (-pen.reach, first[1]), first, self._legs(t))
        for index, (across, lag, near) in enumerate(self._lanterns):
            if (age := t - HIT / 2 - lag * HIT) > 0:
                x = (-1) ** index * (FIGURE + across * (pen.reach - FIGURE))
                at = (x + 12 * math.sin(3 * t + index), FIGURE - self._RISE * age * (HALF + near))
                pen.draw(self._LANTERN, at, phase(age, 0, BEAT), HALF + near)


class Copper(Flourish):
    """Three blows of a hammer make a tray, which then throws sparks like a wheel."""

    haze = (242, 96, 46)
    _TRAYS = tuple(Prop(f"finale/tray-{blows}", _WHOLE) for blows in range(4))
    _HAMMER = Prop("finale/hammer", 480)
    props = *_TRAYS, _HAMMER, _SPARK, _MOTE, _STAR
    _BLOWS = HIT - 2 * BEAT, HIT - BEAT, HIT
    _STRUCK, _HAND, _LIFT, _JOLT = (222.0, 40.0), (412, -16), 55, 12
    _SPARKS, _WHEEL, _SPEED, _GRAVITY, _LIFE, _STREAK = 36, 110, 1000, 1100, 0.9, 0.009

    def __init__(self) -> None:
        super().__init__()
        self._sparks = [
            (blow, self._STRUCK, polar(self._SPEED * (0.3 + speed), turn * 0.7 - 0.3))
            for speed, turn in self.chances(self._SPARKS, 2)
            for blow in self._BLOWS
        ]
        self._sparks += [
            (HIT + when * (ACT - HIT), polar(FIGURE - 20, turn), polar(speed, turn + 0.18))
            for when, turn, force in self.chances(2 * self._WHEEL, 3)
            for speed in [self._SPEED * (0.4 + force / 2)]
        ]
        self.random.shuffle(self._sparks)

    def draw_figure(self, pen: Pen, t: float) -> None:
        struck = [blow for blow in self._BLOWS if blow <= t]
        jolt = self._JOLT * (1 - phase(t, struck[-1], BEAT / 2, ease_out)) if struck else 0
        pen.draw(self._TRAYS[len(struck)], (0, jolt))

    def draw_flight(self, pen: Pen, t: float) -> None:
        lifted = self._LIFT * abs(math.sin(math.pi * clamp(t, 1.5 * BEAT, HIT + BEAT / 2) / BEAT))
        pen.draw(self._HAMMER, self._HAND, 1 - phase(t, HIT + BEAT / 4, BEAT), angle=lifted)
        heads, tails = [], []
        for when, (x, y), (across, down) in self._sparks[: pen.thinned(len(self._sparks))]:
            if 0 < t - when < self._LIFE:
                ages = (max(0, t - when - lag * self._STREAK) for lag in range(5))
                head, *tail = (
                    (x + across * age, y + (down + self._GRAVITY * age / 2) * age) for age in ages
                )
                heads.append(head)
                tails += tail
        pen.stamp(_MOTE, tails, EMBER)
        pen.stamp(_SPARK, heads, PALE_GOLD)


class Comets(Flourish):
    """Comets fall in from the dark, and go on round the master as an astrolabe's planets."""

    haze = (108, 134, 245)
    _DIAL = Prop("finale/astrolabe", _WHOLE)
    props = _DIAL, _STAR, _GLOW, _MOTE, _SPARK
    _COLOURS = *FESTIVE, (150, 180, 255)
    _TAIL, _LAG, _ORBIT, _SHOWER, _SLANT = 39, 0.009, 0.2, 16, (-620, 330)
    _TRAIL = 14  # dots of each colour behind a shooting star

    def __init__(self) -> None:
        super().__init__()
        self._shower = self.chances(self._SHOWER, 3)

    def draw_figure(self, pen: Pen, t: float) -> None:
        pen.draw(self._DIAL, alpha=phase(t, HIT - 2 * BEAT, 2 * BEAT))

    def _comet(self, pen: Pen, index: int, t: float) -> Point:
        away = (1 - phase(t, 0, HIT, linear)) ** 2
        x, y = polar(FIGURE - 30, index / len(self._COLOURS) + self._ORBIT * t - away / 3)
        return x * (1 + away * pen.reach / FIGURE * 1.6), y * (1 + away * 0.8)

    def draw_flight(self, pen: Pen, t: float) -> None:
        for index, colour in enumerate(self._COLOURS):
            step = self._LAG * (0.4 + phase(t, 0, HIT, ease_in))  # a slow comet's tail is older
            tail = [self._comet(pen, index, t - lag * step) for lag in range(self._TAIL)]
            draw_comet(pen, tail, colour, phase(t, 0, BEAT))
        for index, (across, down, when) in enumerate(self._shower):
            if 0 < (flown := (t - HIT + BEAT - when * (ACT - HIT)) / (2 * BEAT)) < 1:
                x = (-1) ** index * (FIGURE + across * (pen.reach - FIGURE)) - self._SLANT[0] / 2
                start = (x, -FIGURE * (HALF + down))
                end = (start[0] + self._SLANT[0], start[1] + self._SLANT[1])
                tail = [between(start, end, flown - lag / 110) for lag in range(2 * self._TRAIL)]
                alpha = math.sin(math.pi * flown)
                pen.stamp(_MOTE, tail[: self._TRAIL], IVORY, alpha)
                pen.stamp(_MOTE, tail[self._TRAIL :], self.haze, alpha)
                pen.draw(_SPARK, tail[0], alpha)


COMET_PROPS = _STAR, _GLOW, _MOTE


def draw_comet(pen: Pen, tail: list[Point], colour: Colour, alpha: float = 1) -> None:
    """Its head is the first point."""
    third = len(tail) // 3
    pen.stamp(_GLOW, tail[:third], colour, alpha * HALF)
    pen.stamp(_GLOW, tail[third : 2 * third], colour, alpha * HALF / 2)
    pen.stamp(_MOTE, tail, colour, alpha * HALF)
    pen.draw(_STAR, tail[0], alpha)


FLOURISHES: tuple[type[Flourish], ...] = Thread, Tiles, Spice, Beams, Copper, Comets
