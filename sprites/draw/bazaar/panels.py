"""Panels and buttons. The game stretches their middle thirds, so ornament keeps to the corners."""

from sprites.draw.bazaar.paints import (
    BRASS,
    BRONZE,
    GLINT,
    NIGHT,
    PALE_GOLD,
    UMBER,
    downward,
    linear,
)
from sprites.draw.bazaar.shapes import disc, in_corners, lozenge, mirrored, tapered, trace
from sprites.draw.palette import GOLD, TURQUOISE
from sprites.draw.svg import document, outline, path, rect, star


def notched(size: float, inset: float, notch: float) -> str:
    """A square with a quarter circle scooped from each corner."""
    near, far = inset, size - inset
    scoop = trace("A", notch, notch, "0 0 0")
    return trace(
        *("M", near + notch, near, "H", far - notch, scoop, far, near + notch),
        *("V", far - notch, scoop, far - notch, far, "H", near + notch, scoop, near, far - notch),
        *("V", near + notch, scoop, near + notch, near, "Z"),
    )


def chamfered(size: float, inset: float, cut: float) -> str:
    near, far = inset, size - inset
    top = [(near, near + cut), (near + cut, near), (far - cut, near), (far, near + cut)]
    return outline([*top, *((size - x, size - y) for x, y in top)])


def panel() -> str:
    return document(
        192,
        192,
        downward("ground", (0, "#2A1744"), (0.5, "#1D1439"), (1, "#161230")),
        downward("rim", (0, PALE_GOLD), (0.3, BRASS), (0.7, BRASS), (1, "#A36E2A")),
        path(chamfered(192, 1, 8), "url(#ground)", stroke=NIGHT, stroke_width=2),
        path(chamfered(192, 3, 7), stroke="url(#rim)", stroke_width=2.2),
        path(notched(192, 9, 19), stroke=BRASS, stroke_width=1, opacity=0.7),
        in_corners(
            192,
            192,
            path(star(15.5, 15.5, 8.5, 0.58), GOLD),
            path(disc(15.5, 15.5, 2.6), TURQUOISE, stroke=UMBER, stroke_width=0.8),
            path(lozenge(29, 9, 3.5, 2.2) + lozenge(9, 29, 2.2, 3.5), GOLD),
        ),
    )


def plaque() -> str:
    return document(
        72,
        72,
        downward("ground", (0, "#1F1438"), (1, "#120F2A")),
        path(chamfered(72, 1, 8), "url(#ground)"),
        path(chamfered(72, 1.5, 8), stroke=BRASS, stroke_width=1.5, opacity=0.8),
        in_corners(72, 72, path("M5.5 15V11L11 5.5H15", stroke=BRASS, opacity=0.55)),
    )


def button(top: str, bottom: str, rim: tuple[str, str], line: str) -> str:
    return document(
        72,
        72,
        downward("enamel", (0, top), (1, bottom)),
        downward("rim", (0, rim[0]), (1, rim[1])),
        downward("line", (0, line, 0.75), (1, line, 0.2)),
        path(chamfered(72, 0, 13), NIGHT, opacity=0.85),
        path(chamfered(72, 1.2, 12.4), "url(#rim)"),
        path(chamfered(72, 4, 10.8), "url(#enamel)", stroke=UMBER, stroke_width=0.8),
        path(notched(72, 7, 10), stroke="url(#line)", stroke_width=1),
        in_corners(72, 72, path(disc(11.4, 11.4, 1.3), line)),
    )


def divider() -> str:
    curls = "M184 12C176 0 160 2 162 9", "M184 12C176 24 160 22 162 15"
    return document(
        400,
        24,
        linear("fade", (0, 0), (150, 0), (0, BRASS, 0), (0.5, BRASS), (1, GOLD)),
        mirrored(
            200,
            path("M0 11.6L150 10.8V13.2L0 12.4Z", "url(#fade)"),
            path("".join(outline(tapered(curl, 2.6)) for curl in curls), GOLD),
            path(lozenge(152, 12, 7, 4) + disc(138, 12, 2.2), GOLD),
        ),
        path(star(200, 12, 11, 0.6), GOLD),
        rect(197.5, 9.5, 5, 5, TURQUOISE, rx=2.5, stroke=UMBER),
    )


def token(rim: str, sign: str) -> str:
    """A review's marker. Its sign is a line drawing, which stays legible at a graph's size."""
    round_ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return document(
        48,
        48,
        path(disc(24, 24, 24), NIGHT),
        path(disc(24, 24, 21.5), rim),
        path(sign, stroke=NIGHT, stroke_width=5, **round_ends),
    )


def sprites() -> dict[str, str]:
    return {
        "ui/panel": panel(),
        "ui/plaque": plaque(),
        "ui/button": button("#4B2463", "#26123C", (GOLD, BRONZE), BRASS),
        "ui/button-hover": button("#77389A", "#43205F", (GLINT, BRASS), PALE_GOLD),
        "ui/button-primary": button("#FFDA7E", "#DF992F", (GLINT, "#9A6124"), BRONZE),
        "ui/button-primary-hover": button("#FFF0B8", "#F7B844", ("#FFFFFF", BRASS), BRONZE),
        "ui/divider": divider(),
        "ui/mistake": token("#FF8084", "M16 16L32 32M32 16L16 32"),
        "ui/good-luck": token("#54DED0", "M24 35V14M15 22L24 13L33 22"),
        "ui/found": token(GOLD, "M14 25L21 32L34 16"),
        "ui/bad-luck": token("#CDC2DE", "M24 13V34M15 26L24 35L33 26"),
    }
