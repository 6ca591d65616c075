"""Three lanterns of pierced brass and coloured glass, each drawn about the line x = 0."""

import math

from sprites.draw.bazaar.paints import (
    BRASS,
    EMBER,
    GLINT,
    PALE_GOLD,
    TURNED,
    UMBER,
    WHITE,
    across,
    glow,
    pool,
    radial,
)
from sprites.draw.bazaar.shapes import disc, lozenge, mirrored, pointed_arch, trace
from sprites.draw.palette import GOLD, MADDER, TURQUOISE
from sprites.draw.svg import circle, document, outline, path, place, rect, star

METAL = "url(#metal)"
GLASS = "url(#glass)"


def piercings(y: float, radius: float, count: int, size: float) -> str:
    """A ring of holes, which narrow as they turn away."""
    angles = (math.radians(150 * ((index + 0.5) / count - 0.5)) for index in range(count))
    holes = "".join(
        lozenge(radius * math.sin(a), y, size * math.cos(a), size * 1.5) for a in angles
    )
    return path(holes, GLINT, stroke=UMBER, stroke_width=0.8)


def band(y: float, half: float) -> str:
    beads = "".join(disc(x, y + 3.5, 1.1) for x in range(4 - round(half), round(half) - 2, 5))
    rim = rect(-half, y, 2 * half, 7, METAL, rx=2.5, stroke=UMBER, stroke_width=0.8)
    return rim + path(beads, UMBER, opacity=0.7)


def brass(data: str) -> str:
    return path(data, METAL, stroke=UMBER, stroke_width=0.8)


def hanger(down_to: float) -> str:
    return (
        circle(0, 9, 7.5, stroke=BRASS, stroke_width=3)
        + rect(-2, 15, 4, down_to - 12, METAL)
        + brass(disc(0, 23, 5))
        + brass(lozenge(0, down_to - 3, 8, 5))
    )


def drop(y: float, glass: str) -> str:
    bead = trace("M0", y + 8, "q9 12 0 22q-9 -10 0 -22Z")
    return path(bead, glass, stroke=GOLD, stroke_width=1.2) + brass(disc(0, y + 3, 4.5))


def flame() -> str:
    return pool("flame", 0, 150, 30, 38) + path(
        "M0 133C3 143 9 149 7 157C5 165 -5 165 -7 157C-9 149 -2 143 0 133Z", WHITE
    )


def lantern(inner: str, outer: str, *parts: str) -> str:
    return document(
        120,
        260,
        across("metal", *TURNED),
        radial("glass", (0, 150), 62, (0, GLINT), (0.22, PALE_GOLD), (0.58, inner), (1, outer)),
        glow("flame", WHITE, 0.9),
        place(60, 0, *parts),
    )


def hexagonal() -> str:
    side = "M26 186V128Q27 116 35 108Q42 116 42 128L40 186Z"
    grille = "M26 150L34 136L41 150L33 164ZM34 110V136M33 164V186"
    return lantern(
        "#FFAE3D",
        "#D9501E",
        hanger(40),
        brass("M0 36C6 52 42 58 40 84L36 96H-36L-40 84C-42 58 -6 52 0 36Z"),
        piercings(62, 20, 4, 2.2),
        piercings(73, 33, 6, 2.8),
        piercings(86, 36, 7, 2.8),
        brass("M-47 100H47L44 192H-44Z"),
        path(pointed_arch(0, 187, 40, 81), GLASS, stroke=UMBER, stroke_width=1.4),
        mirrored(
            0,
            path(side, GLASS, stroke=UMBER, stroke_width=1.4),
            path(grille, stroke=UMBER, stroke_width=1.2),
            path(lozenge(33.5, 150, 6, 12), MADDER, opacity=0.75),
            path("M23 100V192", stroke=PALE_GOLD, stroke_width=1),
        ),
        path(
            star(0, 123, 8, 0.55) + "M-20 178L-10 170L0 178L10 170L20 178",
            stroke="#A04A18",
            stroke_width=1.2,
        ),
        flame(),
        brass("M-40 196H40C36 212 10 212 3 226H-3C-10 212 -36 212 -40 196Z"),
        piercings(204, 28, 6, 2.2),
        band(94, 52),
        band(190, 49),
        drop(224, EMBER),
    )


def globe() -> str:
    def at(latitude: float, longitude: float) -> tuple[float, float]:
        up, around = math.radians(latitude), math.radians(max(-90, min(90, longitude)))
        return 54 * math.cos(up) * math.sin(around), 148 - 54 * math.sin(up)

    def mosaic(latitude: float, shift: int) -> str:
        corners = (17, 0), (0, 15), (-17, 0), (0, -15)
        return "".join(
            outline(at(latitude + up, around + over) for up, over in corners)
            for around in range(-90 + shift, 91, 30)
        )

    lead = "#0D3A4A"
    return lantern(
        "#4FE0C8",
        "#0E6488",
        hanger(50),
        circle(0, 148, 54, GLASS, stroke=lead, stroke_width=1.5),
        path(mosaic(34, 0) + mosaic(-34, 0), "#2447B8", fill_opacity=0.5, stroke=lead),
        path(mosaic(0, 0), GOLD, fill_opacity=0.6, stroke=lead),
        flame(),
        path("M-45 134Q-42 120 -33 112Q-38 124 -39 136Z", WHITE, opacity=0.5),
        brass(
            "M-4 48H4C5 62 16 62 15 72C14 82 30 86 34 102"
            "H-34C-30 86 -14 82 -15 72C-16 62 -5 62 -4 48Z"
        ),
        piercings(71, 12, 3, 2),
        piercings(92, 25, 6, 2.4),
        brass("M-32 194H32C28 210 8 210 3 224H-3C-8 210 -28 210 -32 194Z"),
        piercings(203, 21, 5, 2),
        band(100, 38),
        band(189, 36),
        drop(222, TURQUOISE),
    )


def teardrop() -> str:
    body = (
        "M-20 92C-26 118 -50 130 -50 160C-50 182 -36 194 -26 200"
        "H26C36 194 50 182 50 160C50 130 26 118 20 92Z"
    )
    cage = (
        "M7 94C9 120 21 134 21 160C21 180 15 192 10 200"
        "M15 94C20 120 39 132 39 160C39 180 28 192 20 200"
    )
    return lantern(
        "#FF5A5F",
        "#8A1445",
        hanger(36),
        path(body, GLASS, stroke=BRASS, stroke_width=3),
        mirrored(
            0,
            path(cage, stroke=UMBER, stroke_width=3.4),
            path(cage, stroke=GOLD, stroke_width=1.8),
            path(
                star(30, 160, 6, 0.5) + lozenge(26, 141, 2, 4) + lozenge(27, 179, 2, 4), PALE_GOLD
            ),
            path("M33 204V222", stroke=BRASS, stroke_width=1.2),
            path(lozenge(33, 226, 3.5, 7), "#FF5A5F", stroke=GOLD),
        ),
        flame(),
        path(star(0, 184, 6, 0.5) + lozenge(0, 114, 3, 7), PALE_GOLD),
        brass(
            "M0 32C4 46 24 52 24 70C24 80 19 84 18 90H-18C-19 84 -24 80 -24 70C-24 52 -4 46 0 32Z"
        ),
        piercings(60, 15, 3, 2.4),
        piercings(74, 21, 5, 2.6),
        brass("M-26 202H26C22 216 8 214 3 228H-3C-8 214 -22 216 -26 202Z"),
        piercings(210, 16, 4, 1.8),
        band(87, 26),
        band(197, 36),
        drop(226, "#FF5A5F"),
    )


def sprites() -> dict[str, str]:
    return {
        "title/lantern-1": hexagonal(),
        "title/lantern-2": globe(),
        "title/lantern-3": teardrop(),
    }
