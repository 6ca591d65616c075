"""Keepsakes for wins of any kind."""

from sprites.draw.bazaar.shapes import disc, lozenge, pointed_arch
from sprites.draw.cards.pen import around, mirrored, petal
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    COPPER,
    GOLD,
    GREEN,
    IVORY,
    LINE,
    RED,
    ROSE,
    SILVER,
    TEAL,
    VIOLET,
    WOOD,
    ball,
    domed,
    dots,
    inked,
    lathe,
    line,
    oval,
    rod,
    shine,
    slab,
    solid,
    tassel_at,
    turned,
)
from sprites.draw.keepsakes.stands import easel, plinth
from sprites.draw.svg import path, place, star


def brass_key() -> list[str]:
    return [
        plinth(),
        solid("M2 12H24V18H17V22H21V26H17V29H24V34H2Z", GOLD),
        turned(slab(0, 10, 10, 54, 3), GOLD),
        solid(star(0, -26, 22, 0.72), GOLD),
        inked(star(0, -26, 13.5, 0.72), RED.dark, 1),
        ball(0, -26, 6, TEAL),
        turned(slab(0, -4, 20, 6), GOLD),
        turned(slab(0, 3, 16, 5), GOLD),
        rod("M-6-2Q-24-10-26 6", RED, 2),
        tassel_at(-26, 5, RED, 1.5),
    ]


def tea_glass() -> list[str]:
    return [
        *(rod(f"M{x}-28c-7-6 7-11 0-18", SILVER, 2) for x in (-8, 5)),
        solid(oval(0, 39, 38, 8), IVORY),
        line(oval(0, 38.5, 31, 4.6), RED.mid, 2.4),
        turned(lathe("M21-20C18-4 11 0 12 10C22 22 20 37 9 40"), SILVER),
        turned(lathe("M16-9Q9 3 9.6 11C18 22 17 33 7 36"), AMBER, 0),
        solid(oval(0, -20, 21, 5), GOLD, 1.3),
        path(oval(0, -20, 17, 2.8), AMBER.dark),
        path(star(0, 23, 7, 0.55), RED.dark),
        shine("M-9 16Q-13 23-10 30", 2),
        *(
            place(
                17, -20, solid(petal(21, 12), GREEN, 1.2), line("M0-2V-14", GREEN.dark, 1), turn=a
            )
            for a in (85, 30)
        ),
    ]


def coffee_pot() -> list[str]:
    return [
        rod("M14-14L34-18C42 0 30 18 20 30", GOLD, 4.2),
        solid("M-10 8C-30 4-24-20-46-14C-38-36-20-28-10-14Z", GOLD),
        turned(lathe("M16-18C4 6 14 14 25 34Q28 42 22 46"), GOLD),
        turned(lathe("M0-48L4-40L2-35C6-28 16-28 17-18"), GOLD),
        turned(slab(0, -18, 37, 5), COPPER),
        turned(slab(0, 7, 25, 6), COPPER),
        turned(slab(0, 44, 52, 6), COPPER),
        path(
            "".join(pointed_arch(x, 38, 8, h) for x, h in ((-12, 12), (0, 21), (12, 12))), GOLD.dark
        ),
    ]


def samovar() -> list[str]:
    return [
        mirrored(rod("M22-8C40-14 40 8 24 6", GOLD, 3), rod("M10 38Q20 38 21 45", GOLD, 4)),
        turned(lathe("M7 24L6 32L16 37L16 41"), SILVER),
        turned(lathe("M22-17C32 0 26 22 6 27"), SILVER),
        turned(lathe("M9-28L10-23L24-19L24-15"), GOLD),
        rod("M8-38C19-42 19-29 8-30M-8-32L-17-39", BLUE, 2.2),
        domed(oval(0, -34, 11, 8), BLUE),
        ball(0, -44, 3, GOLD, 1),
        path("".join(lozenge(x, -5, 4, 5) for x in range(-18, 19, 9)), BLUE.mid),
        rod("M0 8V24M-6 8H6", GOLD, 3.4),
        ball(0, 15, 5, GOLD),
        rod("M-21-38c-6-8-9 3-15-7", SILVER, 1.8),
    ]


def spice_box() -> list[str]:
    heaps = (
        (-14, 6, GREEN),
        (14, 6, VIOLET),
        (-28, 16, RED),
        (28, 16, IVORY),
        (-10, 22, AMBER),
        (10, 22, ROSE),
    )
    return [
        solid(disc(0, -15, 31), GOLD),
        ball(0, -15, 24, TEAL),
        inked(star(0, -19, 14, 0.62), IVORY.mid, 1),
        solid(oval(0, 15, 44, 14), GOLD),
        path(oval(0, 15, 40, 11), WOOD.dark),
        *(
            place(x, y, turned(lathe("M0-18Q3-18 12 0Q8 5 0 5"), paint, 1.1))
            for x, y, paint in heaps
        ),
        turned("M-44 15C-42 33 42 33 44 15V33C42 51-42 51-44 33Z", GOLD),
        path("".join(lozenge(x, 37.5 - x * x / 220, 4.5, 5) for x in range(-36, 37, 12)), RED.dark),
    ]


def gold_thimble() -> list[str]:
    dimples = [
        (x + row % 2 * 3.5, y) for row, y in enumerate(range(-12, 24, 7)) for x in range(-16, 15, 7)
    ]
    needle = inked(lathe("M0-46C6-46 4-32 2.6-24L2 30L0 46"), SILVER.light, 1) + line(
        "M0-41V-33", LINE, 1.6
    )
    return [
        place(30, 0, needle, turn=8),
        rod("M35-37C10-54-4-28-22-38Q-36-44-40-30", RED, 2),
        place(
            -8,
            0,
            turned(lathe("M0-26C16-26 21-20 22-8L26 32"), GOLD),
            dots(dimples, 1.8, GOLD.dark),
            turned(lathe("M26 28L28 43"), RED),
            path("".join(star(x, 35, 5.5, 0.55) for x in (-15, 0, 15)), GOLD.light),
            turned(slab(0, 44, 60, 6, 3), GOLD),
        ),
    ]


def astrolabe() -> list[str]:
    face = (
        solid(disc(0, 0, 34), GOLD),
        around(12, path(lozenge(0, -29.5, 2, 3), GOLD.dark)),
        ball(0, 0, 25, RED),
        around(6, line(disc(0, -12, 12), GOLD.light, 1.6)),
        place(0, 0, solid(lathe("M0-33L4-20L3 20L0 33"), SILVER, 1.2), turn=-40),
        ball(0, 0, 4.5, TEAL),
    )
    return [
        easel(),
        rod(disc(0, -40, 6), GOLD, 2.4),
        solid(lathe("M0-37L8-32L15-33L18-18"), GOLD),
        place(0, 7, *face),
    ]


DRAWINGS = (brass_key, tea_glass, coffee_pot, samovar, spice_box, gold_thimble, astrolabe)
