"""The courts' robes, in card coordinates: brocades, collars, the arm and the sash."""

import math

from sprites.draw.cards.paints import LINE, OLD_GOLD, PALE_GOLD, STEEL, WHITE, shade
from sprites.draw.cards.pen import (
    CENTRE,
    band,
    bead,
    beads,
    clipped,
    inked,
    line,
    mirrored,
    moved,
    polar,
    polygons,
    star_points,
)
from sprites.draw.palette import GOLD
from sprites.draw.svg import Point, path, place, star

# Convex and clockwise, so that a brocade can be cut to it. The slanting hem leaves room for an arm.
_CLOTH: list[Point] = [
    (104, 118), (146, 118), (184, 129), (198, 134), (208, 141), (215, 151), (220, 165), (223, 180),
    (224, 196), (26, 154), (29, 146), (35, 140), (45, 135), (66, 129),
]  # fmt: skip


def _lozenge(w: float, h: float) -> list[Point]:
    return [(0, -h), (w, 0), (0, h), (-w, 0)]


# A motif, and how far apart it repeats across and down.
Brocade = tuple[list[Point], float, float]
STARS: Brocade = (star_points(7, 0.55), 22, 13)
TILES: Brocade = (star_points(7.5), 22, 12)
SPARKS: Brocade = (star_points(6.5, 0.36, 4), 18, 11)
BLOSSOMS: Brocade = ([polar(6.2 if step % 3 else 3, 24 * step) for step in range(15)], 22, 12)
HARLEQUIN: Brocade = (_lozenge(6, 9), 17, 13)
CHEVRONS: Brocade = ([(-9, 0), (0, -6), (9, 0), (9, 4), (0, -2), (-9, 4)], 18, 11)
STRIPES: Brocade = ([(8, -60), (13, -60), (-8, 60), (-13, 60)], 13, 200)
SCALES: Brocade = ([(-5, -4), (5, -4), (5, 1), (3, 4), (0, 6), (-3, 4), (-5, 1)], 13, 11)
TULIPS: Brocade = ([(-5, -6), (-2, -2), (0, -7), (2, -2), (5, -6), (4, 3), (0, 6), (-4, 3)], 22, 13)
LEAVES: Brocade = ([(5, -7), (5, 0), (1, 4), (-5, 6), (-5, 0), (-1, -4)], 22, 14)
_ARM: list[Point] = [(-2, -6), (2, -6), (2, -2), (6, -2), (6, 2), (2, 2)]
CROSSES: Brocade = (_ARM + [(-x, -y) for x, y in _ARM], 20, 11)
CYPRESSES: Brocade = ([(0, -9), (4, 0), (4, 4), (0, 7), (-4, 4), (-4, 0)], 17, 13)


def robe(cloth: str, thread: str, brocade: Brocade) -> str:
    motif, across, down = brocade
    stagger = 0 if brocade is CHEVRONS else 0.5
    repeats = (
        moved(motif, 20 + across * (column + row % 2 * stagger), 140 + down * row)
        for row in range(-1, math.ceil(60 / down))
        for column in range(math.ceil(215 / across))
    )
    edge = polygons([_CLOTH])
    return (
        path(edge, cloth)
        + path(polygons(clipped(repeat, _CLOTH) for repeat in repeats), thread)
        + line(edge, LINE, 1.6)
        + band("M66 130Q56 142 58 161M184 130Q168 150 166 184", GOLD, 2.6)
    )


def cloud_collar(colour: str) -> str:
    """A king's lobed cape."""
    edge = "M0-8H22L60 3Q66 17 50 19Q52 34 34 31Q28 44 14 39Q8 48 0 50"
    trim = "M55 6Q58 14 44 15Q48 29 31 26Q26 38 12 34"
    return place(
        125,
        124,
        mirrored(
            inked(edge, GOLD),
            path(f"M0-5H22L{trim[1:]}L-1 42V-5Z", colour),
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


def crossed_coat(colour: str) -> str:
    """A jack's kaftan, wrapped across the chest."""
    under, over = "M-19-2Q-14 14 6 26", "M19-2Q14 26-26 42"
    return place(
        125,
        124,
        inked("M-16 2Q0 14 16 2L0 26Z", WHITE, 1.2),
        *(
            band(d, GOLD, 12) + line(d, colour, 7.5) + beads(d, WHITE, 2.8, 6)
            for d in (under, over)
        ),
    )


def frogged_coat(colour: str) -> str:
    """A jack's coat, closed with bars of braid."""
    bars = "M-19 19H19M-16 28H16M-13 37H13"
    return place(
        125,
        124,
        inked("M-16-2Q0 14 16-2L34 2Q30 30 20 52H-20Q-30 30-34 2Z", colour),
        mirrored(line("M31 3Q27 30 17 50", GOLD, 2.2)),
        band("M-16 1Q0 17 16 1", GOLD, 5),
        band(bars, GOLD, 2.6),
        *(bead(0, y, 2.8, WHITE) for y in (19, 28)),
    )


def breastplate(colour: str) -> str:
    """A jack's scarf and shoulder plates."""
    return place(
        125,
        124,
        mirrored(
            inked("M20-3L58 5Q60 22 42 24Q24 22 20-3Z", STEEL),
            line("M25 2Q28 19 42 20Q55 19 54 7", OLD_GOLD, 2),
            bead(41, 10, 3.4, GOLD),
        ),
        inked("M-17-3Q0 14 17-3L27 2Q24 28 0 36Q-24 28-27 2Z", colour),
        line("M-19 6Q-4 24 19 7M-14 21Q0 31 15 20", shade(colour, 0.35), 1.4),
    )


def arm(sleeve: str, skin: str, held: str) -> str:
    """A raised forearm, with its fingers closed round something drawn about the origin."""
    fingers = "".join(
        band(f"M{tip} {y}L{tip + 10} {y - 1}", skin, 3.8)
        for tip, y in ((-5, 7.5), (-7, 2.5), (-8, -2.5), (-7, -7.5))
    )
    return place(
        203,
        146,
        inked("M-7 17C-12 28-24 34-36 40L22 52C26 38 20 26 14 15Z", sleeve),
        path("M8 19C13 28 16 40 12 49L21 51C25 38 19 26 14 17Z", shade(sleeve, 0.18)),
        line("M-12 28Q4 34 18 28", GOLD, 2.6),
        beads("M-16 34Q2 41 20 35", shade(sleeve, 0.45), 2.6, 5.5),
        held,
        inked("M-4 17L-5 6L0-11Q10-13 12-4C14 4 11 10 11 16Z", skin, 1.3),
        fingers,
        path("M1 12L0-6Q3-11 8-10C13-6 12 4 10 14Z", skin),
        band("M-6 18Q4 21 13 16", GOLD, 5),
    )


def sash(colour: str) -> str:
    """The belt that hides where the two figures meet, and its clasp."""
    belt = place(
        0,
        0,
        inked("M-100-6.5H100Q106 0 102 6.5H-100Q-106 0-102-6.5Z", GOLD),
        line("M-98 0H98", colour, 7.5),
        path(polygons(moved(_lozenge(4, 2.8), x, 0) for x in range(-90, 91, 12)), PALE_GOLD),
        turn=12,
    )
    clasp = (
        inked(star(0, 0, 16), GOLD) + bead(0, 0, 8.5, colour) + path(star(0, 0, 6.5, 0.5), WHITE)
    )
    return place(*CENTRE, belt, clasp)
