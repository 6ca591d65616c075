"""Charms that reward the courts, pay coins or bend the round."""

from sprites.draw.bazaar.shapes import disc, lozenge
from sprites.draw.cards.pen import around, beads, mirrored
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    CLAY,
    GOLD,
    IVORY,
    LINE,
    RED,
    ROSE,
    TEAL,
    VIOLET,
    WOOD,
    ball,
    coin,
    domed,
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
    tassel_at,
    turned,
)
from sprites.draw.svg import path, place, star


def signet_ring() -> list[str]:
    ring = (
        line(disc(0, 14, 26), LINE, 12.5),
        line(disc(0, 14, 26), GOLD.dark, 9.5),
        line(disc(-1, 13, 26), GOLD.mid, 6),
        shine("M-27 12Q-27 30-12 37", 2),
        turned(lathe("M24-20L29 2Q14-4 0-4"), GOLD),
        solid(oval(0, -21, 30, 22), GOLD),
        domed(oval(0, -22, 23, 16), RED),
        inked("M-11-14L-14-28L-6-23L0-32L6-23L14-28L11-14Z", GOLD.light, 1),
    )
    return [place(0, 0, *ring, turn=16), sparkle(-26, -34, 9)]


def ostrich_fan() -> list[str]:
    barbs = "".join(
        f"M0 {y}q{w * 0.6:g} -5 {w} -3" for y, w in ((-22, 6), (-29, 8), (-36, 10), (-43, 10))
    )
    plume = (
        solid(lathe("M0-59C18-59 15-30 0 0"), IVORY, 1.2),
        solid(lathe("M0-58Q11-58 11.5-46Q4-52 0-47"), ROSE, 0),
        mirrored(line(barbs, IVORY.dark, 0.9)),
        line("M0-8V-47", GOLD.dark, 1),
    )
    spread = ((72, 0.76), (48, 0.9), (24, 0.98))
    return [
        *(place(0, 13, *plume, turn=side * a, scale=s) for a, s in spread for side in (-1, 1)),
        place(0, 13, *plume),
        rod("M0 18V42", GOLD, 5),
        solid(lathe("M0-5L7 2L16 0Q17 16 0 23"), GOLD),
        ball(0, 10, 5.5, ROSE),
        ball(0, 43, 4.4, ROSE),
    ]


def trumpet() -> list[str]:
    horn = (
        turned(lathe("M3 52L3.4-14Q5-36 19-45"), GOLD),
        solid(oval(0, -45, 19, 5), GOLD),
        path(oval(0, -45, 14, 2.6), WOOD.dark),
        turned(lathe("M3 46L7 53"), GOLD),
        ball(0, -12, 5.5, GOLD),
        ball(0, 32, 5.2, GOLD),
    )
    return [
        solid("M-28 0L12-17V36L-8 28L-28 46Z", RED),
        line("M-24 6V37L-9 23L8 30V-8", GOLD.mid, 1.6),
        path(star(-8, 9, 10, 0.6), GOLD.light),
        place(-2, -12, *horn, turn=67, scale=0.9),
    ]


def palace_key() -> list[str]:
    key = (
        solid("M2 28H22V35H15V41H22V49H2Z", GOLD),
        turned(slab(0, 22, 9, 64, 4), GOLD),
        solid(lathe("M0-56C6-46 24-46 24-28Q24-16 17-12L20-7L6-5"), GOLD),
        domed(lathe("M0-45C5-38 14-38 14-27L12-14"), TEAL),
        path(star(0, -26, 7, 0.55), IVORY.light),
        turned(slab(0, 0, 18, 6), GOLD),
        ball(0, 9, 5, RED),
    )
    return [place(0, 2, *key, turn=-40), sparkle(28, -24, 8, GOLD.light)]


def crown() -> list[str]:
    tips = ((-42, -16), (-22, -24), (22, -24), (42, -16))
    return [
        domed("M-32 12C-42-40 42-40 32 12Z", RED),
        turned(lathe("M0-34L12 0L22-22L28 4L42-14L33 28"), GOLD),
        turned("M-35 22Q0 14 35 22V36Q0 44-35 36Z", GOLD),
        *(ball(x, y, 4.4, IVORY) for x, y in tips),
        solid(star(0, -37, 10, 0.6), GOLD, 1.2),
        solid(lozenge(0, 2, 6, 10), BLUE, 1.2),
        mirrored(ball(26, 29, 3.6, TEAL, 1), ball(14.5, 29, 3, IVORY, 1)),
        ball(0, 29, 6.5, RED),
    ]


def clay_bank() -> list[str]:
    return [
        domed(lathe("M0-22C48-22 48 30 20 41L22 46"), CLAY),
        inked(slab(0, -11, 30, 5), LINE),
        coin(0, -29, 17),
        path("M-35 9Q0 19 35 9L32 24Q0 36-32 24Z", TEAL.dark),
        line("M-35 9Q0 19 35 9M32 24Q0 36-32 24", IVORY.mid, 2),
        path("".join(lozenge(x, 22 - x * x / 190, 5, 5) for x in range(-26, 27, 13)), IVORY.mid),
        shine("M-29 2Q-27-7-20-11"),
    ]


def coin_purse() -> list[str]:
    purse = (
        solid(lathe("M0-38Q6-46 11-39Q18-46 22-38L10-20"), VIOLET),
        domed(lathe("M10-22C40-6 44 38 0 38"), VIOLET),
        line("M-6-18Q-14-10-17 0M6-18Q14-10 17 0", VIOLET.dark, 1.6),
        path(star(0, 14, 14, 0.62), GOLD.mid),
        path(disc(0, 14, 5), VIOLET.dark),
        rod("M-12-22Q0-18 12-22Q28-28 32-14", GOLD, 3),
        tassel_at(32, -15, RED),
    )
    return [place(-9, 2, *purse, turn=-8), coin(35, 22, 11), coin(16, 36, 11), coin(36, 37, 10)]


def hourglass() -> list[str]:
    return [
        turned(lathe("M18-37C26-12 4-8 4 0C4 8 26 12 18 37"), TEAL),
        solid(lathe("M15-20C12-10 1.4-7 1.2 0L1.2 16Q12 22 16 35"), AMBER, 0),
        shine("M-14-31Q-15-23-11-17"),
        mirrored(rod("M27-37V37", GOLD, 3.4), ball(27, 0, 4.2, GOLD)),
        turned(slab(0, -41, 68, 9), WOOD),
        turned(slab(0, 41, 68, 9), WOOD),
        beads("M-27-41H28M-27 41H28", GOLD.light, 2.6, 6.4),
    ]


def kaleidoscope() -> list[str]:
    burst = (
        halo(0, 0, 36, ROSE),
        around(8, solid(lozenge(0, -21, 7, 13), TEAL, 1)),
        around(8, solid(lozenge(0, -17, 5.5, 9), ROSE, 1), start=22.5),
        solid(star(0, 0, 14, 0.6), GOLD, 1),
        ball(0, 0, 4.5, BLUE, 1),
    )
    tube = (
        turned(lathe("M14-22L9 28"), VIOLET),
        line("M-11-4L10 6M-10 8L9 17", GOLD.mid, 2.4),
        turned(slab(0, 29, 22, 7), GOLD),
        turned(slab(0, -14, 31, 8), GOLD),
    )
    return [place(-17, 17, *tube, turn=45), place(13, -13, *burst)]


DRAWINGS = (
    signet_ring,
    ostrich_fan,
    trumpet,
    palace_key,
    crown,
    clay_bank,
    coin_purse,
    hourglass,
    kaleidoscope,
)
