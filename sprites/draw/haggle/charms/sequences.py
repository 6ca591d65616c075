"""Charms that reward the order of the cards removed."""

from sprites.draw.bazaar.shapes import disc, lozenge, pointed_arch
from sprites.draw.cards.pen import beads, mirrored
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    COPPER,
    FLAME,
    GOLD,
    GREEN,
    IVORY,
    RED,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    Paint,
    domed,
    dots,
    halo,
    inked,
    lathe,
    line,
    oval,
    rod,
    slab,
    solid,
    turned,
)
from sprites.draw.svg import path, place, star


def goblet_drum() -> list[str]:
    drum = (
        turned(lathe("M29-32C30-6 10-4 10 10Q10 28 20 39Q12 45 0 45"), TEAL),
        line("M-26-22L-17-8L-9-19L0-4L9-19L17-8L26-22", IVORY.light, 2),
        turned(slab(0, 9, 24, 7), GOLD),
        turned("M-17 34Q0 40 17 34L21 40Q0 50-21 40Z", GOLD),
        turned("M-31-34V-27Q0-12 31-27V-34Z", GOLD),
        domed(oval(0, -34, 31, 10), IVORY),
        path(lozenge(0, 24, 4, 7), IVORY.light),
    )
    return [place(0, 1, *drum, turn=14), line("M-32-22q-6 7-4 15M-40-27q-9 11-6 24", GOLD.mid, 2.2)]


def rope_ladder() -> list[str]:
    rungs = ((-30, RED), (-10, AMBER), (10, TEAL), (30, BLUE))
    ladder = (
        mirrored(rod("M19-45V43", STRAW, 4.4), beads("M19-44V43", STRAW.dark, 2.2, 4.5)),
        *(solid(slab(0, y, 60, 10, 4), paint) for y, paint in rungs),
        mirrored(*(rod(f"M16 {y - 5}l6 10M22 {y - 5}l-6 10", IVORY, 2) for y, _ in rungs)),
    )
    return [place(0, 0, *ladder, turn=12, scale=0.96)]


def snake_flute() -> list[str]:
    cobra = (
        rod("M0 24C-22 10 8 6 2-14", GREEN, 10),
        domed(lathe("M0-44C26-44 24-18 6-4"), GREEN),
        solid(lathe("M7-30Q8-14 3-3"), GOLD, 1),
        line("M-6-21H6M-5-15H5M-4-9H4", GOLD.dark, 1),
        line("M0-27V-21l-2 3M0-21l2 3", RED.mid, 1.4),
        domed(lathe("M0-46C13-46 11-32 0-26"), GREEN),
        mirrored(inked(oval(4.6, -38, 2, 2.4), GOLD.light, 0.8)),
    )
    basket = (
        domed(lathe("M25 22Q34 36 21 46"), STRAW),
        line("M-26 32H26M-24 39H24M-16 25V45M-5 25V45M6 25V45M17 25V45", STRAW.dark, 1.2),
        turned(slab(0, 22, 56, 7, 3), RED),
    )
    flute = (
        turned(slab(0, 0, 8, 74, 3), WOOD),
        domed(oval(0, -15, 10, 12), AMBER),
        dots(((0, y) for y in (6, 14, 22)), 1.8, IVORY.light),
        turned(slab(0, 34, 12, 5), GOLD),
    )
    return [place(-14, 0, *cobra, *basket), place(32, 0, *flute, turn=10)]


def last_lantern() -> list[str]:
    return [
        halo(0, 6, 50),
        rod(disc(0, -42, 4.6), GOLD, 2.2),
        turned(lathe("M26-12L20 29"), COPPER),
        domed(pointed_arch(0, 26, 20, 35), FLAME, 1.2),
        mirrored(solid("M14 26L14-1Q15-6 19-9Q23-5 22 0L18 26Z", FLAME, 1)),
        solid("M0 3C9 14 6 22 0 22C-6 22-9 14 0 3Z", AMBER, 0),
        turned(lathe("M0-39C6-30 23-30 23-14"), GOLD),
        dots([(-12, -21), (0, -21), (12, -21), (-5, -27), (5, -27)], 1.8, WOOD.dark),
        turned(slab(0, -13, 57, 6), GOLD),
        turned(lathe("M18 31Q14 39 5 39L0 48"), GOLD),
        turned(slab(0, 30, 47, 6), GOLD),
    ]


def _bowl(paint: Paint) -> str:
    return "".join(
        (
            domed(lathe("M45 0Q42 24 17 30L19 35"), paint),
            path(
                "".join(lozenge(x, 16 - x * x / 200, 5.5, 6.5) for x in range(-30, 31, 15)),
                IVORY.light,
            ),
            turned(slab(0, 1, 92, 6, 3), GOLD),
        )
    )


def nesting_bowls() -> list[str]:
    return [
        place(0, -38, _bowl(RED), scale=0.56),
        place(0, -18, _bowl(TEAL), scale=0.78),
        place(0, 8, _bowl(BLUE)),
    ]


def oud() -> list[str]:
    body = "M0-18C12-16 28 8 28 25C28 44 12 50 0 50"
    lute = (
        place(4, 1, solid(lathe(body), WOOD)),
        rod("M-10-51H10M-10-45H10", IVORY, 2.2),
        turned(slab(0, -28, 10, 34), WOOD),
        solid("M-6-41L-5-57H5L6-41Z", COPPER),
        domed(lathe(body), STRAW),
        inked(disc(0, 12, 10), WOOD.dark),
        path(star(0, 12, 8.5, 0.55), TEAL.light),
        mirrored(inked(disc(16, 26, 4), WOOD.dark, 1)),
        line("M-2.6-41L-4 37M0-41V37M2.6-41L4 37", WHITE, 0.8),
        inked(slab(0, 38, 22, 5), RED.dark, 1),
    )
    return [place(1, -1, *lute, turn=42)]


DRAWINGS = (goblet_drum, rope_ladder, snake_flute, last_lantern, nesting_bowls, oud)
