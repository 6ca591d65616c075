"""Keepsakes for Haggle's traders."""

from sprites.draw.bazaar.shapes import disc, tapered
from sprites.draw.cards.pen import beads, mirrored, scallops
from sprites.draw.enamel import (
    AMBER,
    BLUE,
    BRONZE,
    COPPER,
    GOLD,
    IVORY,
    LINE,
    RED,
    STRAW,
    TEAL,
    WOOD,
    domed,
    dots,
    icons,
    lathe,
    line,
    rod,
    slab,
    solid,
    tassel_at,
    turned,
)
from sprites.draw.haggle.goods.supplies import flame
from sprites.draw.keepsakes.stands import plinth
from sprites.draw.svg import outline, path, place, star


def trade_licence() -> list[str]:
    ribbon = solid("M1 2L10 0L16 22L9 19L5 25Z", TEAL, 1.2)
    seal = domed(scallops(13, 11), RED) + line(disc(0, 0, 9), RED.dark, 1.2)
    return [
        plinth(30),
        solid("M-29-38H29Q26-2 29 32H-29Q-32-2-29-38Z", IVORY),
        line("M-24-30H23V25H-24Z", GOLD.dark, 1),
        solid(star(0, -21, 8, 0.62), TEAL, 1),
        line("M-18-21H-11M11-21H18", RED.mid, 2.4),
        line("M-18-8H17M-18-2H17M-18 4H2", WOOD.mid, 1.8),
        line("M-19 18c6-14 8-6 3 1c6-8 6 2 12-4", BLUE.dark, 1.4),
        *(
            turned(slab(0, y, 76, 4), GOLD, 1.2) + solid(slab(0, y, 64, 10, 4), STRAW)
            for y in (-39, 33)
        ),
        place(15, 18, mirrored(ribbon), seal, path(star(0, 0, 7, 0.55), GOLD.mid)),
    ]


def six_lamps() -> list[str]:
    cup = turned(lathe("M6.5 0Q6.5 9 0 11"), TEAL, 1.2) + turned(slab(0, 0, 14, 3, 1), GOLD, 1)
    cups = (-39, 9), (39, 9), (-24, 17), (24, 17), (-8, 21), (8, 21)
    return [
        rod(disc(0, -42, 4.5), GOLD, 2),
        *(
            line(f"M0-30L{x} 16", LINE, 2.6) + beads(f"M0-30L{x} 16", GOLD.mid, 2.4, 3)
            for x in (-33, 0, 33)
        ),
        turned(lathe("M0-38Q3-31 12-27L10-23"), GOLD),
        tassel_at(0, 35, RED, 0.75),
        solid("M-42 15Q0 38 42 15Q32 38 0 39Q-32 38-42 15Z", GOLD),
        *(flame(x, y - 1, 0.72) + place(x, y, cup) for x, y in cups),
    ]


def rooster() -> list[str]:
    plumes = (
        "M-8 10C-24 -2 -44 2 -38 28",
        "M-8 8C-20 -16 -48 -16 -44 12",
        "M-6 6C-10 -30 -42 -36 -46 -8",
        "M-4 4C0 -30 -16 -46 -34 -34",
    )
    return [
        rod("M0 20V35H6M10 20L12 35H18", GOLD, 2.8),
        place(4, 0, plinth(24)),
        *(
            solid(outline(tapered(plume, 12)), paint, 1.3)
            for plume, paint in zip(plumes, (BRONZE, GOLD, COPPER, GOLD), strict=True)
        ),
        domed("M12-31Q5-38 12-40Q11-48 18-44Q22-51 25-43Q33-45 28-35Z", RED, 1.3),
        solid("M28-35L40-35L32-30L38-25L28-26Z", AMBER, 1.2),
        domed(
            "M-16-2Q0 2 7-12C10-24 10-37 21-37C33-37 29-22 30-14C38 8 22 25 5 25C-8 25-16 14-16-2Z",
            GOLD,
        ),
        domed("M28-26Q36-18 31-14Q24-14 28-26Z", RED, 1.1),
        line("M8-12l3 7l4-6l4 8l4-7l4 6l3-7", GOLD.dark, 1.4),
        solid("M18 4C14-4 0 2-12 4C-6 20 20 22 18 4Z", BRONZE, 1.2),
        line("M-4 8Q4 10 11 6M1 13Q8 14 13 10", GOLD.light, 1.1),
        dots([(23, -30)], 2, LINE),
    ]


def sprites() -> dict[str, str]:
    return icons("keepsakes", (trade_licence, six_lamps, rooster))
