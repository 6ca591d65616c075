"""Three backs: tilework, a kilim and a lantern. A pale rim sets each off from any table."""

from sprites.draw.cards import stock
from sprites.draw.cards.paints import (
    LAPIS,
    NAVY,
    OLD_GOLD,
    PALE_GOLD,
    RED,
    SAFFRON,
    TEAL,
    VIOLET,
    WHITE,
)
from sprites.draw.cards.pen import (
    CENTRE,
    around,
    beads,
    line,
    mirrored,
    moved,
    petal,
    polygons,
    rounded,
    scallops,
    star_points,
)
from sprites.draw.palette import GOLD, INDIGO, IVORY, PLUM, TURQUOISE, mix
from sprites.draw.svg import Point, circle, gradient, path, place, rect, star

_WINDOW = "M19 9H231Q241 9 241 19V331Q241 341 231 341H19Q9 341 9 331V19Q9 9 19 9Z"
_FIELD = "M26 26H224V324H26Z"


def bordered(field: str, border: str, motif: list[Point], thread: str, *design: str) -> str:
    """A design drawn round the centre, under a border that trims it."""
    across = [(17.5 + 215 * step / 13, y) for step in range(14) for y in (17.5, 332.5)]
    down = [(x, 17.5 + 315 * step / 19) for step in range(1, 19) for x in (17.5, 232.5)]
    return (
        rect(8, 8, 234, 334, field, rx=10)
        + place(*CENTRE, *design)
        + path(_WINDOW + _FIELD, border, fill_rule="evenodd")
        + path(polygons(moved(motif, x, y) for x, y in across + down), thread)
        + line(_FIELD, GOLD, 2.2)
        + stock.mat(_WINDOW)
        + line(_WINDOW, OLD_GOLD, 1.6)
    )


def tilework() -> str:
    stars = [(x * 49.5, y * 49.5) for x in range(-2, 3) for y in range(-3, 4)]
    crosses = [((x + 0.5) * 49.5, (y + 0.5) * 49.5) for x in range(-2, 2) for y in range(-3, 3)]

    def laid(tile: list[Point], places: list[Point]) -> str:
        return polygons(moved(tile, x, y) for x, y in places)

    return bordered(
        TURQUOISE,
        NAVY,
        star_points(5.5, 0.5, 4),
        PALE_GOLD,
        path(laid(star_points(24.7), stars), NAVY, stroke=PALE_GOLD, stroke_width=1.8),
        path(laid(star_points(14, 0.55), stars), LAPIS),
        path(laid(star_points(6), stars), GOLD),
        path(laid(star_points(6, 0.6, 4), crosses), WHITE),
        path(star(0, 0, 80), NAVY, stroke=GOLD, stroke_width=4),
        line(star(0, 0, 71), PALE_GOLD, 1.2),
        around(8, place(0, -24, path(petal(42, 19), GOLD), place(0, -9, path(petal(22, 9), RED)))),
        around(8, place(0, -30, path(petal(21, 8), TURQUOISE)), start=22.5),
        path(scallops(22, 8), WHITE),
        path(star(0, 0, 18, 0.55), LAPIS),
        circle(0, 0, 5, GOLD),
    )


def _stepped(steps: int, across: float, down: float) -> list[Point]:
    """A lozenge with the stair-stepped edge that slit weaving gives."""
    quarter = [
        ((step + 0.5) * across, -(steps - step - drop) * down + down / 2)
        for step in range(steps)
        for drop in (0, 1)
    ][:-1]
    half = quarter + [(x, -y) for x, y in reversed(quarter)]
    return half + [(-x, y) for x, y in reversed(half)]


def kilim() -> str:
    def lozenges(x: float, y: float, steps: int, *colours: str) -> str:
        return "".join(
            path(polygons([moved(_stepped(steps - ring, 7, 9), x, y)]), colour)
            for ring, colour in enumerate(colours)
        )

    weft = "".join(f"M-99 {3 * row + 1.5}H99" for row in range(-50, 50))
    ray = path("M0 0V-21L10-31V-10Z", IVORY)
    corner = lozenges(72, -112, 5, IVORY, NAVY, TURQUOISE, NAVY, GOLD)
    seeds = path(
        polygons(moved(star_points(7, 0.45, 4), x, y) for x, y in ((34, -134), (87, -54))), GOLD
    )
    return bordered(
        RED,
        INDIGO,
        [(0, -6), (6, 0), (0, 6), (-6, 0)],
        SAFFRON,
        around(2, mirrored(corner, seeds)),
        lozenges(0, 0, 15, INDIGO, GOLD, SAFFRON, RED, IVORY, TEAL, TEAL, GOLD, INDIGO),
        place(0, 0, around(4, place(0, -1, mirrored(place(1, 0, ray)))), scale=0.85),
        path("M0-9L9 0L0 9L-9 0Z", RED),
        around(2, lozenges(0, -39, 2, SAFFRON)),
        path(weft, stroke=INDIGO, stroke_width=0.9, stroke_opacity=0.22),
    )


def lantern() -> str:
    glow = gradient("radial", "glow", (0, GOLD, 0.85), (0.45, SAFFRON, 0.35), (1, VIOLET, 0))
    arch = (
        "M-90 140V-52Q-92-76-72-82Q-72-106-46-110Q-20-118 0-142"
        "Q20-118 46-110Q72-106 72-82Q92-76 90-52V140Z"
    )
    lamp = (
        path(
            "M-27-34C-30-58-8-58 0-78C8-58 30-58 27-34Z"
            "M-22 38H22Q18 52 6 55L0 72L-6 55Q-18 52-22 38Z",
            GOLD,
        )
        + path("M-28-32H28L40 2L23 36H-23L-40 2Z", SAFFRON, stroke=PLUM, stroke_width=2)
        + path("M-13-32H13L19 2L11 36H-11L-19 2Z", PALE_GOLD, stroke=PLUM, stroke_width=2)
        + place(0, 24, path(petal(44, 17), WHITE))
        + mirrored(path(star(28, 2, 7, 0.45, 4), WHITE))
        + line("M-30-33H30M-25 37H25", OLD_GOLD, 5)
        + beads("M-18-43H19", PLUM, 3.6, 6.9)
    )
    skyline = (
        "M-0.5 82C6 96 28 98 26 120H34V128H44V100L49 88L54 100V130H60"
        "C58 120 70 118 74 110C78 118 90 120 89 134V140H-0.5Z"
    )
    far_roofs = "M-1 112H18V84L22 74L26 84V108H50C46 92 60 90 65 80C70 90 84 92 80 108H90V140H-1Z"
    stars = ((46, -66, 5), (28, -96, 3.5), (77, -36, 4), (78, 76, 3), (36, 54, 4.5))
    return bordered(
        mix(VIOLET, PLUM, 0.2),
        PLUM,
        star_points(5.2, 0.6),
        GOLD,
        glow,
        mirrored(
            path(star(78, -127, 14, 0.55), GOLD),
            circle(78, -127, 4, PLUM),
            line("M60-128Q46-140 28-138", GOLD, 1.6),
        ),
        path(arch, mix(PLUM, INDIGO, 0.3)),
        circle(0, -16, 88, "url(#glow)"),
        mirrored(path("".join(star(x, y, size, 0.4, 4) for x, y, size in stars), PALE_GOLD)),
        mirrored(path(far_roofs, mix(VIOLET, PLUM, 0.35)), path(skyline, TEAL)),
        mirrored(line("M47.5 108h3M72 128h4M14 128h4M47.5 120h3", PALE_GOLD, 6)),
        mirrored(line("M63-101V14", OLD_GOLD, 1.2), place(63, 38, lamp, scale=0.34)),
        path("M-8 140V126Q-8 118 0 112Q8 118 8 126V140Z", GOLD),
        line(arch, GOLD, 3),
        rounded(beads("M0-138V-92", GOLD, 4, 5), place(0, -18, lamp)),
    )
