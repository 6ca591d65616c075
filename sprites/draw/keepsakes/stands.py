"""What holds up a keepsake that can't stand by itself."""

from sprites.draw.cards.pen import mirrored
from sprites.draw.enamel import (
    GOLD,
    WOOD,
    Paint,
    ball,
    domed,
    inked,
    lathe,
    line,
    rod,
    slab,
    turned,
)


def plinth(half: float = 22) -> str:
    step = turned(slab(0, 39, 2 * half - 10, 6), WOOD) + turned(slab(0, 44, 2 * half, 6), WOOD)
    return step + inked(slab(0, 44, 13, 3.4, 1), GOLD.mid, 0.6)


def easel() -> str:
    return mirrored(rod("M10 20L22 45Q30 46 29 38", WOOD, 4))


def cushion(paint: Paint) -> str:
    pad = domed(lathe("M0 26Q26 25 41 30Q37 36 41 42Q24 48 0 47"), paint)
    return pad + line("M-38 36Q0 43 38 36", GOLD.mid, 1.6) + mirrored(ball(41, 36, 3.4, GOLD, 1))
