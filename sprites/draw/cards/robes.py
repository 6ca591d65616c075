"""The courts' robes, in card coordinates: brocades, collars, the arm and the sash."""

import math
from collections.abc import Callable

from sprites.draw.cards.paints import LINE, OLD_GOLD, WHITE, shade
from sprites.draw.cards.pen import (
    band,
    bead,
    beads,
    inked,
    line,
    mirrored,
    moved,
    polygons,
    star_points,
)
from sprites.draw.palette import GOLD, mix
from sprites.draw.svg import Point, path, place

# Convex and clockwise, so that a brocade can be cut to it. The slanting hem leaves room for an arm.
_CLOTH: list[Point] = [
    (104, 118), (146, 118), (190, 131), (204, 137), (214, 146), (221, 158), (225, 174), (227, 197),
    (23, 153), (26, 146), (32, 140), (42, 135), (60, 129),
]  # fmt: skip


def _cut(shape: list[Point]) -> list[Point]:
    """The part of a polygon that lies on the cloth (Sutherland and Hodgman's clipping)."""
    for (ax, ay), (bx, by) in zip(_CLOTH, _CLOTH[1:] + _CLOTH[:1], strict=True):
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


def _lozenge(w: float, h: float) -> list[Point]:
    return [(0, -h), (w, 0), (0, h), (-w, 0)]


# A motif, and how far apart it repeats across and down.
Brocade = tuple[list[Point], float, float]
STARS: Brocade = (star_points(7, 0.55), 22, 13)
TILES: Brocade = (star_points(7.5), 22, 12)
SPARKS: Brocade = (star_points(6.5, 0.36, 4), 18, 11)
BLOSSOMS: Brocade = (star_points(6, 0.55, 5), 20, 12)
HARLEQUIN: Brocade = (_lozenge(6, 9), 17, 13)
CHEVRONS: Brocade = ([(-9, 0), (0, -6), (9, 0), (9, 4), (0, -2), (-9, 4)], 18, 11)
STRIPES: Brocade = ([(8, -60), (13, -60), (-8, 60), (-13, 60)], 13, 200)
SCALES: Brocade = ([(-5, -4), (5, -4), (5, 1), (3, 4), (0, 6), (-3, 4), (-5, 1)], 13, 11)
TULIPS: Brocade = ([(-5, -6), (-2, -2), (0, -7), (2, -2), (5, -6), (4, 3), (0, 6), (-4, 3)], 20, 13)
LEAVES: Brocade = ([(5, -7), (5, 0), (1, 4), (-5, 6), (-5, 0), (-1, -4)], 18, 12)
CROSSES: Brocade = (
    [(-2, -6), (2, -6), (2, -2), (6, -2), (6, 2), (2, 2), (2, 6), (-2, 6), (-2, 2), (-6, 2), (-6, -2), (-2, -2)],
    20, 11,
)  # fmt: skip
CYPRESSES: Brocade = ([(0, -9), (4, 0), (4, 4), (0, 7), (-4, 4), (-4, 0)], 17, 13)


def robe(cloth: str, thread: str, brocade: Brocade) -> str:
    motif, across, down = brocade
    woven = (
        _cut(
            moved(
                motif,
                20 + across * (column + (brocade is not CHEVRONS) * row % 2 / 2),
                140 + down * row,
            )
        )
        for row in range(-1, math.ceil(60 / down))
        for column in range(math.ceil(215 / across))
    )
    edge = polygons([_CLOTH])
    return path(edge, cloth) + path(polygons(woven), thread) + line(edge, LINE, 1.6)


def cloud_collar(colour: str) -> str:
    """A king's lobed cape."""
    edge = "M0-8H22L60 3Q66 17 50 19Q52 34 34 31Q28 44 14 39Q8 48 0 50"
    trim = "M55 6Q58 14 44 15Q48 29 31 26Q26 38 12 34"
    return place(
        125,
        124,
        mirrored(
            inked(edge, GOLD),
            path(f"M0-5H22L{trim[1:]}L0 42Z", colour),
            beads("M48 8Q40 10 39 20Q30 20 24 29", WHITE, 3, 5.5),
        ),
    )


def necklaces(colour: str) -> str:
    """A queen's bodice."""
    return place(
        125,
        124,
        inked("M-30-4Q-30 30 0 48Q30 30 30-4L16 0Q0 22-16 0Z", colour),
        band("M-16 2Q0 22 16 2", GOLD, 3.5),
        beads("M-20 12Q0 36 20 12", WHITE, 3.6, 4.2),
    )


def lapels(colour: str) -> str:
    """A jack's open coat."""
    return place(
        125,
        124,
        inked("M-18-2Q0 16 18-2L14 48H-14Z", WHITE),
        line("M-8 17H8M-7 23H7", OLD_GOLD, 2),
        mirrored(inked("M16-6L44 6L34 14L38 21L2 48Q16 22 16-6Z", colour), bead(28, 9, 2.4, GOLD)),
    )


Collar = Callable[[str], str]


def arm(sleeve: str, skin: str, held: str) -> str:
    """A raised forearm, with its fist closed round something drawn about the origin."""
    crease = shade(mix(skin, "#A2502F", 0.6), 0.3)
    return place(
        203,
        146,
        inked("M-9 16C-22 24-36 32-44 40L22 52C24 36 18 24 12 14Z", sleeve),
        line("M-6 28Q-14 34-18 42M8 28Q11 38 9 48", shade(sleeve, 0.3), 1.4),
        held,
        inked("M-7 16L-10 6Q-13-2-10-8Q-7-12 2-11Q10-11 11-4C13 4 10 10 9 16Z", skin, 1.3),
        line("M-10-4H1M-10 1H1M-9 6H0", crease, 1),
        inked("M10-2Q7-8-1-8Q-5-11-1-13Q11-14 11-4", skin, 1.1),
        band("M-9 18Q1 21 11 17", GOLD, 5),
    )


def sash(colour: str) -> str:
    """The belt that hides where the two figures meet."""
    return place(
        125,
        175,
        inked("M-105-7H105Q109 0 105 7H-105Q-109 0-105-7Z", GOLD),
        path("M-105-4H105V4H-105Z", colour),
        path(polygons(moved(_lozenge(4, 3), x, 0) for x in range(-99, 100, 11)), GOLD),
        turn=12.2,
    )
