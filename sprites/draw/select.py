"""The awnings over the shelves of games, and the emblems on their pictures."""

from sprites.draw.bazaar.shapes import disc, trace
from sprites.draw.doors import CREAM
from sprites.draw.enamel import (
    GOLD,
    LINE,
    NIGHT,
    RED,
    SILVER,
    TEAL,
    VIOLET,
    WHITE,
    Paint,
    ball,
    icon,
    inked,
    line,
    picture,
    shade,
    slab,
    solid,
)
from sprites.draw.haggle.charms.palace import hourglass
from sprites.draw.svg import path, place, rect, star


def awning(cloth: Paint) -> str:
    """Two stripes, which repeat."""
    shapes = []
    for left, colour, mark in ((0, cloth.mid, GOLD.mid), (40, CREAM, cloth.dark)):
        flap = trace("M", left, "4v20q0 12 20 19q20 -7 20 -19v-20Z")
        shapes += [
            place(0, 5, shade(flap, 0.6)),
            inked(flap, colour, 1.5),
            path(star(left + 20, 23, 8, 0.6), mark),
            ball(left + 20, 46, 3.2, GOLD),
        ]
    return picture(80, 50, *shapes, rect(0, 0, 80, 8, LINE), rect(0, 1, 80, 5, GOLD.mid))


def medal(*shapes: str) -> str:
    return icon(solid(star(0, 0, 49, 0.86, 12), GOLD), inked(disc(0, 0, 38), NIGHT.dark), *shapes)


def way_round() -> str:
    """A path of light between two cards, round a wall."""
    way = "M-21 0V-19H21V0"
    return medal(
        line(way, TEAL.dark, 9),
        line(way, TEAL.light, 4),
        solid(slab(0, 8, 17, 30), SILVER),
        line("M-8 0H8M-8 8H8M-8 16H8M0 0V8M-3 8V16M3 -7V0", SILVER.dark),
        *(
            inked(slab(x, 8, 19, 27), WHITE) + path(star(x, 8, 7, 0.7, 2), RED.mid)
            for x in (-21, 21)
        ),
    )


def sprites() -> dict[str, str]:
    return {
        **{f"select/awning-{at}": awning(cloth) for at, cloth in enumerate((VIOLET, TEAL, RED))},
        "select/path": way_round(),
        "select/hourglass": medal(place(0, 0, *hourglass(), scale=0.7)),
    }
