"""Motifs that several designs share, each drawn round the origin."""

import math
from collections.abc import Iterable

from sprites.draw.cards.pen import line, mirrored, pairs, petal, polar, scallops
from sprites.draw.svg import Point, circle, path, place


def spaced(start: float, end: float, pitch: float) -> list[float]:
    """The middles of equal steps, as near to `pitch` as fills the span."""
    count = max(1, round((end - start) / pitch))
    return [start + (end - start) * (step + 0.5) / count for step in range(count)]


def through(points: Iterable[Point]) -> str:
    """Path data for an open line."""
    return f"M{pairs(*points)}"


def dots(points: Iterable[Point], size: float, colour: str) -> str:
    """Round dots, as strokes with hardly any length: a third the text of circles."""
    data = "".join(f"M{pairs(point)}h.2" for point in points)
    return path(data, stroke=colour, stroke_width=size, stroke_linecap="round")


def ring_of(count: int, radius: float, start: float = 0) -> list[Point]:
    return [polar(radius, start + 360 * step / count) for step in range(count)]


def petals(count: int, inner: float, outer: float, width: float, start: float = 0) -> str:
    """Path data for a ring of pointed petals; `width` is in degrees."""
    belly = inner + (outer - inner) * 0.55
    return "".join(
        f"M{pairs(polar(inner, at))}Q{pairs(polar(belly, at - width), polar(outer, at))}"
        f"Q{pairs(polar(belly, at + width), polar(inner, at))}Z"
        for at in (start + 360 * step / count for step in range(count))
    )


def sine(start: float, end: float, level: float, swing: float, period: float) -> list[Point]:
    steps = max(2, round(12 * (end - start) / period))
    xs = (start + (end - start) * step / steps for step in range(steps + 1))
    return [(x, level + swing * math.sin(math.tau * (x - start) / period)) for x in xs]


def leaf(x: float, y: float, length: float, turn: float, colour: str) -> str:
    return place(x, y, path(petal(length, length * 0.46), colour), turn=turn)


def blossom(radius: float, colour: str, heart: str, lobes: int = 6) -> str:
    return path(scallops(radius * 0.75, lobes), colour) + circle(0, 0, radius * 0.32, heart)


def fish(body: str, fins: str, marks: str) -> str:
    """A carp from above, 130 long, that swims upward and bends to the right."""
    return (
        path(
            "M12 34C-2 46-4 62 2 76C10 66 16 60 22 56C30 60 42 62 52 58C44 44 32 34 12 34Z"
            "M-14-22C-28-20-38-8-38 4C-28 2-18-4-13-10ZM14-22C28-24 38-14 41-3C30-3 20-6 12-11Z"
            "M-9 12C-18 16-20 24-19 30L-3 22Z",
            fins,
        )
        + line("M16 42L6 66M18 42L40 55M-17-16L-32-2M17-17L35-7", marks, 1)
        + path("M1-54C20-50 18-20 13-2C11 14 15 28 23 44C0 36-15 14-17-14C-18-36-14-52 1-54Z", body)
        + line(
            "M-13-29Q0-21 14-29M-12-18q4 7 8 0q4 7 8 0q4 7 8 0M-9-8q4 7 8 0q4 7 8 0"
            "M-10 2q3 6 6 0q3 6 6 0q3 6 6 0M-5 12q3 6 6 0q3 6 6 0M2 22q4 6 8 0",
            marks,
            1.4,
        )
        + mirrored(circle(8.5, -40, 2.4, "#1A1226"))
    )
