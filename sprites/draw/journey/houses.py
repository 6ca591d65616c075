"""The houses and yards between the stalls. Each stands on the origin."""

from collections.abc import Callable

from sprites.draw.bazaar import street
from sprites.draw.bazaar.buildings import RECESS, dome_outline, windows
from sprites.draw.bazaar.paints import BRASS, EMBER, NIGHT, pool
from sprites.draw.bazaar.shapes import box, disc, lozenge, pointed_arch, trace
from sprites.draw.bazaar.stalls import SHADE
from sprites.draw.journey import wares
from sprites.draw.journey.displays import row
from sprites.draw.journey.trades import COPPER, SILVER, TIMBER, TRADES, VERDIGRIS, line
from sprites.draw.palette import GOLD, TURQUOISE, mix
from sprites.draw.svg import element, outline, path, place, rect, star

ROOF = 62  # the most that a roof rises above its walls


def oval(x: float, y: float, rx: float, ry: float, fill: str, **style: str | float) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **style)


def house(number: int, half: int, height: int, shade: float, chance: Callable[[], float]) -> str:
    """A house in the manner of its street, `shade` of the way to night."""
    trade = TRADES[number - 1]

    def dim(colour: str, more: float = 0) -> str:
        return mix(colour, SHADE, min(0.92, shade + more))

    wall, top, kind = dim(trade.wall), -height, int(chance() * 3)
    cloth, rim = dim(trade.cloths[kind], 0.16), dim(mix(trade.wall, trade.haze, 0.5))
    lean = 9 if number == 3 else 0
    body = outline([(-half, 0), (lean - half, top), (half - lean, top), (half, 0)])
    flank = outline([(half * 0.55, 0), (half * 0.55 - lean, top), (half - lean, top), (half, 0)])
    behind = front = ""
    if number == 1:
        posts = trace(
            "M", 8 - half, top, "v-50M", half - 8, top, "v-50M", 2 - half, top - 46, "H", half - 2
        )
        if kind == 1:
            behind = line(posts, dim(TIMBER), 3) + "".join(
                rect(x, top - 47, 14, 26 + 16 * chance(), dim(wares.DYES[(x + kind) % 4], 0.2))
                for x in range(14 - half, half - 24, 17)
            )
        elif kind:
            behind = path(dome_outline(0, top, 28), rim) + path(
                dome_outline(0, top, 28), "url(#round)"
            )
        else:
            behind = rect(-20, top - 50, 36, 50, wall) + path(
                "".join(box(x, top - 44, 5, 26) for x in (-14, -4, 6)), RECESS
            )
        x = half * 0.2 - 14
        front = rect(x, top, 32, 52, cloth, stroke=dim(GOLD, 0.2), stroke_width=2) + path(
            lozenge(x + 16, top + 15, 9, 10) + lozenge(x + 16, top + 37, 9, 10), dim(GOLD, 0.15)
        )
    elif number == 2:
        radius = 26 + 4 * kind
        behind = path(dome_outline(0, top - 4, radius), cloth) + path(
            dome_outline(0, top - 4, radius), "url(#round)"
        )
        behind += path(
            "".join(lozenge(x, top - 20, 4, 7) for x in (-18, -6, 6, 18)), dim(GOLD, 0.1)
        )
        tiles = "".join(lozenge(x, top + 11, 5, 5) for x in range(8 - half, half - 4, 12))
        front = path(tiles, dim(TURQUOISE))
    elif number == 3:
        teeth = "".join(
            trace("M", x, top + 1, "l7 -18l7 18Z") for x in range(9 - half, half - 20, 16)
        )
        behind = path(teeth, rim)
        if not kind:
            behind += path(
                trace("M-22", top, "Q-14", top - 56, 0, top - 60, "Q14", top - 56, 22, top, "Z"),
                wall,
            )
        beams = "".join(
            box(x, y, 4, 7) for x in range(16 - half, half - 14, 16) for y in (top + 10, top + 56)
        )
        front = path(beams, dim(TIMBER))
    elif number == 4:
        reach = half + 12
        eaves = trace(
            "M",
            -reach,
            top - 8,
            "Q",
            -half * 0.4,
            top - 12,
            0,
            top - 54,
            "Q",
            half * 0.4,
            top - 12,
            reach,
            top - 8,
            "L",
            half,
            top + 5,
            "H",
            -half,
            "Z",
        )
        front = path(eaves, cloth, stroke=dim(GOLD, 0.2), stroke_width=1.5)
        for x in (4 - reach, reach - 4)[: int(kind > 0)]:
            front += pool("lamp", x, top + 12, 20) + path(
                lozenge(x, top + 12, 5, 8), wares.GLASSES[(kind + (x > 0)) % 5]
            )
    elif number == 5:
        x = half * 0.4
        behind = rect(x, top - 56, 17, 56, wall) + rect(x - 3, top - 58, 23, 6, rim)
        vault = trace("M", -half, top, "a", half * 0.68, "36 0 0 1", half * 1.36, "0Z")
        behind += path(vault, dim((COPPER, VERDIGRIS, COPPER)[kind], 0.08)) + path(
            vault, "url(#round)"
        )
        front = path(
            "".join(
                box((chance() * 1.7 - 1) * half, top + 10 + chance() * (height - 20), 13, 4)
                for _ in range(9)
            ),
            rim,
            opacity=0.5,
        )
    else:
        reach = min(half - 8, 46)
        cap = trace("M", -reach, top, "a", reach, reach, "0 0 1", 2 * reach, "0Z")
        if kind == 1:
            behind = (
                line(trace("M0", top - 14, "l40 -42"), dim(BRASS), 8)
                + path(cap, dim(SILVER, 0.25))
                + path(cap, "url(#round)")
            )
            behind += path(
                trace("M4", top, "q2 -26 -6", 1 - reach, "q20 10 20", reach - 1, "Z"), RECESS
            )
        elif kind:
            behind = path(cap, cloth) + path(star(0, top - 22, 11, 0.45), dim(GOLD))
        else:
            behind = path(outline([(-half, top), (0, top - 52), (half, top)]), cloth) + path(
                star(0, top - 56, 8, 0.45), GOLD
            )
    panes = ["", ""]
    for y in range(top + 46, -28, 44):
        for x in range(20 - half, half - 16, 26):
            panes[chance() < 0.3] += pointed_arch(x, y, 11, 21)
    return "".join(
        [
            behind,
            path(body, wall),
            path(flank, NIGHT, opacity=0.28),
            rect(lean - half - 2, top - 2, 2 * (half - lean) + 4, 5, rim),
            path(panes[0] + pointed_arch(-half * 0.3, 0, 22, 32), dim(RECESS)),
            path(panes[1], mix(GOLD, EMBER, chance() * 0.6), opacity=0.85) if panes[1] else "",
            front,
        ]
    )


def cypress(fill: str) -> str:
    return path("M0 -130C12 -96 26 -34 4 -8V0H-4V-8C-26 -34 -12 -96 0 -130Z", fill) + path(
        "M0 -130C12 -96 26 -34 4 -8Q10 -60 0 -130Z", NIGHT, opacity=0.35
    )


def yard(number: int, kind: int) -> str:
    """The trade at work, within 80 of the origin and 100 high."""
    wall = TRADES[number - 1].wall
    if number == 1:
        vats = (-28, -34), (30, -36), (-54, -10), (2, -6), (56, -10)
        return "".join(
            place(
                x,
                y,
                path("M-25 -18V0A25 10 0 0 0 25 0V-18Z", wall),
                oval(
                    0,
                    -18,
                    24,
                    10,
                    mix(wares.DYES[(n + kind) % 4], SHADE, 0.15),
                    stroke="#A8707A",
                    stroke_width=3,
                ),
            )
            for n, (x, y) in enumerate(vats)
        )
    if number == 2 and kind % 2:
        jets = "M0 -58C-6 -96 -34 -80 -40 -26M0 -58C6 -96 34 -80 40 -26M0 -58V-94"
        return (
            path("M-72 -22V-8A72 22 0 0 0 72 -8V-22Z", wall)
            + oval(0, -22, 70, 22, "#1E8E9C", stroke="#86B8CC", stroke_width=5)
            + oval(0, -22, 44, 11, "none", stroke="#7CF0DC", opacity=0.5)
            + path("M-5 -20V-44Q-22 -46 -24 -58H24Q22 -46 5 -44V-20Z", "#86B8CC")
            + line(jets, "#A8F4EC", 2, stroke_dasharray="9 4")
        )
    if number in (2, 5) and not kind % 2:
        kiln = "M-46 0C-48 -50 -24 -74 -10 -80V-96H10V-80C24 -74 48 -50 46 0Z"
        ware = wares.vase if number == 2 else wares.cauldron
        return (
            path(kiln, mix(wall, COPPER, 0.25))
            + path(kiln, "url(#round)")
            + pool("lamp", 0, -12, 70, 44)
            + path(pointed_arch(0, 0, 34, 42), "url(#lit)")
            + row(4, 124, ware(0), ware(1), scale=0.9)
        )
    if number == 3:
        rest = (
            place(-22, 0, street.camel(), scale=1.05)
            if kind % 2
            else row(-14, 36, *map(wares.sack, range(3)))
        )
        return (
            pool("lamp", 0, -34, 90, 60)
            + rest
            + place(56, 2, wares.sack(kind))
            + place(-58, 6, wares.sack(kind + 1), scale=0.8)
        )
    if number == 4:
        boughs = "M0 0V-60M0 -40Q-20 -84 -58 -72M0 -40Q20 -84 58 -72"
        boughs += "M0 -56Q-6 -100 -26 -98M0 -56Q6 -100 26 -98"
        lamps = (
            place(x, y, wares.lamp(kind + n), scale=0.6)
            for n, (x, y) in enumerate(((-56, -58), (-26, -82), (26, -82), (56, -58)))
        )
        return pool("lamp", 0, -4, 76, 20) + line(boughs, SHADE, 4) + "".join(lamps)
    if number == 5:
        anvil = "M8 0L16 -12V-20L2 -30H56L40 -20V-12L48 0Z"
        sparks = "".join(
            disc(x, y, 1.8) for x, y in ((26, -50), (40, -58), (48, -44), (34, -68), (58, -56))
        )
        return (
            pool("lamp", 6, -36, 84, 60)
            + place(-16, 0, street.merchant(), scale=1.15)
            + path(anvil, SHADE)
            + path(sparks + box(20, -34, 24, 4), GOLD)
        )
    plinth = path("M-56 -14V-4A56 15 0 0 0 56 -4V-14Z", wall) + oval(
        0, -14, 56, 15, "#4A56A4", stroke=BRASS
    )
    return plinth + place(0, -14, (wares.armillary, wares.telescope)[kind % 2](), scale=1.4)


def gallery(half: int, foot: float, pitch: int = 34) -> str:
    """A row of lit arches."""
    count = 2 * half // pitch
    return path(windows(foot, pitch * 0.72, pitch * 1.25, count, pitch), RECESS) + path(
        windows(foot, pitch * 0.42, pitch * 0.9, count, pitch), "url(#lit)"
    )
