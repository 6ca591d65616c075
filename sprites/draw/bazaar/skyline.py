"""The city behind the title, from the far haze to the market.

It is drawn at launch, and the rasteriser's cost is the area that each shape spans, so far layers
stop where nearer ones cover them.
"""

import random

from sprites.draw.bazaar import buildings, stalls, street
from sprites.draw.bazaar.buildings import arcade, dome, dome_outline, gateway, minaret
from sprites.draw.bazaar.paints import PALE_GOLD, linear, pool
from sprites.draw.bazaar.shapes import box, lozenge, pointed_arch
from sprites.draw.bazaar.stalls import SAFFRON, SHADE, TEAL, VIOLET, festoon, stall
from sprites.draw.palette import GOLD, MADDER
from sprites.draw.svg import document, group, outline, path, place, rect

WIDTH, HEIGHT = 2560, 560
STREET = 548
# The left, right and top of walls that hide whatever stands behind them.
HIDDEN = (-30, 328, 350), (425, 855, 338), (1715, 2145, 354), (2242, 2660, 344)


def spire(x: float, foot: float, height: float) -> str:
    top = foot - height
    shaft = outline([(x - 6, foot), (x - 4, top), (x + 4, top), (x + 6, foot)])
    balconies = box(x - 8, top + 12, 16, 4) + box(x - 9, top + height * 0.5, 18, 4)
    return shaft + balconies + dome_outline(x, top + 1, 6.5) + box(x - 0.6, top - 17, 1.2, 9)


def quarter(seed: int, roofline: float, depth: float, size: float, fill: str, lit: float) -> str:
    """One layer of rooftops in silhouette, climbing away from the centre."""
    chance = random.Random(seed).random
    blocks = []
    x, count = -20.0, 0
    while x < WIDTH:
        width = (44 + 46 * chance()) * size
        middle = x + width / 2
        hill = min(1, abs(middle - WIDTH / 2) / 800) ** 1.6
        climb = 80 * hill
        top = roofline - climb - 30 * chance() * size
        walls = [box(x, top, width + 2, roofline + depth - climb - top)]
        count += 1
        if count % 3 == 0:
            radius = width * 0.38
            walls.append(box(middle - radius * 0.86, top - 9, radius * 1.72, 10))
            walls.append(dome_outline(middle, top - 8, radius))
            walls.append(box(middle - 0.7, top - 18 - radius * 1.64, 1.4, 14))
        elif count % 5 == 1:
            walls.append(spire(middle, top + 1, (50 + 30 * chance() + 45 * hill) * size))
        else:
            walls += [box(x + step * width / 5, top - 3, width / 9, 4) for step in range(5)]
        panes = "".join(
            pointed_arch(middle + dx * width, top + dy * size, 5 * size, 10 * size)
            for dx in (-0.26, 0, 0.26)
            for dy in (20, 40)
            if chance() < 0.4
        )
        if panes:
            panes = path(panes, PALE_GOLD if chance() < 0.4 else GOLD, opacity=lit)
        if not any(left < x < right - width and top > eaves for left, right, eaves in HIDDEN):
            blocks.append(path("".join(walls), fill) + panes)
        x += width
    return "".join(blocks)


def facing_left(x: float, *children: str) -> str:
    """Turned so that its lit side faces the glow at the centre of town."""
    return group(f"translate({x} 0) scale(-1 1)", *children)


def landmarks() -> list[str]:
    return [
        place(170, 372, dome("lapis", 100, ribbed=True), scale=0.72),
        place(150, STREET, arcade(9, 200)),
        place(40, STREET, minaret(420, "gilt")),
        place(640, 360, dome("turquoise", 100), scale=1.02),
        place(640, STREET, arcade(11, 212)),
        place(470, STREET, minaret(500, "turquoise")),
        place(810, STREET, minaret(440, "turquoise")),
        place(640, STREET, gateway(164, 236)),
        facing_left(
            1930,
            place(138, 380, dome("turquoise", 80, ribbed=True), scale=0.42),
            place(-138, 380, dome("turquoise", 80, ribbed=True), scale=0.42),
            place(0, 360, dome("gilt", 120, ribbed=True), scale=0.88),
            place(0, STREET, arcade(11, 196)),
            place(0, STREET, gateway(150, 226)),
            place(-225, STREET, minaret(510, "gilt")),
            place(225, STREET, minaret(390, "gilt"), scale=0.9),
        ),
        facing_left(
            2400,
            place(0, 372, dome("lapis", 110), scale=0.76),
            place(-18, STREET, arcade(9, 206)),
            place(-125, STREET, minaret(430, "turquoise")),
        ),
    ]


def market() -> list[str]:
    rugs, spices, pots, lamps = stalls.rugs(), stalls.spices(), stalls.pots(), stalls.lamps()
    pitches = [
        (90, 1.0, stall(spices, VIOLET)),
        (295, 1.0, stall(pots, TEAL, tented=True)),
        (490, 0.96, stall(rugs, MADDER)),
        (790, 0.94, stall(lamps, TEAL)),
        (965, 0.76, stall(spices, MADDER, tented=True)),
        (1595, 0.76, stall(pots, VIOLET, tented=True)),
        (1775, 0.94, stall(spices, MADDER)),
        (2078, 0.96, stall(rugs, TEAL)),
        (2275, 1.0, stall(lamps, MADDER, tented=True)),
        (2480, 1.0, stall(pots, SAFFRON)),
    ]
    return [place(x, STREET, drawing, scale=scale) for x, scale, drawing in pitches]


def groves() -> list[str]:
    palm = street.palm("#27143A")
    trees = (372, 420, 1.0), (905, 480, 0.86), (1062, 500, 0.6), (2192, 430, 0.95)
    return [
        *(place(x, foot, palm, scale=scale) for x, foot, scale in trees),
        facing_left(1650, place(0, 490, palm, scale=0.8), place(140, 505, palm, scale=0.56)),
    ]


def colonnade() -> str:
    """Dim shopfronts across the centre, where the title's buttons stand."""
    bays = range(1170, 1391, 44)
    return (
        rect(1030, 470, 500, 80, "url(#shop)")
        + place(WIDTH / 2, 470, buildings.battlements(250, "#341942"))
        + path("".join(pointed_arch(x, STREET, 32, 58) for x in bays), "#27143A")
        + path("".join(lozenge(x, 508, 2.6, 4.5) for x in bays), GOLD)
        + "".join(pool("lamp", x, 508, 14) for x in bays)
    )


def crowd() -> list[str]:
    """Everyone stands against something lit, or their silhouette would be lost."""
    merchant, carrier = street.merchant(), street.water_carrier()
    rightward = [
        (50, 1, carrier),
        (626, 1, street.lamplighter()),
        (1082, 0.7, street.camel()),
        (1136, 0.74, merchant),
        (1436, 0.74, carrier),
        (1916, 1.05, carrier),
        (2440, 1, merchant),
    ]
    leftward = [
        (516, 1.05, merchant),
        (668, 0.66, merchant),
        (1494, 0.78, street.lamplighter()),
        (1950, 0.66, merchant),
        (2102, 1.05, merchant),
    ]
    return [
        *(place(x, STREET + 1, figure, scale=scale) for x, scale, figure in rightward),
        *(facing_left(x, place(0, STREET + 1, each, scale=scale)) for x, scale, each in leftward),
    ]


def skyline() -> str:
    strings = [
        ((40, 240), (470, 232), 70),
        ((810, 292), (965, 410), 22),
        ((965, 412), (1595, 412), 46),
        ((1595, 410), (1705, 352), 14),
        ((2155, 220), (2525, 232), 64),
    ]
    return document(
        WIDTH,
        HEIGHT,
        buildings.paints(),
        stalls.paints(),
        linear("far", (0, 190), (0, 430), (0, "#3E1E50"), (0.45, "#6A2D5A"), (1, "#B5585A")),
        linear("middle", (0, 240), (0, 480), (0, "#2C1745"), (0.6, "#4E2250"), (1, "#8C3F50")),
        linear("shop", (0, 470), (0, STREET), (0, "#341942"), (1, "#A04A42")),
        quarter(3, 372, 62, 0.7, "url(#far)", 0.45),
        quarter(8, 424, 80, 0.95, "url(#middle)", 0.7),
        *groves(),
        quarter(5, 488, 150, 1.15, "#27143A", 0.85),
        colonnade(),
        *landmarks(),
        *(festoon(*string) for string in strings),
        *market(),
        *crowd(),
        rect(-4, STREET, WIDTH + 8, 16, SHADE),
    )


def sprites() -> dict[str, str]:
    return {"title/skyline": skyline()}
