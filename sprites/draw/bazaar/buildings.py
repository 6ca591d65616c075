"""Domes, minarets and gateways. Each stands on the origin and rises toward negative y."""

import math

from sprites.draw.bazaar.paints import BRASS, EMBER, GLINT, NIGHT, PALE_GOLD, across, downward, glow
from sprites.draw.bazaar.shapes import box, crescent, disc, flatten, lozenge, pointed_arch, trace
from sprites.draw.palette import GOLD, TURQUOISE
from sprites.draw.svg import Point, outline, path, place, rect, star

# The right half of a dome of radius 100, from its drum to its tip.
PROFILE = flatten("M88 0C108 -32 104 -72 74 -102C50 -126 14 -134 0 -164", 8)
FRIEZE = "#1B5570"
WALL = "#3F2250"
RECESS = "#1D1236"


def paints() -> str:
    return "".join(
        [
            across("turquoise", (0, "#14506A"), (0.68, TURQUOISE), (1, "#1E8790")),
            across("gilt", (0, "#7A3B2E"), (0.68, "#EDAE4E"), (1, "#B9702F")),
            across("lapis", (0, "#1E2060"), (0.68, "#4660BE"), (1, "#31408F")),
            across("round", (0, NIGHT, 0.6), (0.55, NIGHT, 0), (0.9, NIGHT, 0), (1, NIGHT, 0.15)),
            across("shaft", (0, "#271840"), (0.7, "#6E3E62"), (1, "#A15C62")),
            downward("lit", (0, EMBER), (0.6, GOLD), (1, GLINT)),
            downward("hall", (0, "#5A2038"), (0.35, "#C9582F"), (0.75, GOLD), (1, PALE_GOLD)),
            glow("lamp", EMBER, 0.75),
        ]
    )


def dome_outline(x: float, foot: float, radius: float) -> str:
    scale = radius / 100
    half = PROFILE if radius > 12 else PROFILE[::2]
    sides = [*((-r, y) for r, y in half), *reversed(half[:-1])]
    return outline((x + r * scale, foot + y * scale) for r, y in sides)


def on_dome(ring: int, longitude: float) -> Point:
    radius, y = PROFILE[ring]
    angle = math.radians(max(-90, min(90, longitude)))
    # Seen from the street, each course of tiles bows upward.
    return radius * math.sin(angle), y - radius * 0.06 * math.cos(angle) * min(ring, 1)


def lattice(size: float) -> str:
    """Lozenges wrapped round a dome."""
    return "".join(
        outline(
            [
                on_dome(ring - 1, at),
                on_dome(ring, at + size),
                on_dome(ring + 1, at),
                on_dome(ring, at - size),
            ]
        )
        for ring in range(2, 14, 2)
        for at in range(-81, 82, 18)
    )


def ribs() -> str:
    rings = range(len(PROFILE))
    return "".join(
        outline([*(on_dome(n, at) for n in rings), *(on_dome(n, at + 5) for n in rings[::-1])])
        for at in range(-78, 80, 15)
    )


def windows(foot: float, width: float, height: float, count: int, pitch: float) -> str:
    spots = ((index - (count - 1) / 2) * pitch for index in range(count))
    return "".join(pointed_arch(x, foot, width, height) for x in spots)


def frieze(y: float, half: float, height: float) -> str:
    count = round(2 * half / height)
    spots = (-half + (index + 0.5) * 2 * half / count for index in range(count))
    tiles = "".join(lozenge(x, y + height / 2, height * 0.36, height * 0.36) for x in spots)
    return rect(-half, y, 2 * half, height, FRIEZE) + path(tiles, GOLD, opacity=0.8)


def dome(glaze: str, drum: float, *, ribbed: bool = False) -> str:
    """A tiled dome of radius 100 on a drum `drum` high, ringed with lit windows."""
    shell = dome_outline(0, 0, 100)
    if ribbed:
        tiles = path(ribs(), NIGHT, opacity=0.3)
    else:
        tiles = path(lattice(9), "#10305C", opacity=0.6) + path(lattice(3), PALE_GOLD)
    angles = (math.radians(at) for at in range(-66, 67, 22))
    lights = "".join(pointed_arch(86 * math.sin(a), 51, 16 * math.cos(a), 29) for a in angles)
    return place(
        0,
        -drum,
        path(box(-1.5, -190, 3, 32) + disc(0, -168, 6) + disc(0, -180, 4), GOLD),
        place(0, -198, path(crescent(0, 0, 9), GOLD), turn=-60),
        rect(-88, 0, 176, drum, "url(#shaft)"),
        path(lights, "url(#lit)"),
        path(shell, f"url(#{glaze})"),
        tiles,
        frieze(0, 90, 14),
        path(box(-92, -2, 184, 3) + box(-91, 14, 182, 2), BRASS),
        path(shell, "url(#round)"),
    )


def balcony(y: float, half: float) -> str:
    corbel = outline([(-half, y), (half, y), (half - 8, y + 15), (8 - half, y + 15)])
    return (
        path(corbel, "url(#shaft)")
        + path(windows(y + 11, 4, 9, 4, half * 0.38), RECESS)
        + frieze(y - 8, half, 8)
        + rect(-half - 1, y - 10, 2 * half + 2, 2, BRASS)
    )


def minaret(height: float, glaze: str) -> str:
    top = 70 - height
    bands = "".join(lozenge(0, top + y, 6, 9) for y in (32, 52, 72, 146, 166, 186, 206))
    return "".join(
        [
            path(outline([(-17, 0), (-11, top), (11, top), (17, 0)]), "url(#shaft)"),
            path(bands, TURQUOISE, opacity=0.55),
            rect(-12, top - 34, 24, 30, "url(#shaft)"),
            path(windows(top - 9, 5, 19, 3, 7.5), PALE_GOLD),
            path(box(-0.8, top - 72, 1.6, 16) + disc(0, top - 63, 2.4), GOLD),
            path(dome_outline(0, top - 35, 15), f"url(#{glaze})"),
            rect(-15, top - 36, 30, 3, BRASS),
            balcony(top, 20),
            path(pointed_arch(0, top + 102, 7, 18), PALE_GOLD),
            balcony(top + 112, 23),
        ]
    )


def gateway(width: float, height: float) -> str:
    """A tiled portal with light pouring from its arch."""
    half, opening, rise = width / 2, width * 0.6, height - 36
    studs = "".join(
        lozenge(side * (half - 11), y, 4, 6)
        for side in (-1, 1)
        for y in range(round(28 - height), -60, 14)
    )
    rosettes = "".join(star(side * opening * 0.42, 8 - rise, 8, 0.6) for side in (-1, 1))
    vaults = "".join(
        windows(32 - rise + row * 17, 13, 17, row + 2 + (row > 0), 14.5) for row in range(3)
    )
    return "".join(
        [
            rect(-half, -height, width, height, "#4A2650"),
            path(box(5 - half, 6 - height, width - 10, height - 6), "#17405E"),
            path(box(18 - half, 22 - height, width - 36, height - 22), "#232458"),
            frieze(5 - height, half - 5, 13),
            path(studs, TURQUOISE),
            path(rosettes, GOLD),
            path(pointed_arch(0, 0, opening + 9, rise + 7), TURQUOISE),
            path(pointed_arch(0, 0, opening, rise), "url(#hall)"),
            path(vaults, PALE_GOLD, opacity=0.3),
            path(pointed_arch(0, 0, opening * 0.56, rise - 76), "#7A2F35"),
            path(pointed_arch(0, 0, opening * 0.44, rise - 84), "url(#lit)"),
            rect(-half - 3, -height - 3, width + 6, 4, BRASS),
        ]
    )


def battlements(half: int, fill: str) -> str:
    return path(
        "".join(trace("M", x, "1v-5l4 -5l4 5v5Z") for x in range(-half, half - 7, 12)), fill
    )


def arcade(bays: int, height: float) -> str:
    """A battlemented wall with a gallery of arches."""
    half = bays * 19 + 6
    return "".join(
        [
            rect(-half, -height, 2 * half, height, WALL),
            place(0, -height, battlements(half, WALL)),
            frieze(5 - height, half, 8),
            path(windows(66 - height, 28, 46, bays, 38), RECESS),
            path(windows(66 - height, 16, 32, bays, 38), "url(#lit)"),
            path(
                box(-half, 60 - height, 2 * half, 2) + box(-half, 66 - height, 2 * half, 4), RECESS
            ),
        ]
    )
