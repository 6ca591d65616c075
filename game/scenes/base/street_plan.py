"""Where things stand on the Journey's map, in map units. The map's drawings are made from this.

It follows from each street's road and alleys, so run `python -m sprites` after changing those.
"""

from collections.abc import Sequence
from functools import cache
from itertools import count, cycle

from game.progress.stalls import STREETS, Stall, Street

Point = tuple[float, float]

WIDTH, HEIGHT = 4608, 1080  # of one street
STRIPS = 6  # the pictures that a street is cut into
# Sprites' boxes, from the spot on which they stand.
STALL_BOX = (-150, -230, 300, 280)
SHOWPIECE_BOX = (-250, -420, 500, 480)
DOORS_BOX = (-110, -230, 220, 290)
HAGGLE_BOX = (-150, -270, 300, 310)
ALLEY_SCALE = 0.6  # of a stall in an alley, against one on the road
GATE = (250, 600)
HAGGLE = (190, 950)  # in the first street

_FIRST, _MASTER, _MASTERS_ROOM = 540, (WIDTH - 320, 720), 110
# How far down the road would lie at each stall, if no alley needed the room.
_DEPTHS = (
    (800, 945, 870, 950, 930, 800, 690, 660, 720),
    (850, 930, 700, 660, 800, 950, 930, 700, 680),
    (790, 950, 720, 670, 720, 925, 955, 800, 670),
    (870, 945, 690, 710, 850, 950, 925, 680, 720),
    (830, 680, 720, 660, 860, 930, 950, 830, 690),
    (800, 940, 710, 680, 780, 945, 925, 770, 700),
)
# An alley runs in front of the road or behind it, and the road swings the other way.
_ROAD_BEHIND, _ROAD_IN_FRONT = 720, 925
_ALLEY_IN_FRONT, _ALLEY_BEHIND = (985, 1015), (668, 636)  # its stalls take these depths in turn
_MOUTH, _ALLEY_PITCH, _CLEAR = 235, 172, 230  # before its first stall, between two, after its last


def _span(alley: Sequence[Stall]) -> int:
    return _MOUTH + _ALLEY_PITCH * (len(alley) - 1)


def _along(street: Street, pitch: int) -> list[int]:
    """The road's stalls, this far apart, or more where an alley must end first."""
    xs, x, alley_ends = [], _FIRST - pitch, 0
    for stall in street.road:
        x += pitch
        if stall.is_showpiece:
            x = max(x + _MASTERS_ROOM, alley_ends + _CLEAR // 2 - (WIDTH - _MASTER[0]))
        elif alley := street.alleys.get(stall.id):
            x = max(x, alley_ends + _CLEAR)
            alley_ends = x + _span(alley)
        xs.append(x)
    return xs


@cache
def spots(street: Street) -> dict[str, Point]:
    """Where each stall stands, by its id."""
    pitch = next(each for each in count(WIDTH // 6, -1) if _along(street, each)[-1] <= _MASTER[0])
    road = [*zip(street.road[:-1], _along(street, pitch), cycle(_DEPTHS[street.number - 1]))]
    found: dict[str, Point] = {stall.id: (x, y) for stall, x, y in road}
    # The last runs in front, below the master's stall.
    for turning, in_front in zip(reversed(street.alleys), cycle((True, False))):
        alley, start = street.alleys[turning], found[turning][0]
        depths = cycle(_ALLEY_IN_FRONT if in_front else _ALLEY_BEHIND)
        for index, stall in enumerate(alley):
            found[stall.id] = start + _MOUTH + _ALLEY_PITCH * index, next(depths)
        for stall, x, y in road:
            if start <= x < start + _span(alley) + _CLEAR:
                found[stall.id] = x, min(y, _ROAD_BEHIND) if in_front else max(y, _ROAD_IN_FRONT)
    return found | {street.road[-1].id: _MASTER}


def _curve(stops: Sequence[Point], steps: int) -> list[Point]:
    """A Catmull-Rom spline, from the second of four points to the third."""

    def at(t: float, axis: int) -> float:
        a, b, c, d = (stop[axis] for stop in stops)
        bend = t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))
        return b + t * (c - a + bend) / 2

    return [(at(step / steps, 0), at(step / steps, 1)) for step in range(steps + 1)]


def _road_leg(street: Street, leg: int, steps: int) -> list[Point]:
    (x, y), stalls = GATE, (spots(street)[stall.id] for stall in street.road)
    stops = [(x, y - 500), GATE, *stalls, (WIDTH + 40, 575), (WIDTH + 140, 300)]
    return _curve(stops[leg : leg + 4], steps)


def way_to(stall: Stall, steps: int) -> list[Point]:
    """Points along the way to a stall, from the one before it."""
    street = STREETS[stall.street - 1]
    if stall.on_road:
        return _road_leg(street, street.road.index(stall), steps)
    turning = street.turning(stall)
    alley, (x, y) = street.alleys[turning.id], spots(street)[turning.id]
    stalls, leg = [spots(street)[each.id] for each in alley], alley.index(stall)
    away = stalls[0][1] - y  # it leaves the road at a right angle
    stops = [(x + _MOUTH, y - away), (x, y), *stalls, stalls[-1]]
    return _curve(stops[leg : leg + 4], steps)


def way_out(street: Street, steps: int) -> list[Point]:
    """From the master's stall to the next street's wall."""
    return _road_leg(street, len(street.road), steps)


def haggle_way(steps: int) -> list[Point]:
    """Points along the side lane from the first stall to Haggle's door."""
    (x1, y1), (x2, y2) = spots(STREETS[0])[STREETS[0].road[0].id], HAGGLE
    shares = (step / steps for step in range(steps + 1))
    return [(x1 + (x2 - x1) * t**1.4, y1 + (y2 - y1) * (1 - (1 - t) ** 1.8)) for t in shares]


def stall_box(stall: Stall) -> tuple[int, int, int, int]:
    return SHOWPIECE_BOX if stall.is_showpiece else STALL_BOX


def stall_scale(stall: Stall) -> float:
    return 1.0 if stall.on_road else ALLEY_SCALE


def stall_sprite(stall: Stall) -> str:
    """Lit. The dark one's name ends in `-dark`."""
    return f"stalls/{stall.id}"
