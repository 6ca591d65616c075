"""The design that every rug is woven to.

Dyes are letters: `g` the ground, `t` a tone of it, `d` dark, `a` and `b` the accents, `y` yellow
and `w` undyed wool.
"""

from collections.abc import Callable

from sprites.draw.bazaar.loom import Loom, Motif

BORDER = 10  # knots along the top and bottom
END_BAND = 29  # knots at each end
LEAST_FOR_MEDALLION = 60  # knots from the centre to the border


def chart(*rows: str) -> Motif:
    """A motif from a chart of its lower right quarter; a dot leaves the knot alone."""

    def dye(x: int, y: int) -> str | None:
        return rows[y][x] if y < len(rows) and x < len(rows[y]) and rows[y][x] != "." else None

    return dye


def pick(rings: str, index: int) -> str | None:
    return rings[index] if 0 <= index < len(rings) else None


def eight_point(rings: str) -> Motif:
    """Nested stars, each a square crossed with a diamond."""
    return lambda x, y: pick(rings, min(max(x, y), round((x + y) / 1.414)))


def wave(position: int, period: int) -> int:
    """The distance to the nearest multiple of `period`."""
    return abs((position + period // 2) % period - period // 2)


RAMS_HORN = chart("dddtt.", "ddtt..", "dtt.tt", "tt...t", "t.t..t", "..tttt")
BLOSSOM = chart("yyd.aa", "ydbb.a", "dbbb", ".bb", "a", "aa")
SEED = chart("yb", "b")
BORDER_STAR = chart("dayw", "ayw", "yw", "w")
BORDER_EYE = chart("wb", "bbbb", ".bb", ".b")
HOOKED = chart(
    "dyaaawdb",
    "yaaawdb.",
    "aaawdb..",
    "aawdb.y.",
    "awdb..y.",
    "wdb.yyy.",
    "db......",
    "b.......",
)


def banded(inside: Callable[[int, int], bool], rings: str, outward: int) -> Motif:
    """Bands that follow a stepped outline; the last dye fills the rest of the shape."""

    def dye(x: int, y: int) -> str | None:
        depth = 0
        while depth < len(rings) and inside(x + outward * depth, y + outward * depth):
            depth += 1
        return pick(rings, depth - 1)

    return dye


def rosette(radius: int) -> Motif:
    """The star at the heart of the rug, with a ring of petals inside it."""
    rim = eight_point("g" * (radius - 7) + "dwdaaady")
    core = eight_point("wwydbbbdyd" if radius < 30 else "wwyydbbbbdaaadyd")

    def dye(x: int, y: int) -> str | None:
        # Fold the plane into the sixteenth that lies along one petal.
        along, across = max(x, y), min(x, y)
        if across > along * 0.414:
            along, across = round((x + y) / 1.414), round((along - across) / 1.414)
        inset = radius // 7 + 1 - abs(along - radius * 3 // 4) // 2 - across
        petal = pick("ybbdd" + "w" * radius, inset) if rim(x, y) == "g" else None
        return core(x, y) or petal or rim(x, y)

    return dye


def medallion(loom: Loom, right: int, bottom: int) -> None:
    """A stepped lozenge between two pendants, and a quarter of another in each corner."""
    steps = 11
    step_x, step_y = (right - 20) // steps, (bottom - 4) // steps
    loom.weave(banded(lambda x, y: x // step_x + y // step_y < steps, "dydaaadbd", 1))

    def corner(x: int, y: int) -> bool:
        return (right - x) // step_x + (bottom - y) // step_y < steps // 2

    loom.weave(banded(corner, "dybbdad", -1))
    radius = min(step_x, step_y) * 4
    loom.stamp(0, 0, radius * 3 // 2, rosette(radius))
    loom.stamp(right - 14, 0, 12, eight_point("wydbbdayd"))
    loom.stamp(right - 11, bottom - 11, 9, eight_point("wydbbay"))


def row_of_stars(loom: Loom, right: int, bottom: int) -> None:
    """For a rug too narrow for a medallion: a star under each of its three cards."""
    for x in (0, right * 2 // 3):
        loom.stamp(x, 0, bottom, banded(lambda x, y: 4 * x // 3 + y < bottom, "dydaaad", 1))
        loom.stamp(x, 0, 12, eight_point("wydbbdayd"))


def scatter(loom: Loom, right: int, bottom: int) -> None:
    """Small motifs wherever the field has room: quiet on the ground, bright on the dark."""
    for x in range(0, right - 4, 8):
        for y in range(x // 8 % 2 * 8, bottom - 4, 16):
            if loom.is_plain(x, y, 6, "g") and x // 8 % 2:
                loom.stamp(x, y, 6, RAMS_HORN)
            elif loom.is_plain(x, y, 6, "d") and x // 8 % 2 == 0:
                loom.stamp(x, y, 6, BLOSSOM)
            elif loom.is_plain(x, y, 3, "d") or loom.is_plain(x, y, 3, "g"):
                loom.stamp(x, y, 1, SEED)


def surround(loom: Loom, right: int, bottom: int) -> None:
    """The end bands, beyond `right`, and the borders, beyond `bottom`."""

    def bands(x: int, y: int) -> str | None:
        if y > bottom:
            return "ydddddddya"[y - bottom - 1]
        if x <= right:
            return None
        column = x - right - 1
        if 1 <= column <= 4:
            return "b" if wave(y, 8) >= column else "d"
        if 24 <= column <= 27:
            return "a" if wave(y, 8) >= 28 - column else "y"
        if column in (6, 22):
            return "w" if y % 4 < 2 else "d"
        return "y" if column in (0, 5) else "g" if 7 <= column <= 21 else "d"

    loom.weave(bands)
    count = round(bottom / 17)
    for index in range(count):
        y = round((index + 0.5) * bottom / count)
        loom.stamp(right + 15, y, 7, HOOKED if index % 2 else eight_point("ydbbwd"))
    for index, x in enumerate(range(0, loom.right - 3, 9)):
        loom.stamp(x, bottom + 5, 3, BORDER_EYE if index % 2 else BORDER_STAR)


def design(half_width: int, half_height: int) -> Loom:
    loom = Loom(half_width, half_height, "g")
    right, bottom = half_width - END_BAND, half_height - BORDER
    (medallion if bottom > LEAST_FOR_MEDALLION else row_of_stars)(loom, right, bottom)
    surround(loom, right, bottom)
    scatter(loom, right, bottom)
    return loom
