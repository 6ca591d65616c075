"""Goods that mark a card for the rest of the run."""

from sprites.draw.bazaar.shapes import disc
from sprites.draw.cards.index import glyph
from sprites.draw.cards.pen import around, beads, petal
from sprites.draw.enamel import (
    AMBER,
    BLUE,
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
    coin,
    domed,
    dots,
    halo,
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
    suit,
    turned,
)
from sprites.draw.palette import mix
from sprites.draw.svg import path, place, star


def _brush(tip: Paint) -> str:
    """With its point down, at the origin."""
    return (
        turned(lathe("M0-66Q4-66 4.6-50L4-26"), WOOD)
        + domed(lathe("M4-22C12-14 5-6 0 0"), tip)
        + turned(slab(0, -25, 10, 10, 1), SILVER, 1.3)
    )


def _arrow(paint: Paint) -> str:
    """Points up."""
    return solid(lathe("M0-22L19 0L8 0L8 20"), paint, 2) + shine("M-11-3L-1-15", 1.8)


def gold_leaf() -> list[str]:
    return [
        place(
            -3,
            3,
            solid(slab(0, 0, 74, 74, 4), RED),
            line(slab(0, 0, 66, 66), GOLD.mid, 1.2),
            turn=-12,
        ),
        place(
            2,
            0,
            solid("M-31-31L-8-33L31-31L33-4L31 8L8 32L-31 31L-33 2Z", GOLD),
            path("M-30 6L6-31H19L-30 19ZM-30 25L24-30H28L-30 29Z", WHITE, opacity=0.5),
            line("M-20-22l7 6l-2 7M14-4l7-2l4 4M-10 20l6-3l5 4", GOLD.dark, 1),
            solid("M31 8Q20 12 9 6Q13 20 8 32Q24 26 31 8Z", FLAME),
            turn=7,
        ),
        solid("M36 33l9-3l2 9l-9 4Z", GOLD, 1.2),
        solid(star(33, -33, 15, 0.32, 4), FLAME, 1.2),
    ]


def enamel() -> list[str]:
    plaque = (
        solid(disc(0, 0, 38), GOLD),
        ball(0, 0, 32, ROSE),
        around(8, path(petal(29, 17), ROSE.dark, stroke=GOLD.light, stroke_width=1.5), start=22.5),
        around(8, path(petal(23, 15), ROSE.light, stroke=GOLD.light, stroke_width=1.5)),
        ball(0, 0, 7, ROSE),
        shine("M-27-8Q-23-23-9-27", 3),
    )
    return [place(-6, 7, *plaque), place(14, 8, _brush(ROSE), turn=32, scale=0.92)]


def crystal() -> list[str]:
    prism = (
        inked("M0-70L15-52L11 0H-11L-15-52Z", mix(AMBER.mid, RED.mid, 0.3), 1.8)
        + path("M0-69L-5-49L-4-1H-10L-14-52Z", mix(AMBER.light, AMBER.mid, 0.6))
        + path("M0-69L14-52L10-1H5L7-49Z", AMBER.dark)
        + path("M0-69L7-49H-5Z", FLAME.light, opacity=0.8)
        + line("M-14-52L-5-49H7L14-52", FLAME.mid, 0.9)
    )
    return [
        halo(0, 0, 49),
        place(-8, 38, prism, turn=-33, scale=0.82),
        place(9, 38, prism, turn=31, scale=0.9),
        place(0, 38, prism, scale=1.2),
        solid("M-31 45L-25 34L-12 31L-2 36L12 30L26 35L32 45Z", NIGHT),
        line("M-12 33L-9 43M12 32L15 43", VIOLET.mid, 1.2),
        sparkle(-28, -30, 9),
        sparkle(29, -36, 6),
    ]


def sequin() -> list[str]:
    def hung(x: float, y: float, r: float) -> str:
        return coin(x, y, r) + rod(oval(x, y - r - 2, 2.6, 6), GOLD, 1.6)

    band = "M-36-30Q0-18 36-30"
    return [
        rod(band, VIOLET, 10),
        beads(band, GOLD.light, 3, 7),
        hung(-31, -3, 15),
        hung(31, -3, 15),
        rod("M0-20V-7", GOLD, 1.6),
        hung(0, 21, 26),
        shine("M-21 12Q-18 2-9-2", 2),
        sparkle(20, 3, 11),
    ]


def _dye(letter: str, paint: Paint, source: str) -> list[str]:
    """A bottle labelled with its suit, before what the dye is made from."""
    return [
        source,
        turned(lathe("M10-46L8-32"), STRAW),
        domed(lathe("M12-33L12-25C44-20 44 38 22 45"), paint),
        turned(slab(0, -32, 31, 7, 3), paint),
        inked(disc(0, 11, 27), IVORY.light),
        suit(letter, 0, 11, 45, mix(paint.mid, paint.dark, 0.35)),
        shine("M-29-7Q-25-17-16-20", 2.4),
    ]


def madder() -> list[str]:
    berries = (ball(x, y, 6, RED) for x, y in ((27, -39), (39, -31), (41, -18)))
    return _dye("H", RED, rod("M20-14L27-38M20-14L38-30M20-14L40-18", GREEN, 2) + "".join(berries))


def turmeric() -> list[str]:
    bloom = "".join(
        place(22, -16, solid(petal(29, 14), GOLD, 1.3), turn=turn) for turn in (0, 64, 32)
    )
    return _dye("D", AMBER, bloom)


def verdigris() -> list[str]:
    return _dye("C", GREEN, rod("M20-14C20-48 48-42 43-26C39-16 28-23 34-29", COPPER, 4))


def woad() -> list[str]:
    leaf = solid(petal(36, 15), GREEN) + line("M0 0V-28", GREEN.dark, 1)
    return _dye("S", BLUE, "".join(place(18, -12, leaf, turn=turn) for turn in (58, 20)))


def quill() -> list[str]:
    feather = (
        solid(
            "M0-18C-20-24-24-48-18-60L-11-55L-15-66Q-8-86 7-94C20-78 22-64 20-55L12-50L19-46"
            "Q16-26 0-18Z",
            TEAL,
        ),
        line("M0-30L-10-42M0-42L-8-54M1-58L-6-70M1-36L9-44M2-58L11-68", TEAL.dark, 1.1),
        rod("M0-10Q-1-50 4-80", IVORY, 2.2),
        solid(lathe("M3-17L5-9L0 3"), GOLD, 1.3),
    )
    return [
        solid(oval(-28, 42, 16, 4), BLUE, 1.2),
        place(-32, 40, *feather, turn=27, scale=1.04),
        place(27, 20, _arrow(GREEN), scale=1.1),
    ]


def pumice() -> list[str]:
    pores = (
        (-27, -14, 4.4),
        (-13, -25, 3.4),
        (2, -22, 4.6),
        (-12, -8, 5),
        (-31, 2, 3),
        (4, -6, 2.8),
        (-19, 9, 4),
        (-3, 8, 3.2),
        (15, -14, 2.8),
    )
    return [
        domed(
            "M-44 2L-38-20L-26-27L-17-38L6-37L15-29L27-24L29-6L16 15L-6 21L-18 27L-37 18Z",
            SILVER,
            1.8,
        ),
        shade("M-44 2L-30 13L-12 16L10 8L27-24L29-6L16 15L-6 21L-18 27L-37 18Z", 0.25),
        *(
            path(disc(x + 0.6, y + 0.9, r), WHITE) + path(disc(x, y, r), SILVER.dark)
            for x, y, r in pores
        ),
        *(ball(x, y, r, SILVER, 1) for x, y, r in ((-28, 34, 4), (-14, 39, 3), (-3, 33, 2.4))),
        place(27, 21, _arrow(RED), scale=1.1, turn=180),
    ]


def stencil() -> list[str]:
    plate = (
        solid(slab(0, 0, 62, 82, 6), TEAL),
        line(slab(0, 0, 54, 74, 3), TEAL.dark, 1),
        place(-22, -31, glyph("5", LINE)),
        place(-20, -29, glyph("5", WHITE)),
        dots([(x, y) for x in (-22, 22) for y in (-32, 32)], 1.8, TEAL.dark),
    )
    return [place(-8, 0, *plate, turn=-8), place(27, 44, _brush(IVORY), turn=13, scale=1.05)]


DRAWINGS = (
    gold_leaf,
    enamel,
    crystal,
    sequin,
    madder,
    turmeric,
    verdigris,
    woad,
    quill,
    pumice,
    stencil,
)
