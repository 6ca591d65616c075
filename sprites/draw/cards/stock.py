"""The card itself: its ivory, its edge, and the quiet ornament of the number cards."""

from sprites.draw.cards.pen import CENTRE, HEIGHT, WIDTH, both_ends, line, petal, scallops
from sprites.draw.palette import GOLD, IVORY, mix
from sprites.draw.svg import gradient, path, place, rect, star

EDGE = (
    "M18 0H232A18 18 0 0 1 250 18V332A18 18 0 0 1 232 350H18A18 18 0 0 1 0 332V18A18 18 0 0 1 18 0Z"
)


def mat(window: str = "", top: str = "#FFFCF1", bottom: str = "#F3E6C8") -> str:
    """The card, lit from above. Laid over a picture, its window stands in for a clip path."""
    light = gradient("linear", "card", (0, top), (1, bottom), x1="0%", y1="0%", x2="0%", y2="100%")
    rim = mix(bottom, "#6B4A22", 0.35)
    return (
        light
        + path(EDGE + window, "url(#card)", fill_rule="evenodd")
        + rect(0.75, 0.75, WIDTH - 1.5, HEIGHT - 1.5, rx=17.25, stroke=rim, stroke_width=1.5)
    )


def watermark() -> str:
    """A star behind the pips, too pale to be mistaken for one."""
    wash, pale = mix(IVORY, "#DDB871", 0.24), mix(IVORY, "#DDB871", 0.4)
    return place(
        *CENTRE,
        path(star(0, 0, 92), wash),
        line(star(0, 0, 84), "#FCF6E5", 2),
        path(scallops(52, 16), "#FAF2DE", stroke=pale, stroke_width=1.2),
    )


def brackets() -> str:
    """A quarter medallion in each corner that has no index."""
    wash, gilt = mix(IVORY, GOLD, 0.32), mix(GOLD, "#B98F4E", 0.6)
    leaves = (
        place(0, 0, place(0, -11, path(petal(length, 7), gilt)), turn=turn)
        for length, turn in ((21, 225), (17, 197), (17, 253))
    )
    quarter = "M-43 0H-9Q0 0 0 9V43Q-13 44-16 33Q-27 35-32 32Q-35 27-33 16Q-44 13-43 0Z"
    return both_ends(
        place(239, 11, path(quarter, wash, stroke=gilt, stroke_width=1.4), place(-2, 2, *leaves)),
        line("M239 54V206", gilt, 1.4),
        path(star(239, 213, 5, 0.45, 4), gilt),
    )
