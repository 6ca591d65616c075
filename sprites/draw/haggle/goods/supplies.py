"""Goods that act on the deck, a charm or the round."""

from sprites.draw.bazaar.shapes import crescent, disc, lozenge
from sprites.draw.cards.pen import mirrored, scallops
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    COPPER,
    FLAME,
    GOLD,
    GREEN,
    IVORY,
    LINE,
    NIGHT,
    RED,
    SILVER,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    ball,
    domed,
    halo,
    inked,
    line,
    oval,
    rod,
    shade,
    shine,
    slab,
    solid,
    sparkle,
    turned,
)
from sprites.draw.svg import path, place, star


def scissors() -> str:
    """Open, with the points up."""
    blade = solid("M-6 12C-15-8-11-32 2-52L5 10Z", SILVER) + line("M0-38L1.5-2", SILVER.light, 1.4)
    bow = rod("M0 10L2 22" + oval(4, 33, 8.5, 11), GOLD, 5.2)
    return mirrored(place(0, 2, bow, blade, turn=-21)) + ball(0, 3, 4, GOLD)


def flame(x: float, y: float, scale: float = 1) -> str:
    """Standing on its wick."""
    tongue = "M1-28C2-18 10-15 9-7Q8 0 0 0Q-9 0-9-8C-9-16-2-18 1-28Z"
    heart = place(0, -1.5, solid(tongue, FLAME, 0), scale=0.62)
    return place(x, y, halo(0, -10, 19), solid(tongue, AMBER, 1.2), heart, scale=scale)


def shears() -> list[str]:
    card = (
        solid(slab(0, 0, 42, 54, 4), RED),
        line(slab(0, 0, 32, 46), IVORY.mid, 1.4),
        path(star(0, 0, 12, 0.6), GOLD.mid),
    )
    return [place(20, -16, *card, turn=14), place(-1, 0, scissors(), turn=45, scale=0.97)]


def whetstone() -> list[str]:
    return [
        solid("M-45 22L20 6L45 20V31L-20 47L-45 33Z", WOOD),
        line("M-44 22L-20 36L44 20M-20 36V46", WOOD.dark, 1.4),
        inked("M-38 7L18-7L38 4V18L-19 32L-38 21Z", TEAL.dark, 1.6),
        solid("M-38 7L18-7L38 4L-19 18Z", TEAL, 1.2),
        line("M-19 18V31", LINE, 1.2),
        place(
            -2,
            -8,
            solid("M16-8H-14Q-32-8-44-14Q-34 10-8 10H16Z", SILVER),
            line("M-34-4Q-24 5-8 5H14", WHITE, 1.6),
            solid(slab(32, -2, 30, 12, 5), RED),
            turned(slab(17, 0, 6, 24), GOLD, 1.3),
            turn=-30,
        ),
        *(solid(star(x, y, r, 0.32, 4), FLAME, 1.1) for x, y, r in ((-24, -24, 15), (-3, -37, 8))),
    ]


def brass_hook() -> list[str]:
    return [
        solid(star(-9, -23, 24, 0.74), GOLD),
        inked(star(-9, -23, 16, 0.74), RED.dark, 1),
        rod("M-9-22V0C-9 10-20 12-20 24C-20 48 24 48 24 18", GOLD, 10),
        ball(-9, -23, 9, GOLD),
        line("M-13-20L-5-26", GOLD.dark, 2),
        ball(24, 13, 8.5, GOLD),
        turned(slab(-9, 0, 17, 6, 3), GOLD, 1.3),
        sparkle(32, -14, 9),
    ]


def candle() -> list[str]:
    return [
        rod(disc(34, 27, 8), COPPER, 4),
        solid("M-36 34Q-30 46 0 46Q30 46 36 34Z", COPPER),
        solid(oval(0, 34, 36, 7), COPPER),
        turned("M-14-12H14V33Q0 39-14 33Z", RED),
        path("".join(lozenge(x, 23 - x * x / 50, 4, 5.5) for x in (-9, 0, 9)), GOLD.light),
        solid(
            "M-15-13Q0-18 15-13V0Q12 5 9 0V-3Q6-6 4-2V8Q0 14-3 8V-1Q-6-5-9-1Q-14 6-15-2Z",
            IVORY,
            1.3,
        ),
        flame(0, -17, 1.1),
        line("M0-13V-21", LINE, 1.8),
    ]


def soap() -> list[str]:
    def bubble(x: float, y: float, r: float) -> str:
        gleam = place(x, y, shine("M-6-1Q-5-5-1-6", 2), scale=r / 10)
        return (
            inked(disc(x, y, r), BLUE.light, 1.3)
            + path(disc(x + r / 8, y + r / 8, r * 0.7), TEAL.light)
            + gleam
        )

    bar = (
        inked(slab(0, 6, 76, 46, 14), GREEN.dark, 1.8),
        solid(slab(0, -2, 76, 42, 14), GREEN),
        line(oval(0, -2, 26, 13), GREEN.dark, 1.6),
        path(star(0, -2, 10, 0.55), GREEN.dark),
        shine("M-32-6Q-32-18-20-18"),
    )
    return [
        place(-2, 11, *bar, turn=-13),
        place(26, -10, domed(scallops(12, 7), IVORY, 1.3)),
        place(-32, 31, domed(scallops(9, 6), IVORY, 1.3)),
        *(bubble(*at) for at in ((-14, -32, 13), (14, -37, 9), (36, -32, 6.5), (-37, -16, 6))),
    ]


def lodestone() -> list[str]:
    # A horseshoe, since a raw stone would be taken for the pumice.
    arm = solid("M13 12H33V30H13Z", SILVER)
    magnet = (
        solid("M-33 12V-8C-33-52 33-52 33-8V12H13V-7C13-25-13-25-13-7V12Z", RED),
        mirrored(arm, solid("M26 34L17 44H23L20 53L31 41H25L30 34Z", FLAME, 1.1)),
        shine("M-27 4V-8Q-26-27-9-33", 2.6),
        solid(star(0, -30, 7, 0.55), GOLD, 0),
    )
    return [place(4, -6, *magnet, turn=22, scale=0.93)]


def firecracker() -> list[str]:
    tube = (
        turned(slab(0, 0, 28, 60, 4), RED)
        + "".join(turned(slab(0, y, 30, 7), GOLD, 1.3) for y in (-22, 22))
        + path(star(0, 0, 11, 0.5), GOLD.light)
    )
    return [
        place(-22, 15, tube, turn=-8, scale=0.8),
        rod("M10-10C18-24 2-30 12-35Q20-38 27-29", STRAW, 2.6),
        place(-1, 14, tube, turn=24),
        halo(29, -27, 21),
        solid(star(29, -27, 19, 0.45), AMBER, 1.2),
        path(star(29, -27, 11, 0.45), WHITE),
    ]


def honey_cake() -> list[str]:
    layers = "".join(f"M-35 {y}L8 {y + 12}L37 {y - 4}" for y in (8, 16))
    dipper = (
        rod("M0 0H36", WOOD, 4)
        + domed(oval(0, 0, 12, 9), AMBER)
        + line("M-5-7V7M0-8V8M5-7V7", AMBER.dark, 1.4)
    )
    return [
        solid(oval(0, 29, 47, 16), BLUE),
        line(oval(0, 28, 41, 12), IVORY.mid, 1.4),
        solid("M-36-2L-4-17L38-14V20L8 36L-36 24Z", WOOD),
        line(layers, IVORY.mid, 3.6),
        shade("M8 10L38-6V20L8 36Z", 0.2),
        solid(
            "M-37-3L-4-18L39-14V-2Q35 4 32 0Q28 0 27 10Q23 17 20 10Q18 4 10 10Q4 12 0 10"
            "Q-3 22-8 19Q-11 16-11 7Q-18 2-22 8Q-27 12-29 3Q-36 4-37-3Z",
            AMBER,
        ),
        shine("M-26-4L-10-11"),
        *(
            place(x, y, domed(oval(0, 0, 7, 3.6), IVORY, 1.1), turn=turn)
            for x, y, turn in ((-7, -2, 15), (11, -1, -25), (22, -9, 0))
        ),
        rod("M0-28Q2-18 0-11", AMBER, 3),
        place(0, -33, dipper, turn=-16),
    ]


def almanac() -> list[str]:
    book = (
        solid("M-30-34H34V38Q34 42 30 42H-26Q-34 42-34 34Z", NIGHT),
        inked("M-27 30H32V38H-27Q-32 34-27 30Z", IVORY.mid),
        solid("M8 33H19V50L13.5 45L8 50Z", RED, 1.2),
        solid("M-34 35V-36Q-34-42-28-42H34V30H-27Q-32 30-34 35Z", BLUE),
        line("M-24-41V29", BLUE.dark, 2),
        line("M-33-30H-25M-33-6H-25M-33 18H-25", GOLD.mid, 3),
        line(slab(5, -6, 48, 62), GOLD.mid, 1.4),
        solid(star(5, -6, 23, 0.72, 12), GOLD, 1.2),
        inked(disc(5, -6, 13), NIGHT.mid, 1),
        path(crescent(5, -6, 10), IVORY.light),
        *(sparkle(x, y, 4, GOLD.light) for x in (-13, 23) for y in (-31, 19)),
    )
    return [place(0, -2, *book, turn=-7, scale=0.97)]


DRAWINGS = (
    shears,
    whetstone,
    brass_hook,
    candle,
    soap,
    lodestone,
    firecracker,
    honey_cake,
    almanac,
)
