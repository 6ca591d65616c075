"""The Coppersmiths: hammered plate, rivets and verdigris, forge chimneys and hung pans."""

import random

from sprites.draw.bazaar.paints import BRONZE, EMBER, UMBER, pool
from sprites.draw.bazaar.shapes import box, disc, trace
from sprites.draw.bazaar.slab import Slab
from sprites.draw.bazaar.stalls import SHADE
from sprites.draw.journey import wares
from sprites.draw.journey.landmarks import block, hall, portal
from sprites.draw.journey.trades import COPPER, VERDIGRIS, line
from sprites.draw.looks.motifs import dots, ring_of, spaced
from sprites.draw.looks.rugs.cloth import Cloth
from sprites.draw.palette import mix
from sprites.draw.places import mats, view
from sprites.draw.svg import circle, path, place, rect

SKY = "#1A1014", "#5C2018", "#F2602E"
PLATE, SOOT, PATINA, SHINE, BRICK = "#4A2012", "#150A08", "#123A34", "#F0A870", "#6E3428"


def _plate(ground: str, metal: str, light: float, tall: int) -> str:
    """Beaten in rings from the middle outward, and riveted at its corners."""
    dents = [(0.0, 0.0), *(at for n in (1, 2, 3) for at in ring_of(6 * n, 18 * n, 11 * n))]
    rivets = [(x, y) for x in (-61, 61) for y in (12 - tall, tall - 12)]
    return "".join(
        (
            rect(-73, -tall, 146, 2 * tall, ground, rx=7),
            line(f"M-70 {tall - 8}V{3 - tall}H66", mix(ground, metal, light), 2),
            dots(dents, 15, mix(ground, metal, light * 0.7)),
            dots(((round(x - 1.5), round(y - 2)) for x, y in dents), 13, mix(ground, SOOT, 0.22)),
            dots(((x + 1, y + 1) for x, y in rivets), 11, SOOT),
            dots(rivets, 8, mix(ground, metal, light * 1.5)),
        )
    )


def _rivets(length: int) -> str:
    xs = spaced(40, length - 40, 30)
    return "".join(
        (
            line(f"M22 3H{length - 22}", SHINE, 2.5),
            line(f"M22 20H{length - 22}", "#6E2A1C", 4),
            dots(((x + 1, 12) for x in xs), 11, "#5E2218"),
            dots(((x, 11) for x in xs), 8, SHINE),
        )
    )


def board(slab: Slab) -> str:
    chance = random.Random(5).uniform
    plates = (
        place(*at, _plate(mix(PLATE, SOOT, chance(0, 0.35)), COPPER, 0.3, 101))
        for _x, _y, at in slab.cells()
    )
    corner = path("M-18-18H34L26 4H4V26L-18 34Z", "#2C8472", stroke=PATINA, stroke_width=1.5)
    corner += dots(((-7, -7), (18, -7), (-7, 18)), 8, SHINE)
    return mats.framed(slab, slab.ground(SOOT) + "".join(plates), SOOT, "#B45E30", _rivets, corner)


def rug(cloth: Cloth) -> str:
    def ware(n: int) -> str:
        return (
            place(0, 0, wares.tray(1), scale=1.6)
            if n % 2
            else place(2, 38, wares.ewer(), scale=1.62)
        )

    ys = spaced(0, cloth.height, 21)
    coins = [(10, y) for y in ys]
    fringe = line("".join(trace("M31", y, "H16") for y in ys), BRONZE, 2.4)
    fringe += dots(coins, 18, COPPER) + dots(coins, 12, "#8E4424") + dots(coins, 5, SHINE)
    field = "".join(
        place(*at, _plate(("#5A2A16", "#164840")[odd], (COPPER, VERDIGRIS)[odd], 0.45, 93))
        for odd, at in cloth.cells()
    )
    xs = mats.along(cloth, 30)
    chain = line("".join(disc(x, 16, 8) for x in xs), COPPER, 3.4) + line(
        "".join(trace("M", x + 6, 16, "h18") for x in xs[:-1]), SHINE, 3.4, stroke_linecap="round"
    )
    return mats.bordered(cloth, field, (SOOT, PATINA, COPPER), fringe, ware, chain)


def roof(n: int) -> str:
    tall = 60 + n * 29 % 50
    stack = trace("M8 1L12", -tall, "h-3v-6h22v6h-3L32 1Z")
    return "M-56 1V-22L0 1Z" + stack if n % 3 else box(-30, -30, 14, 31)


def _chimney(height: int) -> str:
    chance = random.Random(height).uniform
    smoke = (
        circle(n * n * 3.6, -height - 22 - n * 20, 20 + n * 7, "#C08878", opacity=0.24 - n * 0.035)
        for n in range(6)
    )
    sparks = ((chance(-30, 60), -height - chance(14, 120)) for _ in range(12))
    return "".join(
        (
            *smoke,
            pool("lamp", 0, -height, 90),
            dots(sparks, 4, EMBER),
            block(42, height, BRICK, 16),
            *(
                rect(-half, y, 2 * half, 12, "url(#copper)")
                for y, half in ((-height, 34), (70 - height, 32), (170 - height, 35))
            ),
        )
    )


def foreground() -> list[str]:
    anvil = "M-50-66H44Q40-46 16-44V-20L34 0H-34L-16-20V-44Q-56-46-78-64Z"
    forge = (
        place(-110, 0, _chimney(540)),
        place(70, 0, _chimney(440)),
        hall(190, 250, BRICK),
        pool("lamp", 0, -70, 200),
        portal(170, 160, BRONZE),
        place(10, 0, path(anvil, SHADE)),
    )
    sign = (
        place(170, 0, _chimney(520)),
        hall(180, 170, BRICK),
        place(-10, -176, wares.ewer(), scale=7.4),
        line("M-150-84H150", UMBER, 6),
        *(place(x, -54, wares.pan(x // 70), scale=1.6) for x in range(-105, 106, 70)),
    )
    return [place(view.LEFT, 0, *forge), place(view.RIGHT, 0, *sign)]


def overhead() -> list[str]:
    def hung(n: int) -> str:
        if n % 3 == 1:
            return line("M-26 34L0 0L26 34", BRONZE) + place(0, 76, wares.cauldron(), scale=1.7)
        return place(0, 40, wares.pan(n), scale=2)

    return [view.swags(80, hung, BRONZE)]
