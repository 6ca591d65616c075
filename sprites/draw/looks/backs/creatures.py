"""Backs with living things: two carp, and a moon moth."""

from sprites.draw.bazaar.shapes import crescent, twinkle
from sprites.draw.cards.backs import bordered
from sprites.draw.cards.paints import (
    JADE,
    LAPIS,
    NAVY,
    OLD_GOLD,
    PALE_GOLD,
    RED,
    ROSE,
    SAFFRON,
    SKY,
    VERMILION,
    VIOLET,
    WHITE,
)
from sprites.draw.cards.pen import around, line, mirrored, rounded, star_points
from sprites.draw.looks.motifs import dots, fish, leaf, petals, ring_of
from sprites.draw.palette import GOLD, INDIGO, PLUM, mix
from sprites.draw.svg import circle, path, place


def fishes() -> str:
    waves = "".join(
        f"M{-110 + 11 * (row % 2)} {14 * row - 154}" + "q11 18 22 0" * (10 - row % 2)
        for row in range(22)
    )
    lily = path(petals(8, 0, 23, 34, 22.5), ROSE) + path(petals(8, 0, 17, 34), WHITE)
    lily += circle(0, 0, 4, GOLD)
    return bordered(
        LAPIS,
        NAVY,
        [(0, -6), (4, 1), (3, 4), (0, 5), (-3, 4), (-4, 1)],
        SKY,
        line(waves, mix(LAPIS, SKY, 0.35), 1.6),
        circle(0, 0, 92, NAVY, stroke=GOLD, stroke_width=3),
        dots(ring_of(40, 85), 2.6, SKY),
        place(-43, -8, fish(SAFFRON, PALE_GOLD, RED), scale=1.12, turn=8),
        place(43, 8, fish(WHITE, ROSE, VERMILION), scale=1.12, turn=188),
        around(2, place(0, -121, mirrored(leaf(10, 4, 42, 84, JADE)), lily)),
    )


def moth() -> str:
    pale, mint = "#CFEFC4", "#7CCBA0"
    wings = (
        path(
            "M4 4C40-2 70 14 66 42C62 62 42 62 38 84C36 100 44 112 34 124C18 104 26 76 14 58Z",
            mint,
            stroke=GOLD,
            stroke_width=2,
        ),
        path(
            "M4-22C30-54 70-70 93-62C94-30 80 4 62 14C40 16 18 10 4 4Z",
            pale,
            stroke=GOLD,
            stroke_width=2,
        ),
        line("M6-20C32-50 68-66 91-61", VIOLET, 5),
        line("M8-8L86-44M8-6L80-18M8-2L66 6M10 12L58 46M10 16L34 76", JADE, 1.1),
        circle(54, -26, 12, SAFFRON, stroke=PLUM, stroke_width=2.4),
        path(crescent(54, -26, 7), PLUM),
        circle(40, 34, 8, ROSE, stroke=PLUM, stroke_width=2),
        circle(40, 34, 3, PLUM),
        leaf(3, -36, 40, 28, GOLD),
        line("M3-36L20-68", OLD_GOLD, 1),
    )
    sprig = line("M96 148Q62 128 72 76", JADE, 2) + "".join(
        leaf(x, y, 21, turn, JADE)
        for x, y, turn in ((84, 138, -80), (74, 122, 40), (71, 108, -50), (70, 94, 45), (72, 78, 5))
    )
    sparks = ((52, -118, 7), (82, -134, 4), (78, -92, 5), (86, 44, 5), (10, 132, 4))
    return bordered(
        mix(PLUM, INDIGO, 0.4),
        "#12483C",
        star_points(5.5, 0.45, 6),
        mint,
        circle(0, 4, 94, mix(PLUM, VIOLET, 0.45)),
        dots(((x, y + 4) for x, y in ring_of(44, 94)), 2.6, GOLD),
        place(0, -116, path(crescent(0, 0, 24), PALE_GOLD), turn=-90),
        mirrored(sprig, path("".join(twinkle(*spark) for spark in sparks), PALE_GOLD)),
        rounded(mirrored(*wings)),
        path("M0-40C14-38 12-14 9 0C11 20 6 40 0 50C-6 40-11 20-9 0C-12-14-14-38 0-40Z", WHITE),
        line("M-9-18Q0-12 9-18M-8 6H8M-8 16H8M-6 26H6M-4 36H4", OLD_GOLD, 1.6),
    )
