"""Carpet's rugs: a colourway for each size, with fringes and the texture of the weave."""

import random

from sprites.draw.bazaar.kilim import design
from sprites.draw.bazaar.paints import NIGHT, linear
from sprites.draw.bazaar.shapes import box, mirrored, trace
from sprites.draw.svg import Stop, document, group, path, rect

KNOT = 3
FRINGE = 30
# In the order of the design's dye letters.
COLOURWAYS = {
    (5, 4): ("#6E1729", "#8C2C36", "#1B1636", "#1D5C66", "#AD3A3C", "#BE8A3E", "#CDB48A"),
    (4, 4): ("#0F444D", "#1B6266", "#141730", "#8A2437", "#27877F", "#BE8A3E", "#CDB48A"),
    (4, 3): ("#431B45", "#65305A", "#1C122E", "#B06E20", "#8E3550", "#C99A48", "#CDB48A"),
    (3, 1): ("#6E1729", "#8C2C36", "#1B1636", "#1D5C66", "#AD3A3C", "#BE8A3E", "#CDB48A"),
}


def fringe(height: int, seed: int) -> str:
    """Knotted tassels down the left end."""
    chance = random.Random(seed).random
    count = height // 11
    strands, knots = ["", "", ""], ""
    for index in range(count):
        y = 8 + index * (height - 16) / (count - 1)
        lean = (chance() - 0.5) * 5
        for strand in range(5):
            spread = (strand - 2) * 1.9
            tip = 1.5 + chance() * 6, y + lean + spread
            strands[strand % 3] += trace("M31", y + spread * 1.1, "L24", y, "Q15", y + spread, *tip)
        knots += box(21.5, y - 2, 4, 4)
    wools = "#8F7A5E", "#BBA47C", "#D2BD94"
    return "".join(
        path(data, stroke=wool, stroke_width=1.4) for data, wool in zip(strands, wools, strict=True)
    ) + path(knots, wools[1])


def abrash(height: int, seed: int) -> str:
    """Bands where one batch of dyed wool ran out, deepening away from the lanterns."""
    chance = random.Random(seed).random
    stops: list[Stop] = [(n / 40, NIGHT, 0.02 + 0.12 * chance() + n * 0.004) for n in range(41)]
    return linear("abrash", (0, 0), (0, height), *stops)


def measures(columns: int, rows: int) -> tuple[int, int]:
    return 150 * columns + 240, 190 * rows + 68


def rug(columns: int, rows: int) -> str:
    width, height = measures(columns, rows)
    body = width - 2 * FRINGE
    dyes = dict(zip("gtdabyw", COLOURWAYS[columns, rows], strict=True))
    loom = design(body // KNOT // 2, height // KNOT // 2)
    across, down = body / (2 * loom.right + 1), height / (2 * loom.bottom + 1)
    weft = "".join(box(FRINGE, (y + 0.66) * down, body, 1) for y in range(2 * loom.bottom + 1))
    warp = "".join(box(FRINGE + x * across, 0, 0.8, height) for x in range(1, 2 * loom.right, 2))
    return document(
        width,
        height,
        abrash(height, columns + rows),
        mirrored(width / 2, fringe(height, rows)),
        rect(FRINGE, 0, body, height, dyes["g"]),
        group(f"translate({FRINGE} 0) scale({across:.5f} {down:.5f})", loom.draw(dyes)),
        path(weft, NIGHT, opacity=0.24),
        path(warp, NIGHT, opacity=0.12),
        rect(FRINGE, 0, body, height, "url(#abrash)"),
    )


def sprites() -> dict[str, str]:
    return {f"table/rug-{columns}x{rows}": rug(columns, rows) for columns, rows in COLOURWAYS}
