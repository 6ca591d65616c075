"""Keepsakes for feats in Carpet and Four by Ten."""

from sprites.draw.bazaar.shapes import crescent, disc, lozenge
from sprites.draw.cards.pen import beads, mirrored
from sprites.draw.enamel import (
    BLUE,
    CLAY,
    COPPER,
    FLAME,
    GOLD,
    IVORY,
    LINE,
    RED,
    ROSE,
    SILVER,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    Paint,
    ball,
    domed,
    dots,
    halo,
    inked,
    lathe,
    line,
    oval,
    rod,
    shine,
    slab,
    solid,
    sparkle,
    turned,
)
from sprites.draw.keepsakes.stands import easel, plinth
from sprites.draw.svg import path, place, star


def shuttle() -> list[str]:
    boat = (
        solid("M-52 0Q-24-17 0-15Q24-17 52 0Q24 17 0 15Q-24 17-52 0Z", STRAW),
        mirrored(solid("M52 0L40-6.5V6.5Z", GOLD, 1.1), path(lozenge(32, 0, 4, 4), TEAL.dark)),
        inked(slab(0, 0, 50, 17, 7), WOOD.dark),
        solid(slab(0, 0, 38, 13, 5), RED, 1),
        line("".join(f"M{x}-5l3 10" for x in range(-15, 14, 5)), RED.light, 1),
    )
    return [
        rod("M-4 0V38", GOLD, 3.4),
        plinth(),
        place(0, -8, *boat, turn=-35),
        rod("M6-6C34-4 16 16 30 20C46 24 32 42 44 45", RED, 2.2),
    ]


def broom() -> list[str]:
    straws = "".join(f"M{x * 0.3:g} 6L{x} 45" for x in range(-24, 25, 6))
    brush = (
        rod(disc(0, -42, 5), RED, 2),
        turned(lathe("M5-38L7-6C18 4 26 28 31 44Q16 47 0 47"), STRAW),
        line(straws, STRAW.dark, 1.2),
        *(
            turned(slab(0, y, 16, 5), paint, 1.2)
            for y, paint in ((-31, TEAL), (-21, RED), (-11, TEAL))
        ),
        rod("M-17 11Q0 16 17 11", RED, 3),
        rod("M-21 21Q0 27 21 21", TEAL, 3),
    )
    return [*brush, sparkle(32, -4, 8, GOLD.light), sparkle(-30, -14, 6)]


def dye_pot() -> list[str]:
    spill = (
        "M-26-12H26Q31-4 27 4C24 10 18 6 18 0Q12-4 11 4V20C11 28 1 28 1 20V6Q-2-2-7 4"
        "C-7 14-17 14-17 4Q-30 2-26-12Z"
    )
    return [
        solid(oval(14, 43, 32, 4.5), BLUE, 1.2),
        mirrored(rod("M28 0C46-6 46 16 34 18", CLAY, 4)),
        domed(lathe("M23-12C46 6 38 36 18 45"), CLAY),
        line("M-29 26l7 7l7-5l8 7l7-5l7 5l8-7l7 5l7-7", IVORY.mid, 2),
        solid(spill, BLUE),
        solid(oval(0, -14, 29, 8), CLAY),
        domed(oval(0, -13, 24, 5.4), BLUE, 1),
        rod("M4-13L24-44", STRAW, 4.5),
        ball(-10, -26, 3.6, BLUE, 1),
        ball(-2, -35, 2.6, BLUE, 1),
    ]


def slippers() -> list[str]:
    slipper = (
        solid(lathe("M0-30C22-10 14 14 13 32Q12 44 0 44"), GOLD),
        inked(lathe("M9 0L9 31Q8 39 0 39"), RED.mid, 1),
        domed(lathe("M0-38C6-26 19-16 16 14Q8 5 0 5"), GOLD),
        rod("M0-34C2-46 12-46 10-39", GOLD, 3),
        beads("M-12 6Q0-3 13 6", RED.mid, 2.6, 4.4),
        inked(star(0, -12, 7.5, 0.55), TEAL.mid, 0.8),
    )
    return [mirrored(place(21, 2, *slipper, turn=7))]


def hourglass() -> list[str]:
    glass = (
        turned(lathe("M17-31C28-10 4-7 4 0C4 7 28 10 17 31"), IVORY),
        solid(lathe("M16-19C13-9 1.5-7 1.3 0L1.3 12Q14 17 16 30"), TEAL, 0.8),
        shine("M-14-27Q-16-22-15-19", 1.8),
        turned(slab(0, -33, 44, 7), GOLD),
        turned(slab(0, 33, 44, 7), GOLD),
    )
    return [
        plinth(26),
        rod(disc(0, -6, 39), GOLD, 3.6),
        place(0, -6, *glass, turn=18, scale=0.92),
        mirrored(ball(39, -6, 5, RED)),
    ]


def earrings() -> list[str]:
    drops = ((-11, 17), (0, 23), (11, 17))
    earring = (
        rod("M0-6V-14C8-18 5-28-1-25", SILVER, 1.6),
        *(
            line(f"M{x} 8V{y}", GOLD.mid, 1.2) + solid(lozenge(x, y + 4, 3.8, 6.5), TEAL, 1)
            for x, y in drops
        ),
        place(0, 0, solid(crescent(0, 0, 16), GOLD), turn=-90),
        ball(0, -3, 5, RED, 1),
    )
    return [
        rod("M0-36V38M-34-36Q-16-30 0-38Q16-30 34-36", WOOD, 4),
        ball(0, -41, 4.5, GOLD),
        plinth(),
        mirrored(place(24, -10, *earring, scale=1.1)),
    ]


def abacus() -> list[str]:
    rows = ((-14, RED, 7), (0, GOLD, 3), (14, TEAL, 5), (28, IVORY, 8))
    counters = (
        domed(oval(-31 + 5.6 * i + (11.6 if i >= split else 0), y, 2.9, 5.6), paint, 0.7)
        for y, paint, split in rows
        for i in range(10)
    )
    return [
        *(line(f"M-36 {y}H36", SILVER.mid, 1.4) for y, _, _ in rows),
        *counters,
        mirrored(turned(slab(39, 8, 8, 72), WOOD), turned(slab(39, 44, 16, 6), GOLD)),
        solid(slab(0, 38, 72, 5), WOOD),
        solid(lathe("M0-46C10-36 36-42 44-28L44-23"), WOOD),
        path(star(0, -33, 7, 0.6) + lozenge(-20, -30, 5, 3) + lozenge(20, -30, 5, 3), GOLD.light),
    ]


def maze_tile() -> list[str]:
    walls = "M-14-28H28V28H14M0 28H-28V-28M-28 0H-14V-14H14V0M28 14H-14M0 14V28"
    return [
        easel(),
        place(
            0,
            -3,
            solid(slab(0, 0, 80, 80, 4), BLUE),
            solid(slab(0, 0, 69, 69), IVORY, 1),
            line(walls, TEAL.dark, 5),
            line("M-21-31V-21H21V7H0V0", RED.mid, 2.2),
            inked(star(0, -2, 6.5, 0.6), GOLD.mid, 0.8),
            beads(slab(0, 0, 74.6, 74.6, 1), WHITE, 2, 7),
        ),
    ]


def folding_rule() -> list[str]:
    ticks = "".join(f"M{x}-7v{7 if x % 12 == 0 else 4}" for x in range(12, 67, 6))

    def arm(paint: Paint, length: float) -> str:
        return solid(slab(length / 2, 0, length + 14, 15, 6), paint) + line(ticks, LINE, 1.2)

    return [
        place(-36, 39, arm(GOLD, 72)),
        place(-36, 39, arm(IVORY, 92), turn=-45),
        place(-40, -38, arm(GOLD, 70), turn=10),
        ball(-36, 39, 5, COPPER),
        ball(29, -26, 5, COPPER),
    ]


def drum() -> list[str]:
    inlay = "".join(star(x, -11 - x * x / 130, 7.5 - abs(x) / 12, 0.6) for x in (-19, 0, 19))
    return [
        turned(lathe("M32-34C34-4 11-2 11 12Q11 30 22 43Q12 47 0 47"), RED),
        path(inlay + lozenge(0, 27, 5, 8), IVORY.light),
        dots([(0, -11), (-19, -14), (19, -14)], 2.4, TEAL.dark),
        turned(slab(0, 11, 26, 7), IVORY),
        line("M-9 11l3-2l3 4l3-4l3 4l3-4l3 2", LINE, 1),
        turned("M-19 38Q0 43 19 38L23 44Q0 51-23 44Z", SILVER),
        turned("M-34-37V-30Q0-15 34-30V-37Z", SILVER),
        domed(oval(0, -37, 34, 9.5), STRAW),
        path(oval(0, -37, 11, 3), STRAW.dark, opacity=0.5),
    ]


def rocket() -> list[str]:
    body = (
        rod("M8 0V40", STRAW, 2.6),
        rod("M-3 18C-2 32-18 22-20 34", IVORY, 1.8),
        turned(slab(0, -4, 26, 46), IVORY),
        path(
            "".join(f"M-12.3 {y}l24.6-9v8l-24.6 9Z" for y in (-18, -2))
            + "M-12.3 14l24.6-9v8l-14 5h-10.6Z",
            RED.mid,
        ),
        turned(lathe("M0-52L19-25Q10-21 0-21"), TEAL),
        path(star(0, -32, 6, 0.55), GOLD.light),
    )
    return [
        place(5, -1, *body, turn=24, scale=0.95),
        place(-3, 0, plinth(19)),
        halo(-27, 22, 22),
        solid(star(-27, 22, 12, 0.4), FLAME, 0),
        sparkle(-24, -26, 7, GOLD.light),
        sparkle(36, 12, 6, ROSE.light),
    ]


DRAWINGS = (
    shuttle,
    broom,
    dye_pot,
    slippers,
    hourglass,
    earrings,
    abacus,
    maze_tile,
    folding_rule,
    drum,
    rocket,
)
