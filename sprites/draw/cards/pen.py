"""Strokes and symmetries that the whole deck is drawn with."""

import math
from collections.abc import Iterable

from sprites.draw.cards.paints import LINE
from sprites.draw.svg import Point, circle, element, group, number, path, place

WIDTH, HEIGHT = 250, 350
CENTRE = (WIDTH / 2, HEIGHT / 2)


def rounded(*shapes: str) -> str:
    """Round ends and joins for everything inside, said once to keep the files small."""
    return element("g", *shapes, stroke_linecap="round", stroke_linejoin="round")


def inked(d: str, fill: str, width: float = 1.5) -> str:
    return path(d, fill, stroke=LINE, stroke_width=width)


def line(d: str, colour: str = LINE, width: float = 1.2) -> str:
    return path(d, stroke=colour, stroke_width=width)


def band(d: str, colour: str, width: float) -> str:
    """A thick stroke with an inked edge."""
    return line(d, LINE, width + 2.6) + line(d, colour, width)


def beads(d: str, colour: str, size: float, pitch: float) -> str:
    """Dots along a path: dashes so short that only their round ends show."""
    return path(d, stroke=colour, stroke_width=size, stroke_dasharray=f"0.3 {number(pitch)}")


def bead(x: float, y: float, radius: float, fill: str) -> str:
    return circle(x, y, radius, fill, stroke=LINE, stroke_width=1.1)


def mirrored(*shapes: str) -> str:
    """The shapes and their reflection in x = 0."""
    return "".join(shapes) + group("scale(-1 1)", *shapes)


def both_ends(*shapes: str) -> str:
    """The shapes, and again for the player who holds the card the other way up."""
    return "".join(shapes) + place(WIDTH, HEIGHT, *shapes, turn=180)


def around(count: int, *shapes: str, start: float = 0) -> str:
    return "".join(
        group(f"rotate({number(start + 360 * step / count)})", *shapes) for step in range(count)
    )


def polar(radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def pairs(*points: Point) -> str:
    return " ".join(f"{number(round(x, 1))} {number(round(y, 1))}" for x, y in points)


def polygons(shapes: Iterable[list[Point]]) -> str:
    """Path data for many polygons at once, which rasterises faster than a path for each."""
    return "".join(f"M{pairs(*shape)}Z" for shape in shapes if len(shape) > 2)


def star_points(radius: float, inner: float = 0.765, points: int = 8) -> list[Point]:
    return [
        polar(radius * (inner if corner % 2 else 1), 180 * corner / points)
        for corner in range(2 * points)
    ]


def moved(shape: list[Point], x: float, y: float) -> list[Point]:
    return [(x + dx, y + dy) for dx, dy in shape]


def clipped(shape: list[Point], window: list[Point]) -> list[Point]:
    """The part of a polygon inside a convex, clockwise one (Sutherland and Hodgman)."""
    for (ax, ay), (bx, by) in zip(window, window[1:] + window[:1], strict=True):
        depth = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in shape]
        kept: list[Point] = []
        for here, (x, y) in enumerate(shape):
            px, py = shape[here - 1]
            if (depth[here] >= 0) != (depth[here - 1] >= 0):
                share = depth[here - 1] / (depth[here - 1] - depth[here])
                kept.append((px + (x - px) * share, py + (y - py) * share))
            if depth[here] >= 0:
                kept.append((x, y))
        shape = kept
    return shape


def scallops(radius: float, lobes: int, bulge: float = 0.56) -> str:
    """Path data for a ring of round lobes; `bulge` is their radius over their width."""
    arc = number(2 * radius * math.sin(math.pi / lobes) * bulge)
    corners = [polar(radius, 360 * (lobe + 0.5) / lobes) for lobe in range(lobes + 1)]
    arcs = "".join(f"A{arc} {arc} 0 0 1 {pairs(corner)}" for corner in corners[1:])
    return f"M{pairs(corners[0])}{arcs}Z"


def petal(length: float, width: float) -> str:
    """Path data for a pointed leaf that grows up from the origin."""
    low, high = -length * 0.3, -length * 0.65
    up = pairs((-width, low), (-width * 0.45, high), (0, -length))
    return f"M0 0C{up}C{pairs((width * 0.45, high), (width, low), (0, 0))}Z"
