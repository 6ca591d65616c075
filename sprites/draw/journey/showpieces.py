"""The pavilion that ends each street. It stands on the origin."""

from sprites.draw.bazaar import buildings
from sprites.draw.bazaar.paints import BRASS, GLINT, PALE_GOLD, pool
from sprites.draw.bazaar.shapes import box, crescent, lozenge, mirrored, pointed_arch
from sprites.draw.bazaar.stalls import SHADE, awning, hanging_rug
from sprites.draw.journey import wares
from sprites.draw.journey.booths import bulbs, onion, roofs, valance
from sprites.draw.journey.displays import hung, row
from sprites.draw.journey.trades import LAPIS, SILVER, TIMBER, TRADES, line
from sprites.draw.palette import GOLD, IVORY, MADDER, TURQUOISE, mix
from sprites.draw.svg import circle, path, place, rect, star


def _centrepiece(number: int) -> str:
    if number == 1:
        border = "".join(lozenge(x, y, 5, 5) for x in range(-60, 61, 12) for y in (-160, -22))
        return (
            rect(-68, -170, 136, 158, "#24204F")
            + path(border, GOLD)
            + rect(-60, -151, 120, 120, MADDER, stroke=GOLD, stroke_width=2)
            + "".join(
                path(star(0, -91, radius, 0.72), colour)
                for radius, colour in (
                    (56, IVORY),
                    (51, LAPIS),
                    (36, GOLD),
                    (27, TURQUOISE),
                    (13, MADDER),
                )
            )
            + line("".join(f"M{x} -12v9" for x in range(-66, 67, 4)), IVORY, 1.5)
        )
    if number == 2:
        feathers = (
            place(
                0,
                -58,
                path("M0 0L-14 -78Q0 -112 14 -78Z", TURQUOISE, stroke=LAPIS, stroke_width=2),
                circle(0, -78, 8, GOLD),
                circle(0, -77, 4.5, LAPIS),
                turn=turn,
            )
            for turn in (-100, 100, -80, 80, -60, 60, -40, 40, -20, 20, 0)
        )
        bird = (
            "M0 -20C-26 -30 -16 -60 -6 -72C-12 -96 10 -100 10 -86L19 -82L8 -79C10 -62 28 -32 0 -20Z"
        )
        return (
            "".join(feathers)
            + path(bird, LAPIS, stroke=GOLD, stroke_width=1.5)
            + row(-11, 21, *map(wares.tile, range(8)), scale=0.8)
        )
    if number == 3:
        return (
            place(0, -62, wares.heap(0), scale=3)
            + rect(-50, -62, 100, 62, TIMBER)
            + row(-30, 46, *map(wares.heap, (1, 2, 4)), scale=1.5)
            + row(0, 38, *map(wares.sack, range(3, 7)), scale=0.95)
        )
    if number == 4:
        return (
            place(0, -92, path(wares.rays(84, 16), GLINT, opacity=0.4))
            + place(0, -88, wares.grand_lantern(2), scale=0.8)
            + row(-22, 116, wares.lamp(2), wares.lamp(10), scale=1.2)
        )
    if number == 5:
        return place(0, -96, wares.tray(0), scale=3.2) + place(0, 0, wares.ewer(), scale=3.1)
    return place(0, -96, path(wares.rays(84, 16), "#8FA4F0", opacity=0.35)) + place(
        0, 0, wares.armillary(), scale=2.9
    )


def _crown(number: int, cloth: str) -> str:
    """The roof of a showpiece, standing on the origin."""
    if number == 1:
        flags = mirrored(0, place(-84, 62, hanging_rug(0, 44, LAPIS, GOLD), scale=0.9))
        return (
            flags
            + place(0, 150, awning(cloth, tented=True), scale=1.4)
            + line("M0 -104V-140", BRASS, 3)
            + path("M1 -140q24 -4 48 12q-26 -2 -48 10Z", GOLD)
        )
    if number == 2:
        return place(0, 0, buildings.dome("turquoise", 16), scale=0.72)
    if number == 3:
        return place(0, 150, onion(cloth, "#F7D26A"), scale=1.4)
    if number == 4:
        tiers = (place(0, y, roofs(4, cloth)[4], scale=size) for y, size in ((130, 1.2), (18, 0.8)))
        return "".join(tiers) + row(-36, 190, wares.lamp(1), wares.lamp(5), scale=0.8)
    if number == 5:
        return place(0, 0, buildings.dome("copper", 16, ribbed=True), scale=0.72)
    spangles = "".join(
        star(x, y, 8, 0.45) for x, y in ((-56, -26), (-22, -58), (0, -22), (30, -54), (58, -24))
    )
    shell = "M-90 0A90 88 0 0 1 90 0Z"
    return (
        path(shell, "url(#lapis)", stroke=SILVER, stroke_width=2)
        + path(spangles, PALE_GOLD)
        + pool("shine", 0, -116, 46)
        + place(0, -114, path(crescent(0, 0, 26), GLINT), turn=-60)
    )


def showpiece(number: int, *, lit: bool) -> str:
    cloth, second, _ = TRADES[number - 1].cloths
    inside = "url(#night)" if number == 6 else "url(#booth)"
    ware = (wares.skein, wares.plate, wares.chillies, wares.lamp, wares.pan, wares.heavenly)[
        number - 1
    ]
    goods = (wares.bolt, wares.vase, wares.sack, wares.vase, wares.ewer, wares.telescope)[
        number - 1
    ]
    studs = "".join(lozenge(103, y, 4.5, 7) for y in range(-200, -10, 17))
    wing = (
        rect(104, -122, 80, 122, inside),
        place(
            146,
            -6,
            hung(32, ware(0), ware(1)),
            goods(2) if number > 1 else row(6, 24, *map(goods, range(3))),
        ),
        rect(182, -122, 6, 122, TIMBER),
        place(146, -56, onion(second), scale=0.54),
        rect(94, -214, 18, 214, mix(cloth, SHADE, 0.4), stroke=GOLD, stroke_width=1.5),
        path(studs, GOLD),
    )
    spandrels = box(-94, -214, 188, 214) + pointed_arch(0, 0, 186, 206)
    return "".join(
        [
            pool("lamp", 0, -170, 248, 230) + pool("spill", 0, 8, 240, 50) if lit else "",
            place(0, -226, _crown(number, cloth)),
            rect(-96, -214, 192, 214, inside),
            _centrepiece(number),
            path(spandrels, cloth, fill_rule="evenodd", stroke=GOLD, stroke_width=2.5),
            mirrored(0, *wing, path(star(72, -190, 13, 0.6), GOLD)),
            valance(mix(second, SHADE, 0.2), -228, 119),
            rect(-194, -1, 388, 8, TIMBER, rx=2, stroke=BRASS),
            mirrored(0, place(146, 0, bulbs(42, -112))) + bulbs(114, -210) if lit else "",
        ]
    )
