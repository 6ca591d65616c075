"""Charms that reward suits."""

from sprites.draw.bazaar.shapes import lozenge
from sprites.draw.cards.pen import beads, mirrored, petal
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    CLAY,
    COPPER,
    GOLD,
    GREEN,
    IVORY,
    LINE,
    NIGHT,
    RED,
    ROSE,
    SILVER,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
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
    suit,
    turned,
)
from sprites.draw.svg import outline, path, place, star


def pomegranate() -> list[str]:
    rows = (
        (-2, (-14, -7, 7, 14)),
        (5, (-17, -10, -3.4, 3.4, 10, 17)),
        (12, (-13, -6.6, 0, 6.6, 13)),
    )
    seeds = [(x, y) for y, xs in (*rows, (19, (-7, 0, 7)), (26, (0,))) for x in xs]
    return [
        place(8, -24, solid(petal(36, 15), GREEN), line("M0-4V-26", GREEN.dark), turn=62),
        domed(lathe("M0-46L5-37L14-43L9-27C50-20 48 45 0 45"), RED),
        suit("H", 0, 13, 54, IVORY.mid),
        suit("H", 0, 12.5, 45, RED.dark),
        *(ball(x, y, 3.5, RED, 0.6) for x, y in seeds),
        dots(((x - 1, y - 1.2) for x, y in seeds), 0.9, WHITE),
        shine("M-30-2Q-26-16-13-20"),
    ]


def pepper_mill() -> list[str]:
    return [
        rod("M0-30V-39H12Q18-39 20-34H33", SILVER, 3),
        domed(oval(33, -40, 5, 7), RED),
        turned(lathe("M0-35Q16-35 17-20L14-17C12-8 20 0 20 16Q20 30 17 38"), GOLD),
        turned(slab(0, -18, 39, 6), COPPER),
        turned(lathe("M19 36L24 42L24 46"), COPPER),
        beads("M-12-8H13", GOLD.dark, 2.2, 4.5),
        suit("S", 0, 15, 31, NIGHT.dark),
        *(
            ball(x, y, 3.4, WOOD, 1)
            for x, y in ((-32, 42), (-39, 36), (32, 42), (39, 39), (33, 33))
        ),
    ]


def mint_tea() -> list[str]:
    leaf = solid(petal(21, 12), GREEN, 1.2) + line("M0-2V-14", GREEN.dark, 1)
    return [
        rod("M20-2C50-18 52 26 24 28", SILVER, 4.5),
        solid("M-22 33C-44 28-33 4-47-8L-39-10C-26-2-34 14-20 14Z", SILVER),
        turned(lathe("M12 38L18 46"), SILVER),
        domed(lathe("M14-8C14 4 29 6 29 23Q27 41 0 41"), SILVER),
        turned(lathe("M0-32C3-21 15-22 16-9"), SILVER),
        turned(slab(0, -8, 36, 5), GOLD),
        ball(0, -34, 4, GOLD),
        suit("C", 0, 21, 28, GREEN.mid),
        *(place(-30, -24, leaf, turn=turn) for turn in (-58, 50, -5)),
    ]


def topaz() -> list[str]:
    outer, inner = [(0, -47), (35, 0), (0, 47), (-35, 0)], [(0, -24), (18, 0), (0, 24), (-18, 0)]
    lights = (
        ("#FFC553", AMBER.mid),
        ("#D9621C", "#9E3516"),
        ("#E9791F", "#FFAE3C"),
        ("#FFD873", "#FFF2BC"),
    )
    faces = []
    for side, (first, second) in enumerate(lights):
        (ax, ay), (bx, by) = outer[side], outer[(side + 1) % 4]
        middle, c, d = ((ax + bx) / 2, (ay + by) / 2), inner[side], inner[(side + 1) % 4]
        faces += [
            path(outline([(ax, ay), middle, c]), first),
            path(outline([middle, (bx, by), d]), second),
        ]
    return [
        halo(0, 0, 50),
        solid(outline(outer), AMBER, 2.4),
        *faces,
        solid(outline(inner), AMBER, 0),
        line(outline(inner), AMBER.light, 1),
        sparkle(-17, -22, 13),
        sparkle(30, 26, 7, GOLD.light),
    ]


def silk_thread() -> list[str]:
    turns = "".join(f"M-19 {y}Q0 {y + 7} 19 {y + 1}" for y in range(-22, 23, 6))
    spool = (
        solid(oval(0, 32, 28, 9), STRAW),
        turned("M-21-28H21V27Q0 37-21 27Z", ROSE),
        line(turns, ROSE.dark, 1),
        solid("M-28-33V-29C-24-18 24-18 28-29V-33Z", WOOD),
        solid(oval(0, -33, 28, 9), STRAW),
        path(oval(0, -33, 7, 2.6), WOOD.dark),
    )
    return [
        place(-12, 0, *spool, turn=-10),
        rod("M12 16C30 34 50 14 38-2C30-12 24-26 38-35", ROSE, 2.2),
        place(
            32,
            2,
            inked(lathe("M0-46C7-46 5-30 3-22L2.4 28L0 44"), SILVER.light, 1),
            line("M0-41V-32", LINE, 1.8),
            turn=10,
        ),
    ]


def henna_cone() -> list[str]:
    curl = "M-20 20C-50 22-46 46-24 44C0 42 8 22 26 24C44 26 42 45 30 44C20 43 22 32 30 34"
    cone = (
        turned(lathe("M0-44Q15-44 17-34L0 40"), GREEN),
        turned("M-15-26Q0-20 15-26L13-17Q0-11-13-17Z", GOLD, 1.1),
        turned("M-8 6Q0 9 8 6L0 40Z", GOLD, 1.1),
        path(lozenge(0, -4, 4, 6), IVORY.mid),
        beads("M-11-33Q0-28 12-33", IVORY.mid, 2.4, 5),
    )
    return [
        rod(curl, CLAY, 4.2),
        *(
            place(x, y, solid(petal(13, 7), CLAY, 1), turn=a)
            for x, y, a in ((18, 21, -20), (28, 20, 20), (37, 23, 55))
        ),
        place(5, -9, *cone, turn=40),
    ]


def indigo_vat() -> list[str]:
    return [
        domed(lathe("M31 12C42 24 34 44 20 46"), CLAY),
        solid(oval(0, 13, 35, 9), CLAY),
        inked(oval(0, 13, 29, 5.5), BLUE.dark),
        line("M-28 29l7 7l7-6l7 8l7-7l7 7l7-8l7 6l7-7", IVORY.mid, 2),
        rod("M-42-37H42", STRAW, 4),
        solid("M-24-42H24C26-20 12-6 13 14Q0 18-13 14C-12-6-26-20-24-42Z", BLUE),
        line("M-14-36Q-14-12-6 12M15-36Q14-12 6 12", BLUE.dark, 1.5),
        path(star(0, -25, 8, 0.5) + star(0, -8, 5, 0.5), WHITE),
        mirrored(solid("M28-20C36-8 32-4 28-4C24-4 20-8 28-20Z", BLUE, 1)),
    ]


def peacock_feather() -> list[str]:
    barbs = "".join(
        f"M0 {y + 14}Q{w * 0.7} {y + 8} {w} {y - 8}"
        for y, w in (
            (22, 11),
            (15, 18),
            (8, 24),
            (1, 28),
            (-7, 30),
            (-16, 29),
            (-25, 25),
            (-33, 18),
            (-39, 9),
        )
    )
    feather = (
        mirrored(line(barbs, LINE, 5.4)),
        mirrored(line(barbs, GREEN.mid, 3.4), line(barbs, GREEN.light, 0.8)),
        solid(lathe("M0-52C30-34 30-2 0 18"), GREEN, 0),
        rod("M0 0V56", IVORY, 2),
        solid(lathe("M0-42C22-28 22 2 0 2"), GOLD, 1),
        solid(oval(0, -15, 11.5, 13), TEAL, 1),
        domed("M0-19C9-27 13-6 0-5C-13-6-9-27 0-19Z", BLUE, 1),
        dots([(-3, -16)], 1.6, WHITE),
    )
    return [place(1, 0, *feather, turn=35, scale=0.96)]


DRAWINGS = (
    pomegranate,
    pepper_mill,
    mint_tea,
    topaz,
    silk_thread,
    henna_cone,
    indigo_vat,
    peacock_feather,
)
