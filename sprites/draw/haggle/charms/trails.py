"""Charms that reward following a trail, or the cards that land."""

from sprites.draw.bazaar.shapes import disc, lozenge, polar, trace
from sprites.draw.cards.pen import beads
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
    STRAW,
    TEAL,
    VIOLET,
    WOOD,
    Paint,
    ball,
    domed,
    dots,
    inked,
    lathe,
    line,
    oval,
    rod,
    solid,
    sparkle,
    tassel_at,
)
from sprites.draw.svg import path, place, star


def _slipper(paint: Paint) -> str:
    return "".join(
        (
            solid("M-38 4Q-38-5-26-4H6V13H-33Q-38 12-38 4Z", RED),
            solid("M-14 12Q-13-8-2-13C12-4 30 4 33-7Q33-13 28-15C46-18 47 10 18 14Z", paint),
            rod("M-36 14H16Q30 13 37 5", WOOD, 2.6),
            beads("M-8 8Q-7-2-1-7", RED.mid, 2.6, 4.4),
            path(star(8, 3, 5.5, 0.55), TEAL.dark),
            ball(28, -15, 4, RED, 1),
        )
    )


def slippers() -> list[str]:
    return [place(2, -17, _slipper(GOLD), turn=-10), place(-2, 23, _slipper(GOLD), turn=-4)]


def ball_of_twine() -> list[str]:
    turns = (
        "M-31-8Q-14-28 10-30M-32 2Q-12-20 19-25M-30 11Q-10-12 25-19",
        "M-2-6Q16 6 20 24M6-11Q22 0 27 16M14-15Q27-8 31 6",
        "M-24 12Q-8 24 12 29M-18 6Q-2 17 16 20M-11 0Q2 9 12 10M-24 20Q-14 29-2 31",
    )
    return [
        rod("M8 14C50 14 50 42 22 42C4 42-6 32-20 38Q-32 45-42 40", STRAW, 3.4),
        place(-5, -12, ball(0, 0, 33, STRAW, 1.6), *(line(d, STRAW.dark, 1.8) for d in turns)),
        dots([(-42, 40)], 3.6, RED.mid),
    ]


def flying_carpet() -> list[str]:
    rug = "M-42 6C-26-14-12 2 0-14Q12-28 24-24L44-4C26-8 22 12 8 18C-4 24-10 16-20 30Z"
    field = "M-33 7C-22-3-10 6 3-9Q13-20 22-19L33-8C22-5 17 9 6 13C-4 17-12 11-20 22Z"
    return [
        tassel_at(-41, 6, GOLD, 0.8, 20),
        tassel_at(-20, 29, GOLD, 0.9, 25),
        tassel_at(42, -4, GOLD, 0.9, 5),
        tassel_at(23, -24, GOLD, 0.8, -130),
        place(0, 3.5, inked(rug, VIOLET.dark)),
        solid(rug, GOLD),
        solid(field, ROSE, 1),
        inked(star(4, 2, 9, 0.6), IVORY.light, 1),
        path(lozenge(-18, 10, 5, 4) + lozenge(21, -11, 5, 4) + disc(4, 2, 3), BLUE.dark),
        line("M2 32Q18 32 27 19M10 41Q28 40 37 25", TEAL.light, 2.2),
        sparkle(-26, -27, 11, GOLD.light),
        sparkle(-5, -38, 6),
    ]


def warm_bread() -> list[str]:
    seeds = [(-12, 15), (0, 11), (12, 15), (-6, 21), (6, 21), (-18, 20), (18, 20)]
    cuts = (polar(1, a) for a in range(0, 360, 30))
    return [
        *(rod(f"M{x} {y}c-9-9 9-15 0-26", SILVER, 3) for x, y in ((-19, -13), (0, -18), (19, -13))),
        domed(oval(0, 20, 45, 26), COPPER),
        domed(oval(0, 17, 43, 22), AMBER, 0),
        line(
            "".join(trace("M", 30 * x, 17 + 14 * y, "L", 39 * x, 18 + 21 * y) for x, y in cuts),
            COPPER.dark,
            2,
        ),
        solid(oval(0, 17, 26, 12), STRAW, 1),
        dots(seeds, 1.6, WOOD.dark),
    ]


def fig_basket() -> list[str]:
    fig = (
        line("M0-14V-19", GREEN.mid, 3)
        + domed(lathe("M2-15C4-8 14-6 14 4Q13 15 0 15"), VIOLET)
        + line("M-3-6Q-9 2-6 9M3-6Q8 2 6 9", VIOLET.light, 0.9)
    )
    return [
        rod("M-37 12C-44-60 44-60 37 12", STRAW, 4),
        place(0, -12, fig),
        place(-20, 0, fig, turn=-20),
        place(20, 0, fig, turn=20),
        solid(lathe("M0-12C4-6 12-4 12 5Q11 15 0 15"), IVORY, 1.2),
        ball(0, 5, 8, RED, 0),
        domed(lathe("M39 14Q37 36 24 46"), STRAW),
        line(
            "M-35 26H35M-31 36H31M-24 16L-17 45M-8 16L-6 45M8 16L6 45M24 16L17 45", STRAW.dark, 1.6
        ),
        rod("M-40 15H40", STRAW, 5.5),
    ]


def coffee_cup() -> list[str]:
    return [
        rod("M0-6C-8-12 6-16 0-22", SILVER, 2.4),
        rod("M-22-33Q0-54 22-33Q0-14-22-33Z", SILVER, 2.6),
        ball(0, -33, 6, TEAL),
        solid(oval(0, 37, 42, 9), BLUE),
        line(oval(0, 36, 33, 5), GOLD.mid, 1.4),
        rod("M23 7C46 0 44 26 17 28", GOLD, 3.6),
        domed(lathe("M27 2Q26 28 11 34L13 38"), IVORY),
        path("".join(lozenge(x, 20 - x * x / 90, 5.5, 7) for x in (-14, 0, 14)), BLUE.mid),
        solid(oval(0, 2, 27, 7), GOLD),
        path(oval(0, 2.4, 22.5, 4.4), WOOD.dark),
    ]


def falcon() -> list[str]:
    return [
        solid("M-6 14L-20 45L-7 47L4 22Z", SILVER),
        line("M-13 33l10 3M-16 40l10 3", SILVER.dark, 1.8),
        rod("M-24 34H34", WOOD, 5),
        rod("M7 20V31l-4 3M7 31l3 4M17 18V31l4 4", GOLD, 2.8),
        domed("M-3-26C-16-10-14 12-2 23C18 28 32 2 20-26Z", IVORY),
        line("M13-10l2 2l2-2M18-2l2 2l2-2M10 1l2 2l2-2M15 8l2 2l2-2M8 13l2 2l2-2", WOOD.dark, 1.5),
        solid("M-4-24C18-18 10 12-38 36C-28 10-24-16-4-24Z", WOOD),
        line("M-15-8q4 5 8 0q4 4 8-2M-19 1q4 5 8 0q4 4 8-1", STRAW.light, 1.4),
        line("M-19 10L-30 27M-10 8L-21 23", STRAW.mid, 1.3),
        solid("M21-38Q32-38 31-27Q28-31 21-29Z", GOLD, 1.2),
        solid("M-7-21C-6-32-4-45 10-45Q20-45 24-38L21-28L21-22Q8-14-7-21Z", WOOD),
        path("M3-20Q2-30 8-31L11-23L16-31L21-30V-22Q12-17 3-20Z", IVORY.light),
        ball(13, -36, 3.8, GOLD, 1),
        dots([(13.6, -36)], 2.3, LINE),
        line("M8-41L19-38.5", LINE, 1.8),
        tassel_at(29, 33, RED, 0.9),
    ]


DRAWINGS = (slippers, ball_of_twine, flying_carpet, warm_bread, fig_basket, coffee_cup, falcon)
