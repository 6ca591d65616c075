"""The six traders whom the player plays: round silver medallions, where merchants have arches."""

from sprites.draw.bazaar.shapes import crescent, disc, lozenge
from sprites.draw.cards import faces
from sprites.draw.cards.faces import BLACK, CHESTNUT, FAIR, HENNA, OLIVE, WHEAT, face, neck
from sprites.draw.cards.pen import around, beads, mirrored, petal, scallops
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
    halo,
    inked,
    lathe,
    line,
    oval,
    picture,
    rod,
    shine,
    slab,
    solid,
    sparkle,
    turned,
)
from sprites.draw.haggle.charms import trails
from sprites.draw.haggle.goods import supplies
from sprites.draw.haggle.merchants import BROWN, GREY, TAN
from sprites.draw.palette import mix
from sprites.draw.svg import group, path, place, star

# A sitter, who goes behind the rim, and the tools, which reach over it. The origin of both is
# between the eyes.
Sitter = tuple[list[str], list[str]]
UMBER = "#94593A"
SMILE = inked("M-4 21.5Q5 24 13.5 21Q11 29 5 29Q-1 29-4 21.5Z", "#7A2230", 0.9) + path(
    "M-2.4 22.4Q5 24.6 12 22L11 24.8Q5 26.8-1 25Z", WHITE
)


def _coat(paint: Paint, skin: str) -> str:
    """Shoulders whose hem is round, to end under the rim."""
    cut = "M-16 40C-26 52-54 52-60 68L-62 74A86 86 0 0 0 63 80L61 68C54 52 26 52 16 40Z"
    return solid(cut, paint) + line("M-44 74L-43 86M45 74L44 90", paint.dark, 1.6) + neck(skin)


def _blossom(x: float, y: float, r: float, paint: Paint) -> str:
    creases = around(5, line("M0-4V-6.6", paint.dark, 0.8))
    petals = domed(scallops(7.6, 5), paint, 1.1)
    return place(x, y, petals, creases, ball(0, 0, 2.8, GOLD, 0.7), scale=r / 10, turn=x * 7)


def _leaf(x: float, y: float, length: float, turn: float) -> str:
    rib = line(f"M0 0V{-length * 0.7:g}", GREEN.dark, 0.8)
    return place(x, y, solid(petal(length, length * 0.46), GREEN, 1.1), rib, turn=turn)


def tailor() -> Sitter:
    tape = "M-19 43Q-29 62-24 98M18 43Q28 60 22 86"
    spool = (
        turned(slab(0, 0, 24, 30), RED),
        line("M-11-7L11-10M-11-1L11-4M-11 5L11 2M-11 11L11 8", RED.dark, 0.9),
        *(turned(slab(0, y, 32, 7, 3), STRAW) for y in (-17, 17)),
    )
    sitter = [
        _coat(IVORY, WHEAT),
        mirrored(solid("M19 45L40 55Q35 76 42 92L0 104V80Z", VIOLET)),
        mirrored(inked("M15 39L0 54L10 62L20 46Z", IVORY.light)),
        *(ball(0, y, 2.4, GOLD, 0.9) for y in (85, 93)),
        rod(tape, GOLD, 6),
        path(tape, stroke=LINE, stroke_width=3, stroke_dasharray="1 4", stroke_linecap="butt"),
        inked("M20 8Q31 4 29-6Q34-14 28-20Q29-29 19-31Z", GREY),
        face(WHEAT, GREY, "heavy"),
        path("M-22-13L-24.4-20C-22-48 23-48 24.3-20L23-13Z", WHEAT),
        line("M-24.4-20C-22-48 23-48 24.3-20", LINE, 1.4),
        line("M-10-21Q3-25 16-21M-6-27Q3-30 12-27", "#C9976A", 0.9),
        shine("M-13-32Q-8-38-1-39", 2),
        faces.AGE_LINES,
        inked(
            "M-21-31Q-15-27-19-20Q-16-14-21-9Q-19 0-23 7Q-31 4-30-4Q-36-11-31-17Q-32-30-21-31Z",
            GREY,
            1,
        ),
        line("M-23-24q-5 2-3 7M-24-11q-4 3-2 8", SILVER.dark, 0.8),
        faces.moustache(GREY),
        line(
            "M-17 5H1A9 8 0 0 1-17 5ZM10 5H25A7.5 7.5 0 0 1 10 5ZM1 5Q6 1 10 5M-17 5L-24-1",
            WOOD.dark,
            1.6,
        ),
    ]
    return sitter, [
        place(-60, 82, *spool, turn=-14, scale=0.9),
        place(62, 58, supplies.scissors(), turn=10, scale=0.95),
    ]


def falconer() -> Sitter:
    plait = (
        place(
            -27 - n,
            14 + 9 * n,
            inked(oval(0, 0, 8, 5.6), BLACK, 1),
            line("M-4-1Q0-3 4-1", NIGHT.light, 1.2),
            turn=30 * (-1) ** n,
        )
        for n in range(7)
    )
    fur = (
        "M-30-7Q-40-10-37-18Q-41-27-31-30Q-27-38-17-35Q-9-41 0-37Q9-41 17-35Q27-38 31-30"
        "Q40-27 36-19Q38-11 29-9Q24-17 17-16Q10-21 2-18Q-7-21-13-16Q-23-17-30-7Z"
    )
    glove = (
        solid("M50 59Q42 68 30 72Q38 90 54 95Q57 84 68 76Z", STRAW),
        line("M35 72Q42 86 54 90", TEAL.dark, 3),
        domed("M47 63Q50 54 62 55L78 57Q85 60 82 67Q82 76 72 78Q52 82 47 63Z", STRAW),
        line("M76 66L75 76M69 67V78M62 68L63 78M54 62Q64 68 76 63", WOOD.dark, 1.2),
    )
    # The charm's bird, without its perch and tassel.
    tail, bars, _, *bird, _ = trails.falcon()
    sitter = [
        inked("M-28-20Q-36 10-24 34H22Q34 10 27-20Z", BLACK),
        _coat(RED, OLIVE),
        rod("M-18 42Q-8 58 6 64", IVORY, 6),
        rod("M17 42Q8 68-20 96", IVORY, 7),
        beads("M17 44Q8 68-20 96", TEAL.dark, 3, 7),
        face(OLIVE, BLACK, "level"),
        faces.sidelock(BLACK),
        *plait,
        solid("M12 102L40 72L56 86L42 96Z", RED),
        turned(slab(-33, 74, 10, 6), GOLD, 1),
        place(
            -16,
            -38,
            solid(petal(36, 13), IVORY, 1.2),
            line("M0 0V-28M-4-16l4 3l4-3M-3-23l3 3l3-3", WOOD.mid, 1.3),
            turn=-48,
        ),
        domed("M-27-30Q-22-52 0-59Q22-52 27-30Z", RED),
        line("M0-57V-36M-3-56Q-14-48-15-34M3-56Q14-48 15-34", GOLD.mid, 1.6),
        solid(fur, WOOD),
        line(
            "M-31-22l3 5M-23-28l2 6M-14-29l1 6M-5-32v6M4-31v6M13-30l-1 6M22-28l-2 6M30-24l-3 5",
            STRAW.light,
            1.3,
        ),
    ]
    return sitter, [*glove, group("translate(69 27) scale(-.87 .87)", tail, bars, *bird)]


def storyteller() -> Sitter:
    book = mirrored(
        solid("M0 4L38-2V24L0 30Z", RED),
        solid("M0 0Q16-12 34-7V19Q16 15 0 26Z", IVORY),
        line("M6 4Q17-3 28-1M6 10Q17 3 28 5M6 16Q17 9 28 11", WOOD.mid, 1.3),
    )
    shawl = "M-17 41C-28 50-54 52-60 68L-62 74Q-38 102 2 104L4 86Q-16 70-17 41Z"
    sitter = [
        _coat(TEAL, UMBER),
        mirrored(
            solid(shawl, AMBER),
            line("M-24 50Q-24 76-4 93", RED.dark, 5),
            beads("M-24 50Q-24 76-4 93", IVORY.mid, 2.4, 6),
        ),
        place(-3, -46, domed(scallops(14, 9), SILVER)),
        place(0, -11, domed(scallops(33, 15), SILVER)),
        face(UMBER, GREY, "level"),
        line(
            "M-15 7.5Q-9 10-4 7.5M13 7.5Q17 9 21 6.5M-19 2l-3 2M-3 16Q-7 19-6 24M15 16Q17 18 16 22",
            "#5E3222",
            0.9,
        ),
        line("M-18-7.5Q-9-14 0-8M10-7.5Q16-13 22-8.5", GREY, 1.8),
        line("M-4 21Q5 28 13.5 20.6", "#4A1E1E", 1.2),
        inked(
            "M-26-2Q-32-10-28-20Q-20-36 2-34Q22-34 28-20Q30-12 25-6Q20-10 20-16Q13-15 10-20"
            "Q3-17-2-21Q-8-16-14-18Q-16-11-22-11Q-21-5-26-2Z",
            GREY,
            1,
        ),
        rod("M-30-21Q-2-48 30-22", AMBER, 6),
        beads("M-30-21Q-2-48 30-22", RED.dark, 2.6, 6.5),
        *(ball(x, 16, 2.6, GOLD, 1) + solid(lozenge(x, 26, 4.4, 7.5), TEAL, 1) for x in (-26, 26)),
    ]
    return sitter, [
        halo(56, 50, 38, FLAME),
        line("M54 68C34 44 78 40 66 18Q58 4 62-6", GOLD.light, 1.3),
        place(62, -14, solid(crescent(0, 0, 14), GOLD, 1.2), turn=200),
        *(
            solid(star(x, y, r, 0.48, 5), GOLD, 1)
            for x, y, r in ((50, 44, 8), (72, 30, 7), (50, 16, 5))
        ),
        sparkle(70, 52, 5),
        place(52, 74, book, turn=-10, scale=1.05),
    ]


def flower_seller() -> Sitter:
    wreath = (
        (-29, -12, 8, IVORY),
        (28, -19, 7, IVORY),
        (-24, -26, 10, ROSE),
        (19, -30, 9, RED),
        (-10, -34, 9, AMBER),
        (5, -35, 9, IVORY),
    )
    bunch = (
        (60, 34, 12, AMBER),
        (77, 48, 12, IVORY),
        (45, 48, 12, RED),
        (36, 64, 10, IVORY),
        (82, 65, 10, VIOLET),
        (61, 57, 15, ROSE),
    )
    hair = (
        "M0-40C-34-42-38-14-36 2C-48 16-34 26-44 40C-50 56-34 66-22 60H24C40 62 46 48 38 36"
        "C34 24 44 14 35 0C36-18 30-40 0-40Z"
    )
    sitter = [
        inked(hair, HENNA),
        line("M-37 14Q-33 26-38 40M33 10Q31 24 34 34", CLAY.light, 1),
        _coat(ROSE, FAIR),
        path("M-17 42Q-22 70 0 72Q22 70 16 42Z", FAIR),
        rod("M-18 44Q-22 70 0 72Q22 70 17 44", IVORY, 5),
        beads("M-18 44Q-22 70 0 72Q22 70 17 44", GREEN.dark, 2.2, 6),
        face(FAIR, HENNA, "fine"),
        SMILE,
        faces.parted_hair(HENNA),
        *(
            _leaf(x, y, 17, turn)
            for x, y, turn in ((-28, -20, -75), (-17, -33, -30), (12, -35, 25), (25, -26, 70))
        ),
        *(_blossom(*bloom) for bloom in wreath),
    ]
    return sitter, [
        *(_leaf(60, 60, 42, turn) for turn in (-38, -14, 22, 48)),
        *(_blossom(*bloom) for bloom in bunch),
        place(
            60,
            72,
            turned(lathe("M29 0Q27 24 18 32"), STRAW),
            line(
                "M-26 11H26M-23 21H23M-16 2L-11 31M-5 2L-4 31M5 2L4 31M16 2L11 31", STRAW.dark, 1.2
            ),
            rod("M-29 0H29", WOOD, 5),
        ),
    ]


def well_digger() -> Sitter:
    coils = "M-30 50Q-6 66 14 100", "M-38 53Q-16 70 2 102"
    spade = (
        rod("M0 0V86", WOOD, 5.5)
        + turned(lathe("M0-44Q17-32 16 0L4 3L3 12"), SILVER)
        + line("M0-26V0", SILVER.dark, 1.4)
    )
    bucket = (
        rod("M-24 0C-24-36 24-36 24 0", SILVER, 2.2),
        turned(lathe("M25 0L20 36Q10 40 0 40"), WOOD),
        line("M-13 6L-10 38M0 6V39M13 6L10 38", WOOD.dark, 1.1),
        rod("M-23 13Q0 21 23 13M-21 29Q0 37 21 29", SILVER, 2.6),
        solid(oval(0, 0, 25, 8), STRAW),
        solid(oval(0, 0.5, 21, 5.4), TEAL, 1),
        shine("M-12 0Q-4-3 4-1", 1.5),
    )
    drop = domed(lathe("M0-9Q10 5 0 6"), TEAL, 1)
    sitter = [
        solid("M-28-22C-46-6-36 20-50 44L-24 48L-16 10Z", AMBER),
        _coat(IVORY, BROWN),
        path("M-15 43L1 70L15 43Z", BROWN),
        rod("M-17 42L1 71L16 42M1 71V82", AMBER, 3.4),
        *(rod(coil, STRAW, 5.5) + beads(coil, STRAW.dark, 2, 5) for coil in coils),
        face(BROWN, BLACK, "level"),
        path(
            "M-24 6Q-18 22-6 21Q5 14 16 20Q22 16 24.5 10C22 26 13 35 5 36C-8 35-22 26-24 6Z",
            BLACK,
            opacity=0.2,
        ),
        faces.sidelock(BLACK),
        domed("M-28-10C-40-52 34-58 27-14Q0-26-28-10Z", AMBER),
        line("M-24-28Q-8-42 14-41M-10-28Q6-37 22-34", AMBER.dark, 1.3),
        rod("M-28-17Q0-32 27-20", IVORY, 8),
        line("M-22-16l3-9M-12-20l4-9M-2-22l5-8M8-22l6-7M18-20l6-6", AMBER.mid, 2),
    ]
    return sitter, [
        place(-66, 22, spade, turn=-10, scale=0.92),
        place(60, 64, *bucket),
        place(56, 52, drop, scale=0.7, turn=-20),
        place(68, 50, drop, scale=0.55, turn=25),
    ]


def cook() -> Sitter:
    tagine = (
        turned(lathe("M35 0Q31 13 18 15"), CLAY),
        turned(lathe("M6-42L4-34Q10-14 30-3L30 0"), TEAL),
        line("M-22-7l5-6l5 7l6-7l6 7l6-7l6 7l5-7l5 6", IVORY.mid, 2),
        line("M-9-22Q0-19 9-22", GOLD.mid, 2.2),
        turned(slab(0, -42, 16, 6, 3), CLAY),
        turned(slab(0, 1, 72, 6, 3), CLAY),
    )
    ladle = (
        rod("M0 0V88", COPPER, 4.6)
        + domed(oval(0, -10, 15, 18), COPPER)
        + path(oval(1, -10, 10, 13), COPPER.dark)
        + shine("M8-10Q8-2 2 0", 1.6)
    )
    sitter = [
        _coat(GREEN, TAN),
        rod("M-18 42Q0 66 17 42", GOLD, 4),
        mirrored(rod("M25 50L22 76", NIGHT, 5)),
        solid("M-26 74H26L29 100Q0 108-28 98Z", NIGHT),
        line("M-14 76V100M0 76V102M14 76V102", IVORY.mid, 1.6),
        solid("M-30 47L-48 55Q-52 72-48 86L-28 94Q-33 68-30 47Z", IVORY),
        line("M-48 74L-31 80M-48 79L-30 85", TEAL.mid, 2),
        face(TAN, CHESTNUT, "level"),
        inked(
            "M-25-4C-22 8-17 18-7 21C-5 35 14 35 16 21C21 17 24 10 25 2C30 24 22 44 5 44"
            "C-16 44-32 22-25-4Z",
            CHESTNUT,
        ),
        line("M-21 19q0 6 5 8M-12 31q2 6 7 6M2 38q4 3 8 0M17 33q5-2 5-8", WOOD.light, 1),
        faces.sidelock(CHESTNUT),
        SMILE,
        inked("M-8 22Q-3 15 6 18.5Q13 15 17 21.5Q6 21-8 22Z", CHESTNUT, 0.8),
        turned("M-27-15L-31-44Q0-58 30-45L26-17Q0-24-27-15Z", IVORY),
        line("M-20-45L-17-28M-7-49L-6-30M7-49L6-30M20-46L17-29", IVORY.dark, 1.3),
        rod("M-27-19Q0-28 26-21", TEAL, 5),
    ]
    return sitter, [
        place(-66, 18, ladle, turn=-10, scale=0.95),
        *(shine(f"M{x} {y}c-8-7 8-13 0-21", 2.6) for x, y in ((48, 38), (60, 30), (72, 38))),
        place(58, 88, *tagine, scale=1.02),
    ]


# With the wall behind each.
_TRADERS = (
    (tailor, TEAL),
    (falconer, BLUE),
    (storyteller, VIOLET),
    (flower_seller, GREEN),
    (well_digger, SILVER),
    (cook, RED),
)


def medallion(sitter: list[str], tools: list[str], wall: Paint) -> str:
    hole = disc(0, 0, 83)
    rays = around(16, path("M0 0L-8.5-86H8.5Z", wall.light, opacity=0.13))
    rim = (
        path(
            scallops(94, 32, 0.7) + hole,
            f"url(#solid-{SILVER.name})",
            fill_rule="evenodd",
            stroke=LINE,
            stroke_width=1.6,
        ),
        line(disc(0, 0, 88.5), wall.dark, 5.4),
        around(32, path(lozenge(0, -88.5, 3.6, 2), WHITE)),
        place(0, 87, solid(star(0, 0, 12, 0.7), GOLD, 1.3), ball(0, 0, 5, wall, 1)),
    )
    return picture(
        200,
        200,
        place(
            100,
            100,
            path(disc(0, 0, 86), mix(wall.dark, NIGHT.dark, 0.3)),
            halo(0, -6, 90, wall),
            rays,
            place(-4, -18, *sitter),
            *rim,
            place(-4, -18, *tools),
        ),
    )


def sprites() -> dict[str, str]:
    return {
        f"haggle/trader-{draw.__name__.replace('_', '-')}": medallion(*draw(), wall)
        for draw, wall in _TRADERS
    }
