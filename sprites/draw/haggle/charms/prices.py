"""Charms that reward raising or lowering the price."""

from sprites.draw.bazaar.shapes import disc
from sprites.draw.cards.pen import beads, mirrored
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    GOLD,
    GREEN,
    IVORY,
    LINE,
    RED,
    STRAW,
    TEAL,
    WOOD,
    Paint,
    ball,
    domed,
    inked,
    lathe,
    line,
    oval,
    rod,
    shade,
    shine,
    slab,
    solid,
    turned,
)
from sprites.draw.svg import path, place


def gavel() -> list[str]:
    mallet = (
        turned(lathe("M4 8L3.6 30Q9 48 5 54L0 56"), STRAW),
        turned(slab(0, 15, 12, 5), GOLD, 1.2),
        place(
            0,
            0,
            turned(lathe("M13-18Q16 0 13 18"), RED),
            turned(slab(0, 0, 31, 9), GOLD),
            turned(slab(0, -21, 34, 12, 4), IVORY),
            turned(slab(0, 21, 34, 12, 4), IVORY),
            turn=90,
        ),
    )
    return [
        turned("M-35 31V37C-29 47 17 47 23 37V31Z", WOOD),
        solid(oval(-6, 31, 29, 8), GOLD),
        solid(oval(-6, 30.5, 22, 4.8), WOOD, 1),
        place(-10, -14, *mallet, turn=-62),
        line("M-38 22L-45 17M0 18L6 12M8 22L17 19", GOLD.light, 2.4),
    ]


def brass_gong() -> list[str]:
    face = (
        solid(disc(0, 0, 30), GOLD),
        path(disc(0, 0, 23), GOLD.dark),
        domed(disc(0.6, 0.8, 22), GOLD, 0),
        beads(disc(0, 0, 16), GOLD.dark, 2.2, 5.28),
        ball(0, 0, 9, GOLD),
        shine("M-26-6Q-23-20-10-25", 2),
    )
    return [
        mirrored(rod("M11-33L13-18", IVORY, 1.8)),
        solid(lathe("M0-42Q26-36 41-45Q42-34 30-31Q14-30 0-33"), RED),
        ball(0, -38, 4.4, TEAL),
        place(0, 7, *face),
        mirrored(line("M36-10Q41 2 39 12M42-16Q48-2 46 8", GOLD.light, 2)),
        rod("M18 27L38 42", WOOD, 4),
        ball(16, 25, 8.5, RED),
    ]


def _patch(x: float, y: float, paint: Paint, turn: float) -> str:
    stitches = line("M-3-9V-5M3-9V-5M-3 9V5M3 9V5M-9-3H-5M-9 3H-5M9-3H5M9 3H5", IVORY.light, 1.3)
    return place(x, y, solid(slab(0, 0, 15, 15, 1), paint, 1.2), stitches, turn=turn)


def patched_cloak() -> list[str]:
    return [
        inked("M0-16L18 38H-18Z", WOOD.dark),
        mirrored(solid("M0-18L16-19C30-12 30 14 42 35L33 36L30 42L22 39L13 45Q2 20 0-18Z", GREEN)),
        shade("M0-16L25-11L26-5Q12 2 1-6Z"),
        mirrored(line("M12-4Q14 6 17 12", GREEN.dark, 1.5)),
        domed(lathe("M0-47C12-42 22-32 18-20L24-13Q12-3 0-11"), GREEN),
        inked(lathe("M0-37C8-33 14-24 0-15"), LINE),
        _patch(-20, 8, AMBER, 14),
        _patch(23, 25, RED, -18),
        place(-24, 30, _patch(0, 0, BLUE, -8), scale=0.75),
        ball(0, -11, 4.4, GOLD),
    ]


DRAWINGS = (gavel, brass_gong, patched_cloak)
