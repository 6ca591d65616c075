"""A courtyard pool at night: carp and water lilies, inside a rim of wave tiles."""

import random

from sprites.draw.bazaar.shapes import trace
from sprites.draw.bazaar.slab import FRAME, MARGIN, Slab
from sprites.draw.cards.pen import line, pairs
from sprites.draw.looks.motifs import dots, fish, petals, ring_of, sine, spaced, through
from sprites.draw.svg import circle, document, path, place, rect

WATER, RIPPLE, DEEP = "#0A3444", "#155264", "#061C2A"
GLAZE, FOAM, COBALT = "#1B8688", "#86BDBA", "#133468"
_CARP = (
    ("#B0562A", "#7A4030", "#6A2C1C"),
    ("#A8842E", "#6C6238", "#634818"),
    ("#9A2E3C", "#643244", "#561A28"),
)


def _pad(colour: str) -> str:
    veins = "".join(f"M0 0L{pairs(tip)}" for tip in ring_of(9, 38)[1:])
    return path("M0 0L9-44A45 45 0 1 1-9-44Z", colour, stroke=DEEP, stroke_width=2) + line(
        veins, "#2C7650", 1.4
    )


def _lily() -> str:
    return (
        path(petals(8, 0, 44, 34, 22.5), "#7E3A62")
        + path(petals(8, 0, 36, 36), "#AC5C80", stroke="#642A50")
        + path(petals(6, 0, 22, 44), "#C890A4")
        + circle(0, 0, 6.5, "#C99A48")
    )


def _life(column: int, row: int, chance: random.Random) -> str:
    """Something to find under every card."""
    kind, turn = (column + 2 * row + row // 2) % 3, chance.uniform(0, 360)
    if kind == 0:
        pad = place(chance.uniform(-14, 14), 26, _pad("#17543C"), turn=turn, scale=1.15)
        return place(24, -52, _pad("#124434"), turn=-turn, scale=0.7) + pad + place(-8, 4, _lily())
    rings = "".join(
        circle(-18, -50, radius, stroke=RIPPLE, stroke_width=2.4 - radius / 30)
        for radius in (12, 26, 42)
    )
    heading = chance.uniform(-38, 38) + 180 * chance.randrange(2)
    if kind == 1:
        return rings + place(0, 0, fish(*chance.choice(_CARP)), turn=heading, scale=1.25)
    small = place(-10, 36, fish(*chance.choice(_CARP)), turn=turn, scale=0.6)
    bubbles = dots(
        ((chance.uniform(-55, 55), chance.uniform(-85, 85)) for _ in range(5)), 5, "#2A7484"
    )
    return rings + bubbles + small + place(26, -44, _pad("#17543C"), turn=turn, scale=0.6)


def _waves(length: int) -> str:
    xs = spaced(36, length - 36, 30)
    crest = "c9 0 8-13 18-13c7 0 9 7 4 8c-1-4-6-3-5 1c1 4 7 4 13 4v3h-30z"
    return path("".join(trace("M", x - 15, 16) + crest for x in xs), FOAM)


def board(slab: Slab) -> str:
    chance = random.Random(5)
    swell = (sine(MARGIN, slab.width - MARGIN, y, 7, 153) for y in spaced(50, slab.height - 50, 70))
    return document(
        slab.width,
        slab.height,
        slab.ground(WATER),
        *(line(through(points), "#0E4252", 5) for points in swell),
        slab.grid(4, DEEP, 0.8),
        *(place(*middle, _life(column, row, chance)) for column, row, middle in slab.cells()),
        slab.shade(WATER, 0.22),
        slab.ring(FRAME, MARGIN - FRAME, DEEP),
        slab.ring(0, FRAME + 3, COBALT),
        slab.ring(0, 2, GLAZE),
        slab.sides(_waves),
        slab.ring(FRAME, 4, GLAZE),
        slab.corners(
            rect(0, 0, 37, 37, GLAZE, rx=4),
            place(18.5, 18.5, path(petals(8, 0, 18, 36), FOAM), circle(0, 0, 4.5, "#C8485A")),
        ),
    )
