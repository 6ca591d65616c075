"""Charts in ink. Each is written as SVG, for smooth edges at any size."""

import io
import math
from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.engine.graphics.canvas import Colour
from game.engine.graphics.rasteriser import ImageSource
from game.progress.career import Result
from game.scenes.ledger.book import FADED, MADDER, OCHRE, SEPIA, TEAL
from game.storage.records import RECENT_GAMES
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.widgets import Drawing, Widget

_THIN, _DASHES, _WASH, _DOT = 1.5, "6 5", 0.18, 5
_TILES, _TILE_WIDTH, _JOINT, _RIM = 20, 26, 0.003, 19  # the dial's
_FEWEST_TOWERS, _TOWER_WIDTH = 12, 0.72
_STEPS, _MOST_STEPS = (50, 100, 200, 250, 500, 1000), 4  # between a rating chart's lines
_FEWEST_TRIES, _MOST_MARKS, _MOST_POINTS, _MARK = 10, 40, 120, 7


def chart(ui: UiContext, box: Box, shapes: str, label: str) -> Widget:
    """Of shapes in design units, which were made for this box."""
    scaled = f'<g transform="scale({box.unit})">{shapes}</g>'
    text = f'<svg width="{box.width}" height="{box.height}">{scaled}</svg>'.encode()
    source = ImageSource(text, *box.size, lambda: pygame.image.load(io.BytesIO(text), "chart.svg"))
    return Drawing(box, lambda rect: ui.canvas.draw(ui.images.get(source), rect), label=label)


def _fill(data: str, colour: Colour, opacity: float = 1) -> str:
    return f'<path d="{data}" fill="#{bytes(colour).hex()}" fill-opacity="{opacity}"/>'


def _line(data: str, colour: Colour, width: float, dashes: str = "none") -> str:
    style = f'stroke-width="{width}" stroke-dasharray="{dashes}" stroke-linejoin="round"'
    return f'<path d="{data}" fill="none" stroke="#{bytes(colour).hex()}" {style}/>'


def _through(points: Sequence[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def dial(side: float, share: float) -> str:
    """A ring of tiles between two rims, filled clockwise as far as the share."""
    middle, radius = side / 2, side / 2 - _RIM - 2

    def arc(radius: float, start: float, end: float) -> str:
        turns = (math.tau * start, math.tau * end)
        ends = (f"{middle + radius * math.sin(t)} {middle - radius * math.cos(t)}" for t in turns)
        return "M{}A{r} {r} 0 0 1 {}".format(*ends, r=radius)

    shapes = []
    for start, end in pairwise(tile / _TILES for tile in range(_TILES + 1)):
        shapes += [_line(arc(radius + out, start, end), OCHRE, _THIN) for out in (-_RIM, _RIM)]
        for colour, until in ((FADED, end - _JOINT), (TEAL, min(end - _JOINT, share))):
            if until > start + _JOINT:
                shapes.append(_line(arc(radius, start + _JOINT, until), colour, _TILE_WIDTH))
    return "".join(shapes)


def scores(box: Box, games: Sequence[Result], top: float, pars: Sequence[int]) -> str:
    """A tower for each game: solid with a point if it was won, and else hollow."""
    width, foot = box.units[0], box.units[1] - 2
    shapes = [_line(f"M0 {foot * (1 - par / top)}H{width}", OCHRE, _THIN, _DASHES) for par in pars]
    step = width / min(RECENT_GAMES, max(len(games), _FEWEST_TOWERS))
    half = step * _TOWER_WIDTH / 2
    for index, game in enumerate(games):
        x, y = index * step + step / 2, foot - max(_DOT, foot * min(game.score / top, 1))
        shoulder = min(foot, y + half) if game.won else y
        outline = [(x - half, foot), (x - half, shoulder), (x, y), (x + half, shoulder)]
        tower = _through([*outline, (x + half, foot)])
        hollow = _fill(tower, MADDER, _WASH) + _line(tower, MADDER, 2)
        shapes.append(_fill(tower, TEAL) if game.won else hollow)
    return "".join(shapes) + _line(f"M0 {foot}H{width}", SEPIA, 2)


def round_levels(values: Sequence[float]) -> range:
    """A few round figures, from under the least of the values to over the greatest."""
    low, high = min(values), max(values)
    for step in _STEPS:
        levels = range(int(low // step) * step, int(high // step + 1) * step + 1, step)
        if len(levels) <= _MOST_STEPS + 1:
            break
    return levels


def height_of(box: Box, value: float, levels: range) -> float:
    """In units from the head of a chart that runs through these levels."""
    return _MARK + (box.units[1] - 2 * _MARK) * (levels[-1] - value) / (levels[-1] - levels[0])


def ratings(box: Box, tries: Sequence[tuple[float, bool]], levels: range) -> str:
    """The rating after each try. While they are few, a dot is a success and a cross a miss."""
    width, foot, last = box.units[0] - 2 * _MARK, height_of(box, levels[0], levels), len(tries) - 1
    rules = "".join(f"M0 {height_of(box, level, levels)}H{box.units[0]}" for level in levels[1:])
    shapes = _line(rules, FADED, _THIN, _DASHES) + _line(f"M0 {foot}H{box.units[0]}", SEPIA, 2)
    step = width / max(last, _FEWEST_TRIES - 1)
    shown = range(last, -1, -math.ceil(len(tries) / _MOST_POINTS))[::-1]
    points = [(_MARK + at * step, height_of(box, tries[at][0], levels)) for at in shown]
    line = _through(points)
    shapes += _fill(f"{line}V{foot}H{points[0][0]}Z", TEAL, _WASH) + _line(line, TEAL, 2 * _THIN)
    if len(tries) > _MOST_MARKS:
        return shapes + _dot(*points[-1], MADDER)
    for (x, y), (_rating, solved) in zip(points, tries, strict=True):
        cross = "".join(_through([(x - _DOT, y - dy), (x + _DOT, y + dy)]) for dy in (_DOT, -_DOT))
        shapes += _dot(x, y, TEAL) if solved else _line(cross, MADDER, 2 * _THIN)
    return shapes


def _dot(x: float, y: float, colour: Colour) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{_DOT}" fill="#{bytes(colour).hex()}"/>'


def trend(box: Box, shares: Sequence[float]) -> str:
    """A line from none at the foot to all at the head."""
    (width, foot), head = (side - _DOT for side in box.units), _DOT
    shapes = _line(f"M0 {head}H{width}M0 {(head + foot) / 2}H{width}", FADED, _THIN, _DASHES)
    shapes += _line(f"M0 {foot}H{width}", SEPIA, 2)
    if not shares:
        return shapes
    levels = [foot - (foot - head) * share for share in shares] * (2 if len(shares) == 1 else 1)
    line = _through([(width * at / (len(levels) - 1), y) for at, y in enumerate(levels)])
    dot = _dot(width, levels[-1], MADDER)
    return shapes + _fill(f"{line}V{foot}H0Z", TEAL, _WASH) + _line(line, TEAL, 2 * _THIN) + dot
