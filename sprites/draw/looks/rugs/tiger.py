"""A tiger rug as Tibet weaves them: stripes to the edges, a mask at each end and four paws."""

import random

from sprites.draw.bazaar.rugs import FRINGE
from sprites.draw.bazaar.shapes import tapered, trace
from sprites.draw.cards.pen import line, mirrored, polygons
from sprites.draw.looks.motifs import dots, spaced
from sprites.draw.looks.rugs.cloth import BAND, END, Cloth
from sprites.draw.svg import circle, path, place, rect

FUR, FLAME, CREAM, BLACK = "#B85E1C", "#D4822A", "#D9C49A", "#1C1118"
RED, JADE = "#9E2830", "#3FA080"


def _mask() -> str:
    """A face 100 wide."""
    half = (
        circle(33, -36, 14, FLAME, stroke=BLACK, stroke_width=3),
        circle(33, -35, 7, BLACK),
        path(
            "M-.3-42Q34-42 42-10L50 2L44 5L50 18L40 19L42 31L30 30Q20 48-.3 49",
            CREAM,
            stroke=BLACK,
            stroke_width=2,
        ),
        path("M-1.4-41Q33-41 40-10Q42 14 20 20L-1.4 26Z", FLAME),
        path("M7-8Q14-25 32-18Q30-2 7-8Z", CREAM),
        path("M9-6Q17-17 30-13Q24-1 9-6Z", JADE, stroke=BLACK, stroke_width=2),
        circle(19, -9, 3.2, BLACK),
        path(
            "M-.5-38Q10-39 20-35Q9-34-.5-33ZM-.5-29Q9-31 17-27Q8-26-.5-24ZM-.5-40H2V-15H-.5Z"
            "M42-8Q36 4 22 5Q33 0 37-14ZM44 9Q36 17 26 15Q36 11 41 2ZM34-27Q28-22 22-23L30-30Z"
            "M8-7L6 9L10 3Z",
            BLACK,
        ),
        path("M-.5 24H15Q13 42-.5 42Z", RED),
        path("M7 28L10 39L14 27Z", CREAM),
        path("M-.5 14Q20 6 23 21Q20 34-.5 25Z", CREAM, stroke=BLACK, stroke_width=1.4),
        path("M-.5 8H9Q7 15-.5 19Z", BLACK),
        dots(((10, 20), (15, 18), (15, 23)), 2, BLACK),
    )
    return mirrored(*half)


def _paw() -> str:
    """It reaches left, with its claws where a fringe would be."""
    toes = (-27, -9, 9, 27)
    return (
        path(
            "".join(f"M22 {y - 5}Q8 {y - 7} 0 {y + 4}Q10 {y + 1} 22 {y + 5}Z" for y in toes), CREAM
        )
        + path(
            "M104-30Q60-42 30-36" + "c-17 0-17 18 0 18" * 4 + "Q60 42 104 30Q116 0 104-30Z",
            FLAME,
            stroke=BLACK,
            stroke_width=3,
        )
        + line("M28-18H46M28 0H50M28 18H46", BLACK, 3)
        + _both_flanks("M60-37Q72-20 62-3Q80-18 70-36ZM84-34Q94-20 86-6Q102-18 94-32Z")
    )


def _both_flanks(data: str) -> str:
    return path(data, BLACK) + path(data, BLACK, transform="scale(1 -1)")


def _stripes(cloth: Cloth) -> str:
    """The top left quarter: each stripe ripples from the edge toward the spine."""
    chance = random.Random(cloth.rows).uniform
    dark, pale = [], []
    middle = cloth.centre[1]
    for index, x in enumerate(spaced(END - 6, cloth.centre[0], 37.5)):
        spans = ((-0.02, 0.52), (0.4, 1)) if index % 2 else ((-0.02, 0.3), (0.2, 0.86))
        for shift, (start, end) in zip((-7, 9), spans, strict=True):
            top, foot, at = max(0, middle * start), middle * end, x + shift
            bend = chance(30, 52)
            spine = trace("M", at, top, "C", at + bend, top + 50, at - bend, foot - 50, at, foot)
            dark.append(tapered(spine, chance(16, 23)))
            pale.append([(px + 5, py) for px, py in dark[-1]])
    return path(polygons(pale), FLAME) + path(polygons(dark), BLACK)


def _end(cloth: Cloth) -> str:
    middle = cloth.centre[1]
    waves = [
        tapered(trace("M", 34, y + 8, "C", 60, y - 22, 84, y + 20, END - 4, y - 10), 14)
        for y in spaced(104, middle - 54, 25)
    ]
    tufts = "".join(
        trace("M31", y - 7, "Q20", y - 8, 12, y + 3, "Q22", y + 2, 31, y + 7, "Z")
        for y in spaced(96, middle, 13)
    )
    return path(tufts, CREAM) + path(polygons(waves), BLACK) + place(0, 56, _paw())


def rug(cloth: Cloth) -> str:
    x, y = cloth.centre
    fangs = f"M{FRINGE} 0" + "l7.5 13l7.5-13" * (cloth.body // 15) + "Z"
    return cloth.woven(
        cloth.ground(FUR),
        cloth.sides(cloth.ends(_stripes(cloth)), path(fangs, BLACK)),
        rect(END, 0, cloth.width - 2 * END, cloth.height, BLACK, opacity=0.35),
        cloth.stripe(y - 5, 10, BLACK),
        place(
            x,
            y,
            circle(0, 0, 60, RED, stroke=BLACK, stroke_width=3),
            _mask(),
            scale=2.9 * cloth.fit,
        ),
        cloth.ends(
            cloth.post(END - 2, 9, BLACK),
            cloth.post(END + 1, 3, RED),
            cloth.sides(_end(cloth)),
            place(BAND - 12, y, _mask(), scale=1.16),
        ),
    )
