"""The night sky and its moon."""

from sprites.draw.bazaar.paints import EMBER, GLINT, NIGHT, PALE_GOLD, glow, linear, pool, radial
from sprites.draw.bazaar.shapes import crescent
from sprites.draw.palette import INDIGO, IVORY, PLUM
from sprites.draw.svg import circle, document, path, place, rect


def sky() -> str:
    dusk = (0, "#0C0C2A"), (0.24, INDIGO), (0.5, PLUM), (0.7, "#6B2858"), (0.88, "#B04A54")
    return document(
        320,
        180,
        linear("dusk", (0, 0), (0, 180), *dusk, (1, "#D2694C")),
        glow("town", EMBER, 0.6),
        glow("zenith", "#3446A8", 0.26),
        radial("vignette", (160, 105), 200, (0.45, NIGHT, 0), (0.75, NIGHT, 0.2), (1, NIGHT, 0.6)),
        # Oversized, so that no edge is left translucent by antialiasing.
        rect(-4, -4, 328, 188, "url(#dusk)"),
        pool("zenith", 160, 35, 170, 75),
        pool("town", 160, 160, 190, 75),
        rect(-4, -4, 328, 188, "url(#vignette)"),
    )


def moon() -> str:
    return document(
        240,
        240,
        glow("halo", "#D9CCFF", 0.36),
        glow("shine", GLINT, 0.3),
        linear("face", (-52, 0), (10, 0), (0, "#FFFDF2"), (0.45, IVORY), (1, PALE_GOLD)),
        pool("halo", 120, 120, 120),
        pool("shine", 96, 132, 72),
        place(
            120,
            120,
            circle(0, 0, 51, INDIGO, opacity=0.22),
            path(crescent(0, 0, 52), "url(#face)"),
            turn=-28,
        ),
    )


def sprites() -> dict[str, str]:
    return {"title/sky": sky(), "title/moon": moon()}
