"""What stands by a small rug: a jar, tongs and a sandglass. And a finished arch's lattice.

A tool's pieces share one frame, in which a card is 130 by 182. The pieces that turn are drawn
round the middle of their own.
"""

import random
import re

from sprites.draw.bazaar.paints import (
    BRASS,
    BRONZE,
    EMBER,
    GLINT,
    NIGHT,
    PALE_GOLD,
    POLISH,
    TURNED,
    UMBER,
    WHITE,
    across,
    downward,
    glow,
    pool,
)
from sprites.draw.bazaar.shapes import (
    clipped,
    crescent,
    disc,
    lozenge,
    mirrored,
    pointed_arch,
    polar,
    twinkle,
)
from sprites.draw.palette import GOLD, MADDER, TURQUOISE
from sprites.draw.svg import Stop, circle, document, group, outline, path, place, rect, star

_FRAME = 200, 310
_COPPER: tuple[Stop, ...] = ((0, "#7A3418"), (0.35, "#FFC59A"), (0.6, "#D9773C"), (1, "#6B2B14"))
_GLASS = "#9FE8E0"
_JAR = (
    "M32 66V78C32 88 10 90 10 116V276C10 292 22 298 38 298H162C178 298 190 292 190 276"
    "V116C190 90 168 88 168 78V66Z"
)
_BULBS = (
    "M28 26C22 78 66 92 75 120C66 148 22 162 28 214H132C138 162 94 148 85 120"
    "C94 92 138 78 132 26Z"
)
_HEAP = "M31 213C30 196 33 183 39 173C56 172 68 160 80 156C92 160 104 172 121 173" \
    "C127 183 130 196 129 213Z"


def _ledge() -> str:
    studs = "".join(lozenge(x, 303.5, 4, 2.4) for x in range(16, 190, 14))
    return "".join(
        (
            downward("polish", *POLISH),
            rect(1, 297, 198, 12, "url(#polish)", rx=3, stroke=UMBER, stroke_width=1),
            path(studs, "#14605F"),
        )
    )


def _grains(seed: int, count: int, box: tuple[float, float, float, float], size: float) -> str:
    rng, (left, top, right, foot) = random.Random(seed), box
    spots = ((rng.uniform(left, right), rng.uniform(top, foot)) for _ in range(count))
    return "".join(disc(x, y, size * rng.uniform(0.5, 1)) for x, y in spots)


def jar() -> str:
    """The glass behind the card, with a bed of saffron and star anise."""
    bed = "M14 252C40 236 70 246 100 238C130 230 160 244 186 250V276C186 290 176 294 162 294H38"
    anise = (
        place(x, y, path(star(0, 0, r, 0.36), "#5A2410"), path(star(0, 0, r / 2, 0.4), GOLD), turn=x)
        for x, y, r in ((46, 268, 15), (112, 262, 12), (156, 274, 14), (80, 281, 9))
    )
    return document(
        *_FRAME,
        across("glass", (0, "#1E7F86", 0.9), (0.3, "#123C58", 0.85), (1, "#16606E", 0.9)),
        downward("saffron", (0, "#FFB238"), (0.45, "#E0641E"), (1, "#8F2420")),
        glow("lamp", EMBER, 0.5),
        path(_JAR, "url(#glass)"),
        pool("lamp", 100, 215, 88, 80),
        path(pointed_arch(100, 246, 104, 132), stroke=_GLASS, stroke_width=1.4, opacity=0.4),
        path(star(100, 188, 28) + star(100, 188, 19, 0.54), stroke=GOLD, stroke_width=1.3, opacity=0.6),
        path(bed + "C24 294 14 290 14 276Z", "url(#saffron)"),
        path(_grains(1, 70, (22, 252, 178, 288), 1.6), "#7A1A1C", opacity=0.6),
        path(_grains(2, 50, (22, 250, 178, 286), 1.2), PALE_GOLD, opacity=0.8),
        *anise,
        _ledge(),
    )


def jar_front() -> str:
    """The glass before the card. It leaves the card's face clear."""
    beads = "".join(lozenge(x, 80, 4.5, 3) for x in range(40, 165, 12))
    return document(
        *_FRAME,
        across("turned", *TURNED),
        path(_JAR, stroke="#0C2C3C", stroke_width=6, stroke_linejoin="round"),
        path(_JAR, stroke=_GLASS, stroke_width=2.6, stroke_linejoin="round"),
        path("M21 124C21 110 25 104 31 99M21 138V228", stroke=WHITE, stroke_width=4.5,
             stroke_linecap="round", opacity=0.6),
        path("M180 150V262", stroke=WHITE, stroke_width=2.5, stroke_linecap="round", opacity=0.35),
        rect(30, 73, 140, 14, MADDER, rx=3, stroke=UMBER, stroke_width=1),
        path(beads, GOLD),
        rect(24, 60, 152, 14, "url(#turned)", rx=6, stroke=UMBER, stroke_width=1.2),
    )


def cork() -> str:
    return document(
        150,
        50,
        across("cork", (0, "#8A5A2E"), (0.3, "#E2B679"), (0.65, "#C4904F"), (1, "#70441F")),
        across("turned", *TURNED),
        circle(75, 10, 7.5, stroke=GOLD, stroke_width=3),
        path("M4 21Q4 16 10 16H140Q146 16 146 21L139 49H11Z", "url(#cork)", stroke=UMBER,
             stroke_width=1.4),
        path(_grains(3, 60, (14, 23, 136, 46), 1.7), "#5C3514", opacity=0.55),
        path("M8 19.5H142", stroke=GLINT, stroke_width=2, opacity=0.45),
        rect(60, 13, 30, 6, "url(#turned)", rx=2.5, stroke=UMBER, stroke_width=0.8),
    )


def tray() -> str:
    """A hammered copper tray, against which the tongs hang."""
    dents = (
        disc(*polar(radius, bearing + radius * 7, (100, 196)), 4.4)
        for radius, gap in ((18, 60), (32, 30), (46, 20), (60, 15))
        for bearing in range(0, 360, gap)
    )
    rim = (star(*polar(86, bearing, (100, 196)), 4.6, 0.5) for bearing in range(0, 360, 15))
    return document(
        *_FRAME,
        across("copper", *_COPPER),
        across("turned", *TURNED),
        downward("well", (0, "#123C4A"), (1, "#1B1436")),
        rect(96, 28, 8, 90, "url(#turned)", stroke=UMBER, stroke_width=0.8),
        path(star(100, 22, 14, 0.6), GOLD, stroke=UMBER, stroke_width=1),
        circle(100, 22, 4, TURQUOISE),
        circle(100, 196, 96, "url(#copper)", stroke=UMBER, stroke_width=1.6),
        path("".join(rim), "#5A2410", opacity=0.75),
        circle(100, 196, 76, "url(#well)", stroke=UMBER, stroke_width=2),
        path("".join(dents), TURQUOISE, opacity=0.13),
        mirrored(100, path("M40 298L52 268Q60 280 72 284L68 298Z", "url(#turned)", stroke=UMBER,
                           stroke_width=1)),
        _ledge(),
    )


def tong(way: int) -> str:
    """One arm, with its rivet in the middle of the frame and its jaw below."""
    spine = "M-17 -104C-24 -70 -14 -30 0 0C12 22 34 38 30 66C28 82 14 90 6 100"
    arm = (
        path(spine, stroke=UMBER, stroke_width=13, stroke_linecap="round"),
        circle(-19, -118, 14, stroke=UMBER, stroke_width=10),
        path(spine, stroke="#D9773C", stroke_width=10, stroke_linecap="round"),
        circle(-19, -118, 14, stroke="#E58A4C", stroke_width=7),
        place(-1.6, -1, path(spine, stroke="#FFD9B8", stroke_width=2.6, stroke_linecap="round")),
        circle(-19.6, -118.8, 14.6, stroke="#FFD9B8", stroke_width=1.6),
        path("M0 92L13 88Q17 108 0 124Z", "url(#copper)", stroke=UMBER, stroke_width=1.5),
        path("".join(lozenge(-19 + (y + 88) / 14, y, 7.5, 3.4) for y in (-88, -78, -68)), TURQUOISE,
             stroke=UMBER, stroke_width=0.8),
        path(star(0, 0, 13), GOLD, stroke=UMBER, stroke_width=1.2),
        circle(0, 0, 4.5, MADDER, stroke=UMBER, stroke_width=0.8),
    )
    turned = group(f"translate(45 140) scale({way} 1)", *arm)
    return document(90, 280, across("copper", *_COPPER), turned)


def cord() -> str:
    """It ties the tongs shut, once they are used."""
    turns = "M14 12H86M12 20H88M14 28H86M50 20C30 40 40 52 30 66M50 20C66 40 58 52 70 62"
    return document(
        100,
        70,
        path(turns, stroke=UMBER, stroke_width=9, stroke_linecap="round"),
        path(turns, stroke="#D8455A", stroke_width=6, stroke_linecap="round"),
        circle(50, 20, 9, "#D8455A", stroke=UMBER, stroke_width=1.5),
    )


def gimbal() -> str:
    """An astrolabe's ring, in which the sandglass swings."""
    middle = 100, 165
    ticks = "".join(
        outline([polar(90, bearing, middle), polar(96 if bearing % 30 else 98, bearing, middle)])
        for bearing in range(0, 360, 6)
    )
    rng = random.Random(4)
    stars = (
        twinkle(*polar(rng.uniform(58, 82), side + rng.uniform(-38, 38), middle), rng.uniform(2, 5))
        for side in (90, 270) * 7
    )
    return document(
        *_FRAME,
        across("turned", *TURNED),
        downward("sky", (0, "#1B1F5E"), (1, "#2B1448")),
        mirrored(100, path("M22 298C40 286 44 262 40 232L58 248C60 270 58 286 52 298Z",
                           "url(#turned)", stroke=UMBER, stroke_width=1)),
        circle(*middle, 93, "url(#sky)", stroke=UMBER, stroke_width=13),
        circle(*middle, 93, stroke=BRASS, stroke_width=10.5),
        path(ticks, stroke=UMBER, stroke_width=1),
        path("".join(stars), PALE_GOLD),
        _ledge(),
    )


def sandglass() -> str:
    """A sun is on top until it is turned, and then a moon."""
    post = rect(11, 24, 7, 192, "url(#turned)", stroke=UMBER, stroke_width=0.8)
    knops = path("".join(disc(14.5, y, 6) for y in (44, 120, 196)), GOLD, stroke=UMBER,
                 stroke_width=0.8)
    caps = (
        rect(4, y, 152, 22, "url(#turned)", rx=5, stroke=UMBER, stroke_width=1.2)
        + rect(14, y + 4, 132, 14, "#1B1F5E", rx=3)
        + path("".join(twinkle(x, y + 11, 4) for x in (28, 44, 60, 100, 116, 132)), GOLD)
        for y in (5, 213)
    )
    return document(
        160,
        240,
        across("turned", *TURNED),
        path(_BULBS, _GLASS, opacity=0.16),
        path(_BULBS, stroke=_GLASS, stroke_width=2.4, stroke_linejoin="round"),
        path("M39 38C39 60 47 72 56 84M121 202C121 186 116 175 110 166", stroke=WHITE,
             stroke_width=3.5, stroke_linecap="round", opacity=0.6),
        mirrored(80, post, knops),
        *caps,
        path(star(80, 16, 12, 0.6), GLINT, stroke=BRONZE, stroke_width=0.8),
        path(crescent(82, 224, 10), GLINT, stroke=BRONZE, stroke_width=0.8),
    )


def sand(turn: float) -> str:
    heap = (
        path(_HEAP, "url(#sand)"),
        path(_grains(5, 60, (42, 178, 118, 210), 1), BRONZE, opacity=0.6),
        path(twinkle(62, 190, 7) + twinkle(98, 198, 5) + twinkle(84, 174, 4), WHITE),
    )
    return document(
        160,
        240,
        downward("sand", (0, GLINT), (0.4, GOLD), (1, EMBER)),
        group(f"rotate({turn} 80 120)", *heap),
    )


def lattice() -> str:
    """A screen that comes down over a finished suit. The game puts the suit in its seal."""
    corners = [polar(18 * (0.765 if step % 2 else 1), step * 22.5) for step in range(16)]
    stars = (
        clipped([(x + dx, y + dy) for dx, dy in corners], 65, 91)
        for x in range(-72, 73, 36)
        for y in range(-72, 73, 36)
    )
    bars = "".join(map(outline, filter(None, stars)))
    return document(
        136,
        188,
        downward("polish", *POLISH),
        rect(2, 2, 132, 184, "#10304A", rx=9, opacity=0.8),
        place(68, 94, path(bars, stroke=NIGHT, stroke_width=4.4, opacity=0.6),
              path(bars, stroke=BRASS, stroke_width=2)),
        rect(2, 2, 132, 184, rx=9, stroke="url(#polish)", stroke_width=3.5),
        path(star(68, 94, 46), "url(#polish)", stroke=UMBER, stroke_width=1.4),
        circle(68, 94, 30, "#141C42", stroke=UMBER, stroke_width=1.2),
    )


def _sign(*pieces: tuple[str, float, float, float]) -> str:
    """A whole tool in a square, for help: each piece's drawing, middle and angle in the frame."""
    parts = []
    for drawing, x, y, turn in pieces:
        head, *body, _end = drawing.splitlines()
        width, height = map(float, re.findall(r'(?:width|height)="([\d.]+)"', head))
        parts.append(place(x + 55, y, place(-width / 2, -height / 2, *body), turn=turn))
    return document(310, 310, *parts)


def sprites() -> dict[str, str]:
    drawn = {
        "jar": jar(),
        "jar-front": jar_front(),
        "cork": cork(),
        "tray": tray(),
        "tong-left": tong(-1),
        "tong-right": tong(1),
        "cord": cord(),
        "gimbal": gimbal(),
        "sandglass": sandglass(),
        "sand-low": sand(0),
        "sand-high": sand(180),
        "lattice": lattice(),
        "jar-sign": _sign((jar(), 100, 155, 0), (cork(), 100, 43, 0), (jar_front(), 100, 155, 0)),
        "tongs-sign": _sign((tray(), 100, 155, 0), (tong(-1), 100, 158, 11), (tong(1), 100, 158, -11)),
        "sandglass-sign": _sign(
            (gimbal(), 100, 155, 0), (sand(0), 100, 165, 0), (sandglass(), 100, 165, 0)
        ),
    }
    return {f"tools/{name}": text for name, text in drawn.items()}
