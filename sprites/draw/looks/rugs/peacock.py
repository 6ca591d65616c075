"""A peacock in display. Its feathers overhang both ends in place of a fringe."""

from itertools import pairwise

from sprites.draw.bazaar.rugs import FRINGE
from sprites.draw.cards.pen import line, mirrored, polar
from sprites.draw.looks.motifs import dots, spaced
from sprites.draw.looks.rugs.cloth import END, SIDE, Cloth
from sprites.draw.svg import circle, number, path, place

DEEP, GREEN, EMERALD = "#081F2E", "#0E5148", "#1B8262"
AQUA, BLUE, NAVY, BRONZE = "#35B0B0", "#1F4BB0", "#141A5A", "#C0903A"


def _eye() -> str:
    return (
        path("M0-23C22-8 19 19 0 19C-19 19-22-8 0-23Z", BRONZE)
        + circle(0, 4, 11.5, AQUA)
        + path("M0-4C12-4 11 14 0 11C-11 14-12-4 0-4Z", NAVY)
    )


def feather(vane: str) -> str:
    """It points upward, with its eye at the origin and its quill 84 below."""
    barbs = "".join(f"M-{w} {y - 15}L0 {y}L{w} {y - 15}" for y, w in _BARBS)
    return (
        path("M0-36C42-14 30 40 0 84C-30 40-42-14 0-36Z", vane, stroke=DEEP, stroke_width=1.6)
        + line(barbs + "M0 18V84", "#79AE5A", 1.2)
        + _eye()
    )


_BODY = "M-13-62C-16-88 18-88 14-60C8-20 42 20 34 70Q24 122 0 132Q-24 122-34 70C-42 20-6-20-13-62Z"
_BARBS = ((30, 23), (39, 21), (48, 18), (57, 14), (66, 11))


def bird() -> str:
    rows = enumerate((1, 2, 3, 4, 5, 4, 5, 4, 3, 2))
    breast = "".join(f"M{-5.5 * n} {12 * row - 4}" + "q5.5 10 11 0" * n for row, n in rows)
    crest = [polar(30, turn) for turn in (-36, -18, 0, 18, 36)]
    return (
        mirrored(line("M12 110V168M12 168L-2 180M12 168L14 184M12 168L28 178", BRONZE, 4))
        + mirrored(path("M0 20C50 0 76 60 40 124L0 112Z", BRONZE, stroke=DEEP, stroke_width=2))
        + mirrored(line("M30 40Q56 66 40 106M20 50Q42 72 32 104", DEEP, 2))
        + path(_BODY, BLUE, stroke=DEEP, stroke_width=2)
        + line(breast, AQUA, 1.8)
        + path("M11-72L32-62L12-59Z", BRONZE)
        + circle(4, -69, 4.5, "#D6C49A")
        + circle(4.5, -69, 2.4, DEEP)
        + place(
            0,
            -80,
            line("".join(f"M0 0L{number(x)} {number(y)}" for x, y in crest), BRONZE, 1.5),
            dots(crest, 8, AQUA),
        )
    )


def _display(cloth: Cloth) -> str:
    fan = []
    for radius, count, vane in ((262, 24, GREEN), (200, 18, EMERALD), (136, 13, GREEN)):
        for step in range(count):
            turn = -140 + 280 * step / (count - 1)
            fan.append(place(*polar(radius, turn), feather(vane), turn=turn, scale=1.1))
    size = min(cloth.width - 2 * END, cloth.height - 2 * SIDE) / 630
    x, y = cloth.centre
    return place(
        x, y + 20, circle(0, 0, 96, GREEN), *fan, place(0, 20, bird(), scale=1.15), scale=size
    )


def _scales(cloth: Cloth) -> str:
    count = (cloth.width - 2 * END) // 50 + 1
    rows = range(SIDE, cloth.height - SIDE, 28)
    data = "".join(f"M{END - 25 * (n % 2)} {y}" + "q25 52 50 0" * count for n, y in enumerate(rows))
    return line(data, "#14506A", 2)


def rug(cloth: Cloth) -> str:
    ys = spaced(0, cloth.height, 54)
    between = [(a + b) / 2 for a, b in pairwise(ys)]
    xs = spaced(END - 20, cloth.width - END + 20, 30)
    return cloth.woven(
        cloth.ground(DEEP),
        _scales(cloth),
        _display(cloth),
        cloth.sides(
            cloth.stripe(0, SIDE, NAVY),
            *(place(x, 17, _eye(), scale=0.6) for x in xs),
            cloth.stripe(0, 2, BRONZE),
            cloth.stripe(SIDE - 2, 2.5, BRONZE),
        ),
        cloth.ends(
            cloth.post(FRINGE, END - FRINGE, NAVY),
            *(place(37, y, feather(EMERALD), turn=-90) for y in ys),
            *(place(84, y, feather(BLUE), turn=-90, scale=0.5) for y in between),
            cloth.post(END - 6, 12, GREEN),
            cloth.post(END - 7, 2.5, BRONZE),
            dots(((END + 1, y) for y in spaced(0, cloth.height, 12)), 5, BRONZE),
        ),
    )
