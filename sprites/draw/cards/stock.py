"""The card itself: its ivory, its edge, and the quiet ornament of the number cards."""

from sprites.draw.cards.pen import CENTRE, HEIGHT, WIDTH, both_ends, line, mirrored, petal, scallops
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
    """A gilt scroll in each corner that has no index."""
    gilt = mix(GOLD, "#B98F4E", 0.65)
    scroll = line("M0 15C2 26 8 35 15 33C21 30 17 23 12 26", gilt, 1.6)
    corner = mirrored(scroll) + place(0, 27, path(petal(19, 8), gilt), turn=180)
    return both_ends(
        place(238, 12, corner, path(star(0, 11, 4.5, 0.5, 4), gilt), turn=45),
        line("M194 11H228Q239 11 239 22V206", gilt, 1.4),
        path(star(239, 213, 5, 0.45, 4), gilt),
    )
