"""Path data and geometry that the scenery shares."""

import math
import re
from collections.abc import Sequence

from sprites.draw.svg import Point, group, number, outline, star


def trace(*parts: str | float) -> str:
    """Path data from commands and numbers."""
    return " ".join(part if isinstance(part, str) else number(part) for part in parts)


def box(x: float, y: float, w: float, h: float) -> str:
    return trace("M", x, y, "h", w, "v", h, "h", -w, "Z")


def disc(x: float, y: float, r: float) -> str:
    return trace("M", x - r, y, "a", r, r, "0 1 1", 2 * r, 0, "a", r, r, "0 1 1", -2 * r, "0Z")


def lozenge(x: float, y: float, rx: float, ry: float) -> str:
    return outline([(x, y - ry), (x + rx, y), (x, y + ry), (x - rx, y)])


def twinkle(x: float, y: float, radius: float) -> str:
    return star(x, y, radius, 0.26, 4)


def pointed_arch(x: float, foot: float, width: float, height: float) -> str:
    """A Persian arch, centred on `x`."""
    half, top = width / 2, foot - height
    rise = min(height, width * 0.68)
    spring, haunch, crown = top + rise, top + rise * 0.4, top + rise * 0.3
    return trace(
        *("M", x - half, foot, "V", spring),
        *("C", x - half, haunch, x - half * 0.35, crown, x, top),
        *("C", x + half * 0.35, crown, x + half, haunch, x + half, spring),
        *("V", foot, "Z"),
    )


def crescent(x: float, y: float, radius: float) -> str:
    """A crescent that opens to the right."""
    tip, reach, bite = x + radius * 0.6, radius * 0.8, radius * 0.83
    return trace(
        *("M", tip, y - reach, "A", radius, radius, "0 1 0", tip, y + reach),
        *("A", bite, bite, "0 1 1", tip, y - reach, "Z"),
    )


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at a bearing, clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def mirrored(axis: float, *children: str) -> str:
    """Shapes and their reflection in the vertical line at `axis`."""
    return "".join(children) + group(f"translate({number(2 * axis)} 0) scale(-1 1)", *children)


def in_corners(width: float, height: float, *children: str) -> str:
    """Shapes in the top left corner, and their reflections in the other three."""
    top = mirrored(width / 2, *children)
    return top + group(f"translate(0 {number(height)}) scale(1 -1)", top)


def bezier(controls: Sequence[Point], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    pairs = list(zip(weights, controls, strict=True))
    # Plain `sum` rounds differently from Python 3.12 on, which would change the files.
    return math.fsum(w * x for w, (x, _) in pairs), math.fsum(w * y for w, (_, y) in pairs)


def flatten(data: str, steps: int = 8) -> list[Point]:
    """Points along one contour made of absolute M, L and C commands."""
    points: list[Point] = []
    for command, text in re.findall(r"([MLC])([^MLCZ]+)", data):
        values = [float(value) for value in text.split()]
        given = list(zip(values[::2], values[1::2], strict=True))
        if command == "C":
            controls = [points[-1], *given]
            given = [bezier(controls, step / steps) for step in range(1, steps + 1)]
        points += given
    return points


def normal(start: Point, end: Point) -> Point:
    """The unit vector to the left of travel, which is outward on a clockwise contour."""
    length = math.dist(start, end) or 1
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def tapered(spine: str, width: float) -> list[Point]:
    """The contour of a pen stroke that swells in the middle and ends in two points."""
    points = flatten(spine, 12)
    left, right = [], []
    for index in range(1, len(points) - 1):
        (x, y), (nx, ny) = points[index], normal(points[index - 1], points[index + 1])
        half = width / 2 * math.sin(math.pi * index / (len(points) - 1))
        left.append((x + nx * half, y + ny * half))
        right.append((x - nx * half, y - ny * half))
    return [points[0], *left, points[-1], *reversed(right)]


def edges(contour: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(contour, [*contour[1:], *contour[:1]], strict=True))


def clipped(contour: Sequence[Point], half_width: float, half_height: float) -> list[Point]:
    """The part of a polygon inside a box round the origin; the rasteriser cannot clip."""
    points = list(contour)
    for axis, limit in enumerate((half_width, half_height)):
        for sign in (1, -1):
            kept = []
            for a, b in edges(points):
                over_a, over_b = sign * a[axis] - limit, sign * b[axis] - limit
                if over_a <= 0:
                    kept.append(a)
                if over_a * over_b < 0:
                    t = over_a / (over_a - over_b)
                    kept.append((a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t))
            points = kept
    return points
