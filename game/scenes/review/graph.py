"""The review's pictures: the chance to win over a game, and the ring of its choices."""

import io
import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

import pygame

from game.engine.graphics.canvas import Colour
from game.engine.graphics.rasteriser import ImageSource
from game.solver.reviews import Moment, Review
from game.text import _
from game.text.formats import percent
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.text import RIGHT
from game.ui.theme import BRASS, FINE, GOLD, HAIR, IVORY, MIST, NOTE, PAD, ROSE, SHADE, TURQUOISE

_MARKER, _AXIS, _LINE, _FALL = 30, 36, 4, 6  # widths; the line is thicker where a move cost it
_LEVELS = 0.0, 0.5, 1.0
_RIM, _BAND = (0.49, 0.012), (0.43, 0.06)  # of the ring: radius and width, against its side
_CORNERS, _JOINT = 90, 0.04  # of an arc, and the share of a turn between two
TRACK = 56  # the height of a level game's graph


FOUND = "ui/found", GOLD  # the sprite and colour of a choice that was found


class Marker(NamedTuple):
    step: int
    at: tuple[float, float]
    sprite: str


def marker(moment: Moment) -> tuple[str, Colour]:
    """Its sprite and colour: a mistake is a cross, and luck an arrow."""
    if moment.better:
        return "ui/mistake", ROSE
    return ("ui/good-luck", TURQUOISE) if moment.change > 0 else ("ui/bad-luck", MIST)


class Graph:
    """Maps the steps of a game to points in a box, and draws the line through them."""

    def __init__(self, ui: UiContext, review: Review, box: Box) -> None:
        """A level game has no line to draw, and gets only a track to move along."""
        self._axis, plot = box.pad(PAD).row(_AXIS, FILL, gap=_MARKER / 2 + HAIR)
        if review.is_level:
            box = box.sized(height=TRACK, at=At.TOP)
            plot = box.pad(PAD, 0).sized(height=HAIR)
        self._ui, self._review, self.box = ui, review, box
        self._plot = plot.move(-box.left, -box.top)
        self._last = max(1, len(review.chances) - 1)

    def point(self, step: int, chance: float) -> tuple[float, float]:
        """From the box's corner."""
        plot = self._plot
        return plot.left + plot.width * step / self._last, plot.bottom - plot.height * chance

    def step_at(self, x: float) -> int:
        step = round((x - self.box.left - self._plot.left) / self._plot.width * self._last)
        return max(0, min(step, len(self._review.chances) - 1))

    def moment_at(self, at: tuple[float, float]) -> Marker | None:
        """The move whose marker is at this point."""
        under = (
            each for each in self._markers() if self._square(each.at, _MARKER).collidepoint(at)
        )
        return next(under, None)

    def draw(self, step: int, drawn: float) -> None:
        """With a cursor at `step`, and this share of the line."""
        ui, box, review = self._ui, self.box, self._review
        plot = self._plot.move(box.topleft)
        ui.frame("ui/plaque", box)
        here = self._square(self.point(step, review.chances[step] or 0), FINE)
        if review.is_level:
            ui.canvas.fill(plot, BRASS)
            ui.sprite("fx/diamond", here, drawn, IVORY)
            return
        levels = {level: percent(level) for level in _LEVELS}
        for level, label in (levels if review.by_odds else {0.0: _("No"), 1.0: _("Yes")}).items():
            y = box.top + self.point(0, level)[1]
            ui.canvas.fill((plot.left, round(y), plot.width, ui.px(1)), SHADE)
            ui.text.draw(label, NOTE.sized(FINE), (self._axis.right, y), RIGHT)
        name = ("graph", review.chances, tuple(moment.step for moment in review.mistakes))
        image = ui.images.get(ImageSource(name, *box.size, self._paint))
        part = (0, 0, round(image.width * drawn), image.height)
        ui.canvas.draw(image, box.move_to(width=round(box.width * drawn)), part=part)
        ui.canvas.fill(plot.sized(HAIR).move_to(centerx=here.centerx), IVORY, drawn)
        ui.sprite("fx/diamond", here, drawn, IVORY)
        for _step, at, sprite in reversed(self._markers()):
            if at[0] <= box.width * drawn:
                ui.sprite(sprite, self._square(at, _MARKER))

    def _markers(self) -> list[Marker]:
        """The uppermost first."""
        review = self._review
        moved = [
            Marker(moment.step, self.point(moment.step + 1, moment.after), marker(moment)[0])
            for moment in (*review.mistakes, *review.swings)
        ]
        found = (choice.step for choice in review.choices if choice.found)
        return moved + [
            Marker(at, self.point(at, review.chances[at] or 0), FOUND[0]) for at in found
        ]

    def _square(self, at: tuple[float, float], units: int) -> Box:
        return Box((self.box.left + at[0], self.box.top + at[1], 0, 0), self.box.unit).square(units)

    def _paint(self) -> pygame.Surface:
        plot, unit = self._plot, self.box.unit
        shapes = [
            f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{plot.top}"'
            f' y2="{plot.bottom}"><stop offset="0" stop-color="{_hex(GOLD)}" stop-opacity=".5"/>'
            f'<stop offset="1" stop-color="{_hex(GOLD)}" stop-opacity=".04"/></linearGradient>'
        ]
        steps = enumerate(self._review.chances)
        for known, stretch in groupby(steps, lambda step: step[1] is not None):
            if known:
                points = [self.point(step, chance or 0) for step, chance in stretch]
                under = [(points[-1][0], plot.bottom), (points[0][0], plot.bottom)]
                shapes.append(f'<path d="{_path(points + under)}Z" fill="url(#g)"/>')
                shapes.append(_stroke(_path(points), GOLD, _LINE * unit))
        for moment in self._review.mistakes:
            ends = [
                self.point(moment.step, moment.before),
                self.point(moment.step + 1, moment.after),
            ]
            shapes.append(_stroke(_path(ends), ROSE, _FALL * unit))
        return _picture(self.box.size, shapes)


def ring_source(found: Sequence[bool], side: int) -> ImageSource:
    """An arc for each choice, in the order of play: broad if it was found, and else thin."""
    return ImageSource(("choices", *found), side, side, partial(_paint_ring, found, side))


def _paint_ring(found: Sequence[bool], side: int) -> pygame.Surface:
    def arc(radius: float, width: float, start: float, share: float, colour: Colour) -> str:
        turns = (math.tau * (start + share * at / _CORNERS) for at in range(_CORNERS + 1))
        reach, middle = side * radius, side / 2
        points = [(middle + reach * math.sin(t), middle - reach * math.cos(t)) for t in turns]
        return _stroke(_path(points), colour, side * width)

    arcs, each = [arc(*_RIM, 0, 1, BRASS)], 1 / len(found)
    joint, (radius, broad) = min(_JOINT, each / 2) if found[1:] else 0, _BAND
    for place, is_found in enumerate(found):
        width, colour = (broad, FOUND[1]) if is_found else (broad / 3, ROSE)
        arcs.append(arc(radius, width, place * each + joint / 2, each - joint, colour))
    return _picture((side, side), arcs)


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def _path(points: list[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _stroke(path: str, colour: Colour, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{_hex(colour)}" stroke-width="{width}"'
        ' stroke-linejoin="round" stroke-linecap="round"/>'
    )


def _picture(size: tuple[int, int], shapes: list[str]) -> pygame.Surface:
    svg = f'<svg width="{size[0]}" height="{size[1]}">{"".join(shapes)}</svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "a.svg")
