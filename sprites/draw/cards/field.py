"""The panel behind a court: its outline, its night sky and the halo."""

from sprites.draw.cards.paints import OLD_GOLD, PALE_GOLD, glow
from sprites.draw.cards.pen import (
    both_ends,
    clipped,
    line,
    moved,
    polygons,
    star_points,
)
from sprites.draw.palette import GOLD, mix
from sprites.draw.svg import Point, circle, path, rect, star

# The panel steps round both indices.
WINDOW = (
    "M81 10H228Q240 10 240 22V218Q240 228 230 228H200Q180 228 180 248V329Q180 340 169 340"
    "H22Q10 340 10 328V132Q10 122 20 122H50Q70 122 70 102V21Q70 10 81 10Z"
)

_HALO = (125, 78)
_SKY: list[Point] = [(68, 9), (241, 9), (241, 175), (68, 175)]
_STARS = ((176, 22, 4.5), (230, 22, 3), (178, 113, 3), (19, 133, 3))


def backdrop(ground: str) -> str:
    """Overlaps `WINDOW` on every side. The halo lifts dark hair off the dark ground."""
    light = glow(ground)
    ripples = (
        path(
            polygons([clipped(moved(star_points(radius, 0.88, 16), *_HALO), _SKY)]),
            mix(ground, light, share),
        )
        for radius, share in ((112, 0.12), (88, 0.26), (66, 0.48))
    )
    return rect(8, 8, 234, 334, ground, rx=10) + both_ends(
        *ripples,
        circle(*_HALO, 50, light, stroke=GOLD, stroke_width=1.4),
        circle(*_HALO, 45.5, stroke=mix(ground, light, 0.55), stroke_width=1.4),
        path("".join(star(x, y, size, 0.4, 4) for x, y, size in _STARS), PALE_GOLD),
    )


def frame() -> str:
    return line(WINDOW, OLD_GOLD, 3.4) + line(WINDOW, PALE_GOLD, 1)
