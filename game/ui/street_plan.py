"""Where things stand on the Journey's map, in map units. The map's drawings are made from this."""

import math
from functools import cache
from itertools import accumulate, pairwise

Point = tuple[float, float]

STREETS = 6
STALLS = 11
WIDTH, HEIGHT = 3840, 1080  # of one street
STRIPS = 5  # the pictures that a street is cut into
# Sprites' boxes, from the spot on which they stand.
STALL_BOX = (-150, -230, 300, 280)
SHOWPIECE_BOX = (-250, -420, 500, 480)
DOORS_BOX = (-110, -230, 220, 290)
HAGGLE_BOX = (-150, -270, 300, 310)
GATE = (250, 600)
HAGGLE = (190, 950)  # in the first street

_FIRST, _LAST = 540, 3520
_STEEPNESS = 0.95  # how far a climb between two stalls stands in for distance along the street
_DEPTHS = (
    (800, 945, 880, 690, 640, 770, 940, 900, 720, 905, 720),
    (850, 680, 650, 830, 950, 830, 650, 700, 890, 935, 730),
    (790, 950, 770, 640, 720, 920, 945, 760, 660, 880, 720),
    (870, 945, 760, 640, 830, 950, 770, 650, 840, 940, 740),
    (830, 660, 800, 950, 900, 700, 640, 810, 950, 890, 710),
    (800, 940, 930, 740, 640, 680, 870, 950, 770, 930, 760),
)


@cache
def spots(street: int) -> tuple[Point, ...]:
    """Where the stalls of a street, counted from 1, stand."""
    depths = _DEPTHS[street - 1]
    gaps = [math.sqrt(330**2 - (_STEEPNESS * (b - a)) ** 2) for a, b in pairwise(depths)]
    gaps[-1] += 120  # for the showpiece
    along = list(accumulate(gaps, initial=0.0))
    return tuple(
        (round(_FIRST + (_LAST - _FIRST) * x / along[-1]), y)
        for x, y in zip(along, depths, strict=True)
    )


def way(street: int, leg: int, steps: int) -> list[Point]:
    """Points along the way to stall `leg`, counted from 0. One more leg leaves the street."""
    x, y = GATE
    stops = [(x, y - 500), GATE, *spots(street), (WIDTH + 40, 575), (WIDTH + 140, 300)]
    before, start, end, after = stops[leg : leg + 4]

    def at(t: float, axis: int) -> float:
        a, b, c, d = before[axis], start[axis], end[axis], after[axis]
        bend = t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))
        return b + t * (c - a + bend) / 2  # a Catmull-Rom spline

    return [(at(step / steps, 0), at(step / steps, 1)) for step in range(steps + 1)]


def haggle_way(steps: int) -> list[Point]:
    """Points along the side lane from the first stall to Haggle's door."""
    (x1, y1), (x2, y2) = spots(1)[0], HAGGLE
    shares = (step / steps for step in range(steps + 1))
    return [(x1 + (x2 - x1) * t**1.4, y1 + (y2 - y1) * (1 - (1 - t) ** 1.8)) for t in shares]
