"""The tools of the traders, two for each trade."""

from sprites.draw.bazaar.shapes import crescent, disc, lozenge, polar, trace
from sprites.draw.cards.pen import around, beads, mirrored, petal, scallops
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    BRONZE,
    CLAY,
    COPPER,
    FLAME,
    GOLD,
    GREEN,
    IVORY,
    LINE,
    RED,
    ROSE,
    SILVER,
    STRAW,
    TEAL,
    WHITE,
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
    shade,
    shine,
    slab,
    solid,
    sparkle,
    tassel_at,
    turned,
)
from sprites.draw.svg import path, place, star


def thimble() -> list[str]:
    rows = ((-26, 3), (-18, 4), (-10, 5), (-2, 4), (6, 5))
    pits = [
        (x, y - x * x / 110)
        for y, count in rows
        for x in (9 * (n - (count - 1) / 2) for n in range(count))
    ]
    cap = (
        turned(lathe("M0-39C14-39 21-34 23-20L28 30"), SILVER),
        dots(((x + 0.6, y + 0.9) for x, y in pits), 2.4, WHITE),
        dots(pits, 2.2, SILVER.dark),
        turned("M-26.5 12Q0 20 26.5 12L28 30Q0 40-28 30Z", BLUE),
        path("".join(lozenge(x, 25 - x * x / 150, 4.5, 5.5) for x in (-18, -6, 6, 18)), GOLD.light),
        rod("M-26 12Q0 20 26 12", GOLD, 2.2),
        rod("M-29 32Q0 42 29 32", GOLD, 5),
    )
    return [place(0, 0, *cap, turn=14), sparkle(-25, -32, 9)]


def tape_measure() -> list[str]:
    ticks = "".join(f"M{x} 0v{9 if x % 12 == 0 else 5}" for x in range(-30, 31, 6))
    tail = (
        solid("M-36 0H32V16H-36Z", GOLD),
        line(ticks, LINE, 1.5),
        solid("M30-1H37Q44 8 37 17H30Z", SILVER),
    )
    notches = "".join(
        trace("M", x - 6, -21 + 15 * (1 - (x / 32) ** 2) ** 0.5, "v", 10 if x % 14 == 0 else 6)
        for x in range(-28, 29, 7)
    )
    return [
        solid("M26-14C44-4 30 10-2 13L-36 19V35L0 28C36 22 42 4 26-14Z", AMBER),
        place(-0.5, 19, *tail, turn=12),
        turned("M-38-21V-3A32 15 0 0 0 26-3V-21Z", GOLD),
        solid(oval(-6, -21, 32, 15), IVORY),
        line(oval(-6, -21, 25, 11) + oval(-6, -21, 18, 7.5), GOLD.dark, 1.4),
        domed(oval(-6, -22, 10, 5), RED, 1.2),
        line(notches, LINE, 1.5),
    ]


def hawking_glove() -> list[str]:
    hand = (
        "M-15 10C-22 2-34-8-31-15Q-26-20-16-8L-17-36Q-13-44-8-37L-8-42Q-3-49 2-42"
        "Q8-46 11-38Q18-39 19-31C20-10 20 0 15 10Z"
    )
    glove = (
        domed(hand, CLAY),
        line("M-8-37L-7-20M2-42V-21M11-38L10-19", LINE, 1.3),
        beads("M-7-13L-5 2M2-14V2M10-12L8 2", IVORY.mid, 1.6, 3.4),
        turned("M-16 8H16Q19 26 29 38Q2 50-26 42Q-18 26-16 8Z", WOOD),
        rod("M-26 42Q2 50 29 38", IVORY, 3.6),
        turned(slab(0, 10, 37, 8), TEAL),
        solid(slab(0, 10, 9, 10), GOLD, 1.1),
        path("M0 27Q7 20 16 23Q11 32 4 33L6 39H-4L-3 33Q-11 32-15 24Q-6 21 0 27Z", GOLD.light),
    )
    return [
        rod("M18 4Q32 0 34 12", RED, 2),
        tassel_at(34, 11, RED, 1.1, -5),
        place(-1, -1, *glove, turn=-16, scale=0.97),
    ]


def _feather(paint: Paint) -> str:
    return "".join(
        (
            solid("M0 0C-15-18-12-42 2-54C12-40 13-18 0 0Z", IVORY, 1.3),
            solid("M-8.6-34Q-6-47 2-54Q8-45 9.3-33L0-29Z", paint, 1),
            line("M-9-25L0-20L8-24", paint.mid, 2.6),
            line("M0 0Q-1-26 1-44", LINE, 1),
        )
    )


def feather_lure() -> list[str]:
    lure = (
        place(0, 0, _feather(AMBER), turn=-30, scale=0.88),
        place(0, 0, _feather(AMBER), turn=30, scale=0.88),
        _feather(RED),
        domed(lathe("M0-6Q12-14 14-2Q13 14 0 17"), RED),
        beads("M-9-2Q-8 10 0 12Q8 10 9-3", GOLD.light, 2, 4),
        rod(disc(0, 20, 3.6), GOLD, 2),
    )
    return [
        rod("M-20 22C-42 36-12 50 10 38C26 30 16 20 10 28C4 40 28 44 38 30", STRAW, 2.6),
        ball(38, 30, 4.4, TEAL),
        place(-5, 3, *lure, turn=38),
    ]


def shadow_puppet() -> list[str]:
    camel = (
        "M-22 3Q-22-6-15-9C-10-22-1-20 3-9Q7-2 12-4Q16-7 14-17L13-24L17-22Q22-24 29-19"
        "Q30-15 22-15C24-2 18 7 7 9Q-6 13-14 9Z"
    )
    legs = "M5 6L13 13L11 22M2 7V16L1 24H3M-14 6L-13 16L-11 24H-9M-18 3L-21 15L-24 23"
    pierced = star(-6, -6, 6, 0.5) + disc(20, -19.5, 1.2) + disc(4, 3, 1.6) + disc(-16, 2, 1.6)
    return [
        solid(lathe("M0-46C10-38 40-40 40-14L40 28"), RED),
        domed(lathe("M0-40C10-33 35-35 35-13L35 26"), FLAME, 1.2),
        line("M-5 2V28M20-8L23 28", LINE, 1.2),
        rod("M23 30L24 41M-5 30V46", STRAW, 3),
        turned(slab(0, 29, 86, 7), WOOD),
        place(
            -1,
            -3,
            inked(camel, LINE, 1),
            line(legs, LINE, 3.4),
            line("M-21-1Q-27 0-27 8", LINE, 2),
            path(pierced, FLAME.mid),
        ),
    ]


def painted_scroll() -> list[str]:
    roller = (
        rod("M0-36V36", WOOD, 4),
        ball(0, -37, 4.4, RED),
        ball(0, 37, 4.4, RED),
        turned(slab(0, 0, 13, 60, 3), IVORY),
    )
    scroll = (
        solid("M-34-27Q0-22 34-27V27Q0 32-34 27Z", IVORY),
        solid("M-30-21Q0-17 30-21V22Q0 26-30 22Z", BLUE, 1),
        path(crescent(15, -9, 6.5), GOLD.light),
        inked("M-18 20V2H1V20ZM5 20V2H11V20Z", IVORY.light, 1),
        domed("M-8.5-17C-4-10 8-8 1 2H-18C-25-8-13-10-8.5-17Z", GOLD, 1),
        path("M-12 18V10Q-8.5 4-5 10V18Z", RED.mid),
        solid("M-30 17Q-14 22 2 16Q16 8 30 13V22Q0 26-30 22Z", GREEN, 1),
        place(-34, 0, *roller),
        place(34, 0, *roller),
    )
    return [place(0, 0, *scroll, turn=-8)]


def _rose(x: float, y: float, paint: Paint, scale: float = 1) -> str:
    heart = line("M0 0C4-1 3 4-1 4C-6 3-5-4 0-4.5", paint.dark, 1.3)
    petals = (
        domed(scallops(11, 5), paint, 1.3),
        place(0, 0, domed(scallops(7, 4, 0.6), paint, 0.8), turn=20),
    )
    return place(x, y, *petals, heart, scale=scale)


def rose_water() -> list[str]:
    drop = solid("M0-7C7 2 3 5 0 5C-3 5-7 2 0-7Z", ROSE, 1)
    sprinkler = (
        turned(lathe("M6 36L14 45"), GOLD),
        domed(lathe("M6-6C8 2 25 3 25 19Q23 38 0 38"), ROSE),
        line("M-7 6Q-17 20-7 34M7 6Q17 20 7 34", ROSE.light, 1.3),
        turned(lathe("M1.8-42Q2-16 8-4"), SILVER),
        solid(lathe("M7-5L15 4L8 4L5 9L0 5"), GOLD, 1.1),
        ball(0, -17, 5.4, GOLD),
        ball(0, -42, 4, GOLD),
        shine("M-20 20Q-20 12-14 9"),
    )
    leaf = solid(petal(23, 11), GREEN, 1.2)
    return [
        place(-9, 0, *sprinkler, turn=12),
        *(
            place(x, y, drop, turn=a)
            for x, y, a in ((16, -38, -70), (28, -28, -40), (17, -21, -25))
        ),
        place(26, 27, leaf, turn=15),
        place(24, 31, leaf, turn=-115),
        _rose(26, 27, RED, 1.15),
    ]


def garland() -> list[str]:
    jasmine = around(5, solid(petal(12, 9), IVORY, 1)) + ball(0, 0, 3, GOLD, 0.8)
    leaf = solid(petal(19, 10), GREEN, 1.2)
    return [
        around(8, place(0, -28, leaf, turn=18), place(0, -31, leaf, turn=130, scale=0.8), start=18),
        line(disc(0, 0, 30), GREEN.dark, 5),
        *(place(*polar(30, a), jasmine) for a in range(45, 360, 90)),
        *(
            _rose(*polar(30, a), paint, 0.95)
            for a, paint in ((0, ROSE), (90, AMBER), (180, ROSE), (270, AMBER))
        ),
    ]


def bucket() -> list[str]:
    pail = (
        rod("M-30-8C-32-48 32-48 30-8", SILVER, 3),
        turned("M-31-8L-24 35Q0 47 24 35L31-8Z", WOOD),
        line("M-19-2L-15 38M-6 0L-5 41M7 0L6 41M20-2L16 38", WOOD.dark, 1.3),
        turned(
            "M-30 3Q0 15 30 3L29 10Q0 22-29 10ZM-26.5 24Q0 36 26.5 24L25.5 31Q0 43-25.5 31Z",
            SILVER,
            1.2,
        ),
        solid(oval(0, -8, 31, 10), STRAW),
        solid(oval(0, -7.5, 26, 7), BLUE, 1.1),
        solid(
            "M6-3Q20-3 25-10Q38-8 36 12Q32 18 29 11Q29 2 25 3V17Q21 23 17 17V7Q14 1 6-3Z", BLUE, 1.1
        ),
        shine("M-18-8Q-10-12 0-11", 1.8),
        rod(oval(0, -39, 3, 5), STRAW, 3),
    )
    return [
        place(-3, 1, *pail, turn=10),
        solid("M33 26C41 36 36 39 33 39C30 39 25 36 33 26Z", BLUE, 1.1),
    ]


def pickaxe() -> list[str]:
    drop = solid("M0-8C9 3 4 7 0 7C-4 7-9 3 0-8Z", BLUE, 1.1)
    pick = (
        turned(lathe("M5.5-40L5 20Q7 42 6 49L0 51"), STRAW),
        turned(slab(0, 34, 15, 22), RED),
        line("M-6 29L6 26M-6 36L6 33M-6 43L6 40", RED.dark, 1.3),
        solid(lathe("M0-38Q28-38 42-10Q24-22 0-21"), SILVER),
        mirrored(shade("M0-29Q26-30 42-10Q24-22 0-21Z", 0.25)),
        turned(slab(0, -29, 17, 22), BRONZE),
        ball(0, -29, 2.6, GOLD, 1),
    )
    return [
        place(-1, 0, *pick, turn=42, scale=1.04),
        *(place(x, y, drop, turn=a) for x, y, a in ((18, 22, 115), (17, 36, 55), (31, 39, 5))),
    ]


def skewer() -> list[str]:
    meat = domed(slab(0, 0, 28, 18, 6), COPPER) + line("M-8-4L-4 4M-1-4L3 4M6-4L10 4", WOOD.dark, 2)
    spit = (
        rod(disc(0, 48, 6), GOLD, 2.8),
        solid(lathe("M0-59L2.4-46L2.4 42"), SILVER, 1.2),
        place(0, 25, meat, turn=-6),
        solid("M-15 14Q-16 4 0 4Q16 4 15 14Q0 18-15 14Z", GREEN),
        place(0, -4, meat, turn=8),
        domed(oval(0, -16, 15, 4.5), IVORY),
        ball(0, -31, 12, RED, 1.6),
        shine("M-8-30Q-8-36-3-38", 1.8),
    )
    return [
        rod("M-30-6c-7-7 7-11 0-19M-17-21c-7-7 7-11 0-19", SILVER, 2.4),
        place(1, 1, *spit, turn=45),
    ]


def spice_tin() -> list[str]:
    def heap(x: float, y: float, paint: Paint) -> str:
        cup = solid(oval(0, 0, 15, 6.5), SILVER, 1.1)
        return place(x, y, cup, domed("M-13 0Q-3-20 0-20Q3-20 13 0Q0 8-13 0Z", paint, 1.1))

    lid = (
        turned("M-34 0V6A34 12 0 0 0 34 6V0Z", GOLD),
        solid(oval(0, 0, 34, 12), RED),
        line(oval(0, 0, 26, 8), GOLD.mid, 1.4),
        ball(0, -4, 5.5, GOLD),
    )
    return [
        place(3, -29, *lid, turn=14),
        turned("M-42 10V28A42 15 0 0 0 42 28V10Z", RED),
        rod("M-42 28A42 15 0 0 0 42 28", GOLD, 2.4),
        path(
            "".join(lozenge(x, 33.5 - x * x / 190, 4, 4.4) for x in range(-30, 31, 12)), GOLD.light
        ),
        solid(oval(0, 10, 42, 15), GOLD),
        path(oval(0, 10, 38, 12), BRONZE.dark),
        heap(-22, 8, CLAY),
        heap(22, 8, GREEN),
        heap(0, 15, GOLD),
    ]


DRAWINGS = (
    thimble,
    tape_measure,
    hawking_glove,
    feather_lure,
    shadow_puppet,
    painted_scroll,
    rose_water,
    garland,
    bucket,
    pickaxe,
    skewer,
    spice_tin,
)
