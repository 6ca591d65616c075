"""Raises flat contours into bevelled gold."""

from collections.abc import Sequence

from sprites.draw.bazaar.paints import NIGHT
from sprites.draw.bazaar.shapes import edges, normal
from sprites.draw.palette import GOLD, mix
from sprites.draw.svg import Point, outline, path, place

LIGHT = (-0.6, -0.8)
SHADES = 20


def clockwise(contour: Sequence[Point]) -> list[Point]:
    """Wound one way, so that overlapping contours add up and normals point outward."""
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(contour))
    points = [a for a, b in edges(contour) if a != b]
    return points if area > 0 else points[::-1]


def silhouette(contours: Sequence[Sequence[Point]]) -> str:
    return "".join(outline(clockwise(contour)) for contour in contours)


def swollen(data: str, by: float, colour: str) -> str:
    return path(data, colour, stroke=colour, stroke_width=2 * by, stroke_linejoin="round")


def facet_colour(light: float) -> str:
    """Gold that faces away from the light at 0, and toward it at 1."""
    ramp = "#8F4212", "#B5651A", "#F0AE3C", "#FFE590", "#FFFDEC"
    index = min(int(light * 4), 3)
    return mix(ramp[index], ramp[index + 1], light * 4 - index)


def bevel(contours: Sequence[Sequence[Point]], width: float) -> str:
    """Facets that slope outward; the face, drawn over them, hides those where strokes overlap."""
    facets = [""] * SHADES
    for contour in contours:
        sides = edges(clockwise(contour))
        normals = [normal(*side) for side in sides]
        rim = []
        for index, (corner, _) in enumerate(sides):
            (ax, ay), (bx, by) = normals[index - 1], normals[index]
            mitre = width / max(1 + ax * bx + ay * by, 0.45)
            rim.append((corner[0] + (ax + bx) * mitre, corner[1] + (ay + by) * mitre))
        for (a, b), (c, d), (nx, ny) in zip(sides, edges(rim), normals, strict=True):
            light = (nx * LIGHT[0] + ny * LIGHT[1] + 1) / 2
            facets[round(light * (SHADES - 1))] += outline([a, c, d, b])
    return swollen(silhouette(contours), width - 0.4, GOLD) + "".join(
        path(data, facet_colour(shade / (SHADES - 1))) for shade, data in enumerate(facets) if data
    )


def shadow(data: str, reach: float, drop: float) -> str:
    """A soft shadow from stacked strokes, as there is no blur."""
    layers = (
        path(data, stroke=NIGHT, stroke_width=reach * share, stroke_linejoin="round", opacity=0.2)
        for share in (2, 1.65, 1.3)
    )
    return place(0, drop, *layers)
