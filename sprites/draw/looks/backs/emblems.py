"""Backs with an emblem: a khamsa, a maze, the sun and a teapot."""

import random

from sprites.draw.cards.backs import bordered
from sprites.draw.cards.paints import (
    JADE,
    LAPIS,
    LINE,
    NAVY,
    OLD_GOLD,
    PALE_GOLD,
    RED,
    ROSE,
    SAFFRON,
    SKY,
    TEAL,
    VERMILION,
    WHITE,
)
from sprites.draw.cards.pen import (
    around,
    beads,
    clipped,
    line,
    mirrored,
    petal,
    polar,
    polygons,
    rounded,
    scallops,
    star_points,
)
from sprites.draw.looks.motifs import blossom, dots, leaf, petals, ring_of
from sprites.draw.palette import GOLD, INK, MADDER, TURQUOISE, mix
from sprites.draw.svg import circle, path, place, rect, star

_LOZENGE = [(0.0, -6.0), (4.5, 0.0), (0.0, 6.0), (-4.5, 0.0)]


def khamsa() -> str:
    hand = (
        "M0-122C12-122 17-112 17-98C20-112 49-112 49-84V-6C56-30 74-36 88-26C70-16 74 10 70 38"
        "C64 84 34 104 0 104C-34 104-64 84-70 38C-74 10-70-16-88-26C-74-36-56-30-49-6V-84"
        "C-49-112-20-112-17-98C-17-112-12-122 0-122Z"
    )
    lattice = "".join(
        star(x, y, 8, 0.45, 4) for x in range(-88, 89, 22) for y in range(-143, 144, 22)
    )

    def finger(x: float, top: float) -> str:
        buds = (
            place(x, y, path(petal(20, 11), RED if n % 2 else TEAL))
            for n, y in enumerate(range(-18, int(top), -23))
        )
        return "".join(buds)

    return bordered(
        TEAL,
        MADDER,
        _LOZENGE,
        GOLD,
        path(lattice, mix(TEAL, NAVY, 0.45)),
        path(hand, NAVY, stroke=NAVY, stroke_width=11, stroke_linejoin="round"),
        path(hand, GOLD, stroke=PALE_GOLD, stroke_width=2.4),
        mirrored(line("M17-98V-14", OLD_GOLD, 2.4), finger(33, -80), leaf(58, 26, 34, 10, TEAL)),
        finger(0, -100),
        place(
            0,
            36,
            path(petals(16, 24, 48, 12), RED),
            path("M-46 0Q0-44 46 0Q0 44-46 0Z", WHITE, stroke=NAVY, stroke_width=3.4),
            circle(0, 0, 19, LAPIS),
            circle(0, 0, 12, SKY),
            circle(0, 0, 7, INK),
        ),
        rounded(beads("M-50 72Q0 118 50 72", NAVY, 4.4, 8)),
        *(
            line(f"M{x} {y}v14", GOLD, 2)
            + place(x, y + 34, path(petal(22, 13), GOLD), circle(0, -8, 3, RED))
            for x, y in ((-44, 96), (0, 108), (44, 96))
        ),
    )


def _passages(columns: int, rows: int) -> set[frozenset[tuple[int, int]]]:
    """A perfect maze, dug depth first: the pairs of cells with no wall between them."""
    chance = random.Random(4).random
    trail, seen = [(0, 0)], {(0, 0)}
    dug = set()
    while trail:
        x, y = trail[-1]
        steps = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        fresh = [
            at for at in steps if 0 <= at[0] < columns and 0 <= at[1] < rows and at not in seen
        ]
        if fresh:
            trail.append(fresh[int(chance() * len(fresh))])
            seen.add(trail[-1])
            dug.add(frozenset(trail[-2:]))
        else:
            trail.pop()
    return dug


def maze() -> str:
    """One quarter, turned and reflected, in the manner of square Kufic brickwork."""
    pitch = 16
    strokes = "".join(
        "M" + "L".join(f"{8 + x * pitch} {8 + y * pitch}" for x, y in pair)
        for pair in sorted(sorted(pair) for pair in _passages(6, 9))
    )
    quarter = path(strokes, stroke=GOLD, stroke_width=7.5, stroke_linecap="square")
    return bordered(
        INK,
        INK,
        [(-4, -4), (4, -4), (4, 4), (-4, 4)],
        TURQUOISE,
        around(2, mirrored(quarter)),
        path("M0-62L62 0L0 62L-62 0Z", INK),
        path("M0-50L50 0L0 50L-50 0Z", TEAL, stroke=GOLD, stroke_width=5),
        path(star(0, 0, 27), INK),
        path(star(0, 0, 20, 0.55), RED, stroke=GOLD, stroke_width=2),
    )


def sun() -> str:
    """The lady sun of Persian tiles, with her joined brows."""
    beams = [[(0.0, 0.0), polar(200, turn - 5), polar(200, turn + 5)] for turn in range(0, 360, 20)]
    window = [(-104.0, -154.0), (104.0, -154.0), (104.0, 154.0), (-104.0, 154.0)]
    flame = path("M-11-52C-18-70 6-74-2-96C20-76 4-68 11-52Z", GOLD, stroke=RED, stroke_width=1.2)
    face = mirrored(
        line("M0-13Q18-30 38-15", LINE, 3),
        path("M9-6Q21-18 34-6Q21 2 9-6Z", WHITE, stroke=LINE, stroke_width=1.6),
        circle(21, -7, 4.6, LINE),
        circle(30, 15, 9, ROSE),
        path("M-.3 26Q5 21 13 27Q7 36-.3 35Z", RED),
        line("M4-10Q3 6 7 13Q3 17 0 16", OLD_GOLD, 1.8),
    )
    cloud = path(
        "M26 150C20 128 40 120 50 128C52 104 84 104 88 122Q96 116 102 120V150Z",
        NAVY,
        stroke=GOLD,
        stroke_width=2,
    )
    return bordered(
        VERMILION,
        NAVY,
        star_points(5.6, 0.6),
        SAFFRON,
        path(polygons(clipped(beam, window) for beam in beams), RED),
        around(
            2,
            mirrored(cloud, path(star(70, 134, 8, 0.45), PALE_GOLD)),
            path(star(0, 126, 15, 0.5), GOLD),
        ),
        path(star(0, 0, 94, 0.55, 12), PALE_GOLD, transform="rotate(15)"),
        around(12, flame),
        circle(0, 0, 57, SAFFRON),
        circle(0, 0, 51, PALE_GOLD, stroke=RED, stroke_width=1.6),
        rounded(face),
    )


def teapot() -> str:
    green = "#14573C"
    body = "M-20-34C-22-14-52-4-52 30C-52 56-30 68-16 70H16C30 68 52 56 52 30C52-4 22-14 20-34Z"
    pot = (
        line("M30-18C84-46 92 36 48 44", OLD_GOLD, 9),
        line("M30-18C84-46 92 36 48 44", GOLD, 4),
        path(
            "M-48 48C-84 40-62-8-90-30L-82-36C-50-20-68 14-44 16Z",
            GOLD,
            stroke=OLD_GOLD,
            stroke_width=1.6,
        ),
        path("M-14 68H14L30 84H-30Z", OLD_GOLD),
        path(body, GOLD, stroke=OLD_GOLD, stroke_width=2),
        path("M-14-26C-20-6-42 4-43 28Q-34 2-8-10Z", WHITE, opacity=0.7),
        path(
            "M-24-36C-24-58-6-58 0-76C6-58 24-58 24-36Z", PALE_GOLD, stroke=OLD_GOLD, stroke_width=2
        ),
        circle(0, -79, 6, RED, stroke=GOLD, stroke_width=2),
        line("M-25-35H25", RED, 6),
        place(
            0,
            30,
            path(scallops(24, 10), LAPIS),
            blossom(17, WHITE, RED, 8),
            dots(ring_of(16, 33), 3.4, RED),
        ),
    )
    glass = (
        path("M-13-34H13C5-20 16-12 9 0H-9C-16-12-5-20-13-34Z", SKY)
        + path("M-9-26H9C6-18 13-11 7-2H-7C-13-11-6-18-9-26Z", VERMILION)
        + line("M-13-34H13M-17 1H17", GOLD, 2.6)
    )
    steam = "M-78-50C-96-76-50-80-62-104C-70-124-40-140-26-124C-18-112-34-102-40-114"
    steam += "M-66-56C-60-76-34-72-34-90"
    mint = "".join(leaf(0, 0, 27, turn, JADE) for turn in (-60, 0, 60))
    trellis = "".join(star(x, y, 15) for x in range(-75, 76, 30) for y in range(-135, 136, 30))
    return bordered(
        green,
        RED,
        [(0, -6), (4, -1), (0, 6), (-4, -1)],
        PALE_GOLD,
        line(trellis, mix(green, JADE, 0.35), 1.3),
        rounded(line(steam, WHITE, 4), place(4, -8, *pot, scale=1.02)),
        place(62, -108, around(2, mint), blossom(12, WHITE, GOLD, 5), turn=25),
        mirrored(place(66, 124, glass, scale=1.1), place(22, 124, glass, scale=0.9)),
        rect(-92, 127, 184, 7, GOLD, rx=3.5),
        rect(-76, 134, 152, 5, OLD_GOLD, rx=2),
    )
