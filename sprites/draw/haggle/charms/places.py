"""Charms that reward rows, columns, distance and the edge."""

from sprites.draw.bazaar.shapes import disc, lozenge
from sprites.draw.cards.pen import around, beads, mirrored
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    BRONZE,
    COPPER,
    GOLD,
    IVORY,
    LINE,
    RED,
    SILVER,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    ball,
    domed,
    inked,
    lathe,
    line,
    oval,
    rod,
    shine,
    slab,
    solid,
    sparkle,
    tassel_at,
    turned,
)
from sprites.draw.svg import path, place, star


def carpet_runner() -> list[str]:
    rug = (
        line("".join(f"M-47 {y}h8" for y in range(-18, 19, 4)), IVORY.mid, 2),
        solid(slab(-4, 0, 74, 42, 1), RED),
        line("M-36-16H30M-36 16H30", GOLD.mid, 2.6),
        *(inked(lozenge(x, 0, 10, 11), IVORY.mid, 1) for x in (-26, -5, 16)),
        path("".join(lozenge(x, 0, 5.5, 6) for x in (-26, -5, 16)), TEAL.dark),
        turned("M24-22C24-31 45-31 45-22V20H24Z", RED),
        line("M25-15Q34-22 44-15M25 8Q34 1 44 8", GOLD.mid, 2.2),
        inked(disc(34.5, 20, 10.5), IVORY.mid),
        line("M34 20c3-3 5 3 0 4c-7 0-6-10 1-10c9 1 8 13 0 15", RED.mid, 2),
    )
    return [place(0, 0, *rug, turn=-8, scale=0.98)]


def plumb_line() -> list[str]:
    return [
        rod("M-22-41H22", WOOD, 6),
        rod("M-5-46V-36M0-46V-12M5-46V-36", IVORY, 2.2),
        turned(slab(0, -12, 11, 9), COPPER),
        turned(lathe("M6-8Q23-6 23 8L0 48"), GOLD),
        turned("M-23 6Q0 11 23 6L20 14Q0 19-20 14Z", TEAL, 1.2),
        turned("M-7 36H7L0 48Z", SILVER, 1.2),
        beads("M-15 11.5Q0 14.5 16 11.5", WHITE, 2, 5.6),
    ]


def tea_glasses() -> list[str]:
    glass = (
        turned(lathe("M17-30C14-14 9-10 10 0C16 12 15 24 8 27"), SILVER),
        turned(lathe("M11.5-16Q7-6 8 1C13 12 12 21 6 23"), RED, 0),
        solid(oval(0, -16, 11.5, 2.6), AMBER, 0),
        solid(oval(0, -30, 17, 4), GOLD, 1.3),
        path(oval(0, -30, 13.5, 2.2), SILVER.dark),
        shine("M-6 4Q-9 11-7 17", 1.8),
        turned(lathe("M20 26Q18 33 8 34"), GOLD),
    )
    return [
        mirrored(place(22, 9, *glass, turn=-11, scale=0.96)),
        sparkle(0, -35, 13, GOLD.light),
        line("M-14-34L-22-41M14-34L22-41", GOLD.mid, 2.6),
    ]


def loom() -> list[str]:
    return [
        line("".join(f"M{x}-34V34" for x in range(-24, 25, 6)), IVORY.mid, 1.5),
        solid(slab(0, 18, 56, 32, 1), RED),
        line("M-26 6H26M-26 30H26", TEAL.mid, 3),
        path("".join(lozenge(x, 18, 8, 7.5) for x in (-17, 0, 17)), GOLD.mid),
        mirrored(rod("M35-40V44", WOOD, 6), ball(35, -42, 5, GOLD)),
        rod("M-43-32H43M-43 37H43", STRAW, 5),
        place(
            0,
            -11,
            solid("M-31 0Q0-15 31 0Q0 15-31 0Z", GOLD),
            inked(slab(0, 0, 22, 6), RED.mid, 1),
            turn=-10,
        ),
    ]


def spyglass() -> list[str]:
    tube = (
        turned(slab(0, 40, 13, 26), GOLD),
        turned(slab(0, 52, 18, 6), BRONZE),
        turned(slab(0, 18, 19, 28), GOLD),
        turned(slab(0, 31, 22, 4, 1), BRONZE),
        turned(lathe("M15-38L12.5 4"), RED),
        path(star(0, -16, 8, 0.55), GOLD.mid),
        turned(slab(0, 4, 29, 6), GOLD),
        turned("M-18-46H18V-35Q0-29-18-35Z", GOLD),
        solid(oval(0, -46, 18, 7), GOLD),
        domed(oval(0, -46, 13.5, 4.4), TEAL, 1),
    )
    return [
        place(-1, -1, *tube, turn=52, scale=0.98),
        sparkle(-22, -28, 9, GOLD.light),
        sparkle(26, 30, 6, GOLD.light),
    ]


def tassel() -> list[str]:
    strands = "".join(
        f"M{x * 0.4} 2Q{x * 0.9} 20 {x} {43 - abs(x) / 7:.0f}" for x in range(-21, 22, 7)
    )
    return [
        rod("M0-28C-18-50 18-50 0-28", GOLD, 3),
        turned(lathe("M12-4C22 8 24 28 30 39Q16 47 0 47"), RED),
        line(strands, RED.dark, 1.5),
        ball(0, -17, 15, RED, 1.6),
        line("M-12-25L7-5M-4-31L14-12M12-25L-7-5M4-31L-14-12", GOLD.mid, 1.5),
        turned(lathe("M14-6L18 9L12 5L7 13L0 7"), GOLD),
        turned(slab(0, -3, 31, 6), GOLD),
    ]


def camel_bell() -> list[str]:
    strap = "M-42-42Q0-14 42-42"
    return [
        ball(5, 41, 6, COPPER),
        rod("M0-26V-14", GOLD, 5),
        turned(lathe("M0-17C22-17 17 12 24 26L29 35Q14 40 0 40"), BRONZE),
        line("M-23 27Q0 33 23 27M-16-3Q0 1 16-3", BRONZE.dark, 1.6),
        inked(star(0, 15, 9.5, 0.62), TEAL.mid, 1),
        line(strap, LINE, 12),
        line(strap, RED.mid, 9.4),
        *(path(lozenge(x, -28 - x * x / 126, 4.4, 3.6), IVORY.mid) for x in range(-36, 37, 12)),
        mirrored(tassel_at(35, -29, TEAL, 1.4)),
    ]


def astrolabe() -> list[str]:
    face = (
        solid(disc(0, 0, 37), GOLD),
        around(24, line("M0-35V-31", GOLD.dark, 1.3)),
        ball(0, 0, 28, BLUE),
        line(disc(0, -8, 18) + "M-27 0H27M0-27V27M-21 17Q0 4 21 17", GOLD.mid, 2),
        sparkle(-12, -12, 5),
        sparkle(12, 20, 4),
        place(0, 0, solid(lathe("M0-43L5-26L3-20L4 0L3 20L5 26L0 43"), IVORY, 1.3), turn=55),
        ball(0, 0, 5, RED),
    )
    return [
        rod(disc(0, -41, 5.5), GOLD, 2.4),
        solid(lathe("M0-38Q9-38 10-32Q19-33 21-20"), GOLD),
        place(0, 10, *face),
    ]


DRAWINGS = (carpet_runner, plumb_line, tea_glasses, loom, spyglass, tassel, camel_bell, astrolabe)
