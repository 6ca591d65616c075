"""A walled garden from above: water runs between the cards, and cypresses stand at the ends."""

from sprites.draw.bazaar.rugs import FRINGE, fringe
from sprites.draw.bazaar.shapes import pointed_arch
from sprites.draw.cards.pen import line, mirrored
from sprites.draw.looks.motifs import blossom, dots, leaf, sine, spaced, through
from sprites.draw.looks.rugs.cloth import BAND, END, SIDE, Cloth
from sprites.draw.svg import path, place, rect, star

DARK, LAWN, LEAF, LIME = "#0C2620", "#17482F", "#2F7D48", "#7FAE58"
WATER, FOAM = "#176B8C", "#6FC0C8"
CLAY, PINK, STRAW, WOOL = "#9C3440", "#D9808A", "#C99A48", "#D6C49A"

_TULIP = "M0 0C-11-2-12-14-10-22L-4-15L0-25L4-15L10-22C12-14 11-2 0 0Z"


def _cypress() -> str:
    boughs = "".join(f"M{-w} {y - 7}L0 {y}L{w} {y - 7}" for y, w in _BOUGHS)
    return (
        rect(-3, -14, 6, 14, "#5A3320")
        + path("M0-10C-34-16-18-70 3-112C8-78 34-16 0-10Z", DARK, stroke=LEAF, stroke_width=2)
        + line(boughs, LIME, 2)
        + mirrored(place(24, -2, path(_TULIP, CLAY), scale=0.55))
    )


_BOUGHS = ((-18, 11), (-29, 13), (-40, 13), (-51, 11), (-62, 9), (-73, 6), (-84, 3))


def _almond() -> str:
    """A tree in blossom, 110 tall."""
    flower = blossom(8.5, PINK, WOOL, 5)
    half = (
        line("M0-18Q20-22 22-40M0-42Q16-48 18-66M0-66Q8-72 10-86", STRAW, 2.2),
        leaf(8, -20, 19, 100, LEAF),
        leaf(9, -46, 17, 75, LEAF),
        leaf(0, 0, 22, 58, LEAF),
        *(place(x, y, flower) for x, y in ((22, -40), (18, -67), (10, -87))),
    )
    return line("M0 0V-98", STRAW, 3) + mirrored(*half) + place(0, -101, flower)


def _bed(odd: int) -> str:
    plot = rect(-62, -84, 124, 168, (LAWN, "#4E1C30")[odd], stroke=STRAW, stroke_width=2)
    if odd:
        return plot + place(0, 72, _cypress(), scale=1.3)
    tulip = line("M0 0V-34", LEAF, 3) + place(0, -32, path(_TULIP, CLAY), scale=1.2)
    ring = "".join(place(0, 0, tulip, turn=turn) for turn in range(0, 360, 60))
    return plot + ring + path(star(0, 0, 17, 0.6), STRAW)


def _channels(cloth: Cloth) -> str:
    across = [34 + 190 * row for row in range(1, cloth.rows)]
    ripples = "".join(
        f"M{x - 4} {SIDE}" + "l8 7l-8 7" * ((cloth.height - 2 * SIDE) // 14) for x in cloth.gaps()
    )
    basins = [(x, y) for x in cloth.gaps() for y in across]
    return (
        "".join(cloth.post(x - 9, 18, WATER) for x in cloth.gaps())
        + "".join(cloth.stripe(y - 7, 14, WATER) for y in across)
        + line(ripples, FOAM, 1.8)
        + path("".join(star(x, y, 24) for x, y in basins), WATER, stroke=WOOL, stroke_width=3)
        + dots(basins, 12, STRAW)
    )


def rug(cloth: Cloth) -> str:
    niches = []
    ys = spaced(SIDE, cloth.height - SIDE, 150)
    tall = (cloth.height - 2 * SIDE) / len(ys)
    for index, y in enumerate(ys):
        odd, foot = index % 2, y + tall / 2 - 5
        arch = pointed_arch(BAND, foot, 72, tall - 8)
        niches.append(path(arch, ("#B39A62", "#3B1630")[odd], stroke=STRAW, stroke_width=3))
        niches.append(place(BAND, foot - 2, _almond() if odd else _cypress(), scale=1.06))
    xs = spaced(FRINGE, cloth.width - FRINGE, 34)
    step = xs[1] - xs[0]
    border = [
        cloth.stripe(0, SIDE, DARK),
        line(through(sine(FRINGE, cloth.width - FRINGE, 16, 8, 2 * step)), LEAF, 2.6),
        *(
            place(x, 19, blossom(8, WOOL, CLAY, 5))
            if index % 2 == 0
            else place(x, 21, path(_TULIP, "#C8485A"), scale=0.68)
            for index, x in enumerate(xs)
        ),
        cloth.stripe(0, 2.5, STRAW),
        cloth.stripe(SIDE - 2, 2.5, STRAW),
    ]
    return cloth.woven(
        cloth.ends(fringe(cloth.height, 7)),
        cloth.ground(DARK),
        *(place(x, y, _bed(odd)) for odd, (x, y) in cloth.cells()),
        _channels(cloth),
        cloth.ends(
            cloth.post(FRINGE, END - FRINGE, LAWN),
            *niches,
            cloth.post(FRINGE, 3, STRAW),
            cloth.post(END - 3, 3, STRAW),
            cloth.post(END, 7, WATER),
        ),
        cloth.sides(*border),
    )
