"""The gate into each street. It stands on the origin."""

from sprites.draw.bazaar import buildings
from sprites.draw.bazaar.buildings import RECESS, battlements, dome, frieze
from sprites.draw.bazaar.paints import BRASS, BRONZE, pool
from sprites.draw.bazaar.shapes import disc, lozenge, mirrored, pointed_arch
from sprites.draw.bazaar.stalls import SHADE
from sprites.draw.journey import wares
from sprites.draw.journey.houses import gallery
from sprites.draw.journey.landmarks import GLAZES, block
from sprites.draw.journey.trades import TIMBER, TRADES, line
from sprites.draw.palette import GOLD, mix
from sprites.draw.svg import circle, path, place, rect, star


def gate(number: int) -> str:
    """A gatehouse under the trade's sign. Its doors are a sprite of their own."""
    trade = TRADES[number - 1]
    wall, cloth = mix(trade.wall, trade.haze, 0.16), trade.cloths[0]
    glaze = GLAZES[number - 1]
    banner = path(
        "M-18 -222H18V-130L0 -112L-18 -130Z", cloth, stroke=GOLD, stroke_width=1.5
    ) + path(star(0, -180, 12, 0.55) + lozenge(0, -146, 5, 8), GOLD)
    tower = (
        place(0, -300, dome(glaze, 10, ribbed=True), scale=0.42)
        + block(38, 300, wall)
        + frieze(-300, 42, 12)
        + gallery(34, -236, 30)
        + banner
    )
    turret = (
        place(0, -150, dome(glaze, 10), scale=0.26)
        + block(26, 150, wall)
        + frieze(-150, 29, 10)
        + gallery(20, -84, 30)
    )
    return "".join(
        [
            rect(-330, -112, 590, 112, mix(trade.wall, SHADE, 0.25)),
            place(-35, -112, battlements(295, mix(trade.wall, SHADE, 0.25))),
            place(
                -35, 0, frieze(-104, 295, 10), path(buildings.windows(0, 34, 66, 11, 52), RECESS)
            ),
            place(-330, 0, turret),
            path(
                "M-104 0V-270H-60Q-56 -322 0 -340Q56 -322 60 -270H104V0Z",
                wall,
                stroke=BRASS,
                stroke_width=2,
            ),
            rect(-92, -222, 184, 222, mix(cloth, SHADE, 0.4), stroke=BRASS, stroke_width=2),
            frieze(-240, 104, 14),
            mirrored(0, place(136, 0, tower), path(star(68, -198, 13, 0.6), GOLD)),
            path(pointed_arch(0, 0, 148, 210), cloth, stroke=GOLD, stroke_width=2),
            circle(0, -284, 35, RECESS, stroke=GOLD, stroke_width=3),
            place(0, -284, wares.emblem(number), scale=1.25),
        ]
    )


def doors(*, shut: bool) -> str:
    opening = pointed_arch(0, 0, 128, 196)
    if shut:
        studs = "".join(disc(x, y, 2.6) for x in (14, 32, 50) for y in (-18, -42, -112, -130))
        leaf = (
            path(studs, BRASS)
            + line("M22 0V-180M42 0V-166", SHADE, 1.2)
            + rect(0, -84, 64, 12, BRONZE)
        )
        return (
            path(opening, TIMBER)
            + mirrored(0, leaf)
            + line("M0 0V-196", SHADE, 3)
            + path(star(0, -78, 22, 0.7), BRASS)
            + path(disc(0, -82, 5) + "M-2 -80H2L4 -68H-4Z", SHADE)
        )
    return (
        path(opening, "url(#hall)")
        + path(pointed_arch(0, 0, 72, 124), "#9A4434")
        + path(pointed_arch(0, 0, 58, 112), "url(#lit)")
        + mirrored(0, path("M64 0V-118L46 -136V-8Z", TIMBER))
        + place(0, -152, wares.lamp(1), scale=0.9)
        + pool("shine", 0, 6, 108, 44)
    )
