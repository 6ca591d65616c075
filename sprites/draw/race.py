"""What punctuates a race: a rosette, the clock’s case, banners, a flame and an hourglass."""

from sprites.draw.bazaar.awards import CENTRE, facets
from sprites.draw.bazaar.paints import (
    BRASS,
    BRONZE,
    GLINT,
    NIGHT,
    PALE_GOLD,
    POLISH,
    TURNED,
    UMBER,
    WHITE,
    across,
    downward,
    radial,
)
from sprites.draw.bazaar.relief import swollen
from sprites.draw.bazaar.shapes import disc, lozenge, mirrored, polar, trace
from sprites.draw.palette import GOLD, MADDER, TURQUOISE
from sprites.draw.svg import circle, document, outline, path, rect, star


def rosette() -> str:
    """The rim, which turns behind `dial`."""
    shape = star(*CENTRE, 96, 0.8, 16)
    return document(
        200,
        200,
        swollen(shape, 2.5, UMBER),
        path(shape, BRASS),
        facets(96, 68, "#B4621A", GOLD, GLINT),
    )


def dial() -> str:
    studs = "".join(star(*polar(63.5, bearing, CENTRE), 3, 0.5) for bearing in range(0, 360, 15))
    return document(
        200,
        200,
        downward("polish", *POLISH),
        radial("enamel", (92, 76), 84, (0, "#4A2470"), (0.6, "#26154A"), (1, "#120F2A")),
        circle(*CENTRE, 73, "url(#polish)", stroke=UMBER, stroke_width=1.2),
        circle(*CENTRE, 68.5, "#14605F", stroke=UMBER, stroke_width=0.8),
        path(studs, PALE_GOLD),
        circle(*CENTRE, 58.5, "url(#enamel)", stroke=GOLD, stroke_width=1.6),
        path(star(*CENTRE, 56, 0.765), stroke=BRASS, stroke_width=0.6, opacity=0.5),
    )


def _cartouche(width: float, height: float, inset: float) -> str:
    """A panel whose two ends are pointed arches."""
    middle, top, foot = height / 2, inset, height - inset
    tip, shoulder = inset * 1.5, height * 0.42 + inset * 0.4
    near, rise = tip + (shoulder - tip) * 0.35, (middle - top) * 0.4
    return trace(
        *("M", shoulder, top, "H", width - shoulder),
        *("C", width - near, top, width - near, middle - rise, width - tip, middle),
        *("C", width - near, middle + rise, width - near, foot, width - shoulder, foot),
        *("H", shoulder),
        *("C", near, foot, near, middle + rise, tip, middle),
        *("C", near, middle - rise, near, top, shoulder, top, "Z"),
    )


def _plate(width: float, height: float, light: str, dark: str, *ornament: str) -> str:
    return document(
        width,
        height,
        downward("polish", *POLISH),
        downward("enamel", (0, light), (1, dark)),
        path(_cartouche(width, height, 2), "url(#polish)", stroke=UMBER, stroke_width=2.5),
        path(_cartouche(width, height, 9), "url(#enamel)", stroke=UMBER, stroke_width=1.5),
        path(_cartouche(width, height, 14), stroke=GOLD, stroke_width=1, opacity=0.6),
        mirrored(width / 2, *ornament),
    )


def clock_case() -> str:
    jewel = path(star(39, 70, 10, 0.55), GOLD) + path(disc(39, 70, 3.4), TURQUOISE)
    return _plate(340, 140, "#2A1744", NIGHT, jewel)


def banner(light: str, dark: str) -> str:
    beads = "".join(lozenge(x, y, 5, 3) for x in range(117, 450, 18) for y in (23, 197))
    jewel = path(star(68, 110, 26, 0.55), GOLD, stroke=UMBER, stroke_width=1.2)
    gem = path(disc(68, 110, 8), TURQUOISE, stroke=UMBER, stroke_width=1.2)
    return _plate(900, 220, light, dark, path(beads, GOLD, opacity=0.7), jewel, gem)


def flame() -> str:
    """White, for the game to tint. It is drawn twice: a body, and a smaller, paler heart."""
    tongue = (
        "M34 2C30 22 50 34 52 54C56 50 57 45 56 40C66 62 62 98 32 98"
        "C4 98 -2 68 10 48C11 54 13 58 17 60C12 38 20 16 34 2Z"
    )
    return document(
        64,
        100,
        downward("fade", (0, WHITE, 0.55), (0.45, WHITE, 1), (1, WHITE, 1)),
        path(tongue, "url(#fade)"),
    )


def rays() -> str:
    """White, for the game to tint."""
    wedges = "".join(
        outline([CENTRE, polar(100, bearing - 5, CENTRE), polar(100, bearing + 5, CENTRE)])
        for bearing in range(0, 360, 20)
    )
    return document(
        200,
        200,
        radial("fade", CENTRE, 100, (0, WHITE, 1), (0.45, WHITE, 0.55), (1, WHITE, 0)),
        path(wedges, "url(#fade)"),
    )


def hourglass() -> str:
    """With its sand run out."""
    glass = (
        "M38 30H122C124 74 90 92 85 110C90 128 124 146 122 190H38"
        "C36 146 70 128 75 110C70 92 36 74 38 30Z"
    )
    knops = "".join(disc(22, y, 7.5) for y in (42, 110, 178))
    return document(
        160,
        220,
        across("turned", *TURNED),
        across("glass", (0, "#5B4A94"), (0.3, "#35296A"), (1, "#1B1542")),
        downward("sand", (0, GLINT), (0.4, GOLD), (1, "#D9812B")),
        path(glass, "url(#glass)", stroke="#CFE9F2", stroke_width=2.5),
        path("M40 189C40 176 43 167 47 160C62 158 72 146 80 140"
             "C88 146 98 158 113 160C117 167 120 176 120 189Z", "url(#sand)"),
        path(disc(80, 120, 1.8) + disc(80, 130, 1.8), PALE_GOLD),
        path("M48 38C48 62 56 74 66 86C58 70 55 56 55 38Z", WHITE, opacity=0.55),
        mirrored(
            80,
            rect(18, 28, 8, 164, "url(#turned)", stroke=UMBER, stroke_width=1.5),
            path(knops, GOLD, stroke=UMBER, stroke_width=1.5),
        ),
        path("M50 16C56 6 74 10 80 2C86 10 104 6 110 16Z", BRASS, stroke=UMBER, stroke_width=1.5),
        *(
            rect(6, y, 148, 17, "url(#turned)", rx=6, stroke=UMBER, stroke_width=2)
            + path("".join(lozenge(x, y + 8.5, 5, 4) for x in range(26, 140, 18)), MADDER)
            for y in (15, 188)
        ),
        rect(20, 205, 120, 9, BRONZE, rx=4, stroke=UMBER, stroke_width=2),
    )  # fmt: skip


def sprites() -> dict[str, str]:
    return {
        "race/rosette": rosette(),
        "race/dial": dial(),
        "race/clock": clock_case(),
        "race/banner": banner("#1B7F7B", "#0C3440"),
        "race/banner-red": banner("#C5344A", "#521232"),
        "race/flame": flame(),
        "race/rays": rays(),
        "race/hourglass": hourglass(),
    }
