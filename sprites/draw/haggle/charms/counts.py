"""Charms that reward fives, tens and elevens."""

from sprites.draw.bazaar.shapes import lozenge, polar
from sprites.draw.cards.pen import mirrored
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    GOLD,
    GREEN,
    IVORY,
    LINE,
    RED,
    SILVER,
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
    slab,
    solid,
    sparkle,
    tassel_at,
    turned,
)
from sprites.draw.svg import path, place


def hamsa() -> list[str]:
    hand = (
        "M0-47Q7-47 7.5-36Q9-42 15-41Q22-40 22-30L22 2C28 0 27-12 40-12C36 0 38 12 33 24Q24 46 0 46"
    )
    return [
        solid(lathe(hand), GOLD),
        place(0, 2, solid(lathe("M0-42Q3-42 3.4-36L3.4-8"), TEAL, 1)),
        mirrored(solid(slab(14.6, -20, 7, 30, 3.4), TEAL, 1), line("M7.5-36V-6", GOLD.dark)),
        ball(0, 19, 22, BLUE),
        inked("M-18 19Q0 1 18 19Q0 37-18 19Z", WHITE),
        ball(0, 19, 8, TEAL, 1),
        dots([(0, 19)], 3.8, LINE),
        dots([(-2.4, 16), (-30, 8), (30, 8)], 1.7, WHITE),
    ]


def abacus() -> list[str]:
    rows = (
        (-19, RED, (-26, -15, -4, 26)),
        (0, TEAL, (-26, 4, 15, 26)),
        (19, GOLD, (-26, -15, 15, 26)),
    )
    frame = (
        rod("M-38-19H38M-38 0H38M-38 19H38", SILVER, 1.8),
        *(domed(oval(x, y, 5.5, 8), paint, 1.2) for y, paint, xs in rows for x in xs),
        rod(slab(0, 0, 78, 68, 3), WOOD, 7),
        *(ball(x, y, 4.6, GOLD) for x in (-39, 39) for y in (-34, 34)),
    )
    return [place(0, 0, *frame, turn=-6)]


def _die(pips: list[tuple[float, float]], paint: Paint, spots: str) -> str:
    return "".join(
        (
            inked(slab(2.5, 3, 44, 44, 9), paint.dark, 1.6),
            solid(slab(0, 0, 42, 42, 8), paint, 1.2),
            dots(pips, 4.2, spots),
        )
    )


def loaded_dice() -> list[str]:
    corners = [(x, y) for x in (-11.0, 11.0) for y in (-12.0, 12.0)]
    return [
        place(17, -19, _die([*corners, (-11, 0), (11, 0)], RED, WHITE), turn=18),
        place(-19, 17, _die([*corners, (0, 0)], IVORY, RED.dark), turn=-14),
        sparkle(30, 30, 8, GOLD.light),
    ]


def amber_beads() -> list[str]:
    loop = (ball(*polar(28, 180 + 360 * i / 11, (0, -12)), 8, AMBER) for i in range(1, 11))
    glints = (polar(28, 180 + 360 * i / 11, (-2.6, -15)) for i in range(1, 11))
    return [
        *loop,
        dots(glints, 1.6, WHITE),
        tassel_at(0, 23, TEAL, 1.5),
        solid(lozenge(0, 17, 8, 10), GOLD),
    ]


def scales() -> list[str]:
    pan = line("M0 0L-14 32M0 0L14 32", GOLD.light, 1.4) + turned(
        "M-16 31H16Q13 43 0 43Q-13 43-16 31Z", GOLD
    )
    return [
        turned(lathe("M3-32L3 20Q8 26 4 32Q8 38 20 40L20 46"), GOLD),
        ball(-31, 7, 7.5, RED),
        solid(lozenge(31, -6, 7, 9), TEAL, 1.2),
        place(-31, -20, pan),
        place(31, -31, pan),
        rod("M-33-21Q-16-30 0-27Q16-34 33-32", GOLD, 3.6),
        solid(lozenge(0, -39, 4.5, 8), GOLD, 1.2),
        ball(0, -27, 5.5, TEAL),
    ]


def magic_lamp() -> list[str]:
    smoke = "M-42-3C-48-24-20-12-14-24C-8-38 16-50 22-35C25-24 8-21 8-31"
    return [
        halo(4, -28, 22, TEAL),
        rod(smoke, TEAL, 4.4),
        rod("M-34-24C-24-28-20-42-30-42Q-37-41-34-35", TEAL, 2.6),
        rod("M26 12C48-8 54 30 24 28", GOLD, 3.8),
        turned("M-2 32H14Q14 39 24 44H-12Q-2 39-2 32Z", GOLD),
        domed("M-46 3L-37 1C-28 14-20 12-12 9H28C38 22 24 36 6 36C-20 36-32 24-46 3Z", GOLD),
        turned("M-10 9Q-7-3 7-4Q22-3 25 9Z", GOLD),
        ball(7, -7, 4, RED),
        solid(lozenge(6, 22, 8, 7), RED, 1.1),
        sparkle(37, -22, 8, GOLD.light),
    ]


def mortar() -> list[str]:
    pestle = turned(lathe("M0-34Q8-34 7-26Q4-23 4-18L9 22"), WOOD)
    return [
        turned(lathe("M14 30Q14 38 25 40L25 45"), IVORY),
        domed(lathe("M36-2C36 22 26 34 0 35"), IVORY),
        path("M-34.5 8Q0 22 34.5 8L30 21Q0 36-30 21Z", RED.mid),
        *(ball(x, 21.5 - x * x / 130, 4.6, GOLD, 1) for x in (-16, 0, 16)),
        solid(oval(0, -2, 38, 11), IVORY),
        inked(oval(0, -2, 31, 7), WOOD.dark),
        place(13, -15, pestle, turn=32, scale=0.9),
        solid("M-27 1Q-16-14-8-11Q2-6 20 3Q-4 8-27 1Z", GREEN, 1.1),
    ]


DRAWINGS = (mortar, hamsa, abacus, loaded_dice, amber_beads, scales, magic_lamp)
