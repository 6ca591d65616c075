"""Keepsakes for the puzzles."""

import math

from sprites.draw.bazaar.shapes import disc
from sprites.draw.cards.pen import mirrored
from sprites.draw.enamel import (
    BLUE,
    COPPER,
    GOLD,
    IVORY,
    NIGHT,
    RED,
    SILVER,
    TEAL,
    WOOD,
    ball,
    domed,
    inked,
    lathe,
    line,
    rod,
    shade,
    slab,
    solid,
    sparkle,
    turned,
)
from sprites.draw.keepsakes.stands import cushion, plinth
from sprites.draw.svg import element, outline, path, star


def puzzle_rings() -> list[str]:
    """Three that hold together, though no two are linked."""
    rings = ((0, -22, GOLD), (-15, 4, SILVER), (15, 4, COPPER))
    radius = 23

    def arc(x: float, y: float, middle: float) -> str:
        turns = (math.radians(middle + side) for side in (-20, 20))
        ends = (f"{x + radius * math.cos(t):.1f} {y + radius * math.sin(t):.1f}" for t in turns)
        return "M{}A{r} {r} 0 0 1 {}".format(*ends, r=radius)

    x, y, paint = rings[0]
    over = (arc(x, y, turn) for turn in (11, 109))  # where the first crosses the last
    return [
        cushion(RED),
        *(rod(disc(x, y, radius), paint, 5.5) for x, y, paint in rings),
        element("g", *(rod(data, paint, 5.5) for data in over), stroke_linecap="butt"),
        solid(star(0, -44, 6.5, 0.7), TEAL, 1.2),
        sparkle(35, -30, 6),
    ]


def puzzle_box() -> list[str]:
    """Inlaid, with its lid slid aside and one secret panel drawn out."""
    teeth = (outline([(x - 5, 36), (x, 29), (x + 5, 36)]) for x in range(-30, 31, 10))
    return [
        mirrored(turned(slab(28, 44, 12, 6), GOLD, 1.2)),
        solid(slab(38, 12, 20, 12, 1), IVORY, 1.3),
        ball(43, 12, 2.2, GOLD, 0.9),
        solid("M-38-14L-27-28H27L38-14Z", NIGHT),
        ball(20, -22, 6, RED),
        solid("M-48-17L-37-33H9L6-17Z", WOOD),
        inked("M-37-21L-32-29H3L1-21Z", TEAL.mid, 0.8),
        solid(slab(-21, -15, 54, 5, 1), GOLD, 1.2),
        solid(slab(0, 14, 76, 54, 2), WOOD),
        shade("M-38-13H38V-9H-38Z"),
        inked(slab(0, 9, 66, 32, 1), NIGHT.mid, 1),
        mirrored(inked("M23-3L30 9L23 21L16 9Z", TEAL.mid, 0.8)),
        solid(star(0, 9, 14), IVORY, 1),
        path(star(0, 9, 7.5), RED.mid),
        *(path(tooth, IVORY.mid) for tooth in teeth),
        line("M-35 36H35", GOLD.mid, 1.2),
        sparkle(29, -37, 7),
    ]


def pearls() -> list[str]:
    """Ten in a row, on a jeweller's bust."""
    turns = (math.radians(-94.5 + 21 * place) for place in range(10))
    places = [(24 * math.sin(turn), -20 + 31 * math.cos(turn)) for turn in turns]
    return [
        plinth(28),
        domed(lathe("M0-46L12-46Q11-28 24-24Q42-20 41-10Q30 20 16 36"), BLUE),
        turned(slab(0, -45, 27, 5), GOLD, 1.2),
        line("M0 11V18", GOLD.mid, 2),
        domed("M0 15Q10 27 0 31Q-10 27 0 15Z", RED, 1.2),
        *(ball(x, y, 5.2, IVORY, 1) for x, y in places),
        sparkle(36, -34, 6),
    ]


DRAWINGS = puzzle_rings, puzzle_box, pearls
