"""The Astronomers: a chart of the stars in silver, an observatory, and the planets' rounds."""

import random

from sprites.draw.bazaar.buildings import RECESS, frieze
from sprites.draw.bazaar.paints import BRASS, GLINT, NIGHT, pool
from sprites.draw.bazaar.shapes import crescent, disc, trace, twinkle
from sprites.draw.bazaar.slab import MARGIN, Slab
from sprites.draw.journey import wares
from sprites.draw.journey.houses import gallery
from sprites.draw.journey.landmarks import block, portal
from sprites.draw.journey.trades import SILVER, line
from sprites.draw.looks.motifs import dots, spaced, through
from sprites.draw.looks.rugs.cloth import Cloth
from sprites.draw.palette import mix
from sprites.draw.places import mats, view
from sprites.draw.svg import Point, circle, path, place, rect

SKY = "#060A28", "#142468", "#4C6CD8"
CHART, DEEP, ETCH, PEWTER, WALL = "#0E1638", "#05081C", "#2A3A78", "#8C98C4", "#343E88"
_PLANETS = "#C8704A", "#C9A656", "#4C9CB4", "#9A7CC8"
_FIGURES = (  # each as one stroke, from its brightest star
    ((-8, -9), (-3, -7), (-1, -3), (1, 1), (8, 3), (6, 9), (-1, 7), (1, 1)),
    ((0, -9), (0, -2), (-8, -4), (0, -2), (8, 0), (0, -2), (1, 9)),
    ((-6, -9), (4, -6), (-3, -1), (7, 3), (-2, 9)),
    ((5, -8), (-7, 2), (4, 7), (5, -8)),
    ((-6, -8), (5, -7), (2, 0), (7, 8), (-6, 9), (-2, 1), (-6, -8)),
    ((6, -7), (0, -9), (-5, -4), (-3, 2), (4, 5), (2, 9)),
    ((7, -9), (2, -4), (-5, -3), (-7, 6), (0, 5), (2, -4)),
)


def _figure(n: int, chance: random.Random, size: float) -> list[Point]:
    """A constellation round the origin, one way up or the other."""
    across, down = (size / 10 * chance.choice((-1, 1)) for _ in range(2))
    figure = _FIGURES[n * 3 % len(_FIGURES)]
    return [(round(x * across), round(y * down * 1.3)) for x, y in figure]


def _charted(middles: list[Point], size: float, ink: str, light: str) -> str:
    chance, figures = random.Random(6), []
    for n, (x, y) in enumerate(middles):
        figures.append([(x + dx, y + dy) for dx, dy in _figure(n, chance, size)])
    dust = [
        (round(x + chance.uniform(-1.2, 1.2) * size), round(y + chance.uniform(-1.5, 1.5) * size))
        for x, y in middles
        for _ in range(7)
    ]
    return (
        dots(dust, 2.6, ink)
        + line("".join(map(through, figures)), ink, 1.6)
        + dots((at for figure in figures for at in figure[1:]), 6, light)
        + path("".join(twinkle(*figure[0], 12) for figure in figures), light)
    )


def _phases(length: int) -> str:
    """The moon waxes and wanes along a silver rule."""
    xs = spaced(40, length - 40, 38)
    moons = "".join(
        (crescent(x, 11, 7), twinkle(x, 11, 6), disc(x, 11, 6), twinkle(x, 11, 6))[n % 4]
        for n, x in enumerate(xs)
    )
    return line(f"M0 1H{length}M21 21H{length - 21}", PEWTER, 2) + path(moons, "#BCC6E4")


def board(slab: Slab) -> str:
    rounds = "".join(disc(*slab.centre, radius) for radius in range(105, slab.tall // 2, 100))
    field = (
        slab.ground(CHART),
        line(rounds, "#16214E", 9),
        _charted([at for _x, _y, at in slab.cells()], 54, ETCH, "#4E5E9E"),
        slab.grid(8, DEEP),
        slab.grid(3, ETCH),  # plain, since a beam's way is counted in places
        slab.ring(MARGIN - 1, 1.5, ETCH),
    )
    corner = circle(0, 0, 17, DEEP, stroke=PEWTER, stroke_width=2) + path(twinkle(0, 0, 15), SILVER)
    return mats.framed(slab, "".join(field), DEEP, "#26348A", _phases, corner)


def _planet(n: int) -> str:
    colour = _PLANETS[n % len(_PLANETS)]
    globe = circle(0, 0, 20, colour) + place(
        0, 0, path(crescent(0, 0, 20), mix(colour, DEEP, 0.4)), turn=-30
    )
    if n % 2:
        ring = "M-17-7C-48-2-44 10 0 10C44 10 48-2 17-7"
        return globe + place(0, 0, line(ring, SILVER, 3), turn=-22)
    return circle(0, 0, 33, stroke=PEWTER, stroke_width=1.4) + globe + circle(23, -23, 5, SILVER)


def rug(cloth: Cloth) -> str:
    ys = spaced(0, cloth.height, 20)
    tails = "".join(trace("M31", y - 5, "L10", y, "L31", y + 5, "Z") for y in ys)
    fringe = path(tails, "#4658B0") + path("".join(twinkle(10, y, 10) for y in ys), "#BCC6E4")
    field = _charted([at for _odd, at in cloth.cells()], 54, "#4658B0", PEWTER)
    field += "".join(cloth.post(x - 1, 2, "#4658B0") for x in cloth.gaps())
    border = cloth.stripe(0, 32, "#26348A") + place(0, 5, _phases(cloth.width))
    return mats.bordered(cloth, field, ("#141E52", "#0A1030", PEWTER), fringe, _planet, border)


def roof(n: int) -> str:
    return ("M-34 1A34 34 0 0 1 34 1ZM4-26L36-62L45-53L12-18Z", "", "M-30 1L20-64V1Z", "")[n % 4]


def foreground() -> list[str]:
    tubes = (
        rect(-half, top, 2 * half, 80, "url(#brass)", stroke=NIGHT)
        for half, top in ((15, -110), (20, -170), (25, -226))
    )
    observatory = (
        path("M-140-330A140 140 0 0 1 140-330Z", "url(#silver)"),
        line("M-96-330Q-92-436 0-470M-48-330Q-48-426 0-470", "#39407E", 2),
        path("M14-330Q20-426 0-470Q80-446 82-330Z", RECESS),
        place(24, -346, *tubes, rect(-29, -232, 58, 12, SILVER), turn=36),
        block(150, 330, WALL),
        frieze(-334, 156, 16),
        *(gallery(136, y, 52) for y in (-230, -140)),
        portal(64, 100, SILVER),
    )
    sphere = (
        block(96, 270, WALL, 22),
        frieze(-272, 82, 14),
        gallery(66, -170, 52),
        portal(52, 90, SILVER),
        place(0, -272, wares.armillary(), scale=6.6),
        circle(0, -490, 138, stroke=BRASS, stroke_width=24),
        circle(0, -490, 138, stroke=RECESS, stroke_width=10, stroke_dasharray="3 11.45"),
        place(0, -490, line("M0-186V186", BRASS, 8), path(twinkle(0, -192, 24), GLINT), turn=24),
    )
    return [place(view.LEFT - 20, 0, *observatory), place(view.RIGHT, 0, *sphere)]


def overhead() -> list[str]:
    middles: list[Point] = [
        (-1150, 250),
        (-700, 210),
        (-380, 270),
        (60, 170),
        (400, 280),
        (880, 170),
        (1170, 270),
    ]
    comet = path("M0-7L260-2L0 7Z", SILVER, opacity=0.35) + pool("shine", 0, 0, 30)
    return [
        _charted(middles, 92, "#8FA4F0", GLINT),
        place(-330, 110, comet, circle(0, 0, 7, GLINT), turn=-18),
        place(640, 230, pool("shine", 0, 0, 90), path(crescent(0, 0, 48), GLINT), turn=-28),
        place(-1060, 90, _planet(1), scale=1.2),
        circle(1120, 80, 9, BRASS),
    ]
