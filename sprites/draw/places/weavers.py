"""The Weavers: madder ikat on a loom, spools and skeins, and cloth hung out to dry."""

from sprites.draw.bazaar.paints import pool
from sprites.draw.bazaar.shapes import box, lozenge, trace
from sprites.draw.bazaar.slab import MARGIN, Slab
from sprites.draw.bazaar.stalls import SHADE
from sprites.draw.journey import wares
from sprites.draw.journey.trades import TIMBER, line
from sprites.draw.looks.motifs import spaced
from sprites.draw.looks.rugs.cloth import Cloth
from sprites.draw.palette import mix
from sprites.draw.places import mats, view
from sprites.draw.svg import circle, path, place, rect

SKY = "#2A0E2E", "#7A2046", "#E0666A"
WINE, DEEP, WOOD, FLAX = "#3E1122", "#1E0914", "#7A4426", "#CDB48A"
YARNS = "#B83246", "#D9A040", "#22868A", "#CDB48A", "#4450A8"


def _ikat(odd: int, light: float) -> str:
    """Nested lozenges, feathered as threads are that were dyed before they were woven."""
    dyes = (("#A8263A", DEEP, "#B8802E", WINE), ("#3A3C8C", DEEP, "#1F7A7C", WINE))[odd]
    shapes = []
    for reach, dye in zip((8, 6, 4, 1), dyes, strict=True):
        halves = ((n * 7, (reach - abs(n)) * 9 + 6 + n % 2 * 7) for n in range(-reach, reach + 1))
        threads = "".join(f"M{x} {-half}V{half}" for x, half in halves)
        shapes.append(line(threads, mix(WINE, dye, light), 6))
    return "".join(shapes)


def _wound(length: int) -> str:
    """The loom's beam, wound with yarn of each colour in turn."""
    xs = spaced(40, length - 40, 51)
    return "".join(
        line("".join(trace("M", x - 20, 11, "h41") for x in xs[n :: len(YARNS)]), yarn, 19)
        for n, yarn in enumerate(YARNS)
    ) + line(f"M40 11H{length - 40}", DEEP, 20, stroke_dasharray="1.2 2.8", opacity=0.55)


def board(slab: Slab) -> str:
    weft = "".join(f"M{MARGIN} {MARGIN + y}h{slab.long}" for y in range(3, slab.tall, 6))
    field = (
        slab.ground(WINE),
        *(place(*at, _ikat((x + y) % 2, 0.4)) for x, y, at in slab.cells()),
        line(weft, DEEP, 1.4, opacity=0.3),
        slab.grid(7, DEEP),
        slab.grid(1.5, "#6A2C34"),
    )
    ball = circle(0, 0, 17, YARNS[0], stroke=DEEP, stroke_width=1.5) + line(
        "M-16-4Q0-12 12-12M-16 3Q0-6 15-6M-13 10Q2 0 17 1M-3 16Q2 8 1 4M5 15Q9 8 8 2", DEEP, 1.3
    )
    return mats.framed(slab, "".join(field), DEEP, WOOD, _wound, ball)


def _spool(n: int) -> str:
    yarn = YARNS[(n + 1) % len(YARNS)]
    return place(
        0,
        0,
        rect(-17, -28, 34, 56, yarn, rx=5),
        line("".join(f"M-17 {y}l34-5" for y in range(-19, 27, 6)), mix(yarn, DEEP, 0.5), 1.5),
        *(rect(-24, y, 48, 8, "#A8703C", rx=3, stroke=DEEP) for y in (-35, 27)),
        line("M17 8C34 8 24 30 35 34", yarn, 2),
        turn=(-9, 9)[n % 2],
    )


def rug(cloth: Cloth) -> str:
    ys = spaced(0, cloth.height, 13)
    fringe = "".join(
        line("".join(trace("M31", y, "q-8-5-14 0t-14 0") for y in ys[n :: len(YARNS)]), yarn, 5)
        for n, yarn in enumerate(YARNS)
    )
    xs = mats.along(cloth, 42)
    shuttles = path("".join(lozenge(x, 16, 19, 8) for x in xs), YARNS[1]) + path(
        "".join(box(x - 7, 14, 14, 4) for x in xs), WINE
    )
    field = "".join(place(*at, _ikat(odd, 0.75)) for odd, at in cloth.cells())
    field += "".join(cloth.post(x - 2, 4, "#8A5A2C") for x in cloth.gaps())
    colours = "#561428", "#2A1030", YARNS[0]
    return mats.bordered(cloth, field, colours, fringe, _spool, shuttles)


def roof(n: int) -> str:
    """A rack of cloth, on every other house."""
    cloths = "".join(box(x, -62, 15, 30 + (x + n) % 3 * 9) for x in (-32, -8, 17))
    return (
        box(-43, -70, 4, 71) + box(39, -70, 4, 71) + box(-48, -65, 96, 4) + cloths if n % 2 else ""
    )


def _length(n: int) -> str:
    """Dyed cloth, which hangs from the origin."""
    dye, drop = wares.DYES[(0, 2, 1, 5, 0, 3)[n % 6]], 300 + n * 53 % 110
    fall = trace("M-24 0H24Q14", drop / 2, 32, drop, "H-16Q-34", drop / 2, "-24 0Z")
    motifs = "".join(lozenge(x, drop - y, 13, 17) for x, y in ((6, 30), (2, 72), (-1, 114)))
    return (
        path(fall, dye)
        + path(motifs, mix(dye, FLAX, 0.7))
        + rect(-24, 0, 48, 12, SHADE, opacity=0.3)
    )


def _loom() -> str:
    """An upright loom, with a rug half woven."""
    warp = "".join(f"M{x} -500V-290" for x in range(-126, 127, 12))
    return "".join(
        (
            pool("lamp", 0, -380, 230),
            line(warp, FLAX, 2.5),
            rect(-134, -300, 268, 244, YARNS[0]),
            *(place(x, -178, _ikat(1, 1)) for x in (-64, 64)),
            *(line(f"M-134 {y}H134", YARNS[1], 10, stroke_dasharray="14 7") for y in (-286, -72)),
            line("M-156 0V-540M156 0V-540M-186-505H186M-186-48H186", WOOD, 20),
            line("M-170-392H170", TIMBER, 9),
            place(30, -322, path(lozenge(0, 0, 62, 11), YARNS[1]), turn=-6),
            *(place(x, -505, wares.skein(x // 64 + 2), scale=1.7) for x in (-192, 192)),
        )
    )


def foreground() -> list[str]:
    rack = line("M-200 0V-610M200 0V-610", WOOD, 13) + view.garland(
        ((-200, -590), (200, -590)), 22, 64, _length, FLAX
    )
    bolts = (
        place(x, y, wares.bolt(n), scale=2.6)
        for n, (x, y) in enumerate(((-58, 0), (0, 0), (58, 0), (-29, -50), (29, -50)))
    )
    return [place(view.LEFT, 0, _loom()), place(view.RIGHT, 0, rack, *bolts)]


def overhead() -> list[str]:
    def skein(n: int) -> str:
        return place(0, 38, wares.skein((0, 2, 1, 5, 3)[n % 5]), scale=2.4)

    return [view.swags(56, skein, WOOD)]
