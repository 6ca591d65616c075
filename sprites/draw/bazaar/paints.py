"""The metals and lights that the scenery shares."""

from sprites.draw.palette import GOLD
from sprites.draw.svg import Point, Stop, element, gradient, group, number

NIGHT = "#0B091E"
WHITE = "#FFFFFF"
GLINT = "#FFF3C4"
PALE_GOLD = "#FFDD85"
BRASS = "#C98E35"
BRONZE = "#80501F"
UMBER = "#3D200F"
EMBER = "#FF8F3A"

POLISH: tuple[Stop, ...] = ((0, GLINT), (0.22, GOLD), (0.7, BRASS), (1, BRONZE))
# Turned metal seen from the side: one bright band, off centre.
TURNED: tuple[Stop, ...] = ((0, BRONZE), (0.3, PALE_GOLD), (0.55, BRASS), (1, "#573112"))


def linear(name: str, start: Point, end: Point, *stops: Stop) -> str:
    (x1, y1), (x2, y2) = start, end
    return gradient(
        "linear", name, *stops, gradientUnits="userSpaceOnUse", x1=x1, y1=y1, x2=x2, y2=y2
    )


def downward(name: str, *stops: Stop) -> str:
    """A gradient from the top to the bottom of whichever shape it fills."""
    return gradient("linear", name, *stops, x1="0%", y1="0%", x2="0%", y2="100%")


def across(name: str, *stops: Stop) -> str:
    """A gradient from the left to the right of whichever shape it fills."""
    return gradient("linear", name, *stops, x1="0%", y1="0%", x2="100%", y2="0%")


def radial(name: str, centre: Point, radius: float, *stops: Stop) -> str:
    x, y = centre
    return gradient("radial", name, *stops, gradientUnits="userSpaceOnUse", cx=x, cy=y, r=radius)


def glow(name: str, colour: str, strength: float = 1) -> str:
    """Light that fades to nothing, with no visible rim, for `pool` to draw."""
    stops = ((step / 10, colour, strength * (1 - (step / 10) ** 1.3) ** 2.4) for step in range(11))
    return radial(name, (0, 0), 100, *stops)


def pool(name: str, x: float, y: float, rx: float, ry: float | None = None) -> str:
    """An ellipse of a `glow`: a scaled circle, as the rasteriser has only round gradients."""
    return group(
        f"translate({number(x)} {number(y)}) scale({rx / 100:.3g} {(ry or rx) / 100:.3g})",
        element("circle", r=100, fill=f"url(#{name})"),
    )
