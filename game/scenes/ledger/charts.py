"""Charts in ink. Each is written as SVG, for smooth edges at any size."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.engine.graphics.rasteriser import ImageSource
from game.progress.career import Result
from game.scenes.ledger.book import FADED, MADDER, OCHRE, SEPIA, TEAL
from game.storage.records import RECENT_GAMES
from game.ui.context import UiContext
from game.ui.widgets import Widget

Size = tuple[float, float]


@dataclass
class Chart(Widget):
    """Shapes in design units, which fill a box."""

    rect: Rect
    size: Size
    shapes: str

    def draw(self, ui: UiContext) -> None:
        source = ImageSource(("chart", self.shapes), *self.rect.size, self._paint)
        ui.canvas.draw(ui.images.get(source), self.rect)

    def _paint(self) -> pygame.Surface:
        (width, height), (across, down) = self.rect.size, self.size
        scaled = f'<g transform="scale({width / across} {height / down})">{self.shapes}</g>'
        text = f'<svg width="{width}" height="{height}">{scaled}</svg>'
        return pygame.image.load(io.BytesIO(text.encode()), "chart.svg")


def _fill(data: str, colour: Colour, opacity: float = 1) -> str:
    return f'<path d="{data}" fill="#{bytes(colour).hex()}" fill-opacity="{opacity}"/>'


def _line(data: str, colour: Colour, width: float, dashes: str = "none") -> str:
    style = f'stroke-width="{width}" stroke-dasharray="{dashes}" stroke-linejoin="round"'
    return f'<path d="{data}" fill="none" stroke="#{bytes(colour).hex()}" {style}/>'


def _through(points: Sequence[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def dial(side: float, share: float) -> str:
    """A ring of twenty tiles inside a beaded rim, filled clockwise as far as the share."""

    def arc(radius: float, start: float, end: float) -> str:
        steps = max(2, round(120 * (end - start)))
        turns = (math.tau * (start + (end - start) * step / steps) for step in range(steps + 1))
        middle = side / 2
        return _through(
            [(middle + radius * math.sin(t), middle - radius * math.cos(t)) for t in turns]
        )

    radius, gap = side / 2 - 22, 0.003
    shapes = [_line(arc(side / 2 - 3, 0, 1), OCHRE, 2), _line(arc(radius - 18, 0, 1), OCHRE, 1.5)]
    for tile in range(20):
        start, end = tile / 20 + gap, (tile + 1) / 20 - gap
        shapes.append(_line(arc(radius, start, end), FADED, 26))
        if share > start + gap:
            shapes.append(_line(arc(radius, start, min(end, share)), TEAL, 26))
    return "".join(shapes)


def scores(size: Size, games: Sequence[Result], top: int, pars: Sequence[int]) -> str:
    """A tower for each game: solid with a point if it was won, and else hollow."""
    width, foot = size[0], size[1] - 2
    shapes = [_line(f"M0 {foot * (1 - par / top):.1f}H{width}", OCHRE, 1.5, "6 5") for par in pars]
    step = width / min(RECENT_GAMES, max(len(games), 12))
    half = step * 0.36
    for index, game in enumerate(games):
        x, y = (index + 0.5) * step, foot - max(5, foot * game.score / top)
        shoulder = min(foot, y + half * 1.3) if game.won else y
        outline = [(x - half, foot), (x - half, shoulder), (x, y), (x + half, shoulder)]
        tower = _through([*outline, (x + half, foot)])
        shapes.append(
            _fill(tower, TEAL)
            if game.won
            else _fill(tower, MADDER, 0.14) + _line(tower, MADDER, 1.8)
        )
    return "".join(shapes) + _line(f"M0 {foot}H{width}", SEPIA, 2)


def trend(size: Size, shares: Sequence[float]) -> str:
    """A line from none at the foot to all at the head."""
    width, foot, head = size[0] - 6, size[1] - 6, 6
    shapes = _line(f"M0 {head}H{width}M0 {size[1] / 2}H{width}", FADED, 1.5, "6 5")
    shapes += _line(f"M0 {foot}H{width}", SEPIA, 2)
    if not shares:
        return shapes
    levels = [foot - (foot - head) * share for share in shares] * (2 if len(shares) == 1 else 1)
    line = _through([(width * at / (len(levels) - 1), y) for at, y in enumerate(levels)])
    dot = f"M{width - 5} {levels[-1]:.1f}a5 5 0 1 1 10 0a5 5 0 1 1-10 0"
    return (
        shapes + _fill(f"{line}V{foot}H0Z", TEAL, 0.2) + _line(line, TEAL, 3) + _fill(dot, MADDER)
    )
