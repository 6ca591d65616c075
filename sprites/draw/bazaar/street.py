"""Life in the market, in silhouette. Each figure stands on the origin."""

import math
from itertools import pairwise

from sprites.draw.bazaar.paints import GLINT, pool
from sprites.draw.bazaar.shapes import disc, flatten, lozenge, normal
from sprites.draw.bazaar.stalls import JAR, SHADE
from sprites.draw.palette import GOLD, MADDER, mix
from sprites.draw.svg import outline, path, place

ROBE = (
    "M-12 0C-10 -14 -11 -30 -10 -42C-9 -49 -5 -50 -2 -52H3C8 -50 10 -47 10 -40C10 -28 9 -14 13 0Z"
)
CAMEL = (
    "M-36 0L-35 -22L-38 -34C-44 -44 -42 -56 -34 -62C-26 -66 -22 -80 -10 -80C2 -80 6 -66 16 -62"
    "C24 -58 32 -56 35 -66C37 -74 36 -82 40 -87L39 -92L44 -89C50 -90 54 -87 61 -85"
    "C64 -82 62 -78 58 -78L48 -77C47 -64 46 -46 24 -41L23 -24L27 -3L31 0H23L18 -23L15 -36"
    "L11 -22L7 -3L10 0H3L6 -23L7 -40C-2 -36 -12 -38 -19 -42L-22 -25L-16 -3L-12 0H-20L-27 -24"
    "L-27 -34L-30 -22L-32 -3L-29 0Z"
)


def merchant() -> str:
    turban = "M-7 -59C-11 -66 -4 -71 1 -71C8 -70 11 -64 7 -59Z"
    arm = "M6 -48L15 -37L24 -42L25 -39L14 -30L4 -38Z"
    return "".join(path(part, SHADE) for part in (ROBE, disc(0.5, -57, 5.6), turban, arm))


def lamplighter() -> str:
    """A merchant who holds up a lantern."""
    return (
        merchant()
        + pool("lamp", 25, -29, 20)
        + path("M25 -41L30 -34L28 -23H22L20 -34Z", SHADE)
        + path("M22 -33H28L27 -25H23Z", GLINT)
    )


def water_carrier() -> str:
    veil = "M-11 -34C-9 -48 -8 -63 0 -63C6 -63 7 -57 5 -51Z"
    arm = "M6 -46L14 -58L6 -71L8 -72L18 -58L10 -40Z"
    shapes = "".join(path(part, SHADE) for part in (ROBE, veil, arm))
    return shapes + place(0, -62, path(JAR, SHADE), scale=0.52)


def camel() -> str:
    tassels = "".join(lozenge(x, -51, 2, 3) for x in range(-22, 5, 6))
    return (
        path(CAMEL, SHADE)
        + path("M-39 -56Q-47 -48 -45 -34", stroke=SHADE, stroke_width=2)
        + path("M-25 -54V-73Q-10 -89 5 -72V-54Z", mix(MADDER, SHADE, 0.25))
        + path(tassels + lozenge(-10, -67, 6, 8), mix(GOLD, SHADE, 0.2))
    )


def palm(fill: str) -> str:
    """A date palm about 200 high."""
    fronds = (
        "M0 0C-22 -16 -50 -6 -64 22",
        "M0 0C-18 -30 -46 -32 -66 -14",
        "M0 0C-6 -26 -20 -42 -40 -46",
        "M0 0C0 -24 8 -42 24 -50",
        "M0 0C14 -28 42 -36 64 -22",
        "M0 0C24 -16 52 -8 66 16",
        "M0 0C20 -2 36 14 40 38",
        "M0 0C-18 0 -32 16 -34 40",
    )
    crown = ""
    for frond in fronds:
        spine = flatten(frond, 13)
        for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(spine)):
            reach = 2 + 9 * math.sin(math.pi * (index + 1) / len(spine))
            nx, ny = normal((x, y), (next_x, next_y))
            # A pair of leaflets, swept toward the frond's tip and drooping.
            sweep_x, sweep_y = 2 * next_x - x, 2 * next_y - y + reach * 0.4
            left, right = ((sweep_x + nx * r, sweep_y + ny * r) for r in (reach, -reach))
            crown += outline([(x, y), left, (next_x, next_y), right])
    trunk = "M-6 0C-6 -60 0 -120 12 -172H17C8 -120 4 -60 6 0Z"
    return path(trunk, fill) + place(14, -170, path(crown, fill, stroke=fill, stroke_width=0.8))
