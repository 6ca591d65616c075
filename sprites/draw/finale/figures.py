"""What each trade makes in the sky, the rose that they make together, and their small pieces."""

import random

from game.scenes.finale.plan import FIGURE, ROSE
from sprites.draw.bazaar.paints import (
    BRASS,
    EMBER,
    GLINT,
    PALE_GOLD,
    UMBER,
    WHITE,
    glow,
    pool,
    radial,
)
from sprites.draw.bazaar.shapes import box, crescent, disc, lozenge, polar, twinkle
from sprites.draw.finale.views import LIGHT
from sprites.draw.journey import wares
from sprites.draw.journey.showpieces import showpiece
from sprites.draw.journey.trades import COPPER, LAPIS, SILVER, TIMBER, line, picture
from sprites.draw.palette import GOLD, INDIGO, IVORY, MADDER, PLUM, TURQUOISE, mix
from sprites.draw.svg import circle, outline, path, place, rect, star

_WEFT = 10  # the height of a row of the kilim
_SAFFRON, _CHILLI, _MINT, _TURMERIC, _SUMAC = wares.SPICES
_DEFS = glow("lamp", EMBER) + glow("pale", PALE_GOLD, 0.8) + glow("ice", "#8FA4F0", 0.9)
_DEFS += radial("beaten", (-70, -90), 380, (0, "#FFD2A0"), (0.45, COPPER), (1, "#6E2A1C"))


def _square(radius: float, *shapes: str) -> str:
    return picture((-radius, -radius, 2 * radius, 2 * radius), *shapes, defs=_DEFS)


def _ring(count: int, radius: float, *shapes: str, turn: float = 0) -> str:
    """Copies round the origin, each with its top outward."""
    one = place(0, -radius, *shapes)
    return "".join(place(0, 0, one, turn=turn + 360 * n / count) for n in range(count))


def _hoop(radius: float, colour: str, width: float, dashes: str = "none") -> str:
    return circle(0, 0, radius, stroke=colour, stroke_width=width, stroke_dasharray=dashes)


def _petal(length: float, width: float) -> str:
    return f"M0 0Q{-width} {-length / 2} 0 {-length}Q{width} {-length / 2} 0 0Z"


def _kilim() -> str:
    """An eight-pointed star, knot by knot."""
    bands = (GOLD, INDIGO, IVORY, MADDER, MADDER, MADDER, GOLD, LAPIS, LAPIS, TURQUOISE, IVORY)
    knots: dict[str, str] = {}
    reach = FIGURE // _WEFT
    for row in range(-reach, reach):
        for column in range(-reach, reach):
            across, down = abs(column + 0.5), abs(row + 0.5)
            depth = int(max(reach - across - down, 21.5 - max(across, down)) + 1) - 1
            if depth >= 0:
                colour = bands[depth] if depth < len(bands) else MADDER
                if depth == 4 and (row + column) % 3 == 0:
                    colour = PALE_GOLD
                knot = f"M{column * _WEFT} {row * _WEFT}h9.4v9h-9.4Z"
                knots[colour] = knots.get(colour, "") + knot
    backing = outline([(0, -FIGURE), (FIGURE, 0), (0, FIGURE), (-FIGURE, 0)])
    ground = path(backing, PLUM) + rect(-220, -220, 440, 440, PLUM)
    return ground + "".join(path(data, colour) for colour, data in knots.items())


def _marigold() -> str:
    """Poured in rings of powder."""
    drawn = ""
    for count, radius, length, width, outer, inner, turn in (
        (16, 190, 108, 60, _CHILLI, _TURMERIC, 0),
        (16, 170, 96, 52, _MINT, "#C5D86A", 11.25),
        (16, 140, 92, 50, _SAFFRON, IVORY, 0),
        (16, 110, 84, 44, _SUMAC, _TURMERIC, 11.25),
    ):
        leaf = path(_petal(length, width), outer, stroke=UMBER, stroke_width=1.5)
        vein = place(0, -length * 0.3, path(_petal(length * 0.56, width * 0.4), inner))
        drawn += _ring(count, radius, leaf, vein, turn=turn)
    return (
        drawn + _ring(16, 284, circle(0, 0, 7, _SAFFRON), turn=11.25) + circle(0, 0, 140, _CHILLI)
    )


def _lattice() -> str:
    """The panes of a great lantern, between the beams."""
    panes = "".join(
        place(0, 0, path(f"M0 0L-44 -106L0 -{tip}L44 -106Z", colour, opacity=0.75), turn=turn)
        for tip, start, colours in ((266, 22.5, wares.GLASSES[::2]), (204, 0, wares.GLASSES[3:]))
        for index in range(8)
        for turn, colour in [(start + 45 * index, colours[index % 2])]
    )
    return pool("pale", 0, 0, FIGURE) + path(star(0, 0, 204), "#8438A8", opacity=0.6) + panes


def _tray(blows: int) -> str:
    """A sheet of copper, with more of its pattern after each blow."""
    edge, dark = "#FFC08A", "#6E2A1C"
    scallop = circle(0, 0, 30, COPPER, stroke=edge, stroke_width=3) + circle(0, -8, 9, dark)
    leaf = path(_petal(74, 44), dark, stroke=edge, stroke_width=2.5)
    layers = (
        circle(0, 0, 256, "url(#beaten)", stroke=dark, stroke_width=4),
        _hoop(244, dark, 9, "3 9")
        + _hoop(232, edge, 3)
        + _hoop(154, edge, 4)
        + _hoop(148, dark, 5),
        _ring(16, 156, leaf, circle(0, -36, 7, "#3FA58C"))
        + _ring(16, 212, path(star(0, 0, 12, 0.55), GLINT), turn=11.25),
    )
    return (_ring(28, 262, scallop) if blows > 2 else "") + "".join(layers[: blows + 1])


def _astrolabe() -> str:
    spokes = _ring(12, 160, line("M0 0V-96", SILVER, 1.5, opacity=0.6), turn=15)
    phases = "".join(
        place(*polar(206, 30 * n), path(crescent(0, 0, 15), GLINT), turn=30 * n) for n in range(12)
    )
    return "".join(
        [
            pool("ice", 0, 0, FIGURE),
            circle(0, 0, 256, LAPIS, opacity=0.6),
            _hoop(270, "#1B1F5E", 30) + _hoop(285, GOLD, 4) + _hoop(255, GOLD, 3),
            _hoop(276, PALE_GOLD, 12, "2 12.45") + _hoop(160, SILVER, 2.5),
            spokes + phases + _hoop(240, SILVER, 2, "2 8"),
        ]
    )


def _rose() -> str:
    """A ring for each trade, the first outermost."""
    chords = line(outline(polar(250, 135 * n) for n in range(8)), GLINT, 3)
    tiles = "".join(
        place(0, 0, place(0, -326, wares.tile(n), scale=1.42), turn=7.5 * n) for n in range(48)
    )
    point = path(lozenge(0, 0, 24, 30), MADDER, stroke=GOLD, stroke_width=3)
    petal = path(_petal(62, 40), _SAFFRON) + place(0, -8, path(_petal(40, 16), _CHILLI))
    scallop = circle(0, 0, 15, COPPER, stroke="#FFC08A", stroke_width=2)
    return "".join(
        [
            _ring(48, 366, point, path(lozenge(0, -4, 8, 12), IVORY), turn=3.75),
            circle(0, 0, 352, _SUMAC, stroke=GOLD, stroke_width=5),
            tiles + _hoop(305, GOLD, 3),
            _ring(40, 243, petal),
            circle(0, 0, 250, "#8438A8", stroke=GOLD, stroke_width=4),
            path(star(0, 0, 250), "#CE3578") + chords + place(0, 0, chords, turn=22.5),
            _ring(32, 168, scallop),
            circle(0, 0, 166, "#1B1F5E", stroke=GOLD, stroke_width=3),
            pool("ice", 0, 0, 164),
            _ring(16, 140, path(twinkle(0, 0, 13), GLINT)),
        ]
    )


def _hammer() -> str:
    """Held at the origin, with its head to the left and its face down."""
    head = rect(-190, -46, 62, 92, "url(#silver)", rx=8, stroke=INDIGO, stroke_width=3)
    shaft = rect(-140, -9, 150, 18, "#A8602F", rx=8, stroke=TIMBER, stroke_width=3)
    return shaft + head + path(box(-190, -30, 62, 5) + box(-190, 25, 62, 5), GOLD)


def _puff() -> str:
    """A cloud of powder, for the game to tint."""
    chance = random.Random(3).random
    grains = (
        disc(*polar(60 * chance() ** 0.8, 360 * chance()), 0.4 + chance() / 2) for _ in range(150)
    )
    return (
        radial("cloud", (0, 0), 64, (0, WHITE, 0.5), (0.5, WHITE, 0.3), (1, WHITE, 0))
        + circle(0, 0, 64, "url(#cloud)")
        + path("".join(grains), WHITE, opacity=0.7)
    )


def _rays() -> str:
    fading = radial("rays", (0, 0), 100, (0, PALE_GOLD, 0.75), (0.45, EMBER, 0.3), (1, EMBER, 0))
    wedges = (outline([(0, 0), polar(100, at - 3), polar(100, at + 3)]) for at in range(0, 360, 15))
    return fading + pool("lamp", 0, 0, 70) + path("".join(wedges), "url(#rays)")


def _poster() -> str:
    sky = rect(-600, -800, 1200, 800, PLUM) + pool("lamp", 0, -260, 760)
    row = ((1, -480), (5, 480), (2, -270), (4, 270), (6, 0))
    stalls = (place(x, -14, showpiece(n, lit=True), scale=1.2 - abs(x) / 900) for n, x in row)
    shapes = sky, place(0, -400, _rose(), scale=0.96), rect(-600, -20, 1200, 20, INDIGO), *stalls
    frame = rect(-594, -794, 1188, 788, stroke=BRASS, stroke_width=12)
    return picture((-600, -800, 1200, 800), *shapes, frame, defs=_DEFS + LIGHT)


def sprites() -> dict[str, str]:
    mirror = circle(0, 0, 19, "url(#silver)", stroke=GOLD, stroke_width=4)
    mirror = (
        path(star(0, 0, 31), BRASS, stroke=UMBER) + mirror + line("M-9 3L3 -9M-4 9L9 -4", WHITE)
    )
    shuttle = path("M-48 0Q0 -24 48 0Q0 24 -48 0Z", GOLD, stroke=UMBER, stroke_width=2)
    return {
        "kilim": _square(FIGURE, _kilim()),
        "marigold": _square(FIGURE, _marigold()),
        "panes": _square(FIGURE, _lattice()),
        **{f"tray-{blows}": _square(FIGURE, _tray(blows)) for blows in range(4)},
        "astrolabe": _square(FIGURE, _astrolabe()),
        "rose": _square(ROSE, _rose()),
        "poster": _poster(),
        **{f"tile-{n}": _square(13, wares.tile(n)) for n in range(4)},
        "bead": _square(8, path(disc(0, 0, 7.5), WHITE)),
        "beam": _square(
            13, glow("white", WHITE, 0.8), pool("white", 0, 0, 13), circle(0, 0, 3, WHITE)
        ),
        "puff": _square(65, _puff()),
        "rays": _square(100, _rays()),
        "shuttle": _square(50, shuttle, rect(-20, -6, 40, 12, MADDER, rx=5)),
        "mirror": _square(32, mirror),
        "hammer": _square(200, _hammer()),
        "paper-lantern": _square(
            26, pool("lamp", 0, 0, 26), path("M-8 -10Q0 -16 8 -10L5 10H-5Z", mix(GOLD, GLINT, 0.4))
        ),
    }
