"""The card itself: its ivory, its edge, and the quiet ornament of the number cards."""

from sprites.draw.cards.pen import CENTRE, HEIGHT, WIDTH, both_ends, line, petal, scallops
from sprites.draw.palette import GOLD, IVORY, mix
from sprites.draw.svg import circle, gradient, path, place, rect, star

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
    """A star behind the pips and a gilt bracket in each free corner, too pale to be counted."""
    pale, gilt = mix(IVORY, "#DDB871", 0.3), mix(GOLD, "#C2A06A", 0.6)
    medallion = place(
        *CENTRE,
        line(star(0, 0, 92), pale, 2.4),
        line(star(0, 0, 82), pale, 1.1),
        line(scallops(46, 16), pale, 1.4),
    )
    leaves = (
        place(228, 22, path(petal(length, 6), gilt), turn=turn)
        for length, turn in ((27, 225), (18, 188), (18, 262))
    )
    bracket = both_ends(
        line("M196 12H226Q238 12 238 24V206", gilt, 1.4),
        path(star(238, 214, 5, 0.45, 4), gilt),
        circle(228.5, 21.5, 2.6, gilt),
        *leaves,
    )
    return medallion + bracket
