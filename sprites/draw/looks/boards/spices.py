"""A spice seller's chest: cedar compartments, each with its own goods."""

import random
from collections.abc import Callable

from sprites.draw.bazaar.shapes import trace
from sprites.draw.bazaar.slab import FRAME, MARGIN, Slab
from sprites.draw.cards.pen import line, polar
from sprites.draw.looks.motifs import dots, leaf, petals, ring_of, spaced
from sprites.draw.palette import mix
from sprites.draw.svg import circle, document, path, place, rect

CEDAR, GRAIN, SHADOW, FLOOR = "#8A4E28", "#5E3018", "#160B0C", "#2C1612"
COPPER, ROPE = "#B9683A", "#D2AE72"
_POWDERS = ("#A87818", "#96301E", "#56682A", "#6E2440", "#A4541C")


def _powder(chance: random.Random, colour: str) -> str:
    """A cone of it in a copper bowl."""
    specks = [(chance.uniform(-1, 1) * (y + 62) * 0.46, y) for y in range(-44, 24, 4)]
    return (
        path("M-56 28Q-22-14-5-66Q0-74 5-66Q22-14 56 28Z", colour)
        + path("M2-70Q22-14 56 28H16Q16-20 2-70Z", mix(colour, SHADOW, 0.35))
        + dots(specks, 2.6, mix(colour, ROPE, 0.45))
        + path("M-60 26H60Q56 66 22 72L28 80H-28L-22 72Q-56 66-60 26Z", "#6E3C24")
        + line("M-61 27H61M-46 44l9 9l9-9l9 9l10-9l9 9l9-9l10 9l9-9l9 9l9-9", "#A0683A", 3)
    )


def _anise(chance: random.Random) -> str:
    pod = path(petals(8, 0, 35, 27), "#7E4424", stroke=SHADOW) + dots(ring_of(8, 19), 6, "#B4843E")
    places = ((-24, -56), (26, -2), (-20, 56))
    return "".join(place(x, y, pod, turn=chance.uniform(0, 45), scale=1.1) for x, y in places)


def _cinnamon(chance: random.Random) -> str:
    quill = rect(-10, -78, 20, 156, "#834422", rx=4, stroke=SHADOW, stroke_width=1.5)
    quill += line("M3-77V77", "#4A2414", 2.4) + line("M-5-72V70", "#A26434", 2)
    quills = (place(x, chance.uniform(-7, 7), quill, turn=x * 0.12) for x in (-30, 30, -10, 10))
    twine = line(
        "M-41-4H41M-41 2H41M0 0C-30-34-40-4 0 0C30-34 40-4 0 0L14 30M0 0L-10 26", "#A88A58", 3
    )
    return place(0, 0, *quills, twine, turn=chance.uniform(-12, 12))


def _chillies(chance: random.Random) -> str:
    pod = (
        path("M-10-46C-18 0-6 40 18 62C8 30 16-6 10-46Z", "#9C2024", stroke=SHADOW)
        + line("M-5-36C-8-14-6 4-2 18", "#C4503C", 2.4)
        + path(
            "M-12-42Q-10-56-2-56Q-2-68 8-72L10-68Q3-64 3-56Q12-54 12-42L5-46L0-41L-6-46Z", "#3E6A2C"
        )
    )
    return "".join(
        place(x, chance.uniform(-18, 22), pod, turn=chance.uniform(-9, 9)) for x in (-38, -2, 34)
    )


def _oranges(chance: random.Random) -> str:
    wheel = circle(0, 0, 33, "#9A7A44", stroke="#A05418", stroke_width=5)
    wheel += path(petals(9, 3, 29, 30), "#8E4414")
    places = ((20, -54), (-22, -4), (18, 52))
    return "".join(place(x, y, wheel, turn=chance.uniform(0, 40), scale=1.08) for x, y in places)


def _bay(chance: random.Random) -> str:
    leaves = (
        leaf(0, y, 54, way * 52, ("#3C5E2C", "#52722F")[(y // 34 + way // 2) % 2])
        for y in (68, 34, 0, -34)
        for way in (-1, 1)
    )
    stem = line("M0 86V-40", "#7A6A34", 3) + leaf(0, -38, 50, 0, "#52722F")
    return place(0, 0, *leaves, stem, turn=chance.uniform(-10, 10))


def _pepper(chance: random.Random) -> str:
    """Peppercorns in a dish, set as a sunflower sets its seeds."""
    corns = [polar(6.6 * n**0.5, n * 137.5) for n in range(1, 52)]
    chance.shuffle(corns)
    return circle(0, 0, 60, "#12302E", stroke="#1E6462", stroke_width=8) + "".join(
        dots(corns[n::3], 9.5, colour) for n, colour in enumerate(("#9A3440", "#5A4030", "#8C7C4A"))
    )


_WHOLE: tuple[Callable[[random.Random], str], ...] = (
    _anise,
    _chillies,
    _bay,
    _cinnamon,
    _pepper,
    _oranges,
)


def _compartment(column: int, row: int, chance: random.Random) -> str:
    turn = column + 10 * row + row
    goods = (
        _powder(chance, _POWDERS[turn // 3 % 5])
        if turn % 3 == 0
        else _WHOLE[(turn - turn // 3 + 2 * row) % 6](chance)
    )
    return path("M-73-102H73V-86H-62V102H-73Z", SHADOW, opacity=0.7) + goods


def _rope(length: int) -> str:
    twists = "".join(trace("M", x - 4, 14, "l8-8") for x in spaced(44, length - 44, 9))
    return path(twists, stroke=ROPE, stroke_width=4.6, stroke_linecap="round")


def board(slab: Slab) -> str:
    chance = random.Random(8)
    return document(
        slab.width,
        slab.height,
        slab.ground(FLOOR),
        *(place(*at, _compartment(column, row, chance)) for column, row, at in slab.cells()),
        slab.shade(SHADOW, 0.28),
        slab.ring(FRAME, MARGIN - FRAME, "#1C0E0E"),
        slab.grid(8, "#4E2816"),
        slab.grid(2, "#6E3E20"),
        slab.ring(0, FRAME + 3, CEDAR),
        slab.ring(4, 12, GRAIN),
        slab.ring(FRAME + 1, 2, GRAIN),
        slab.sides(_rope),
        slab.corners(
            path(
                "M0 0H70Q62 10 70 21H42Q40 40 21 42V70Q10 62 0 70Z",
                COPPER,
                stroke=SHADOW,
                stroke_width=1.5,
            ),
            place(18, 18, path(petals(8, 0, 16, 28), GRAIN)),
            dots(((52, 10), (10, 52)), 7, "#EBB484"),
        ),
    )
