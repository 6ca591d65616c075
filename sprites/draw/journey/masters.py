"""The six masters, framed like Haggle's merchants, each before the work of the trade."""

from sprites.draw.bazaar.shapes import crescent, disc, lozenge, polar, trace
from sprites.draw.cards import faces
from sprites.draw.cards.faces import BLACK, FAIR, HENNA, OLIVE, WHEAT, beard, face
from sprites.draw.cards.pen import beads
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
    NIGHT,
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
    turned,
)
from sprites.draw.haggle import wares
from sprites.draw.haggle.merchants import BROWN, GREY, SILL, TAN, apron, portrait, robe
from sprites.draw.svg import outline, path, place, star


def weaver() -> list[str]:
    warp = "".join(f"M{x} {-52 + abs(x - 6) ** 2 // 260}V104" for x in range(-66, 80, 6))
    plait = "".join(
        place(0, y, domed(oval(0, 0, 7, 5), SILVER, 1), turn=30 * (-1) ** (y // 8))
        for y in range(24, 88, 8)
    )
    band = "".join(lozenge(x, -27 + x * x / 90, 4.2, 4.6) for x in range(-22, 24, 9))
    spindle = (
        rod("M0 0V-84", WOOD, 3)
        + domed(lathe("M2-70C15-56 16-30 2-16"), RED)
        + line("M-8-56L10-47M-11-46L11-37M-10-35L8-27", RED.light, 1.2)
        + turned(slab(0, -13, 28, 6, 3), GOLD)
    )
    return [
        path(warp, stroke=IVORY.mid, stroke_width=0.9, opacity=0.3),
        solid("M-26-40C-46-20-40 26-54 62H46C36 26 44-20 24-40Z", RED),
        robe(TEAL, WHEAT),
        face(WHEAT, GREY, "fine"),
        faces.AGE_LINES,
        faces.parted_hair(GREY),
        *(place(x, 0, plait, turned(slab(0, 87, 9, 6), RED, 1)) for x in (-27, 27)),
        domed("M-32-8C-42-62 40-62 31-11Q18-22 3-22Q-18-22-32-8Z", RED),
        rod("M-30-16Q0-38 29-18", NIGHT, 9),
        path(band, GOLD.mid),
        line("M60 46Q52 20 72 4Q84-8 70-24", RED.light, 1.4),
        place(60, SILL, spindle, scale=0.95, turn=4),
        place(-54, SILL, wares.skein(AMBER), scale=0.7),
    ]


def _tile(x: float, y: float, ground: Paint, motif: Paint, turn: float = 0) -> str:
    glaze = solid(slab(0, 0, 27, 27), ground, 1.3) + path(star(0, 0, 11.5, 0.62), motif.mid)
    return place(x, y, glaze, ball(0, 0, 3, GOLD, 0), turn=turn)


def tiler() -> list[str]:
    trowel = rod("M0 0V-18", WOOD, 6) + solid("M0-62L13-28L0-20L-13-28Z", SILVER)
    rosette = path(star(4, -2, 62), TEAL.mid, opacity=0.35) + line(
        star(4, -2, 62) + star(4, -2, 53), TEAL.light, 1
    )
    return [
        rosette,
        robe(BLUE, TAN, IVORY),
        apron(IVORY),
        path(star(0, 91, 10, 0.62), TEAL.mid),
        face(TAN, BLACK, "heavy"),
        faces.sidelock(BLACK),
        faces.moustache(BLACK),
        rod("M-38-22L-20-2", STRAW, 3),
        turned("M-28-15L-27-40Q0-58 26-41L27-17Q0-25-28-15Z", TEAL),
        *(solid(star(x, y, 7, 0.6), IVORY, 0.8) for x, y in ((-17, -30), (1, -35), (18, -31))),
        place(-50, SILL, trowel, turn=-10, scale=0.9),
        _tile(44, SILL - 14, IVORY, BLUE),
        _tile(72, SILL - 14, TEAL, IVORY),
        _tile(70, SILL - 42, BLUE, IVORY),
        _tile(64, SILL - 82, IVORY, TEAL, 24),
        line("M56 4V-6M66 2V-12M75 7V-2", IVORY.mid, 1.2),
    ]


def spice_seller() -> list[str]:
    pod = "M-3 0C-7 9-3 17 3 22C1 14 6 8 3 0Z"
    string = line("M0-34V34", STRAW.mid, 1.4) + "".join(
        place(0, y, solid(pod, RED, 1), turn=26 * (-1) ** n)
        for n, y in enumerate(range(-24, 30, 8))
    )
    mortar = rod("M2-24L20-56", WOOD, 7) + domed(oval(0, -30, 18, 9), RED)
    mortar += turned(lathe("M25-31Q24-10 11-6L15 0"), GOLD) + path(star(0, -18, 7, 0.5), RED.dark)
    return [
        place(-58, 0, string),
        place(68, -6, string, scale=0.85),
        robe(GREEN, BROWN, AMBER),
        beads("M-22 52Q0 84 22 52", RED.mid, 6, 7),
        *(rod(disc(x, 24, 8), GOLD, 2) for x in (-27, 27)),
        face(BROWN, BLACK, "fine"),
        domed("M-28-2C-50-20-50-52-26-60C-10-72 26-66 36-50C44-36 34-20 26-8Q6-30-28-2Z", AMBER),
        solid("M-28-2C-24-34 10-56 36-50C42-40 38-28 32-18Q4-34-28-2Z", RED),
        line("M-20-16Q4-42 36-38M-38-24Q-30-48-2-62", GOLD.light, 1.4),
        solid(star(22, -30, 9, 0.42), WOOD, 1),
        place(56, SILL, mortar),
        place(-52, SILL, wares.spices(), scale=0.6),
    ]


def _lantern(glass: Paint) -> str:
    return "".join(
        (
            halo(0, 0, 46, FLAME),
            domed(lathe("M11-15L19 0L11 18"), glass),
            line("M-4-15L-7 0L-4 18M4-15L7 0L4 18M-19 0H19", BRONZE.dark, 1.1),
            turned(lathe("M0-33Q3-22 14-15"), GOLD),
            turned(lathe("M13 18Q4 22 0 31"), GOLD),
        )
    )


def lantern_maker() -> list[str]:
    far = ((-58, -8, TEAL, 0.5), (-48, 34, ROSE, 0.36), (52, -30, ROSE, 0.4))
    lens = (ball(x, -29, 9, GOLD) + ball(x, -29, 6, TEAL, 1) for x in (-8, 14))
    return [
        *(
            line(trace("M", x, "-46V", y), GOLD.dark, 1) + place(x, y, _lantern(glass), scale=size)
            for x, y, glass, size in far
        ),
        robe(VIOLET, FAIR),
        faces.curls(HENNA),
        face(FAIR, HENNA, "level"),
        dots([(-13, 11), (-9, 13), (-6, 10), (16, 11), (19, 13)], 0.8, HENNA),
        inked("M-29-4C-44-52 38-60 28-8Q24-18 16-17Q10-22 2-16Q-6-22-13-14Q-23-16-29-4Z", HENNA),
        rod("M-31-22Q0-35 29-25", WOOD, 4),
        *lens,
        solid("M-20 40Q0 56 19 40L24 50Q6 66-8 60L-14 92L-30 86L-24 52Z", ROSE),
        rod("M78 106V16Q78 4 66 6Q57 8 57 22", GOLD, 2.4),
        place(57, 58, _lantern(FLAME), scale=1.15),
        sparkle(57, 58, 11),
    ]


def coppersmith() -> list[str]:
    chased = [polar(49, turn, (4, -2)) for turn in range(0, 360, 15)]
    hammer = rod("M0 0V-58", STRAW, 6) + turned(slab(0, -62, 36, 18, 3), SILVER)
    pot = rod("M-20-30Q0-62 20-30", GOLD, 2.6) + domed(lathe("M19-30C34-12 20 0 10 0"), COPPER)
    pot += turned(slab(0, -31, 46, 6, 3), COPPER) + shine("M-18-20Q-20-12-14-7")
    return [
        solid(star(4, -2, 60, 0.93, 24), COPPER),
        inked(disc(4, -2, 43), COPPER.dark),
        dots(chased, 1.8, COPPER.dark),
        robe(GREEN, OLIVE, COPPER),
        apron(WOOD),
        dots([(-21, 78), (21, 78)], 2.4, GOLD.mid),
        inked("M-24-18C-28-52 26-52 24-18Z", OLIVE, 1.4),
        face(OLIVE, BLACK, "heavy"),
        beard("round", BLACK),
        rod(disc(-28, 13, 5), GOLD, 1.8),
        solid("M-27-22L-44-24L-38-14L-44-2L-26-14Z", RED),
        solid("M-27-13L-26-27Q0-34 25-28L26-16Q0-23-27-13Z", RED),
        shine("M-12-36Q-6-40 1-40", 2),
        place(-46, SILL, hammer, turn=-8),
        place(57, SILL, pot, scale=1.05),
        *(sparkle(x, y, size, GOLD.light) for x, y, size in ((68, 40, 6), (54, 32, 3.5))),
    ]


def astronomer() -> list[str]:
    plough = (-64, 22), (-58, -2), (-66, -22), (-48, -40)
    hoops = (place(0, -42, rod(oval(0, 0, 23, 8), GOLD, 1.8), turn=turn) for turn in (-28, 32))
    sphere = turned(lathe("M3-20Q3-5 15 0"), GOLD) + halo(0, -42, 30, FLAME)
    sphere += rod(disc(0, -42, 23), GOLD, 2.6) + ball(0, -42, 6, FLAME) + "".join(hoops)
    return [
        line(outline(plough)[:-1], BLUE.light, 0.8),
        *(sparkle(x, y, 5) for x, y in (*plough, (70, 12), (48, -44))),
        place(62, -18, path(crescent(0, 0, 12), GOLD.light), turn=200),
        solid("M0-48C-42-46-38 10-50 60H46C34 10 42-46 0-48Z", NIGHT),
        robe(BLUE, TAN, SILVER),
        face(TAN, GREY, "heavy"),
        faces.AGE_LINES,
        beard("forked", GREY),
        turned("M-17-42Q-10-62 2-68Q14-60 19-42Z", VIOLET),
        domed("M-28-8C-52-22-38-50 0-48C38-52 50-26 26-11Q18-19 5-22Q-14-19-28-8Z", IVORY),
        line("M5-22Q-16-34-36-28M5-22Q18-36 35-35M-8-29Q4-42 16-47", IVORY.dark, 1.4),
        solid(star(5, -33, 10, 0.5), GOLD, 1.1),
        ball(5, -33, 3.4, BLUE, 1),
        place(56, SILL, sphere),
    ]


# With the wall behind each.
_MASTERS = (
    (weaver, ROSE),
    (tiler, BLUE),
    (spice_seller, CLAY),
    (lantern_maker, VIOLET),
    (coppersmith, TEAL),
    (astronomer, BLUE),
)


def sprites() -> dict[str, str]:
    return {
        f"masters/{number}": portrait(draw(), wall, GOLD)
        for number, (draw, wall) in enumerate(_MASTERS, 1)
    }
