"""The title's logo: two lines of bevelled gold between flowering vines."""

import math

from sprites.draw.bazaar.lettering import word
from sprites.draw.bazaar.paints import BRASS, GLINT, PALE_GOLD, WHITE, downward, glow, linear, pool
from sprites.draw.bazaar.relief import bevel, shadow, silhouette, swollen
from sprites.draw.bazaar.shapes import disc, flatten, lozenge, mirrored, tapered, twinkle
from sprites.draw.palette import GOLD, TURQUOISE
from sprites.draw.svg import Point, document, path, place, star

WIDTH, HEIGHT = 1100, 420
OUTLINE = "#22091F"
DEPTH = "#7C1C33"
FACE = (0, "#FFEDB0"), (0.36, PALE_GOLD), (0.6, "#F6BE4E"), (0.82, "#E08C2A"), (1, "#F3B04A")

LEAF = flatten("M0 0C8 -2 10 -12 20 -12C28 -12 34 -10 42 -16C40 -2 32 6 22 5C14 4 8 1 0 0")
# A vine is its spine, its width, and its leaves as (point along the spine, side, size).
VINES: list[tuple[str, float, list[tuple[int, int, float]]]] = [
    (
        "M526 393C450 374 380 402 280 397C170 392 50 400 46 322C44 284 68 264 94 266"
        "C124 268 138 296 126 318C116 336 88 336 80 316",
        9,
        [(19, -1, 0.75), (20, 1, 0.8), (23, 1, 0.85)],
    ),
    (
        "M47 326C40 270 40 220 80 186C104 166 140 154 172 147C220 137 246 120 244 86"
        "C242 58 218 44 194 50C170 56 162 82 173 99C182 113 204 113 212 99",
        8,
        [(5, 1, 0.8), (9, 1, 0.95), (9, -1, 0.8), (13, 1, 1), (18, 1, 0.9), (22, 1, 0.6)],
    ),
]
STARS = (108, 74, 14), (44, 124, 8), (272, 34, 9)
# Where the letters are engraved: x, y, size, and the slope of the stroke in degrees.
STEMS = [
    (218.6, 268, 1.5, 0),
    (510.5, 298, 1.05, 35),
    (414, 88, 1.05, -38),
    *((x, 298, 1.05, 0) for x in (419, 660, 784.3, 857)),
    *((x, 116, 0.85, 0) for x in (510.2, 555.7, 655.6, 762.7)),
]
GLINTS = (346, 24, 15), (905, 238, 15), (168, 182, 14)


def vine(spine: str, width: float, leaves: list[tuple[int, int, float]]) -> list[list[Point]]:
    points = flatten(spine, 12)
    contours = [tapered(spine, width)]
    for index, side, size in leaves:
        (x, y), (ahead_x, ahead_y) = points[index : index + 2]
        heading = math.atan2(ahead_y - y, ahead_x - x) - side * 0.62
        cos, sin = size * math.cos(heading), size * math.sin(heading)
        contours.append(
            [(x + a * cos - side * b * sin, y + a * sin + side * b * cos) for a, b in LEAF]
        )
    return contours


def jewel(x: float, y: float, radius: float, stone: str) -> str:
    setting = star(x, y, radius, 0.66)
    return "".join(
        [
            swollen(setting, 3, OUTLINE),
            path(setting, "url(#setting)"),
            path(disc(x, y, radius * 0.5), stone, stroke=OUTLINE, stroke_width=1.2),
            path(disc(x - radius * 0.15, y - radius * 0.18, radius * 0.13), WHITE, opacity=0.85),
        ]
    )


def engraving() -> str:
    """Pen dots, the lozenges of Persian calligraphy, cut into the thick strokes."""
    dots = lozenge(0, 0, 4.4, 7) + lozenge(0, -14, 2.2, 3.4) + lozenge(0, 14, 2.2, 3.4)
    cut = place(0.5, 1, path(dots, GLINT)) + path(dots, "#9A3A22")
    return "".join(place(x, y, cut, scale=size, turn=slope) for x, y, size, slope in STEMS)


def logo() -> str:
    night, bazaar = word("Night", 350, 160, 0.85), word("Bazaar", 180, 354, 1.12)
    letters = silhouette(night + bazaar)
    vines = silhouette([contour for each in VINES for contour in vine(*each)])
    return document(
        WIDTH,
        HEIGHT,
        linear("upper", (0, 16), (0, 180), *FACE),
        linear("lower", (0, 180), (0, 358), *FACE),
        linear("vine", (0, 30), (0, 410), (0, PALE_GOLD), (0.5, GOLD), (1, BRASS)),
        downward("setting", (0, GLINT), (0.5, GOLD), (1, BRASS)),
        glow("gleam", GLINT, 0.6),
        mirrored(
            WIDTH / 2,
            place(0, 1.5, swollen(vines, 2.5, OUTLINE)),
            place(0, 1.5, path(vines, "#94501A")),
            place(0, -0.8, path(vines, GLINT)),
            path(vines, "url(#vine)"),
            jewel(203, 83, 19, TURQUOISE),
            jewel(94, 301, 18, "#D5314E"),
            *(pool("gleam", x, y, r * 1.6) + path(twinkle(x, y, r), GLINT) for x, y, r in STARS),
        ),
        shadow(letters, 13, 8),
        place(0.5, 6, swollen(letters, 6.5, OUTLINE)),
        swollen(letters, 6, OUTLINE),
        place(0.5, 5.5, swollen(letters, 3.2, DEPTH)),
        bevel(night + bazaar, 3.2),
        path(silhouette(night), "url(#upper)"),
        path(silhouette(bazaar), "url(#lower)"),
        engraving(),
        jewel(WIDTH / 2, 393, 21, TURQUOISE),
        jewel(511, 43, 19, TURQUOISE),  # the dot of the i
        *(pool("gleam", x, y, r) + path(star(x, y, r, 0.16, 4), WHITE) for x, y, r in GLINTS),
    )


def sprites() -> dict[str, str]:
    return {"title/logo": logo()}
