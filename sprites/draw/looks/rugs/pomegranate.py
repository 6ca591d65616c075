"""A suzani: pomegranates on a winding vine, embroidered on linen and edged with pompoms."""

from sprites.draw.bazaar.rugs import FRINGE
from sprites.draw.bazaar.shapes import trace
from sprites.draw.cards.pen import line, polar, scallops
from sprites.draw.looks.motifs import dots, leaf, petals, ring_of, sine, spaced, through
from sprites.draw.looks.rugs.cloth import BAND, END, SIDE, Cloth
from sprites.draw.svg import circle, path, place

LINEN, WINE, RED, CORAL = "#B79C6C", "#3E0F26", "#A81E36", "#D8604E"
VINE, LEAF, SAFFRON, PITH = "#153A38", "#22685A", "#D0962F", "#DCC69C"

_FRUIT = "M-6-22L-11-34L-4-30L0-37L4-30L11-34L6-22C34-16 32 26 0 26C-32 26-34-16-6-22Z"


def _fruit(split: bool) -> str:
    skin = path(_FRUIT, RED, stroke=WINE, stroke_width=2.2)
    if not split:
        return (
            skin
            + line("M-9-13C-19-7-19 8-11 16", CORAL, 3.4)
            + line("M6-15C16-6 16 10 5 20", WINE, 1.4)
        )
    seeds = [(0, 2), *ring_of(6, 7.5), (0, -14), (0, 15)]
    return skin + path("M0-19C23-8 21 16 0 21C-21 16-23-8 0-19Z", PITH) + dots(seeds, 6, RED)


def _rosette() -> str:
    return "".join(
        (
            path(petals(24, 100, 150, 9), LEAF),
            path(scallops(112, 16), RED, stroke=SAFFRON, stroke_width=3),
            dots(ring_of(16, 106), 11, PITH),
            circle(0, 0, 88, WINE, stroke=SAFFRON, stroke_width=3),
            path(petals(12, 44, 86, 20), CORAL),
            place(0, 8, _fruit(True), scale=1.7),
        )
    )


def _field(cloth: Cloth) -> str:
    size = min(cloth.width - 2 * END, cloth.height - 2 * SIDE) / 560
    wreath = [
        place(
            *polar(208, turn),
            leaf(-20, 14, 44, -70, LEAF),
            _fruit(turn % 60 == 0),
            turn=turn,
            scale=1.2,
        )
        for turn in range(0, 360, 30)
    ]
    stems = ""
    for x in cloth.gaps():
        stems += trace("M", x, SIDE, "V", cloth.height - SIDE) + f"M{x} {SIDE + 18}"
        stems += "q-9-2-8-13q8 3 8 13q9-2 8-13q-8 3-8 13m0 24" * ((cloth.height - 2 * SIDE) // 24)
    corners = cloth.sides(cloth.ends(place(END + 58, SIDE + 58, _rosette(), scale=0.33)))
    if cloth.rows == 1:
        corners = cloth.ends(place(END + 72, cloth.centre[1], _rosette(), scale=0.42))
    return (
        path(stems, LEAF, stroke=LEAF, stroke_width=1.6)
        + corners
        + place(
            *cloth.centre,
            circle(0, 0, 182, WINE, stroke=LEAF, stroke_width=5),
            *wreath,
            _rosette(),
            scale=size,
        )
    )


def _end(cloth: Cloth) -> str:
    ys = spaced(SIDE, cloth.height - SIDE, 84)
    step = ys[1] - ys[0]
    vine = [(x, y) for y, x in sine(SIDE, cloth.height - SIDE, BAND, 31, 2 * step)]
    shapes = [cloth.post(FRINGE, END - FRINGE, LINEN), line(through(vine), VINE, 4)]
    for index, y in enumerate(ys):
        way = 1 if index % 2 else -1
        shapes += [
            leaf(BAND, y + step / 2, 30, way * 80, LEAF),
            leaf(BAND - way * 14, y + step / 2 - 12, 26, -way * 140, VINE),
            leaf(BAND - way * 16, y - step / 2 + 14, 24, -way * 40, LEAF),
            place(BAND + way * 7, y + 3, _fruit(index % 2 == 0), turn=way * 14, scale=1.05),
        ]
    hung = spaced(0, cloth.height, 22)
    return "".join(
        [
            *shapes,
            line("".join(trace("M31", y - 8, "L16", y, "L31", y + 8) for y in hung), SAFFRON, 1.6),
            dots(((11, y) for y in hung[::2]), 18, RED),
            dots(((11, y) for y in hung[1::2]), 15, LEAF),
            dots(((9, y - 3) for y in hung[::2]), 6, CORAL),
            cloth.post(FRINGE, 4, RED),
            cloth.post(END - 3, 5, RED),
        ]
    )


def rug(cloth: Cloth) -> str:
    xs = spaced(FRINGE, cloth.width - FRINGE, 46)
    sprig = leaf(10, 2, 17, 60, LEAF) + leaf(-10, 2, 17, -60, LEAF)
    sprig += place(0, 2, path(_FRUIT, RED), scale=0.38)
    return cloth.woven(
        cloth.ground(WINE),
        _field(cloth),
        cloth.ends(_end(cloth)),
        cloth.sides(
            cloth.stripe(0, SIDE, LINEN),
            *(place(x, 16, sprig) for x in xs),
            cloth.stripe(0, 3, RED),
            cloth.stripe(SIDE - 3, 4, RED),
        ),
    )
