"""Charms that give much, and take something or melt away."""

from sprites.draw.bazaar.shapes import disc
from sprites.draw.cards.pen import beads, petal, scallops
from sprites.draw.enamel import (
    AMBER,
    BRONZE,
    COPPER,
    GOLD,
    GREEN,
    IVORY,
    LINE,
    RED,
    ROSE,
    SILVER,
    TEAL,
    WHITE,
    WOOD,
    ball,
    domed,
    dots,
    lathe,
    line,
    rod,
    shade,
    shine,
    slab,
    solid,
    sparkle,
    turned,
)
from sprites.draw.svg import path, place, star


def dagger() -> list[str]:
    blade = "M-11 0C-13 26-4 48 28 50C11 37 11 20 11 0Z"
    knife = (
        solid(blade, SILVER),
        shade("M0 0C-1 24 3 43 28 50C11 37 11 20 11 0Z", 0.28),
        shine("M-6 8Q-5 24 1 34", 1.6),
        turned(lathe("M8-32Q3-18 8-4"), RED),
        line("M-5-23L5-20M-5-16L5-13", GOLD.mid, 1.8),
        solid(lathe("M0-47Q6-41 13-39Q15-31 6-29"), GOLD),
        solid(lathe("M0-8L14-7Q19-8 20-13Q27-2 16 2L6 3L0 10"), GOLD),
        ball(0, -2, 4, TEAL, 1),
        ball(0, -36, 3.6, TEAL, 1),
    )
    return [place(-1, -7, *knife, turn=52, scale=1.04), sparkle(18, 24, 9)]


def iron_weight() -> list[str]:
    block = "M-24-12H24L37 33L21 42H-21L-37 33Z"
    return [
        rod(disc(0, -29, 14), SILVER, 6),
        turned(block, SILVER),
        shade(block, 0.35),
        shade("M14-6L24-12L37 33L21 42Z", 0.35),
        path("M-14-6L-24-12L-37 33L-21 42Z", WHITE, opacity=0.2),
        solid("M-24-12L-13-17H13L24-12L14-5H-14Z", SILVER),
        turned("M-6-10V-18Q0-25 6-18V-10Q0-7-6-10Z", BRONZE, 1.3),
        line("M-14-5L-21 42M14-5L21 42"),
        shine("M-12-1L-17 36", 1.4),
        solid(disc(0, 19, 12), BRONZE, 1.2),
        path(star(0, 19, 9, 0.6), BRONZE.dark),
        line("M-40 43L-45 39M40 43L45 39M-41 30L-46 25M41 30L46 25", SILVER.mid, 2),
    ]


def pawn_ticket() -> list[str]:
    torn = "".join("l-4.5 4l-4.5-4" for _ in range(5))
    ticket = (
        solid(f"M-11-40H11L22.5-27V40{torn}V-27Z", IVORY),
        path("M-21.7 24H21.7V38H-21.7Z", TEAL.mid),
        beads("M-19 24H21", LINE, 1.8, 4.4),
        line("M-15-17H15M0-17V0M-11-17V-11M11-17V-11", WOOD.dark, 2),
        *(ball(x, y, 6.4, GOLD) for x, y in ((-11, -6), (11, -6), (0, 6))),
        solid(disc(0, -30, 5.5), COPPER, 1.1),
        dots([(0, -30)], 2.6, LINE),
        place(17, 26, domed(scallops(11, 7, 0.7), RED, 1.3), path(star(0, 0, 7, 0.6), RED.dark)),
    )
    return [
        place(1, 0, *ticket, turn=-24, scale=0.96),
        rod("M-11-27C-12-45-32-44-31-31C-30-22-40-18-42-10", RED, 2.4),
    ]


def sherbet() -> list[str]:
    leaf = solid(petal(19, 11), GREEN, 1.2)
    scoop = "M-17 4C-21-22 21-22 17 4Q14 9 9 6Q5 11 0 7Q-5 11-9 6Q-14 9-17 4Z"
    return [
        rod("M14-12L33-40", GOLD, 3),
        place(-2, -35, leaf, turn=-55),
        place(0, -24, domed(scoop, IVORY)),
        ball(2, -40, 5, RED),
        turned(lathe("M4 20Q1 37 19 42L19 45"), TEAL),
        ball(0, 29, 5.5, GOLD),
        place(15, -7, domed(scoop, AMBER)),
        place(-14, -7, domed(scoop, ROSE)),
        domed(lathe("M35 0Q30 23 0 24"), TEAL),
        line("M-19 6Q-16 15-9 20M0 6V21M19 6Q16 15 9 20", TEAL.light, 1.5),
        turned(slab(0, 0, 74, 5), GOLD),
        solid("M-30-4Q-20-7-10-4V4Q-13 9-16 4Q-19 2-20 6V14Q-24 20-27 14V4Z", ROSE, 1.1),
        solid("M-26 24C-18 34-23 37-26 37C-29 37-34 34-26 24Z", ROSE, 1.1),
        sparkle(-29, -25, 7, TEAL.light),
    ]


DRAWINGS = (dagger, iron_weight, pawn_ticket, sherbet)
