"""The night sky in silver thread: the moon waxes and wanes down each end."""

import math
import random

from sprites.draw.bazaar.rugs import FRINGE
from sprites.draw.bazaar.shapes import crescent, trace, twinkle
from sprites.draw.cards.pen import line
from sprites.draw.looks.motifs import dots, ring_of, spaced, through
from sprites.draw.looks.rugs.cloth import BAND, END, SIDE, Cloth
from sprites.draw.svg import circle, path, place, star

SKY, DUSK, CLOUD = "#12163F", "#222A6A", "#4A58A6"
SILVER, PEWTER, STRAW = "#C2C6DC", "#8088B4", "#C9A656"


def _moon(age: float) -> str:
    """New at 0 and full at 1."""
    radius, bulge = 26, math.cos(math.pi * age)
    lit = trace(
        *("M0", -radius, "A", radius, radius, "0 0 1 0", radius),
        *("A", max(0.1, abs(bulge) * radius), radius, "0 0", int(bulge < 0), 0, -radius, "Z"),
    )
    craters = dots(((12, -9), (7, 13)), 8, PEWTER) + dots(((18, 5), (4, -17)), 4, PEWTER)
    return (
        circle(0, 0, 31, SKY, stroke=STRAW, stroke_width=1.8)
        + circle(0, 0, radius, "#2B3170")
        + path(lit, SILVER)
        + (craters if age >= 0.5 else "")
        + dots(ring_of(20, 36.5), 2.6, PEWTER)
    )


def _cloud() -> str:
    return path(
        "M-30 8C-30-2-20-4-16-1C-16-14 2-16 6-5C12-11 24-6 22 2Q30 2 34 8Z",
        CLOUD,
        stroke=SILVER,
        stroke_width=1.3,
    ) + line("M-16-1C-12 5-4 3-6-3M6-5C8 1 14 2 15-1", SILVER, 1.3)


def _heavens(cloth: Cloth) -> str:
    chance = random.Random(cloth.columns).uniform
    dust = [(chance(END, cloth.width - END), chance(SIDE, cloth.height - SIDE)) for _ in range(170)]
    figures = [
        [(x + chance(-55, 55), y + step + chance(-12, 12)) for step in (-66, -24, 20, 64)]
        for _, (x, y) in cloth.cells()
        if math.dist((x, y), cloth.centre) > 230
    ]
    strung = [(x, y) for x in cloth.gaps() for y in spaced(SIDE, cloth.height - SIDE, 47.5)]
    return "".join(
        (
            dots(dust, 3, CLOUD),
            line("".join(map(through, figures)), CLOUD, 1.6),
            path("".join(twinkle(x, y, 9) for figure in figures for x, y in figure), SILVER),
            path("".join(twinkle(x, y, 9 - n % 2 * 3) for n, (x, y) in enumerate(strung)), STRAW),
            place(
                *cloth.centre,
                circle(0, 0, 176, DUSK, stroke=STRAW, stroke_width=3),
                dots(ring_of(48, 188), 6, PEWTER),
                path(crescent(0, 0, 150), SILVER, transform="rotate(-25)"),
                path(star(48, -24, 52, 0.45), STRAW),
                place(-74, 128, _cloud(), scale=3.4),
                place(104, 108, _cloud(), scale=2.5),
                scale=cloth.fit,
            ),
        )
    )


def rug(cloth: Cloth) -> str:
    ys = spaced(SIDE, cloth.height - SIDE, 84)
    phases = [_moon(0.22 + 0.78 * (1 - abs(2 * n / (len(ys) - 1) - 1))) for n in range(len(ys))]
    hung = spaced(0, cloth.height, 24)
    xs = spaced(FRINGE, cloth.width - FRINGE, 78)
    clouds = "".join(place(x - 6, 1, _cloud(), scale=0.86) for x in xs)
    stars = path("".join(twinkle(x + 31, 0, 7) for x in xs), STRAW)
    return cloth.woven(
        cloth.ground(SKY),
        _heavens(cloth),
        cloth.ends(
            line(
                "".join(trace("M31", y, "H", 20 - n % 2 * 5) for n, y in enumerate(hung)),
                PEWTER,
                1.6,
            ),
            path("".join(crescent(12, y, 9) for y in hung[::2]), SILVER),
            path("".join(star(9, y, 7.5, 0.5) for y in hung[1::2]), STRAW),
            cloth.post(FRINGE, END - FRINGE, DUSK),
            *(place(BAND, y, phase) for y, phase in zip(ys, phases, strict=True)),
            cloth.post(FRINGE, 3, PEWTER),
            cloth.post(END - 2, 3, PEWTER),
        ),
        cloth.sides(
            cloth.stripe(0, SIDE, "#1A1F55"),
            cloth.stripe(0, 2, PEWTER),
            cloth.stripe(SIDE - 2, 2.5, PEWTER),
        ),
        *(place(0, y, clouds, stars) for y in (16, cloth.height - 15)),
    )
