"""The Lantern Makers: the speckled light of pierced lamps, on violet."""

import random

from sprites.draw.bazaar.paints import BRASS, BRONZE, pool
from sprites.draw.bazaar.shapes import lozenge, trace
from sprites.draw.bazaar.slab import Slab
from sprites.draw.cards.pen import beads, mirrored
from sprites.draw.journey import wares
from sprites.draw.journey.trades import line
from sprites.draw.looks.motifs import dots, petals, ring_of, spaced
from sprites.draw.looks.rugs.cloth import Cloth
from sprites.draw.palette import mix
from sprites.draw.places import mats, view
from sprites.draw.svg import circle, path, place

SKY = "#1C0C3C", "#562088", "#D058C8"
VIOLET, DEEP, LACQUER = "#26123E", "#110820", "#5C2270"
GLASSES = "#FFC04D", "#FF8FA0", "#7CF0DC", "#C9A0FF"


def _dapple(n: int, ground: str, light: float) -> str:
    """What a pierced lamp throws on the floor."""
    glass = mix(GLASSES[n % len(GLASSES)], "#C060D0", 0.4)
    return "".join(
        (
            circle(0, 0, 66, mix(ground, glass, light * 0.16)),
            circle(0, 0, 44, mix(ground, glass, light * 0.3)),
            path(petals(10, 9, 38, 16), mix(ground, glass, light)),
            dots([(0, 0), *ring_of(10, 42, 18)], 6, mix(ground, glass, light)),
            dots(ring_of(20, 56), 4.5, mix(ground, glass, light * 0.8)),
        )
    )


def _lights(length: int) -> str:
    """A string of little lamps."""
    xs = spaced(38, length - 38, 34)
    half = (length - 76) / len(xs) / 2
    cord = trace("M38 3") + trace("q", half, 7, 2 * half, 0) * len(xs)
    lamps = [[(x, 12) for x in xs[n :: len(GLASSES)]] for n in range(len(GLASSES))]
    return line(cord, BRASS, 1.6) + "".join(
        dots(places, 18, mix(LACQUER, glass, 0.22))
        + path("".join(lozenge(x, y, 5, 7) for x, y in places), mix(LACQUER, glass, 0.85))
        for places, glass in zip(lamps, GLASSES, strict=True)
    )


def board(slab: Slab) -> str:
    field = (
        slab.ground(VIOLET),
        *(place(*at, _dapple(x + 2 * y, VIOLET, 0.24)) for x, y, at in slab.cells()),
        slab.grid(6, DEEP),
        slab.grid(1.5, "#44245A"),
    )
    corner = circle(0, 0, 17, LACQUER, stroke=BRASS, stroke_width=2) + path(
        petals(8, 3, 15, 22), GLASSES[0]
    )
    return mats.framed(slab, "".join(field), DEEP, LACQUER, _lights, corner)


def rug(cloth: Cloth) -> str:
    ys = spaced(0, cloth.height, 16)
    fringe = beads("".join(trace("M29", y, "H12") for y in ys), BRASS, 4, 5) + "".join(
        path("".join(lozenge(8, y, 8, 5) for y in ys[n :: len(GLASSES)]), mix(LACQUER, glass, 0.7))
        for n, glass in enumerate(GLASSES)
    )
    ground = "#3A1856"
    field = "".join(place(*at, _dapple(n, ground, 0.5)) for n, (_, at) in enumerate(cloth.cells()))

    def ware(n: int) -> str:
        return line("M0-49V49", BRONZE) + place(0, 0, wares.lamp((4, 7, 2, 5)[n % 4]), scale=1.75)

    border = cloth.stripe(0, 32, LACQUER) + place(0, 3, _lights(cloth.width))
    return mats.bordered(cloth, field, (ground, "#221038", BRASS), fringe, ware, border)


def roof(n: int) -> str:
    eaves = "M-58-8Q-34-8-24-26V-40H-42Q-14-46 0-74Q14-46 42-40H24V-26Q34-8 58-8L48 1H-48Z"
    return "" if n % 2 else eaves


def _tree(first: int) -> str:
    """A stand of scrolled iron, hung with great lanterns."""
    arms = mirrored(
        line("M0-440C10-560 130-570 130-500M0-200C10-330 170-340 170-280", BRONZE, 8),
        line("M0-440C30-500 76-490 70-462C66-444 44-450 48-464M0-60Q10-14 60 0", BRONZE, 6),
    )
    hooks = (-130, -410, 0.66), (130, -410, 0.66), (-170, -180, 0.72), (170, -180, 0.72)
    return "".join(
        (
            line("M0 0V-560", BRONZE, 12),
            arms,
            pool("lamp", 0, -590, 110),
            place(0, -590, wares.lamp(2), scale=2.6),
            *(
                pool("lamp", x, y, 130)
                + place(x, y, wares.grand_lantern(1 + (first + n) % 3), scale=size)
                for n, (x, y, size) in enumerate(hooks)
            ),
        )
    )


def foreground() -> list[str]:
    chance = random.Random(4).uniform
    flame = pool("lamp", 0, 0, 26) + path("M-8-10Q0-16 8-10L5 10H-5Z", "url(#lit)")
    rising = (
        place(x + chance(-30, 30), chance(-700, -430), flame, scale=chance(0.5, 1.3))
        for x in range(-1240, 1241, 80)
    )
    return [*rising, place(view.LEFT, 0, _tree(0)), place(view.RIGHT, 0, _tree(1))]


def overhead() -> list[str]:
    def hung(n: int) -> str:
        drop = 40 + n % 2 * 34
        return line(f"M0 0V{drop}", BRONZE) + place(0, drop, wares.lamp(n), scale=1.8)

    return [view.swags(72, hung, BRONZE)]
