"""The charm seller's stall. Its cloth and counter stay quiet, as text is drawn on them."""

from sprites.draw.bazaar.shapes import lozenge, trace
from sprites.draw.cards.pen import mirrored
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    BRONZE,
    GOLD,
    IVORY,
    LINE,
    RED,
    STRAW,
    TEAL,
    WOOD,
    ball,
    halo,
    inked,
    line,
    picture,
    rod,
    shade,
    slab,
    tassel_at,
    turned,
)
from sprites.draw.haggle import wares
from sprites.draw.haggle.charms import sequences
from sprites.draw.palette import mix
from sprites.draw.svg import group, outline, path, place, rect, star

WIDTH = 1440
SHAPES = {"wide": (756, 1080), "low": (600, 856), "tall": (1090, 1620)}  # the counter, the height
MIDDLE = WIDTH / 2
POST = MIDDLE - 52  # from the middle
RAILS = (196, 610)  # the second only where there is room
DRAPE = 760  # as drawn
CLOTH = "#1D1338"
STRIPES = 17


def _lattice(top: int) -> str:
    rows = enumerate(range(250, top - 60, 60))
    return "".join(
        star(x, y, 15, 0.6) for row, y in rows for x in range(row % 2 * 60 - 600, 601, 120)
    )


def cloth(top: int) -> list[str]:
    drop = top - 116
    folds = "".join(
        trace(
            "M", x, 120, "q", 16, drop / 2, -8, drop, "h", 44, "q", -4, -drop / 2, -36, -drop, "Z"
        )
        for x in range(-600, 600, 118)
    )
    hem = "".join(lozenge(x, top - 26, 15, 11) for x in range(-648, 649, 36))
    return [
        rect(-POST, 100, 2 * POST, top - 100, CLOTH),
        path(folds, "#22153D"),
        path(_lattice(top), "#2A1847"),
        rect(-POST, top - 44, 2 * POST, 40, "#43163A"),
        path(hem, "#7A3A3E"),
        *(rod(trace("M", -POST, y, "H", POST), GOLD, 7) for y in RAILS if y < top - 400),
    ]


def drape() -> list[str]:
    """The right-hand curtain, tied back to its post."""
    curtain = "M-104 110C-100 300-50 440-14 500C-40 580-50 680-48 760H0V110Z"
    pleats = "M-76 120Q-68 360-8 496M-46 120Q-42 340-4 490M-10 510Q-30 620-28 756"
    return [
        inked(curtain, "#14697A", 3),
        line(pleats, "#0E4A60", 9),
        place(-9, 0, line(pleats, "#249A9C", 3)),
        rod("M-104 110C-100 300-50 440-14 500C-40 580-50 680-48 760", GOLD, 4),
        turned(slab(10, 440, 38, 660), WOOD, 3),
        *(turned(slab(10, y, 48, 16, 5), GOLD, 2.5) for y in (RAILS[0], 500, 716)),
        line("".join(f"M-5 {y}l30 -16" for y in range(540, 700, 22)), WOOD.dark, 3),
        tassel_at(-20, 502, GOLD, 3.2),
    ]


def awning() -> list[str]:
    shapes = []
    top, hem = 2 * (MIDDLE - 90) / STRIPES, 2 * (MIDDLE - 6) / STRIPES
    for index in range(STRIPES):
        step, paint = index - STRIPES / 2, IVORY if index % 2 else RED
        left, colour = step * hem, mix(paint.mid, AMBER.mid, 0.22 if index % 2 else 0)
        slope = outline([(step * top, 22), (step * top + top, 22), (left + hem, 104), (left, 104)])
        flap = trace(
            "M", left, 104, "v22q0 26", hem / 2, 40, "q", hem / 2, -14, hem / 2, "-40v-22Z"
        )
        shapes += [
            place(0, 16, shade(flap, 0.5)),
            path(slope, mix(colour, "#6E2438", 0.42 if paint is IVORY else 0.7)),
            inked(flap, mix(colour, "#35184A", 0.1), 2.5),
            path(star(left + hem / 2, 132, 13, 0.62), RED.dark if index % 2 else GOLD.mid),
            ball(left + hem / 2, 170, 6, GOLD, 2),
        ]
    return [
        *shapes,
        shade(
            outline([(90 - MIDDLE, 22), (MIDDLE - 90, 22), (MIDDLE - 64, 48), (64 - MIDDLE, 48)]),
            0.22,
        ),
        rod(trace("M", 10 - MIDDLE, 104, "H", MIDDLE - 10), GOLD, 6),
        rod(trace("M", 84 - MIDDLE, 20, "H", MIDDLE - 84), WOOD, 12),
        mirrored(ball(MIDDLE - 80, 20, 14, GOLD, 2.5)),
    ]


def counter(top: int, height: int) -> list[str]:
    half, front = MIDDLE - 18, top + 40
    field = slab(0, (front + (height - 18)) / 2 + 2, 2 * half - 120, (height - 18) - front - 30, 10)
    band = "".join(
        lozenge(x, top + 28, 10, 6) for x in range(28 - int(half // 28) * 28, int(half) - 14, 28)
    )
    tiles = (
        place(half - 30, y, inked(star(0, 0, 20), TEAL.dark, 2), path(star(0, 0, 9, 0.6), GOLD.mid))
        for y in range(front + 38, height - 30, 49)
    )
    return [
        rect(-half, front, 2 * half, height - front, "#43231F", stroke=LINE, stroke_width=3),
        inked(field, "#26131F", 7),
        line(field, BRONZE.mid, 2.5),
        mirrored(*tiles),
        shade(slab(0, front + 5, 2 * half, 12), 0.45),
        inked(
            outline(
                [
                    (26 - half, top - 8),
                    (half - 26, top - 8),
                    (half + 12, top + 16),
                    (-half - 12, top + 16),
                ]
            ),
            "#B06C36",
            3,
        ),
        inked(slab(0, top + 28, 2 * half + 26, 25, 4), "#6C3820", 3),
        line(trace("M", -half - 8, top + 16, "H", half + 8), STRAW.mid, 2.5),
        path(band, GOLD.mid),
        inked(slab(0, height - 9, 2 * half + 20, 16, 3), "#6C3820", 3),
    ]


def stall(top: int, height: int) -> str:
    lantern = (
        halo(-6, 8, 66)
        + halo(-14, 8, 74)
        + line("M0-110V-44", GOLD.mid, 2)
        + "".join(sequences.last_lantern())
    )
    return picture(
        WIDTH,
        height,
        place(
            MIDDLE,
            0,
            *cloth(top),
            mirrored(
                place(POST, 0, group(f"scale(1 {(top + 4) / DRAPE:.3f})", *drape())),
                place(POST - 40, 300, lantern, scale=1.5),
            ),
            *awning(),
            *counter(top, height),
            place(26 - POST, top + 6, wares.jar(BLUE), scale=1.5),
            place(POST - 22, top + 6, wares.ewer(), scale=1.45),
        ),
    )


def sprites() -> dict[str, str]:
    return {f"haggle/shop-{name}": stall(*shape) for name, shape in SHAPES.items()}
