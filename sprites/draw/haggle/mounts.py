"""What a charm hangs on, a shape and a metal for each rarity; a good's wrapper; the coin."""

from sprites.draw.bazaar.shapes import disc, lozenge
from sprites.draw.cards.pen import around, beads, mirrored, scallops
from sprites.draw.enamel import (
    BRONZE,
    CLAY,
    COPPER,
    GOLD,
    RED,
    SILVER,
    STRAW,
    TEAL,
    VIOLET,
    Paint,
    ball,
    halo,
    icon,
    inked,
    lathe,
    line,
    rod,
    shade,
    shine,
    solid,
)
from sprites.draw.svg import document, element, outline, path, place, rect, star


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


def good() -> str:
    """Wrapping paper and string, with no metal: what lies on it is used up."""
    pinked = [(x, -45 - 2.2 * (-1) ** n) for n, x in enumerate(range(-40, 41, 5))]
    top_and_right = pinked + [(-y, x) for x, y in pinked]
    edge = top_and_right + [(-x, -y) for x, y in top_and_right]
    bow = "M0 0C-13-11-13 8 0 0C13-11 13 8 0 0M-5 8L0 0L5 8"
    # The lining is dark because gold and brass are lost on bare paper.
    lining = "M-27-37H36Q39 0 36 28L27 37H-36Q-39 0-36-28Z"
    return icon(
        inked(outline(edge), "#E2CBA6", 1.4),
        path("M0-43H43V0H-43V43H0Z", STRAW.dark, opacity=0.12),
        path("M0-44V44M-44 0H44", stroke=STRAW.dark, stroke_width=0.8, opacity=0.5),
        inked(lining, "#45283A", 1),
        _sheen(STRAW),
        rod("M-46-27L-27-46M27 46L46 27", RED, 2.4),
        place(-37, -37, rod(bow, RED, 2.2), ball(0, 0, 2.6, RED, 1), turn=-45),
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
    kinds = common, uncommon, rare, good, empty
    mounts = {f"haggle/mount-{draw.__name__}": draw() for draw in kinds}
    return {**mounts, "haggle/coin": money(), "haggle/tag": tag()}
