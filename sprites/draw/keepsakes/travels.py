"""Keepsakes for Haggle, the dailies and the Journey."""

from sprites.draw.bazaar.shapes import crescent, disc, lozenge, pointed_arch, polar, trace
from sprites.draw.cards.pen import around, mirrored
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    BRONZE,
    COPPER,
    FLAME,
    GOLD,
    GREEN,
    IVORY,
    LINE,
    NIGHT,
    RED,
    ROSE,
    SILVER,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    ball,
    coin,
    domed,
    dots,
    halo,
    inked,
    lathe,
    line,
    oval,
    rod,
    shade,
    shine,
    slab,
    solid,
    sparkle,
    suit,
    turned,
)
from sprites.draw.keepsakes.stands import cushion, plinth
from sprites.draw.svg import path, place, star


def purse() -> list[str]:
    stack = (turned(slab(33, y, 24, 5), GOLD, 1.1) for y in range(44, 22, -5))
    bag = (
        *(coin(x, y, 9) for x, y in ((-11, -29), (11, -29), (0, -36))),
        solid(lathe("M0-25Q14-24 24-31L15-14"), GREEN),
        domed(lathe("M15-15C46 2 44 46 10 46"), GREEN),
        path("".join(lozenge(x, 19 - x * x / 170, 6.5, 9) for x in range(-28, 29, 14)), GOLD.light),
        rod("M-17-15Q0-11 17-15M0-13L-6-2M0-13L7-3", RED, 3),
    )
    return [place(-5, 0, *bag), *stack, coin(-36, 37, 10)]


def scales() -> list[str]:
    pan = line("M0 0L-14 36M0 0L14 36", SILVER.light, 1.4) + turned(
        "M-17 35H17Q14 46 0 46Q-14 46-17 35Z", COPPER
    )
    return [
        turned(lathe("M3-26L3 20L7 28L4 38"), SILVER),
        plinth(24),
        coin(-30, 5, 8),
        place(30, 0, turned(lathe("M4 0L7 3L8 12"), GOLD), ball(0, -3, 3.6, GOLD)),
        mirrored(place(30, -24, pan), rod("M0-26Q16-34 30-24Q38-22 37-30", SILVER, 3.2)),
        rod(disc(0, -39, 7), GOLD, 2.6),
        solid(star(0, -26, 8.5, 0.65), GOLD, 1.2),
    ]


def bracelet() -> list[str]:
    links = (
        place(*polar(27, a, (0, -15)), rod(oval(0, 0, 5.4, 3.8), GOLD, 2.2), turn=a)
        for a in range(0, 360, 30)
    )
    return [
        rod("M-24-2L-36 6M24-2L36 6M-13 9L-20 24M13 9L20 24M0 12V30", GOLD, 1.4),
        *links,
        place(0, -15, around(12, rod("M-3.5-27H3.5", GOLD, 2.2), start=15)),
        solid(star(-38, 11, 10, 0.55), TEAL, 1.2),
        suit("H", -22, 30, 18, RED.mid),
        ball(0, 37, 9.5, BLUE),
        dots([(0, 37)], 5.5, WHITE),
        dots([(0, 37)], 2.8, LINE),
        solid(crescent(23, 31, 9.5), SILVER, 1.2),
        solid(lozenge(38, 13, 7, 10), ROSE, 1.2),
        ball(0, -42, 5, TEAL),
    ]


def signet_ring() -> list[str]:
    return [
        cushion(VIOLET),
        rod(disc(0, 9, 22), GOLD, 8),
        domed(lathe("M22-22Q22-8 26 3Q14-9 0-9"), GOLD),
        solid(oval(0, -25, 26, 19), GOLD),
        domed(oval(0, -25, 20, 14), RED),
        line(star(0, -25, 10, 0.62), GOLD.light, 1.6),
        shine("M-16-26Q-15-32-9-34", 1.8),
        sparkle(35, -35, 9),
        sparkle(-34, -12, 6, GOLD.light),
    ]


def oil_lamp() -> list[str]:
    return [
        halo(-28, -12, 22),
        rod("M26 16C42-6 56 22 32 30", TEAL, 4.4),
        turned("M-6 38H22L26 46H-10Z", TEAL),
        domed("M-38 10H-22Q-16 14-8 10H26C42 20 34 41 8 41C-16 41-32 28-38 10Z", TEAL),
        solid(oval(9, 10, 21, 6.5), GOLD),
        path(oval(9, 10, 9, 2.6), WOOD.dark),
        solid(oval(-30, 10, 9, 3.4), GOLD, 1.2),
        path(
            "".join(lozenge(x, 28 - (x - 6) ** 2 / 170, 4.5, 6) for x in range(-16, 29, 11)),
            IVORY.light,
        ),
        solid("M-28-42C-30-24-14-18-16-4Q-18 8-30 8C-46 8-46-10-38-20Q-36-32-28-42Z", AMBER, 0),
        solid("M-30-20C-28-12-22-8-23-1Q-24 7-30 7C-40 6-37-10-30-20Z", FLAME, 0),
    ]


def _moon(phase: int) -> str:
    """One of eight phases, from new."""
    bulge = (1, 0.5, 0.01, 0.5)[phase % 4] * 6
    waxing = phase <= 4
    gibbous = phase in (3, 4, 5)
    lit = trace("M0-6A6 6 0 0", int(waxing), "0 6A", bulge, "6 0 0", int(waxing == gibbous), "0-6Z")
    return path(disc(0, 0, 6), NIGHT.dark, stroke=BLUE.mid, stroke_width=0.8) + (
        path(lit, IVORY.light) if phase else ""
    )


def moon_dial() -> list[str]:
    return [
        turned(lathe("M5 26L8 38"), SILVER),
        plinth(),
        solid(disc(0, -8, 39), SILVER),
        ball(0, -8, 34, NIGHT),
        *(place(*polar(25.5, 180 + 45 * phase, (0, -8)), _moon(phase)) for phase in range(8)),
        line(disc(0, -8, 16.5), GOLD.mid, 1.2),
        solid(lathe("M0-27L4-12L0-4"), GOLD, 1),
        solid(star(0, -8, 10, 0.55), GOLD, 1),
    ]


def compass() -> list[str]:
    rose = (
        around(4, inked(lozenge(0, -9, 3.4, 9), GOLD.mid, 0.7), start=45),
        around(4, inked(lozenge(0, -11, 4.4, 12), BLUE.mid, 0.7)),
        inked(lozenge(0, -12, 4.8, 13), RED.mid, 0.7),
        ball(0, 0, 3.4, GOLD, 1),
    )
    return [
        solid(disc(-15, -19, 28), BRONZE),
        ball(-15, -19, 22, TEAL),
        line(star(-15, -19, 16, 0.62), GOLD.light, 1.4),
        rod(disc(38, -6, 6), GOLD, 2.4),
        solid(disc(8, 14, 33), GOLD),
        ball(8, 14, 27, IVORY),
        place(8, 14, around(16, line("M0-26V-23", WOOD.dark, 1)), *rose, turn=20),
    ]


def star_chart() -> list[str]:
    stars = ((-24, 14), (-14, -2), (0, -6), (10, -20), (22, -8), (14, 10))
    return [
        solid("M-36-33Q0-27 34-33V35Q0 41-36 35Z", BLUE),
        shade("M-31-27Q0-22 29-27V30Q0 35-31 30Z", 0.55),
        line("M-24 14L-14-2L0-6L10-20L22-8L14 10L0-6", GOLD.mid, 1.3),
        *(path(star(x, y, 5.5, 0.45), GOLD.light) for x, y in stars),
        path(crescent(-19, -17, 5.5), WHITE),
        dots([(-8, 22), (4, 18), (20, 25), (-4, -19)], 1.2, WHITE),
        rod("M-38-42V43M36-42V43", WOOD, 4),
        turned(slab(-38, 1, 10, 72, 3), IVORY),
        turned(slab(36, 1, 19, 74, 4), IVORY),
        turned(slab(36, 2, 21, 7), RED),
        *(ball(x, y, 4.2, GOLD) for x in (-38, 36) for y in (-42, 43)),
    ]


def great_lantern() -> list[str]:
    side = (
        solid("M8-14H17L31 4L17 26H8L14 4Z", ROSE, 0),
        solid("M17-14H22L39 4L22 26H17L31 4Z", TEAL, 0),
        solid("M14 4H31L17 26H8Z", TEAL, 0),
        solid("M31 4H39L22 26H17Z", AMBER, 0),
        rod("M8-14L14 4L8 26M17-14L31 4L17 26M22-14L39 4L22 26M14 4H39", GOLD, 1.3),
        line("M39 4V16", GOLD.mid, 1.2),
        solid(lozenge(39, 21, 3.6, 7), RED, 1),
        sparkle(36, -28, 9, GOLD.light),
    )
    return [
        halo(0, 2, 50),
        halo(0, 2, 50),
        domed(lathe("M8-14L14 4L8 26"), FLAME, 0),
        mirrored(*side),
        path(star(0, 5, 11, 0.5), WHITE),
        rod(disc(0, -43, 4), GOLD, 2),
        turned(lathe("M0-41C4-32 20-32 19-16"), GOLD),
        path(
            "".join(pointed_arch(x, -19, 4.4, 9 - abs(x) / 4) for x in range(-14, 15, 7)), RED.dark
        ),
        turned(slab(0, -15, 49, 5), GOLD),
        turned(lathe("M20 28Q16 36 6 37Q6 42 18 44L18 47"), GOLD),
        turned(slab(0, 27, 49, 5), GOLD),
    ]


DRAWINGS = (
    purse,
    scales,
    bracelet,
    signet_ring,
    oil_lamp,
    moon_dial,
    compass,
    star_chart,
    great_lantern,
)
