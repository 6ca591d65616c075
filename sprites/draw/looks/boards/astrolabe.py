"""An astronomer's table: a great astrolabe on lapis, between the sun's dial and the moon's."""

import random

from sprites.draw.bazaar.paints import BRASS, NIGHT, UMBER, linear
from sprites.draw.bazaar.shapes import crescent, trace, twinkle
from sprites.draw.bazaar.slab import FRAME, MARGIN, Slab
from sprites.draw.cards.pen import around, line, mirrored, polar
from sprites.draw.looks.motifs import dots, petals, ring_of, spaced, through
from sprites.draw.svg import circle, document, path, place, star

LAPIS, DEEP, ETCH = "#141C52", "#0C1238", "#2C3C86"
DULL, WORN, BRIGHT = "#5E4422", "#86622C", "#A88038"


def _hoop(radius: float, width: float, colour: str, y: float = 0) -> str:
    return circle(0, y, radius, stroke=colour, stroke_width=width)


def _ticks(count: int, inner: float, outer: float) -> str:
    ends = zip(ring_of(count, inner), ring_of(count, outer), strict=True)
    return "".join(map(through, ends))


def _rete() -> str:
    """The pierced star map: the ring of the zodiac, and a flame that points at each star."""
    flame = path("M-13 0C-22-26 10-30 2-66C26-34 8-24 13 0Z", WORN) + path(
        twinkle(2, -70, 11), "#9AA6D8"
    )
    scroll = line(
        "M0 250C40 170 130 180 130 236C130 276 78 276 80 244C82 228 102 230 102 242", WORN, 9
    )
    zodiac = (
        _hoop(212, 44, WORN),
        line(_ticks(12, 191, 233), UMBER, 3),
        path(
            "".join(
                star(x, y, 14, 0.5, 4 + n % 3) for n, (x, y) in enumerate(ring_of(12, 212, 15))
            ),
            DEEP,
        ),
        around(6, place(0, -192, flame, turn=180), start=30),
    )
    return "".join(
        (
            _hoop(334, 12, WORN),
            line("M-334 0H334M0-334V334", WORN, 10),
            mirrored(scroll),
            *(place(*polar(330, turn), flame, turn=turn + 180) for turn in range(100, 270, 32)),
            place(0, -96, *zodiac),
        )
    )


def _instrument() -> str:
    plate = "".join(_hoop(40 + 34 * n, 1.6, ETCH, -130 + 13 * n) for n in range(9))
    rule = path("M-396 0L-350-15H0V0ZM396 0L350 15H0V0Z", BRIGHT, stroke=UMBER, stroke_width=2)
    return "".join(
        (
            circle(0, 0, 384, DEEP, stroke=DULL, stroke_width=56),
            line(_ticks(120, 394, 410) + _ticks(24, 358, 410), BRIGHT, 2),
            dots(ring_of(24, 375, 7.5), 11, DEEP),
            plate,
            place(0, 0, _rete(), turn=-18),
            place(0, 0, rule, turn=-38),
            path(star(0, 0, 44), BRIGHT, stroke=UMBER, stroke_width=2),
            circle(0, 0, 16, "#7A2440", stroke=UMBER, stroke_width=3),
        )
    )


def _dial(*face: str) -> str:
    return (
        path(star(0, 0, 150, 0.9, 36), DULL)
        + circle(0, 0, 122, DEEP, stroke=WORN, stroke_width=5)
        + line(_ticks(48, 106, 120), WORN, 2)
        + "".join(face)
    )


def _scale(length: int) -> str:
    """The frame is a ruler, with a chequered degree band."""
    marks = spaced(40, length - 40, 7.6)
    ticks = "".join(trace("M", x, 2, "v", 10 if n % 5 == 0 else 5) for n, x in enumerate(marks))
    band = path(f"M40 16H{length - 40}", stroke=DEEP, stroke_width=5, stroke_dasharray="19 19")
    return line(ticks, UMBER, 1.5) + band


def board(slab: Slab) -> str:
    chance = random.Random(3).uniform
    dust = [(chance(50, slab.width - 50), chance(50, slab.height - 50)) for _ in range(200)]
    has_wings = slab.columns > 6  # or else the instrument leaves only the corners
    figures = [
        [(x + step + chance(-10, 10), y + chance(-70, 70)) for step in range(-130, 131, 52)]
        for x in (225, slab.width - 225)
        if has_wings
        for y in (160, slab.height - 160)
    ]
    sun = (
        path(petals(16, 40, 102, 13), WORN),
        circle(0, 0, 50, BRIGHT, stroke=UMBER, stroke_width=3),
    )
    moon = path(crescent(0, 0, 84), "#6F7AB0"), path(star(30, 0, 28, 0.45), BRIGHT)
    x, y, dial = (238, slab.height / 2, 1.0) if has_wings else (122, 122, 0.5)
    dials = (x, y, sun), (slab.width - x, slab.height - y, moon)
    return document(
        slab.width,
        slab.height,
        linear("brass", (0, 0), (0, slab.height), (0, "#EBC070"), (0.5, BRASS), (1, "#A8742E")),
        slab.ground(LAPIS),
        dots(dust, 3, "#46549E"),
        line("".join(map(through, figures)), "#46549E", 1.6),
        path("".join(twinkle(x, y, 12) for figure in figures for x, y in figure), BRIGHT),
        *(place(x, y, _dial(*face), scale=dial) for x, y, face in dials),
        place(*slab.centre, _instrument()),
        slab.shade(DEEP, 0.35),
        slab.grid(4, NIGHT, 0.75),
        slab.ring(FRAME, MARGIN - FRAME, "#090B26"),
        slab.ring(0, FRAME + 2, "url(#brass)"),
        slab.ring(FRAME + 1, 1.5, UMBER),
        slab.ring(12.5, 1, UMBER),
        slab.sides(_scale),
        slab.corners(
            path(star(19, 19, 20, 0.8, 12), "#E0B058", stroke=UMBER),
            circle(19, 19, 12, LAPIS, stroke=UMBER),
            path(star(19, 19, 10, 0.35, 4), "#E0B058"),
        ),
    )
