"""Gold emblems: the result's stars, the ten that a pair makes, and the window's icon."""

import math

from sprites.draw.bazaar import icons
from sprites.draw.bazaar.paints import (
    BRASS,
    BRONZE,
    EMBER,
    GLINT,
    NIGHT,
    PALE_GOLD,
    POLISH,
    UMBER,
    WHITE,
    downward,
    glow,
    pool,
    radial,
)
from sprites.draw.bazaar.relief import bevel, silhouette, swollen
from sprites.draw.bazaar.shapes import disc, flatten, pointed_arch, polar
from sprites.draw.palette import GOLD, INDIGO, MADDER, mix
from sprites.draw.svg import circle, document, outline, path, place, rect, star

CENTRE = (100, 100)
TIP, NOTCH = 92, 56
TEN = (
    "M54 80C64 76 73 71 82 64L82 122C82 129 85 131 91 132L91 136L56 136L56 132"
    "C63 131 66 129 66 122L66 90C66 85 62 84 54 85Z",
    "M122 63C106 66 97 80 97 100C97 120 106 135 122 138L122 131C115 129 112 118 112 100"
    "C112 82 115 72 122 70Z",
    "M121 63C137 66 146 80 146 100C146 120 137 135 121 138L121 131C128 129 131 118 131 100"
    "C131 82 128 72 121 70Z",
)


def facets(tip: float, notch: float, dark: str, middle: str, light: str) -> str:
    """An eight-point star cut into sixteen faces, lit from the upper left."""
    faces = []
    for bearing in range(0, 360, 45):
        for side in (-1, 1):
            lit = math.cos(math.radians(bearing + side * 65 + 30))
            colour = mix(middle, light, lit) if lit > 0 else mix(middle, dark, -lit)
            corners = [
                CENTRE,
                polar(tip, bearing, CENTRE),
                polar(notch, bearing + side * 22.5, CENTRE),
            ]
            faces.append(path(outline(corners), colour))
    return "".join(faces)


def award(*inlay: str) -> str:
    shape = star(*CENTRE, TIP, NOTCH / TIP)
    return document(
        200,
        200,
        downward("polish", *POLISH),
        swollen(shape, 6, UMBER),
        swollen(shape, 3.5, "url(#polish)"),
        facets(TIP, NOTCH, "#B4621A", GOLD, "#FFF8D8"),
        path(star(64, 52, 17, 0.18, 4), WHITE),
        *inlay,
    )


def socket() -> str:
    shape = star(*CENTRE, TIP, NOTCH / TIP)
    return document(
        200,
        200,
        swollen(shape, 5, NIGHT),
        swollen(shape, 2.5, mix(BRONZE, INDIGO, 0.15)),
        facets(TIP, NOTCH, "#2C2149", "#1A1434", NIGHT),
    )


def ten() -> str:
    digits = [flatten(stroke) for stroke in TEN]
    beads = "".join(disc(*polar(69, bearing, CENTRE), 2) for bearing in range(0, 360, 10))
    return document(
        200,
        200,
        downward("polish", *POLISH),
        downward("face", (0, GLINT), (1, GOLD)),
        radial("enamel", (90, 75), 90, (0, "#C5344A"), (0.5, MADDER), (1, "#521232")),
        swollen(star(*CENTRE, 96, 0.8, 16), 2.5, UMBER),
        path(star(*CENTRE, 96, 0.8, 16), BRASS),
        facets(96, 68, "#B4621A", GOLD, GLINT),
        circle(*CENTRE, 75, "url(#polish)", stroke=UMBER, stroke_width=1.5),
        path(beads, BRONZE),
        circle(*CENTRE, 63, "url(#enamel)", stroke=UMBER, stroke_width=2),
        place(0, 2.5, swollen(silhouette(digits), 4, "#3A0C22")),
        bevel(digits, 1.8),
        path(silhouette(digits), "url(#face)"),
    )


def window_icon() -> str:
    panes = "M-18 -10H18L15 50H-15ZM-50 -10H-27L-23 50H-39ZM50 -10H27L23 50H39Z"
    return document(
        256,
        256,
        downward("night", (0, "#1B1850"), (1, "#5A1F5C")),
        downward("polish", (0, PALE_GOLD), (1, BRASS)),
        radial("glass", (0, 22), 60, (0, WHITE), (0.35, PALE_GOLD), (1, EMBER)),
        glow("lamp", EMBER, 0.9),
        rect(8, 8, 240, 240, "url(#night)", rx=48, stroke="url(#polish)", stroke_width=10),
        pool("lamp", 128, 140, 108),
        place(
            128,
            126,
            circle(0, -88, 11, stroke=GOLD, stroke_width=7),
            path("M-60 -18H60L46 58H-46Z", UMBER),
            path(panes, "url(#glass)"),
            path("M0 -84C10 -62 52 -62 52 -26H-52C-52 -62 -10 -62 0 -84Z", "url(#polish)"),
            path("".join(pointed_arch(x, -34, 11, 20) for x in (-22, 0, 22)), UMBER),
            path("M-42 62H42C36 80 10 80 0 102C-10 80 -36 80 -42 62Z", BRASS),
            rect(-66, -28, 132, 14, GOLD, rx=6),
            rect(-53, 53, 106, 13, GOLD, rx=6),
        ),
    )


def assisted_award() -> str:
    """Still a star, but set with the hint's lamp."""
    lamp = place(57, 52, icons.drawings()["hint"].replace(WHITE, "#17405E"), scale=1.4)
    return award(circle(*CENTRE, 61, PALE_GOLD, stroke=GOLD, stroke_width=6), lamp)


def sprites() -> dict[str, str]:
    return {
        "ui/star": award(),
        "ui/star-assisted": assisted_award(),
        "ui/star-empty": socket(),
        "ui/ten": ten(),
        "ui/window-icon": window_icon(),
    }
