"""The panel behind a court: its outline, its tiled ground and the halo."""

from sprites.draw.cards.paints import OLD_GOLD, PALE_GOLD, glow
from sprites.draw.cards.pen import both_ends, line, moved, polygons, scallops, star_points
from sprites.draw.palette import GOLD, mix
from sprites.draw.svg import path, place, rect, star

# The panel steps round both indices.
WINDOW = (
    "M81 10H228Q240 10 240 22V218Q240 228 230 228H200Q180 228 180 248V329Q180 340 169 340"
    "H22Q10 340 10 328V132Q10 122 20 122H50Q70 122 70 102V21Q70 10 81 10Z"
)

# A sun for a king, a flower for a queen and a niche for a jack.
_HALOS = {
    "K": star(0, 0, 60, 0.82, 20),
    "Q": scallops(47, 14),
    "J": "M-46 56V-10C-46-44-16-46 0-64C16-46 46-44 46-10V56Z",
}


def backdrop(rank: str, ground: str) -> str:
    """Overlaps `WINDOW` on every side. The halo lifts dark hair off the dark ground."""
    light = glow(ground)
    tiles = (
        moved(star_points(13), 83 + 26 * column, 23 + 26 * row)
        for row in range(6)
        for column in range(7)
        if row == 0 or column > 2
    )
    return rect(8, 8, 234, 334, ground, rx=10) + both_ends(
        path(polygons(tiles), mix(ground, light, 0.2)),
        place(
            125,
            79,
            path(_HALOS[rank], mix(ground, light, 0.7), stroke=GOLD, stroke_width=1.5),
            place(0, 0, path(_HALOS[rank], light), scale=0.86),
        ),
    )


def frame() -> str:
    return line(WINDOW, OLD_GOLD, 3.4) + line(WINDOW, PALE_GOLD, 1)
