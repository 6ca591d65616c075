"""Places for one card: a foundation's niche, and the plain slot."""

from sprites.draw.bazaar.paints import (
    BRASS,
    BRONZE,
    EMBER,
    NIGHT,
    POLISH,
    TURNED,
    UMBER,
    across,
    downward,
    glow,
    pool,
)
from sprites.draw.bazaar.shapes import box, in_corners, lozenge, mirrored, pointed_arch
from sprites.draw.palette import GOLD, TURQUOISE
from sprites.draw.svg import document, path, rect, star

# Lobed, so that it clears the card's corners and still comes to a point.
NICHE = (
    "M15 222V48C14 36 22 31 31 32C32 22 40 18 48 20C50 6 73 10 83 3"
    "C93 10 116 6 118 20C126 18 134 22 135 32C144 31 152 36 151 48V222Z"
)


def arch() -> str:
    tiles = "".join(lozenge(8, y, 3.6, 6.5) for y in range(68, 208, 15))
    return document(
        166,
        226,
        downward("polish", *POLISH),
        across("turned", *TURNED),
        downward("glaze", (0, "#17707A"), (0.3, "#124258"), (1, "#141C42")),
        downward("depth", (0, NIGHT), (0.3, "#150F2E"), (1, "#2A153C")),
        glow("lamp", EMBER, 0.24),
        path("M1 225V9H165V225Z", "url(#glaze)", stroke="url(#polish)", stroke_width=2),
        mirrored(
            83,
            path(star(15, 21, 8, 0.58) + lozenge(30, 16, 3, 3), GOLD),
            path(star(15, 21, 3), "#A8263A"),
            path(tiles, TURQUOISE, opacity=0.8),
        ),
        path(NICHE, "url(#depth)", stroke=UMBER, stroke_width=5),
        path(NICHE, stroke="url(#polish)", stroke_width=3),
        pool("lamp", 83, 140, 64, 80),
        path(pointed_arch(83, 210, 104, 160), stroke=BRASS, stroke_width=1.4, opacity=0.45),
        path(pointed_arch(83, 204, 92, 146), stroke=BRASS, stroke_width=0.8, opacity=0.3),
        path(
            star(83, 142, 30) + star(83, 142, 21, 0.54), stroke=GOLD, stroke_width=1.2, opacity=0.45
        ),
        mirrored(
            83,
            *(
                path(box(0.5, y, 16.5, 7), "url(#turned)", stroke=UMBER, stroke_width=0.8)
                for y in (50, 213)
            ),
        ),
        rect(0, 220, 166, 6, "url(#polish)", rx=1.5, stroke=BRONZE, stroke_width=0.6),
    )


def slot() -> str:
    return document(
        250,
        350,
        rect(0, 0, 250, 350, NIGHT, rx=18, opacity=0.45),
        rect(2, 2, 246, 346, rx=16, stroke=BRASS, stroke_width=3, opacity=0.75),
        path(
            star(125, 175, 58) + star(125, 175, 40, 0.54),
            stroke=GOLD,
            stroke_width=2.5,
            opacity=0.3,
        ),
        in_corners(250, 350, path(lozenge(24, 24, 6, 6), GOLD, opacity=0.35)),
    )


def sprites() -> dict[str, str]:
    return {"table/arch": arch(), "table/slot": slot()}
