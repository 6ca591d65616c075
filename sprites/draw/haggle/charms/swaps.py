"""Charms that reward swapping cards, or using goods."""

from sprites.draw.bazaar.shapes import disc, lozenge
from sprites.draw.cards.pen import around, mirrored
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    CLAY,
    COPPER,
    FLAME,
    GOLD,
    GREEN,
    IVORY,
    LINE,
    RED,
    SILVER,
    STRAW,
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
    shine,
    slab,
    solid,
    tassel_at,
    turned,
)
from sprites.draw.svg import path, place


def spindle() -> list[str]:
    coils = (
        place(0, 17 - 6.5 * coil, solid(slab(0, 0, width, 8, 4), TEAL, 1.1), turn=-10)
        for coil, width in enumerate((27, 34, 35, 32, 27, 21, 14))
    )
    spun = (
        turned(lathe("M3.8 28L3.4 44L0 55"), STRAW),
        turned("M-28 24V29A28 10 0 0 0 28 29V24Z", RED),
        solid(oval(0, 24, 28, 10), STRAW),
        line(oval(0, 24, 22, 7), RED.mid, 1.6),
        turned(lathe("M0-54Q3-52 3.6-20"), STRAW),
        *coils,
        line("M-3-30L3-34M-3-36L3-40", TEAL.mid, 2.4),
    )
    return [
        rod("M17-34C-2-22-12-48-26-36C-38-24-18-18-25-8Q-30-2-38-5", TEAL, 2.8),
        place(5, 0, *spun, turn=22, scale=0.95),
    ]


def _panelled(x: float, y: float, paint: Paint, other: Paint, turn: float) -> str:
    panels = solid("M-4-5Q-3-14 4-18.5A19 19 0 0 1 19 1Q9-6-4-5Z", other, 1) + solid(
        "M-4-5Q-6 8 0 19A19 19 0 0 1-19 0Q-13-5-4-5Z", other, 1
    )
    sewn = place(0, 0, panels, turn=turn)
    return place(x, y, ball(0, 0, 19, paint, 1.6), sewn, shine("M-14-5Q-12-12-5-14", 1.8))


def juggling_balls() -> list[str]:
    trail = line("M23-29Q35-21 37-7M23-20Q28-16 29-9", IVORY.mid, 2.4)
    return [
        place(0, 3, around(3, trail)),
        _panelled(-1, -26, RED, GOLD, 10),
        _panelled(25, 17, BLUE, IVORY, -30),
        _panelled(-24, 19, GREEN, AMBER, 60),
    ]


def monkey() -> list[str]:
    face = "M0-9C6-19 24-15 21 1Q20 6 16 9C26 20 16 33 0 33"
    fez = (
        turned("M-15 0L-11-21Q0-25 11-21L15 0Q0 5-15 0Z", RED),
        line("M-13-3Q0 1 13-3", GOLD.mid, 2.4),
        rod("M0-23Q14-26 17-16", GOLD, 1.6),
        tassel_at(17, -17, GOLD, 0.75, -15),
    )
    head = (
        mirrored(ball(32, 4, 11.5, WOOD, 1.6), solid(disc(33, 4, 6.5), CLAY, 0)),
        domed(lathe("M0-26C22-26 30-10 29 6L32 16L27 16L28 24L22 24Q14 36 0 36"), WOOD),
        domed(lathe(face), STRAW, 1.1),
        mirrored(
            path(oval(9.5, -1, 4, 5), LINE),
            line("M2 11L3.6 9.5", WOOD.dark, 2.2),
        ),
        dots([(-10.8, -3), (8.2, -3)], 1.5, WHITE),
        line("M-11 18Q0 29 12 17M10 15.5L14 18", LINE, 2),
        place(4, -22, *fez, turn=10),
    )
    return [place(0, 6, *head, turn=-6, scale=1.04)]


def incense_burner() -> list[str]:
    smoke = (
        "M-4-13C-16-22-2-28-8-36C-13-42-8-46-3-47",
        "M5-15C-2-25 10-26 19-27C32-29 29-44 18-42Q11-39 18-35",
    )
    burner = (
        mirrored(rod("M18 28Q28 32 24 40Q24 44 30 43", GOLD, 4), rod(disc(35, 18, 6), GOLD, 2.2)),
        rod("M0 32V44", GOLD, 4),
        domed(lathe("M0-19C6-12 27-14 27 10"), COPPER),
        inked(lathe("M0-11Q5-7 4 4"), FLAME.mid, 1),
        mirrored(
            inked("M11-7Q17-3 16 5H9Q9-2 11-7Z", FLAME.mid, 1), dots([(21, 3)], 1.8, FLAME.mid)
        ),
        domed(lathe("M31 12Q29 35 0 35"), COPPER),
        turned(slab(0, 11, 68, 6), GOLD),
        *(solid(lozenge(x, 24 - x * x / 110, 5, 6), TEAL, 1) for x in (-15, 0, 15)),
        ball(0, -19, 3.6, GOLD, 1.1),
    )
    return [
        halo(0, 6, 40),
        *(rod(wisp, SILVER, 3) for wisp in smoke),
        place(0, 3, *burner, scale=0.94),
    ]


DRAWINGS = (spindle, juggling_balls, monkey, incense_burner)
