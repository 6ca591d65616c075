"""What a charm hangs on, a shape and a metal for each rarity, and the coin."""

from sprites.draw.bazaar.shapes import disc, lozenge
from sprites.draw.cards.pen import around, beads, mirrored, scallops
from sprites.draw.enamel import (
    BRONZE,
    CLAY,
    COPPER,
    GOLD,
    RED,
    SILVER,
    TEAL,
    VIOLET,
    Paint,
    ball,
    halo,
    icon,
    inked,
    lathe,
    line,
    shade,
    shine,
    solid,
)
from sprites.draw.svg import document, element, path, rect, star


def _sheen(paint: Paint) -> str:
    """Faint light on the velvet, which lifts a charm's ink off it."""
    return element("g", halo(0, 0, 44, paint), opacity=0.4)


def common() -> str:
    return icon(
        solid(disc(0, 0, 46), COPPER),
        beads(disc(0, 0, 43.4), COPPER.dark, 1.8, 5.38),
        inked(disc(0, 0, 40.5), "#24162E", 1.2),
        _sheen(CLAY),
    )


def uncommon() -> str:
    arch = "M0-49C10-42 45-44 45-14L45 41L39 47"
    field = "M0-42.5C12-37 39.5-38 39.5-13L39.5 38.5L36.5 41.5"
    return icon(
        solid(lathe(arch), TEAL),
        inked(lathe(field), "#101E36", 1.2),
        line(lathe(field), SILVER.mid, 1),
        _sheen(TEAL),
        mirrored(ball(41, 43, 3.6, SILVER, 1)),
        solid(lozenge(0, -44.5, 4, 4.6), SILVER, 1),
    )


def rare() -> str:
    return icon(
        solid(star(0, 0, 49.4, 0.88, 16), GOLD, 1.2),
        inked(scallops(36.5, 8, 0.85), "#2C1242", 1.2),
        _sheen(VIOLET),
        around(8, ball(0, -39.5, 3.2, RED, 0.9), start=22.5),
    )


def empty() -> str:
    return icon(
        shade(disc(0, 0, 43), 0.55),
        beads(disc(0, 0, 43), BRONZE.mid, 2, 6.45),
        path(star(0, 0, 17), stroke=BRONZE.mid, stroke_width=1.4, opacity=0.5),
    )


def money() -> str:
    return icon(
        inked(disc(0, 2.5, 45), GOLD.dark, 3),
        solid(disc(0, -1.5, 44), GOLD, 0),
        path(disc(0, -1.5, 34), GOLD.dark),
        path(disc(1, 0, 32), "#D6922F"),
        path(star(1, 1.5, 29, 0.7), GOLD.dark),
        solid(star(0, -1.5, 29, 0.7), GOLD, 0),
        inked(lozenge(0, -1.5, 8, 8), BRONZE.dark, 0.1),
        shine("M-37-14Q-31-33-12-39", 3),
    )


def tag() -> str:
    """White, to be tinted, and stretched between its ends."""
    return document(
        120, 40, rect(1.5, 1.5, 117, 37, "#FFFFFF", rx=13, stroke="#1C1A2B", stroke_width=3)
    )


def sprites() -> dict[str, str]:
    mounts = {f"haggle/mount-{draw.__name__}": draw() for draw in (common, uncommon, rare, empty)}
    return {**mounts, "haggle/coin": money(), "haggle/tag": tag()}
