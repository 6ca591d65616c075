"""The stall at which a game is settled: its booth, awnings, papers and tags."""

from sprites.draw.bazaar import buildings
from sprites.draw.bazaar.paints import BRASS, EMBER, GLINT, PALE_GOLD, downward, glow, pool
from sprites.draw.bazaar.shapes import disc, in_corners, lozenge, mirrored, pointed_arch, trace
from sprites.draw.bazaar.stalls import CANVAS, SHADE
from sprites.draw.enamel import GOLD as GILT
from sprites.draw.enamel import (
    LINE,
    RED,
    TEAL,
    WOOD,
    ball,
    icon,
    picture,
    rod,
    slab,
    solid,
    tassel_at,
    turned,
)
from sprites.draw.journey import trades, wares
from sprites.draw.palette import GOLD, INK, IVORY, MADDER, TURQUOISE, mix
from sprites.draw.svg import document, outline, path, place, rect, star

PAPER_HEIGHT = 740
_PAPER = (0, "#FFF8E6"), (0.6, "#F7EBCB"), (1, "#EBD7AA")
_RULE = "#B9885A"


def _with(defs: str, drawing: str) -> str:
    return drawing.replace("\n", f"\n{defs}\n", 1)


def booth(width: int, height: int, front: int) -> str:
    """A lamplit wall between two posts, over a counter whose front is this high."""
    middle, top = width / 2, height - front
    lattice = "".join(
        star(x + row % 2 * 45, y, 24)
        for row, y in enumerate(range(130, top - 20, 45))
        for x in range(75, width - 75, 90)
    )
    post = (
        turned(slab(20, (top + 70) / 2, 28, top - 70), WOOD, 2.5),
        *(turned(slab(20, y, 36, 14, 5), GILT, 2) for y in (170, top / 2 + 60, top - 24)),
    )
    tiles = range(int(middle) % 44, width, 44)
    hem = height - 17
    return _with(
        downward("wall", (0, "#8A3A2C"), (0.35, "#4E1D33"), (1, "#26122C"))
        + downward("front", (0, "#241018"), (0.3, "#4A2420"), (1, "#3A1A1E"))
        + glow("lamp", EMBER, 0.55),
        picture(
            width,
            height,
            rect(20, 70, width - 40, top - 60, "url(#wall)"),
            path(lattice, stroke=GOLD, stroke_width=1.5, opacity=0.13),
            *(pool("lamp", width * share, 230, width * 0.19, 230) for share in (0.2, 0.5, 0.8)),
            mirrored(middle, *post),
            rect(10, top, width - 20, front, "url(#front)", stroke=LINE, stroke_width=3),
            rect(10, hem - 15, width - 20, 30, "#143F4E", stroke=LINE, stroke_width=2),
            path("".join(star(x, hem, 12) for x in tiles[1:-1]), "#1F8B8C"),
            path("".join(star(x, hem, 5, 0.6) for x in tiles[1:-1]), GOLD),
            path(
                outline([(22, top - 22), (width - 22, top - 22), (width, top), (0, top)]), "#B06C36"
            ),
            rect(1, top, width - 2, 20, "#6C3820", stroke=LINE, stroke_width=2, rx=3),
            path("".join(lozenge(x, top + 10, 9, 5) for x in tiles[1:-1]), GOLD),
            rect(2, top - 1, width - 4, 2.5, PALE_GOLD),
        ),
    )


def awning(cloth: str) -> str:
    """1440 by 150, with a string of lamps under its scallops."""
    stripes, scallops, bulbs = ["", ""], ["", ""], ""
    for index in range(-10, 11):
        left, right = (index - 0.5) * 68, (index + 0.5) * 68
        stripes[index % 2] += outline(
            [(left * 0.92, 8), (right * 0.92, 8), (right, 62), (left, 62)]
        )
        scallops[index % 2] += trace("M", left, 62, "v16a34 27 0 0 0 68 0v-16Z")
        bulbs += pool("shine", index * 68, 116, 28) + path(disc(index * 68, 114, 6), GLINT)
    studs = "".join(star(index * 68, 83, 11, 0.6) for index in range(-10, 11, 2))
    return document(
        1440,
        150,
        downward("roof", (0, SHADE, 0.8), (1, SHADE, 0.2)),
        glow("shine", PALE_GOLD, 0.9),
        place(
            720,
            0,
            place(0, 10, path("".join(scallops), SHADE, opacity=0.4)),
            bulbs,
            path(stripes[0], cloth) + path(stripes[1], CANVAS),
            path("".join(stripes), "url(#roof)"),
            path(scallops[0], cloth, stroke=LINE, stroke_width=2),
            path(scallops[1], mix(CANVAS, IVORY, 0.4), stroke=LINE, stroke_width=2),
            path(studs, GOLD),
            rod("M-712 62H712", GILT, 5),
            rod("M-660 9H660", WOOD, 11),
        ),
    )


def _sheet(shape: str) -> str:
    return place(5, 8, path(shape, SHADE, opacity=0.5)) + path(shape, "url(#paper)")


def receipt() -> str:
    """Pinned up by its head, and torn off at its foot."""
    foot = PAPER_HEIGHT - 12
    teeth = [(432 - step * 12, foot - step % 2 * 11) for step in range(37)]
    band = "".join(lozenge(x, y, 7, 5) for x in range(34, 399, 14) for y in (26, foot - 28))
    return _with(
        downward("paper", *_PAPER),
        picture(
            440,
            PAPER_HEIGHT,
            _sheet(outline([(0, 8), (432, 8), *teeth])),
            path(band, MADDER, opacity=0.8),
            path(disc(219, 24, 13), SHADE, opacity=0.35),
            ball(216, 20, 12, GILT, 1.5),
        ),
    )


def ledger() -> str:
    """A page of the stall's book, on its leather board."""
    inside = PAPER_HEIGHT - 10
    corner = path("M0 0H46L0 46Z", GOLD, stroke=LINE, stroke_width=1.5), ball(13, 13, 4, RED, 1)
    return _with(
        downward("paper", *_PAPER),
        picture(
            550,
            PAPER_HEIGHT,
            rect(5, 8, 544, inside, SHADE, rx=10, opacity=0.5),
            rect(1, 1, 542, inside - 2, "#17565E", rx=8, stroke=LINE, stroke_width=2),
            rect(12, 15, 520, inside - 26, "#CDB585"),
            rect(12, 12, 520, inside - 27, "url(#paper)"),
            place(1, 1, in_corners(542, inside - 2, *corner)),
        ),
    )


def niche(trade: trades.Trade) -> str:
    """A view down a street, with room for a stall to stand at 490."""
    inside = PAPER_HEIGHT - 10
    stars = "".join(
        star(160 + n * 137 % 230, 120 + n * 71 % 150, 3 + n % 3 * 1.5, 0.3, 4) for n in range(16)
    )
    roofs = "".join(
        pointed_arch(x, 450, width, height)
        for x, width, height in ((70, 84, 170), (150, 36, 250), (400, 120, 200), (490, 34, 240))
    )
    paving = "".join(
        lozenge(x + row % 2 * 22, y, 18, 6)
        for row, y in enumerate(range(462, 540, 15))
        for x in range(46, 490, 44)
    )
    arch = pointed_arch(272, inside - 12, 516, inside - 26)
    return document(
        550,
        PAPER_HEIGHT,
        downward("sky", (0, "#100E2E"), (0.3, "#2A1C58"), (0.62, mix(trade.haze, SHADE, 0.3))),
        downward("floor", (0, trade.paving), (0.34, mix(trade.paving, SHADE, 0.8)), (1, SHADE)),
        place(5, 8, path(arch, SHADE, stroke=SHADE, stroke_width=24, opacity=0.4)),
        path(arch, "url(#sky)"),
        path(stars, GLINT, opacity=0.8),
        path(roofs + "M16 450V372H528V450Z", mix(trade.wall, SHADE, 0.45)),
        place(272, 0, buildings.frieze(380, 256, 9)),
        rect(14, 450, 516, inside - 462, "url(#floor)"),
        path(paving, SHADE, opacity=0.16),
        path(arch, stroke=LINE, stroke_width=25),
        path(arch, stroke=BRASS, stroke_width=21),
        path(arch, stroke=trade.cloths[0], stroke_width=15),
        path(arch, stroke=CANVAS, stroke_width=7, stroke_dasharray="7 13"),
    )


def tag(face: tuple[str, str], rim: str) -> str:
    """A price tag with a tassel. Its picture goes on the left."""
    shape = "M22 4H300L326 30V138L300 164H22L2 144V24Z"
    border = "M26 12H297L318 33V135L297 156H26L10 140V28Z"
    return _with(
        downward("paper", (0, face[0]), (1, face[1])),
        picture(
            336,
            176,
            _sheet(shape),
            path(shape, stroke=LINE, stroke_width=2),
            path(border, stroke=rim, stroke_width=2),
            tassel_at(311, 22, RED, 1.5),
        ),
    )


def counter_wares(street: int) -> str:
    """Three of a trade's wares, to stand on the counter."""
    left, middle, right = (
        (wares.bolt(1), place(0, 0, wares.loom(), scale=0.62), wares.bolt(0)),
        (wares.vase(0), place(0, -27, wares.plate(1, 25)), wares.vase(3)),
        (wares.sack(1), place(0, 0, wares.scales(), scale=0.8), wares.sack(2)),
        (
            place(0, -20, wares.lamp(0)),
            place(0, -30, wares.lamp(7), scale=1.5),
            place(0, -20, wares.lamp(1)),
        ),
        (wares.ewer(1), place(0, -26, wares.tray(0)), wares.ewer(0)),
        (wares.jar(0), place(0, 0, wares.armillary(), scale=0.7), wares.jar(4)),
    )[street - 1]
    row = place(0, 0, middle, place(-46, 0, left), place(46, 0, right), scale=2.4)
    return trades.picture((-168, -172, 336, 176), row)


def star_outline(fill: str, edge: str, width: float) -> str:
    """A place for a star to be stamped on."""
    shape = star(100, 100, 88, 0.61)
    return document(
        200, 200, path(shape, fill, stroke=edge, stroke_width=width, stroke_linejoin="round")
    )


def gift() -> str:
    bow = "M0-20C-8-44-38-44-30-26C-26-19-10-19 0-20Z"
    return icon(
        solid(slab(0, 16, 66, 50, 3), RED, 2),
        solid(slab(0, -12, 76, 18, 3), RED, 2),
        path(star(-20, 19, 8, 0.6) + star(20, 19, 8, 0.6), GOLD),
        turned(slab(0, 10, 14, 62, 1), TEAL, 1.6),
        mirrored(0, solid(bow, TEAL, 1.8)),
        ball(0, -21, 6, GILT),
    )


def stamp() -> str:
    return document(
        340,
        70,
        rect(3, 3, 334, 64, stroke=MADDER, stroke_width=5, rx=12),
        rect(11, 11, 318, 48, stroke=MADDER, stroke_width=1.5, rx=6),
        mirrored(170, path(star(33, 35, 13, 0.6), MADDER)),
    )


def flawless() -> str:
    """Turquoise wax with a tick, on two ribbons."""
    ribbon = path("M2 10L20 6L30 46L19 41L13 50Z", GOLD, stroke=_RULE, stroke_width=1.5)
    wax, rim = mix(TURQUOISE, INK, 0.25), mix(TURQUOISE, INK, 0.65)
    tick = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return document(
        88,
        88,
        place(
            44,
            36,
            mirrored(0, ribbon),
            path(star(0, 0, 34, 0.8), TURQUOISE, stroke=rim, stroke_width=2),
            path(disc(0, 0, 22), wax, stroke=PALE_GOLD, stroke_width=2),
            path("M-11 1L-3 9L11 -8", "none", stroke=IVORY, stroke_width=6, **tick),
        ),
    )


def sprites() -> dict[str, str]:
    drawn = {
        "booth": booth(1440, 1080, 190),
        "booth-tall": booth(1080, 1600, 300),
        "receipt": receipt(),
        "ledger": ledger(),
        "stamp": stamp(),
        "flawless": flawless(),
        "star-outline": star_outline("#E6D1A2", _RULE, 5),
        "gift": gift(),
        "tag-gained": tag(("#FFF8E6", "#EBD7AA"), MADDER),
        "tag-next": tag(("#2E1C4E", "#1A1334"), _RULE),
    }
    for number, trade in enumerate(trades.TRADES, 1):
        drawn[f"awning-{number}"] = awning(trade.cloths[0])
        drawn[f"wares-{number}"] = counter_wares(number)
        drawn[f"niche-{number}"] = niche(trade)
    open_star = {"ui/star-open": star_outline("#2A1C4C", BRASS, 11)}
    return open_star | {f"result/{name}": text for name, text in drawn.items()}
