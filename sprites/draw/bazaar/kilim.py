"""The design that every rug is woven to.

Dyes are letters: `g` the ground, `t` a tone of it, `d` dark, `a` and `b` the accents, `y` yellow
and `w` undyed wool.
"""

from sprites.draw.bazaar.loom import Loom, Motif

BORDER = 10  # knots along the top and bottom
END_BAND = 29  # knots at each end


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


FLOWER = chart("y.ttt", ".t.t", "t..", "tt", "t")
RAMS_HORN = chart("ytt.t..", "tt..t", "t...t", "t.ttt", "t", "tt", "t")
BORDER_STAR = chart("daw.", "awww", "ww..", ".w..")
BORDER_EYE = chart("ybbb", "bbb", "bb", "b")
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


def medallion(loom: Loom, right: int, bottom: int) -> None:
    """A stepped lozenge with a star at its heart, and a quarter of another in each corner."""
    size = bottom - 14

    def field(x: int, y: int) -> str | None:
        steps = (x // 4 * 4) * size // (right - 24) + y // 4 * 4
        if steps <= size:
            return pick("yddaaaaaaddw", (size - steps) * 3 // 5) or "d"
        corner = (right - x) // 3 * 3 + (bottom - y) // 3 * 3
        return pick("d" * (size // 2 - 9) + "aaayyyddd...ttt".replace(".", "g"), corner)

    loom.weave(field)
    for x in range(0, right, 14):
        for y in range(x // 14 % 2 * 12, bottom, 24):
            around = [(x + dx, y + dy) for dx in (-5, 0, 5) for dy in (-5, 0, 5)]
            if loom.is_bare(x, y, 6):
                loom.stamp(x, y, 6, RAMS_HORN if x // 14 % 2 else FLOWER)
            elif all(loom.knots.get((abs(a), abs(b))) == "d" for a, b in around):
                loom.stamp(x, y, 4, chart("yaa.b", "aa.b", "a.b", ".b", "b"))
    heart = "wwyyaaadbbbbbdyddggggggggdwdaaadyy"
    rings = "".join(heart[n * len(heart) // (size // 3 + 4)] for n in range(size // 3 + 4))
    loom.stamp(0, 0, size, eight_point(rings + "dd"))
    loom.stamp(right - 14, 0, 14, eight_point("wyddaaaydd"))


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
    medallion(loom, right, bottom)
    surround(loom, right, bottom)
    return loom
