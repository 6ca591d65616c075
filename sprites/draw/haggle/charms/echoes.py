"""Charms that repeat other charms, or make more of a card's mark."""

from sprites.draw.bazaar.shapes import disc
from sprites.draw.cards.pen import around, scallops
from sprites.draw.enamel import (
    BLUE,
    GOLD,
    GREEN,
    IVORY,
    LINE,
    NIGHT,
    RED,
    ROSE,
    SILVER,
    TEAL,
    WHITE,
    ball,
    domed,
    dots,
    inked,
    lathe,
    line,
    rod,
    shine,
    solid,
    sparkle,
    turned,
)
from sprites.draw.svg import path, place


def hand_mirror() -> list[str]:
    mirror = (
        turned(lathe("M4 14C3 28 9 38 6 46L0 53"), ROSE),
        solid(lathe("M0 8L16 8Q15 18 5 19L6 25"), SILVER),
        place(0, -17, solid(scallops(27, 12, 0.6), SILVER)),
        place(0, -17, around(12, dots([(0, -26.5)], 1.8, ROSE.mid))),
        solid(disc(0, -17, 22), BLUE),
        path("M-20.5-11L6-37.5Q12-35.5 15.5-31.5L-14.5-1.5Q-19-6-20.5-11Z", WHITE, opacity=0.75),
        shine("M-6 0L17-23", 2.6),
        ball(0, 19, 4, ROSE, 1),
    )
    return [place(1, -2, *mirror, turn=24, scale=1.03), sparkle(-30, -30, 9), sparkle(26, 27, 7)]


def parrot() -> list[str]:
    return [
        rod(disc(0, -7, 35), GOLD, 2.6),
        solid("M6 14Q24 22 38 42Q18 38 2 22Z", BLUE),
        solid("M-4 14Q4 38 23 48Q20 28 12 12Z", RED),
        domed("M-17-36C-12-50 12-48 12-28C22-14 22 10 8 23C-12 24-24 2-14-18Z", RED),
        rod("M-8 22L-10 29M-3 23V30", SILVER, 2.4),
        solid("M-1-2C0 14 14 24 30 27C28 14 26 2 20-8Z", BLUE),
        line("M9 8L19 20M17 5L24 19", BLUE.light, 1.2),
        solid("M-2-10Q-4 4 3 10L7 6L12 11L15 4L21 7L22-1Q22-10 16-16Z", GREEN, 1.2),
        solid("M-3-8C-4-24 16-24 20-8Q17-2 13-6Q10 2 6-4Q1 1-3-8Z", GOLD, 1.2),
        inked("M-25-27Q-23-16-13-19L-13-29Z", NIGHT.light),
        solid("M-15-37C-6-43 3-34-2-26Q-6-20-14-21Z", IVORY, 1),
        solid("M-16-39C-32-41-36-24-28-16Q-27-26-14-27Q-13-34-16-39Z", IVORY),
        dots([(-7, -33)], 2.8, LINE),
        dots([(-7.8, -34)], 0.9, WHITE),
        shine("M-6-42Q2-43 6-37", 1.6),
    ]


def loupe() -> list[str]:
    cover = (
        solid("M0-7Q6-7 7 0L13 24A13.5 13.5 0 1 1-13 24L-7 0Q-6-7 0-7Z", GOLD),
        domed("M0 4L8.6 25A9 9 0 1 1-8.6 25Z", GREEN, 1.1),
        ball(0, 0, 3.4, SILVER, 1),
    )
    gem = (
        solid("M-9-12H9L17-3L0 16L-17-3Z", RED, 1.2),
        path("M-9-12H0L-6-3H-17Z", RED.light),
        path("M6-3H17L0 16Z", RED.dark),
        line("M-15-3H15M-6-3L0 13L6-3L0-11Z", ROSE.light, 1),
    )
    return [
        solid(disc(-11, -11, 32), GOLD),
        domed(disc(-11, -11, 26), SILVER),
        place(-11, -9, *gem, scale=1.15),
        place(11, 11, *cover, turn=-45),
        sparkle(-25, -25, 10),
        sparkle(33, -22, 7, GOLD.light),
    ]


def magpie() -> list[str]:
    """In flight, as the other birds perch, and against the moon, as it is black."""
    wing = "M-9 9Q-24 0-29-12L-21-12L-28-24L-18-21L-22-35L-12-29L-11-43C2-30 16-14 12 2Z"
    return [
        domed(disc(6, -6, 37), SILVER, 0),
        solid("M-6 6L-45 29Q-42 40-32 42L0 17Z", TEAL),
        line("M-12 15L-39 34", TEAL.dark, 1.5),
        solid("M-16 15C-6 0 6-2 13-10C16-23 33-22 34-10C33-1 28 2 25 9C16 27-4 26-16 15Z", NIGHT),
        solid("M-10 17Q6 13 16 3Q21 7 20 16C10 25-2 24-10 17Z", IVORY, 1),
        solid(wing, NIGHT),
        path("M-12-1L-21-8L-11-7L-21-18L-10-15L-15-27L-6-20L-8-32L3-16Z", WHITE),
        solid("M-12 6Q-12-12 3-17Q14-7 11 3Q2 11-12 6Z", BLUE, 1.1),
        rod(disc(38, -1, 7), GOLD, 3),
        inked("M32-16L46-9L32-7Z", NIGHT.mid, 1.2),
        ball(38, 9, 5, RED, 1),
        dots([(26, -13)], 2.8, WHITE),
        dots([(26.6, -13)], 1.5, LINE),
        sparkle(27, 32, 8, GOLD.light),
    ]


DRAWINGS = (hand_mirror, parrot, loupe, magpie)
