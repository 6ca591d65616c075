"""The nine merchants, humble to grand, with the faces of the deck's courts."""

from sprites.draw.bazaar.shapes import disc, lozenge
from sprites.draw.cards import faces
from sprites.draw.cards.faces import BLACK, CHESTNUT, OLIVE, WHEAT, beard, face, neck
from sprites.draw.cards.pen import beads, mirrored, petal
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    CLAY,
    COPPER,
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
    picture,
    rod,
    slab,
    solid,
    tassel_at,
    turned,
)
from sprites.draw.haggle import wares
from sprites.draw.haggle.charms import trails
from sprites.draw.palette import mix
from sprites.draw.svg import path, place, star

# Figures are drawn with the origin between the eyes, and the sill at y = SILL.
SILL = 106
TAN, BROWN, GREY = faces.BRONZE, "#AC7048", faces.SILVER


def robe(paint: Paint, skin: str, trim: Paint = GOLD) -> str:
    places = ((16, 70), (36, 64), (54, 76), (28, 84), (14, 98), (37, 100), (57, 96))
    sprigs = "".join(star(side * x, y, 4, 0.45, 4) for x, y in places for side in (-1, 1))
    return "".join(
        (
            solid(lathe("M16 40C26 52 54 52 61 68Q68 88 69 108"), paint),
            line("M-46 80Q-43 94-45 106M46 80Q43 94 45 106", paint.dark, 1.6),
            path(sprigs, paint.dark if paint is IVORY else paint.light, opacity=0.55),
            neck(skin),
            rod("M-18 42Q0 66 17 42M0 55V106", trim, 4),
        )
    )


def apron(paint: Paint) -> str:
    return mirrored(rod("M25 50L22 76", paint, 5)) + solid(lathe("M26 72L32 108"), paint)


def water_seller() -> list[str]:
    cups = ((-30, 66), (-10, 80), (10, 93))
    return [
        robe(RED, TAN, TEAL),
        rod("M-42 54L34 104", WOOD, 6),
        *(place(x, y, turned(lathe("M9 0Q9 12 0 12"), GOLD)) for x, y in cups),
        face(TAN, BLACK, "level"),
        faces.sidelock(BLACK),
        faces.moustache(BLACK),
        *(tassel_at(x, -19, p, 1.1) for x, p in ((-52, TEAL), (-39, GOLD), (39, GOLD), (52, TEAL))),
        solid(lathe("M0-58Q10-58 20-38Q40-26 59-20Q30-13 0-15"), RED),
        line("M-19-37Q0-31 19-37", GOLD.mid, 3.4),
        line("M-36-26Q0-19 36-26", TEAL.mid, 3),
        beads("M-10-49Q0-46 12-49", IVORY.mid, 3, 5),
        place(60, SILL, wares.jar(CLAY), scale=0.85),
    ]


def baker() -> list[str]:
    knot = solid(petal(24, 13), AMBER)
    return [
        robe(TEAL, WHEAT, IVORY),
        apron(IVORY),
        face(WHEAT, CHESTNUT, "fine"),
        faces.parted_hair(CHESTNUT),
        *(place(-26, -30, knot, turn=turn) for turn in (-100, -35)),
        solid("M-31-8C-42-52 36-56 30-14Q4-36-31-8Z", AMBER),
        dots([(-20, -28), (-8, -36), (5, -31), (16, -34), (22, -25), (-9, -26)], 2, WHITE),
        ball(-28, -29, 5, AMBER),
        place(52, SILL - 30, *trails.warm_bread(), scale=0.68),
    ]


def spice_seller() -> list[str]:
    return [
        robe(GREEN, OLIVE),
        face(OLIVE, BLACK, "heavy"),
        beard("round", BLACK),
        domed("M-27-8C-56-24-36-60 0-58C38-60 52-26 26-11Q18-18 5-21Q-14-18-27-8Z", AMBER),
        line(
            "M5-21Q-16-34-37-30M5-21Q18-40 34-42M-8-28Q6-46 22-53M-21-32Q-10-50 5-57",
            AMBER.dark,
            1.6,
        ),
        line("M12-19Q26-30 39-29", AMBER.dark, 1.6),
        place(58, SILL, wares.spices(), scale=0.9),
    ]


def potter() -> list[str]:
    return [
        robe(IVORY, BROWN, BLUE),
        apron(CLAY),
        faces.curls(BLACK),
        face(BROWN, BLACK, "level"),
        faces.chin_tuft(BLACK),
        domed("M-28-15C-30-50 28-50 27-17Q0-25-28-15Z", BLUE),
        line("M-25-22l5-6l5 3l5-6l5 4l5-5l5 5l5-4l5 5l4-3l5 6", IVORY.mid, 1.8),
        place(56, SILL, wares.jar(), scale=1.1),
    ]


def dyer() -> list[str]:
    return [
        robe(ROSE, BROWN),
        solid("M0-48C-44-46-38 10-46 52Q0 84 42 52C34 10 44-46 0-48Z", BLUE),
        inked(oval(1, 4, 28, 35), BLUE.dark),
        face(BROWN, BLACK, "fine"),
        solid("M-29 6C-40-54 40-56 28 0Q26-20 6-25Q-22-20-29 6Z", BLUE),
        beads("M-29-8Q-20-27 6-30Q22-26 27-13", WHITE, 2.6, 5.4),
        solid("M-30 14Q-14 50 26 30Q34 46 20 58Q-10 70-14 106H-46Q-52 50-30 14Z", BLUE),
        line("M-30 32Q-10 56 20 44M-34 50Q-30 80-34 104", BLUE.dark, 1.5),
        *(place(x, SILL, wares.skein(p)) for x, p in ((74, TEAL), (38, AMBER), (56, RED))),
    ]


def coppersmith() -> list[str]:
    hammer = rod("M0 0V-52", STRAW, 5) + solid("M-15-62H12L19-56L12-50H-15Z", SILVER)
    return [
        robe(AMBER, OLIVE, TEAL),
        apron(WOOD),
        face(OLIVE, BLACK, "level"),
        beard("square", CHESTNUT),
        faces.sidelock(CHESTNUT),
        turned("M-27-16L-21-53Q0-59 21-53L26-18Q0-24-27-16Z", RED),
        rod("M0-56Q-26-58-29-40", GOLD, 1.4),
        tassel_at(-29, -42, GOLD, 1.3, 8),
        place(-46, SILL, hammer, turn=-12, scale=0.9),
        place(58, SILL, wares.ewer()),
    ]


def perfumer() -> list[str]:
    return [
        solid("M-24-44C-50-20-42 30-66 76H60C40 30 48-20 22-44Z", ROSE),
        line("M-32-18Q-38 24-52 58M32-18Q36 24 48 56", ROSE.light, 1.2),
        robe(VIOLET, OLIVE),
        face(OLIVE, BLACK, "fine", lowered=True),
        faces.parted_hair(BLACK),
        turned("M-28-20L-26-44Q0-52 25-44L27-21Q0-30-28-20Z", VIOLET),
        rod("M-28-21Q0-31 27-22", GOLD, 3),
        *(ball(x, -20 + x * x / 150, 2.8, GOLD, 0.9) for x in range(-24, 25, 8)),
        domed(disc(-16, -38, 8), RED),
        line("M-16-38c4-3 4 4-1 4c-6-2-2-10 4-7", RED.light, 1.1),
        place(66, SILL, wares.flask(TEAL), scale=1.15),
        place(38, SILL, wares.flask(AMBER), scale=0.8),
    ]


def carpet_dealer() -> list[str]:
    curls = "".join(
        f"M{x + y % 4 * 2} {y}q3 4 6 0" for y in (-50, -40, -30) for x in range(-24, 19, 10)
    )
    return [
        robe(BLUE, WHEAT),
        mirrored(
            rod("M24 48Q34 76 28 106", RED, 11), beads("M25 52Q34 76 28 106", GOLD.light, 3.4, 8)
        ),
        face(WHEAT, GREY, "heavy"),
        faces.AGE_LINES,
        beard("pointed", GREY),
        solid("M-28-12C-36-30-36-52-28-58Q0-66 28-58C35-50 34-30 27-15Q0-24-28-12Z", WOOD),
        line(curls, STRAW.mid, 1.2),
        place(48, SILL, wares.rolled_rug(TEAL), scale=0.72),
        place(69, SILL, wares.rolled_rug(RED)),
    ]


def jeweller() -> list[str]:
    return [
        robe(RED, TAN),
        *(place(-6, -40, solid(petal(26, 11), TEAL, 1.1), turn=turn) for turn in (-70, -35, 0)),
        face(TAN, GREY, "fine"),
        faces.parted_hair(GREY),
        line(disc(-8, 1, 9) + disc(17, 1, 7.6) + "M1 0Q5-3 9.4 0", GOLD.light, 1.5),
        domed("M-31-12C-48-56 44-60 30-16Q18-26 5-25Q-16-24-31-12Z", VIOLET),
        beads("M-31-19Q-14-32 5-30Q20-31 30-23M-29-32Q-12-42 5-32Q16-42 28-35", WHITE, 2.8, 4.4),
        solid(star(5, -33, 10, 0.7), GOLD, 1.1),
        ball(5, -33, 4.6, RED, 1),
        *(solid(lozenge(x, 24, 4.5, 9), GOLD, 1) for x in (-27, 27)),
        beads("M-28 54Q0 92 28 54M-36 58Q0 116 36 58", WHITE, 4.6, 5),
        solid(lozenge(0, 77, 7, 9), TEAL),
        place(56, SILL, wares.casket()),
    ]


# With the wall behind each, and its frame.
MERCHANTS = (
    (water_seller, TEAL, WOOD),
    (baker, CLAY, WOOD),
    (spice_seller, VIOLET, WOOD),
    (potter, GREEN, COPPER),
    (dyer, AMBER, COPPER),
    (coppersmith, BLUE, COPPER),
    (perfumer, TEAL, GOLD),
    (carpet_dealer, ROSE, GOLD),
    (jeweller, BLUE, GOLD),
)


def portrait(figure: list[str], wall: Paint, frame: Paint) -> str:
    arch = lathe("M0 3C22 14 93 8 93 76L93 190")
    niche = lathe("M0 12C24 22 85 16 85 77L85 190")
    middle = lathe("M0 7.5C23 18 89 12 89 76L89 190")
    tiles = "".join(star(x, y, 7) for x in (-70, 70) for y in range(78, 170, 22))
    return picture(
        200,
        200,
        place(
            100,
            0,
            solid(arch, frame),
            beads(middle, frame.dark if frame is WOOD else frame.light, 2.8, 8),
            inked(niche, mix(wall.dark, NIGHT.dark, 0.55)),
            path(tiles, wall.mid, opacity=0.25),
            halo(0, 92, 86, wall),
            place(-6, 186 - SILL, *figure),
            inked(slab(0, 192, 197, 13, 3), frame.mid, 1.6),
            path("".join(lozenge(x, 192, 5, 3.4) for x in range(-84, 85, 14)), frame.dark),
        ),
    )


def sprites() -> dict[str, str]:
    return {
        f"haggle/merchant-{number}": portrait(draw(), wall, frame)
        for number, (draw, wall, frame) in enumerate(MERCHANTS, 1)
    }
