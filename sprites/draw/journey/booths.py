"""The ordinary stalls. Each stands on the origin."""

from game.progress.stalls import STREETS, Stall, StallKind
from sprites.draw.bazaar import buildings, street
from sprites.draw.bazaar.paints import BRASS, GLINT, pool
from sprites.draw.bazaar.shapes import disc, lozenge, mirrored, trace
from sprites.draw.bazaar.stalls import CANVAS, SHADE, awning
from sprites.draw.journey import wares
from sprites.draw.journey.displays import displays, round_a_tool
from sprites.draw.journey.trades import TIMBER, TRADES, line
from sprites.draw.palette import GOLD, mix
from sprites.draw.svg import circle, group, path, place, rect, star

# The roofs that each street favours, by their place in `roofs`.
_ROOFS = (0, 1, 5, 2), (3, 2, 4, 0), (1, 5, 0, 4), (4, 2, 1, 3), (3, 4, 0, 5), (2, 3, 1, 5)


def valance(cloth: str, y: float = -114, half: int = 98) -> str:
    points = "".join(trace("M", x, y + 9, "l7 10l7 -10Z") for x in range(-half, half, 14))
    studs = "".join(lozenge(x + 7, y + 5, 3.5, 3) for x in range(-half, half, 14))
    return path(points, GOLD) + rect(-half, y, 2 * half, 10, cloth) + path(studs, CANVAS)


def onion(cloth: str, other: str = CANVAS) -> str:
    gores = (
        path(
            trace("M", -w, "-114C", -w * 1.12, -160, -w * 0.2, "-152 0 -184C", w * 0.2, -152)
            + trace(" ", w * 1.12, -160, w, "-114Z"),
            colour,
        )
        for w, colour in zip((92, 74, 54, 33, 11), (cloth, other) * 3, strict=False)
    )
    shade = "M-92 -114C-103 -160 -18 -152 0 -184C18 -152 103 -160 92 -114Z"
    return (
        "".join(gores)
        + path(shade, "url(#round)")
        + path(disc(0, -186, 4) + lozenge(0, -196, 3, 7), GOLD)
        + valance(mix(cloth, SHADE, 0.3))
    )


def roofs(number: int, cloth: str) -> tuple[str, ...]:
    deep = mix(cloth, SHADE, 0.4)
    sign = circle(0, 0, 25, deep, stroke=GOLD, stroke_width=2.5) + place(
        0, 0, wares.emblem(number), scale=0.85
    )
    gable = "M-96 -112V-142H-66V-156H-36Q-34 -180 0 -190Q34 -180 36 -156H66V-142H96V-112Z"
    shingles = "".join(
        trace("M", x, y, "a7 7 0 0 0 14 0")
        for y, half in ((-146, 56), (-136, 63), (-126, 77))
        for x in range(-half, half, 14)
    )
    eaves = "M-108 -124Q-72 -122 -56 -156H56Q72 -122 108 -124L98 -108H-98Z"
    drape = "M0 -112Q-40 -84 -88 -98V-112ZM-88 -112H-68Q-70 -70 -84 -52L-78 0H-90Z"
    stripes = "".join(
        trace("M", x * 0.86, "-150h10L", x + 12, "-112h-12Z") for x in range(-90, 90, 24)
    )
    return (
        awning(cloth, tented=False),
        awning(cloth, tented=True)
        + line("M0 -180V-202", BRASS)
        + path("M1 -202l26 7l-26 7Z", cloth),
        onion(cloth),
        path(gable, cloth, stroke=GOLD, stroke_width=2.5)
        + mirrored(0, path(star(52, -133, 10, 0.6) + star(80, -128, 7, 0.6), CANVAS))
        + place(0, -112, buildings.frieze(-4, 98, 11))
        + place(0, -150, sign),
        path(eaves, cloth, stroke=GOLD, stroke_width=2)
        + line(shingles, deep, 1.8)
        + path(
            "M-48 -172Q-26 -172 0 -194Q26 -172 48 -172L38 -164H-38Z",
            cloth,
            stroke=GOLD,
            stroke_width=2,
        )
        + rect(-32, -164, 64, 8, "url(#lit)"),
        mirrored(0, path(drape, deep), line("M-86 -150V-168", BRASS, 3), circle(-86, -170, 4, GOLD))
        + path("M-86 -150H86L98 -112H-98Z", cloth)
        + path(stripes, CANVAS, opacity=0.85)
        + valance(deep)
        + place(0, -160, sign),
    )


def bulbs(half: int, y: float) -> str:
    spots = [(x, y + 7 * (1 - (x / half) ** 2)) for x in range(-half, half + 1, half // 3)]
    halos = "".join(pool("shine", x, at, 10) for x, at in spots)
    return halos + path("".join(disc(x, at, 2.3) for x, at in spots), GLINT)


def _wares(stall: Stall, cloth: str) -> str:
    """Stalls of one sort take the ways of dressing it in turn."""
    is_twist, number = stall.kind is StallKind.TWIST, stall.street
    alike = [s for s in STREETS[number - 1].stalls if (s.kind is StallKind.TWIST) == is_twist]
    nth = alike.index(stall)
    if is_twist:
        return round_a_tool(number, stall.mode.name, nth, cloth)
    return displays(number, nth, cloth)[nth % 5]


def booth(stall: Stall, *, lit: bool) -> str:
    number = stall.street
    index, cloths = STREETS[number - 1].stalls.index(stall), TRADES[number - 1].cloths
    cloth = cloths[index % 3]
    roof = roofs(number, cloth)[_ROOFS[number - 1][index % 4]]
    side = 1 if index % 2 else -1
    figure = (street.merchant, street.water_carrier, street.lamplighter)[index % 3]()
    shopper = group(f"translate({side * 84} 9) scale({-side * 0.9} 0.9)", figure)
    return place(
        0,
        0,
        pool("lamp", 0, -80, 138, 132) + pool("spill", 0, 6, 138, 40) if lit else "",
        rect(-86, -112, 172, 112, "url(#night)" if number == 6 else "url(#booth)"),
        _wares(stall, cloths[(index + 1) % 3]),
        mirrored(0, rect(-91, -112, 6, 112, TIMBER), rect(-86.5, -112, 1.5, 112, BRASS)),
        rect(-96, -1, 192, 6, TIMBER, rx=2),
        roof,
        place(
            -side * 103, -78, line("M0 -34V-14", BRASS, 1.5), wares.lamp(index * 4 + 1), scale=0.75
        ),
        bulbs(90, -103) + shopper if lit else "",
        scale=1.06,
    )
