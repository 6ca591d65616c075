"""Four by Ten's board: glazed tiles in a frame of wood and brass.

A cell has the proportions of the classic tenfold girih repeat, with a star at its centre and a
quarter star in each corner, so the pattern runs on across the whole board.
"""

import math
import random

from sprites.draw.bazaar.paints import BRASS, NIGHT, PALE_GOLD, UMBER, linear
from sprites.draw.bazaar.shapes import box, clipped, in_corners, lozenge, polar
from sprites.draw.palette import GOLD, TURQUOISE, mix
from sprites.draw.svg import Point, document, outline, path, place, rect, star

WIDTH, HEIGHT = 1606, 916
COLUMNS, ROWS = 10, 4
CELL_WIDTH, CELL_HEIGHT = 153, 210
FRAME, MARGIN = 18, 38
GROUT = 2
REACH = 65  # from a star's centre to its tips
CORNERS = [(x * CELL_WIDTH / 2, y * CELL_HEIGHT / 2) for x in (-1, 1) for y in (-1, 1)]


def tenfold(centre: Point, tips: float, notches: float, turn: int = 0) -> list[Point]:
    return [polar(notches if n % 2 else tips, turn + 18 * n, centre) for n in range(20)]


def cut(*contours: list[Point]) -> str:
    pieces = (clipped(c, CELL_WIDTH / 2 - GROUT, CELL_HEIGHT / 2 - GROUT) for c in contours)
    return "".join(outline(piece) for piece in pieces if piece)


def kites() -> list[list[Point]]:
    """The pairs of kites that fill the gaps between stars, halfway along each side."""
    sides = (CELL_WIDTH / 2, 0), (-CELL_WIDTH / 2, 0), (0, CELL_HEIGHT / 2), (0, -CELL_HEIGHT / 2)
    kite = (0, 40), (14.6, 20), (0, 15.3), (-14.6, 20)
    return [[(x + a, y + b * flip) for a, b in kite] for x, y in sides for flip in (-1, 1)]


def tile(light: float) -> str:
    """One cell, about its centre; `light` runs from 0 in the shadows to 1 under the lanterns."""

    def glaze(colour: str) -> str:
        return mix(NIGHT, colour, 0.55 + 0.45 * light)

    def inlaid(data: str, colour: str) -> str:
        return path(data, glaze(colour), stroke=glaze("#B58440"), stroke_width=1.4)

    centre = (0.0, 0.0)
    notch, core = REACH * 0.7265, REACH * 0.618
    x, y = CELL_WIDTH / 2 - GROUT, CELL_HEIGHT / 2 - GROUT
    facets = "".join(
        outline([centre, polar(27, 36 * n), polar(14, 36 * n + 18)]) for n in range(10)
    )
    return "".join(
        [
            inlaid(box(-x, -y, 2 * x, 2 * y), "#1B1C4C"),
            inlaid(cut(tenfold(centre, REACH, notch)), "#146068"),
            inlaid(cut(tenfold(centre, notch, core, 18)), "#12304E"),
            *(inlaid(cut(tenfold(corner, REACH, notch)), "#4A1C52") for corner in CORNERS),
            *(inlaid(cut(tenfold(corner, notch, core, 18)), "#27153F") for corner in CORNERS),
            *(path(cut(tenfold(corner, 24, 13)), glaze("#7D2440")) for corner in CORNERS),
            *(inlaid(data, "#7D2440") for kite in kites() if (data := cut(kite))),
            path(outline(tenfold(centre, 27, 14)), glaze("#7A5630")),
            path(facets, glaze("#B58440")),
            path(box(1 - x, 1 - y, 2 * x - 2, 2), PALE_GOLD, opacity=0.16),
        ]
    )


def ring(inset: float, width: float, fill: str) -> str:
    """Four separate sides, since one hollow shape costs as much to draw as a solid one."""
    long, tall = WIDTH - 2 * inset, HEIGHT - 2 * inset
    return (
        path(box(inset, inset, long, width) + box(inset, HEIGHT - inset - width, long, width), fill)
        + rect(inset, inset, width, tall, fill)
        + rect(WIDTH - inset - width, inset, width, tall, fill)
    )


def frame() -> str:
    along = "".join(lozenge(MARGIN + CELL_WIDTH * n / 6, 9, 6, 3) for n in range(1, 30))
    down = "".join(lozenge(9, MARGIN + CELL_HEIGHT * n / 8, 3, 6) for n in range(1, 16))
    bracket = "M0 0H46L54 9L46 18H18V46L9 54L0 46Z"
    return "".join(
        [
            ring(0, FRAME, "url(#brass)"),
            ring(3, FRAME - 6, "#3E1D17"),
            ring(3, 1.5, "#24100E"),
            in_corners(
                WIDTH,
                HEIGHT,
                path(along + lozenge(WIDTH / 2, 9, 6, 3), BRASS),
                path(down + lozenge(9, HEIGHT / 2, 3, 6), BRASS),
                path(bracket, BRASS, stroke=UMBER),
                path("M2 2H45L48 5H5V48L2 45Z", PALE_GOLD, opacity=0.6),
                path(
                    star(10, 10, 6.5) + lozenge(36, 10, 7, 3.5) + lozenge(10, 36, 3.5, 7),
                    mix(TURQUOISE, NIGHT, 0.3),
                    stroke=UMBER,
                ),
            ),
        ]
    )


def board() -> str:
    chance = random.Random(10).random
    tiles = []
    for row in range(ROWS):
        for column in range(COLUMNS):
            x, y = MARGIN + CELL_WIDTH * (column + 0.5), MARGIN + CELL_HEIGHT * (row + 0.5)
            light = 1 - math.dist((x, y), (WIDTH / 2, 260)) / 950
            tiles.append(place(x, y, tile(light + 0.14 * (chance() - 0.5))))
    return document(
        WIDTH,
        HEIGHT,
        linear("brass", (0, 0), (0, HEIGHT), (0, GOLD), (0.5, BRASS), (1, "#9A6628")),
        rect(FRAME - 1, FRAME - 1, WIDTH - 2 * FRAME + 2, HEIGHT - 2 * FRAME + 2, NIGHT),
        *tiles,
        frame(),
    )


def sprites() -> dict[str, str]:
    return {"table/board": board()}
