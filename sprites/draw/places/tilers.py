"""The Tilers: cobalt and turquoise glaze, a tiled dome, and bottle kilns."""

from sprites.draw.bazaar.buildings import dome, frieze, minaret
from sprites.draw.bazaar.paints import pool
from sprites.draw.bazaar.shapes import box, disc, lozenge, pointed_arch, trace
from sprites.draw.bazaar.slab import Slab
from sprites.draw.cards.pen import mirrored
from sprites.draw.journey import wares
from sprites.draw.journey.landmarks import block, portal
from sprites.draw.journey.trades import line
from sprites.draw.looks.motifs import petals, spaced
from sprites.draw.looks.rugs.cloth import Cloth
from sprites.draw.palette import mix
from sprites.draw.places import mats, view
from sprites.draw.svg import circle, path, place, rect, star

SKY = "#06202E", "#0E5568", "#3CC0B4"
GROUT, COBALT, GLAZE, CHALK, CLAY = "#061620", "#1E449C", "#1FA0A0", "#C4D2CC", "#A85A38"
_DOME = "M-30 1C-42-24-20-40 0-58C20-40 42-24 30 1Z"
_KILN = "M-34 1C-36-40-9-44-8-76H8C9-44 36-40 34 1Z"


def _tile(odd: int, light: float, tall: int) -> str:
    """A glazed slab. The quarters in its corners make whole flowers with its neighbours'."""
    ground = ("#08252F", "#0B1C38")[odd]  # dark, or an empty place would pass for a card's back
    ink, other = (mix(ground, dye, light) for dye in ((GLAZE, COBALT), (COBALT, GLAZE))[odd])
    quarter = f"M73 {tall - 34}A34 34 0 0 0 39 {tall}H73Z"
    half = mirrored(path(quarter, mix(ground, GLAZE, light * 0.8)))
    lobes = "M-26-26A27 27 0 1 1 26-26A27 27 0 1 1 26 26A27 27 0 1 1-26 26A27 27 0 1 1-26-26Z"
    return "".join(
        (
            rect(-73, -tall, 146, 2 * tall, ground, rx=5),
            half + place(0, 0, half, turn=180),
            path(star(0, 0, 60) if odd else lobes, ink),
            path(petals(8, 6, 42, 24), ground),
            circle(0, 0, 8, other),
            line(f"M-69 {tall - 8}V{4 - tall}H64", CHALK, 2, opacity=0.1),
        )
    )


def _chips(length: int) -> str:
    xs = spaced(36, length - 36, 20)
    return path("".join(lozenge(x, 11, 9, 9) for x in xs[::2]), CHALK) + path(
        "".join(lozenge(x, 11, 9, 9) for x in xs[1::2]), GLAZE
    )


def board(slab: Slab) -> str:
    tiles = (
        place(*at, _tile((x + y) % 2, (0.16, 0.26)[(x + y) % 2], 101)) for x, y, at in slab.cells()
    )
    corner = place(0, 0, wares.tile(0), scale=1.34)
    return mats.framed(slab, slab.ground(GROUT) + "".join(tiles), GROUT, COBALT, _chips, corner)


def rug(cloth: Cloth) -> str:
    def ware(n: int) -> str:
        return (
            wares.plate(n // 2, 31)
            if n % 2
            else place(0, 0, wares.tile(n // 2 % 2), turn=45, scale=2)
        )

    ys = spaced(0, cloth.height, 22)
    fringe = line("".join(trace("M31", y, "H14") for y in ys), CHALK, 2) + "".join(
        path("".join(lozenge(11, y, 10, 9) for y in ys[n::2]), dye)
        for n, dye in enumerate((GLAZE, CHALK))
    )
    field = "".join(place(*at, _tile(odd, 0.6, 93)) for odd, at in cloth.cells())
    border = place(0, 5, _chips(cloth.width))
    return mats.bordered(cloth, field, ("#1A5A66", "#142C70", GLAZE), fringe, ware, border)


def roof(n: int) -> str:
    return (_DOME, "", _KILN, _DOME, "")[n % 5]


def _kiln() -> str:
    """A bottle of brick, hooped with glaze, with the fire showing at both ends."""
    bottle = "M-104 0C-124-190-30-210-26-380H26C30-210 124-190 104 0Z"
    hoops = ((-104, 98), (-176, 72), (-300, 33))
    return "".join(
        (
            pool("lamp", 0, -388, 90),
            path(bottle, CLAY),
            path(bottle, "url(#round)"),
            *(line(f"M{-half} {y}Q0 {y + 14} {half} {y}", GLAZE, 13) for y, half in hoops),
            *(
                line(f"M{-half} {y}Q0 {y + 14} {half} {y}", CHALK, 6, stroke_dasharray="7 9")
                for y, half in hoops
            ),
            rect(-33, -390, 66, 14, COBALT, rx=3),
            pool("lamp", 0, -30, 110),
            portal(52, 74, COBALT),
        )
    )


def foreground() -> list[str]:
    wall = (
        place(x * 52, y, wares.tile((x + row) % 2), scale=2)
        for row, y in enumerate((-196, -144))
        for x in range(-3, 4)
    )
    domed = (
        place(190, 0, minaret(470, "turquoise"), scale=1.25),
        place(0, -320, dome("turquoise", 56), scale=1.6),
        block(190, 240, "#22406E"),
        frieze(-242, 194, 18),
        *wall,
        *(path(pointed_arch(x, 0, 64, 100), "url(#hall)") for x in (-120, 0, 120)),
    )
    kilns = place(-110, 0, _kiln(), scale=1.1) + place(70, 0, _kiln(), scale=1.55)
    return [place(view.LEFT, 0, *domed), place(view.RIGHT, 0, kilns)]


def overhead() -> list[str]:
    def hung(n: int) -> str:
        ware = (
            wares.plate(n // 2, 26)
            if n % 2
            else place(0, 0, wares.tile(n // 2 % 2), turn=45, scale=1.6)
        )
        return path(box(-1, 0, 2, 14) + disc(0, 0, 4), CLAY) + place(0, 40, ware)

    return [view.swags(76, hung, CLAY)]
