"""Four by Ten's board: glazed tiles in a frame of wood and brass.

A cell has the proportions of the classic tenfold girih repeat, with a star at its centre and a
quarter star in each corner, so the pattern runs on across the whole board.
"""

import math
import random
from collections.abc import Callable

from sprites.draw.bazaar.paints import BRASS, BRONZE, NIGHT, PALE_GOLD, UMBER, linear
from sprites.draw.bazaar.shapes import box, clipped, disc, lozenge, polar
from sprites.draw.bazaar.slab import CELL_HEIGHT, CELL_WIDTH, FRAME, MARGIN, SLABS, Slab
from sprites.draw.palette import GOLD, TURQUOISE, mix
from sprites.draw.svg import Point, document, outline, path, place, rect, star

GROUT = 2
REACH = 65  # from a star's centre to its tips
NOTCH, CORE = REACH * 0.7265, REACH * 0.618
CORNERS = [(x * CELL_WIDTH / 2, y * CELL_HEIGHT / 2) for x in (-1, 1) for y in (-1, 1)]


def tenfold(centre: Point, tips: float, notches: float, turn: int = 0) -> list[Point]:
    return [polar(notches if n % 2 else tips, turn + 18 * n, centre) for n in range(20)]


def points(centre: Point) -> list[list[Point]]:
    """The ten kites that make the points of a star."""
    kite = (REACH, 0), (NOTCH, 18), (CORE, 0), (NOTCH, -18)
    return [[polar(r, at + turn, centre) for r, turn in kite] for at in range(0, 360, 36)]


def cut(*contours: list[Point]) -> str:
    pieces = (clipped(c, CELL_WIDTH / 2 - GROUT, CELL_HEIGHT / 2 - GROUT) for c in contours)
    return "".join(outline(piece) for piece in pieces if piece)


def kites() -> list[list[Point]]:
    """The pairs of kites that fill the gaps between stars, halfway along each side."""
    sides = (CELL_WIDTH / 2, 0), (-CELL_WIDTH / 2, 0), (0, CELL_HEIGHT / 2), (0, -CELL_HEIGHT / 2)
    kite = (0, 40), (14.6, 20), (0, 15.3), (-14.6, 20)
    return [[(x + a, y + b * flip) for a, b in kite] for x, y in sides for flip in (-1, 1)]


def tile(light: float, chance: Callable[[], float]) -> str:
    """One cell, about its centre; `light` runs from 0 in the shadows to 1 under the lanterns."""

    def glaze(colour: str, spread: float = 0) -> str:
        """No two pieces of zellige leave the kiln quite the same colour."""
        return mix(NIGHT, colour, 0.3 + 0.3 * light + 0.7 * spread * (chance() - 0.7))

    def pieces(contours: list[list[Point]], colour: str) -> str:
        cuts = (cut(contour) for contour in contours)
        return "".join(path(data, glaze(colour, 0.26)) for data in cuts if data)

    centre = (0.0, 0.0)
    x, y = CELL_WIDTH / 2 - GROUT, CELL_HEIGHT / 2 - GROUT
    border = box(-x, -y, 2 * x, 2 * y)
    outer = [point for corner in CORNERS for point in points(corner)]
    inlay = cut(*points(centre), *outer, *kites(), *(tenfold(at, 24, 17.4) for at in CORNERS))
    inlay += border
    facets = (outline([centre, polar(25, 36 * n), polar(13, 36 * n + 18)]) for n in range(10))
    return "".join(
        [
            path(border, glaze("#1D1E52")),
            *(path(cut(tenfold(at, NOTCH, CORE, 18)), glaze("#2A1644")) for at in CORNERS),
            path(cut(tenfold(centre, NOTCH, CORE, 18)), glaze("#10304E")),
            pieces(points(centre), "#17787E"),
            pieces(outer, "#55205E"),
            pieces(kites(), "#8C2744"),
            *(path(cut(tenfold(at, 24, 17.4)), glaze("#7A2440")) for at in CORNERS),
            path(outline(tenfold(centre, 25, 13)), glaze("#745028")),
            path("".join(facets), glaze("#BE8C42")),
            path(disc(0, 0, 5), glaze("#8C2744"), stroke=glaze("#D8A850")),
            path(inlay, stroke=glaze("#BE8C42"), stroke_width=1.4),
            path(outline([(-x, -y), (x, -y), (x, -y + 16), (-x, -y + 84)]), "url(#sheen)"),
            path(box(-x, y - 3, 2 * x, 3), NIGHT, opacity=0.4),
        ]
    )


def frame(slab: Slab) -> str:
    half = range(1, 3 * slab.columns)
    along = "".join(lozenge(MARGIN + CELL_WIDTH * n / 6, 9, 6, 3) for n in half)
    down = "".join(lozenge(9, MARGIN + CELL_HEIGHT * n / 8, 3, 6) for n in range(1, 16))
    # Bone between the brass, as in khatam marquetry.
    bone = "".join(disc(MARGIN + CELL_WIDTH * (n + 0.5) / 6, 9, 1.5) for n in half)
    bone_down = "".join(disc(9, MARGIN + CELL_HEIGHT * (n + 0.5) / 8, 1.5) for n in range(1, 16))
    bracket = "M0 0H46L54 9L46 18H18V46L9 54L0 46Z"
    return "".join(
        [
            slab.ring(0, FRAME, "url(#brass)"),
            slab.ring(0, 1, BRONZE),
            slab.ring(FRAME - 1, 1, BRONZE),
            slab.ring(3.5, FRAME - 7, "#4A2119"),
            slab.ring(3.5, 2, "#24100E"),
            slab.corners(
                path(along + lozenge(slab.width / 2, 9, 6, 3), BRASS),
                path(down + lozenge(9, slab.height / 2, 3, 6), BRASS),
                path(bone, "#C9B58E"),
                path(bone_down, "#C9B58E"),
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


def board(slab: Slab) -> str:
    chance = random.Random(10).random
    tiles = [
        place(*middle, tile(1 - math.dist(middle, (slab.width / 2, 260)) / 950, chance))
        for _column, _row, middle in slab.cells()
    ]
    return document(
        slab.width,
        slab.height,
        linear("brass", (0, 0), (0, slab.height), (0, GOLD), (0.5, BRASS), (1, "#9A6628")),
        linear("sheen", (-30, -105), (-2, -40), (0, "#D8DCFF", 0.11), (1, "#D8DCFF", 0)),
        rect(FRAME - 1, FRAME - 1, slab.width - 2 * FRAME + 2, slab.height - 2 * FRAME + 2, NIGHT),
        *tiles,
        frame(slab),
    )


def sprites() -> dict[str, str]:
    return {f"table/board-{slab.size}": board(slab) for slab in SLABS}
