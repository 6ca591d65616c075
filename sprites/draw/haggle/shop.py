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
from sprites.draw.haggle import sequences, wares
from sprites.draw.palette import mix
from sprites.draw.svg import outline, path, place, rect, star

WIDTH, HEIGHT = 1440, 1080
MIDDLE = WIDTH / 2
POST = MIDDLE - 52  # from the middle
RAIL, COUNTER = 196, 756
CLOTH = "#1D1338"
STRIPES = 17


def _lattice() -> str:
    rows = enumerate(range(250, COUNTER - 60, 60))
    return "".join(
        star(x, y, 15, 0.6) for row, y in rows for x in range(row % 2 * 60 - 600, 601, 120)
    )


def cloth() -> list[str]:
    folds = "".join(
        trace("M", x, 120, "q", 16, 320, -8, 640, "h", 44, "q", -4, -320, -36, -640, "Z")
        for x in range(-600, 600, 118)
    )
    hem = "".join(lozenge(x, COUNTER - 26, 15, 11) for x in range(-648, 649, 36))
    return [
        rect(-POST, 100, 2 * POST, COUNTER - 100, CLOTH),
        path(folds, "#22153D"),
        path(_lattice(), "#2A1847"),
        rect(-POST, COUNTER - 44, 2 * POST, 40, "#43163A"),
        path(hem, "#7A3A3E"),
        rod(trace("M", -POST, RAIL, "H", POST), GOLD, 7),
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
        *(turned(slab(10, y, 48, 16, 5), GOLD, 2.5) for y in (RAIL, 500, 716)),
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


def counter() -> list[str]:
    half, front = MIDDLE - 18, COUNTER + 40
    field = slab(0, (front + 1062) / 2 + 2, 2 * half - 120, 1062 - front - 30, 10)
    band = "".join(
        lozenge(x, COUNTER + 28, 10, 6)
        for x in range(28 - int(half // 28) * 28, int(half) - 14, 28)
    )
    tiles = (
        place(half - 30, y, inked(star(0, 0, 20), TEAL.dark, 2), path(star(0, 0, 9, 0.6), GOLD.mid))
        for y in range(front + 38, 1050, 49)
    )
    return [
        rect(-half, front, 2 * half, HEIGHT - front, "#43231F", stroke=LINE, stroke_width=3),
        inked(field, "#26131F", 7),
        line(field, BRONZE.mid, 2.5),
        mirrored(*tiles),
        shade(slab(0, front + 5, 2 * half, 12), 0.45),
        inked(
            outline(
                [
                    (26 - half, COUNTER - 8),
                    (half - 26, COUNTER - 8),
                    (half + 12, COUNTER + 16),
                    (-half - 12, COUNTER + 16),
                ]
            ),
            "#B06C36",
            3,
        ),
        inked(slab(0, COUNTER + 28, 2 * half + 26, 25, 4), "#6C3820", 3),
        line(trace("M", -half - 8, COUNTER + 16, "H", half + 8), STRAW.mid, 2.5),
        path(band, GOLD.mid),
        inked(slab(0, HEIGHT - 9, 2 * half + 20, 16, 3), "#6C3820", 3),
    ]


def stall() -> str:
    lantern = (
        halo(-6, 8, 66)
        + halo(-14, 8, 74)
        + line("M0-110V-44", GOLD.mid, 2)
        + "".join(sequences.last_lantern())
    )
    return picture(
        WIDTH,
        HEIGHT,
        place(
            MIDDLE,
            0,
            *cloth(),
            mirrored(place(POST, 0, *drape()), place(POST - 40, 300, lantern, scale=1.5)),
            *awning(),
            *counter(),
            place(26 - POST, COUNTER + 6, wares.jar(BLUE), scale=1.5),
            place(POST - 22, COUNTER + 6, wares.ewer(), scale=1.45),
        ),
    )


def sprites() -> dict[str, str]:
    return {"haggle/shop": stall()}
