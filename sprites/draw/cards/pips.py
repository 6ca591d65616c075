"""The four suit signs, and where they stand on the number cards."""

from sprites.draw.cards.paints import glow
from sprites.draw.cards.pen import CENTRE
from sprites.draw.palette import mix
from sprites.draw.svg import Point, gradient, path, place

# Each fits a box of 100 round the origin. The club's lobes are cut deep and the spade is one
# pointed dome, so that the two differ even at a few pixels.
OUTLINES = {
    "C": "M0-49C21-49 29-26 15-12L9-5C14-9 20-13 28-12C41-11 48-2 48 10C48 23 39 31 27 31"
    "C16 31 9 25 4 16C5 32 9 42 19 49H-19C-9 42-5 32-4 16C-9 25-16 31-27 31C-39 31-48 23-48 10"
    "C-48-2-41-11-28-12C-20-13-14-9-9-5L-15-12C-29-26-21-49 0-49Z",
    "D": "M0-50Q17-22 41 0Q17 22 0 50Q-17 22-41 0Q-17-22 0-50Z",
    "H": "M0 48C-11 27-46 7-46-20C-46-36-36-45-24-45C-12-45-3-38 0-26C3-38 12-45 24-45"
    "C36-45 46-36 46-20C46 7 11 27 0 48Z",
    "S": "M0-50C10-29 43-14 43 11C43 25 34 32 23 32C15 32 8 28 4 22C5 35 9 43 18 49H-18"
    "C-9 43-5 35-4 22C-8 28-15 32-23 32C-34 32-43 25-43 11C-43-14-10-29 0-50Z",
}


def pip(suit: str, x: float, y: float, size: float, fill: str, **style: str | float) -> str:
    return place(x, y, path(OUTLINES[suit], fill, **style), scale=size / 100)


def _columns(*rows: float, aside: float = 30.5) -> list[Point]:
    return [(x, y) for y in rows for x in (-aside, aside)]


def _middle(*rows: float) -> list[Point]:
    return [(0, y) for y in rows]


# Pip size, and places measured from the centre of the card. Two columns and the air round them must
# fit between the corner ranks, of which the ten is the widest.
LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "2": (88, _middle(-80, 80)),
    "3": (78, _middle(-100, 0, 100)),
    "4": (49, _columns(-76, 76)),
    "5": (49, _columns(-84, 84) + _middle(0)),
    "6": (49, _columns(-96, 0, 96)),
    "7": (49, _columns(-118, 0, 118) + _middle(-59)),
    "8": (49, _columns(-118, 0, 118) + _middle(-59, 59)),
    "9": (47, _columns(-128, -54, 54, 128) + _middle(0)),
    "T": (44, _columns(-132, -32, 32, 132, aside=28) + _middle(-82, 82)),
}


def layout(rank: str, suit: str, colour: str) -> str:
    size, places = LAYOUTS[rank]
    sheen = gradient(
        "linear",
        "pip",
        (0, mix(colour, glow(colour), 0.45)),
        (0.7, colour),
        gradientUnits="userSpaceOnUse",
        x1=0,
        y1=-50,
        x2=0,
        y2=50,
    )
    shape = path(OUTLINES[suit], "url(#pip)")
    return sheen + "".join(
        place(CENTRE[0] + x, CENTRE[1] + y, shape, scale=size / 100, turn=180 if y > 0 else 0)
        for x, y in places
    )
