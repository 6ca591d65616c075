"""The city behind the title, from the far haze to the market.

It is drawn at launch, and the rasteriser's cost is the area that each shape spans, so far layers
stop where nearer ones cover them.
"""

import random

from sprites.draw.bazaar import buildings, stalls
from sprites.draw.bazaar.buildings import arcade, dome, dome_outline, gateway, minaret
from sprites.draw.bazaar.paints import PALE_GOLD, linear
from sprites.draw.bazaar.shapes import box, pointed_arch
from sprites.draw.bazaar.stalls import SAFFRON, SHADE, TEAL, VIOLET, festoon, stall
from sprites.draw.palette import GOLD, MADDER
from sprites.draw.svg import document, group, outline, path, place, rect

WIDTH, HEIGHT = 2560, 560
STREET = 548


def spire(x: float, foot: float, height: float) -> str:
    top = foot - height
    shaft = outline([(x - 6, foot), (x - 4, top), (x + 4, top), (x + 6, foot)])
    balconies = box(x - 8, top + 12, 16, 4) + box(x - 9, top + height * 0.5, 18, 4)
    return shaft + balconies + dome_outline(x, top + 1, 6.5) + box(x - 0.6, top - 17, 1.2, 9)


def quarter(seed: int, roofline: float, foot: float, size: float, fill: str, lit: float) -> str:
    """One layer of rooftops in silhouette, climbing away from the centre."""
    chance = random.Random(seed).random
    walls, lights = [], []
    x, count = -20.0, 0
    while x < WIDTH:
        width = (44 + 46 * chance()) * size
        middle = x + width / 2
        hill = min(1, abs(middle - WIDTH / 2) / 800) ** 1.6
        top = roofline - 80 * hill - 30 * chance() * size
        walls.append(box(x, top, width + 1, foot - top))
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
            lights.append(path(panes, PALE_GOLD if chance() < 0.4 else GOLD, opacity=lit))
        x += width
    return path("".join(walls), fill) + "".join(lights)


def facing_left(x: float, *children: str) -> str:
    """Turned so that its lit side faces the glow at the centre of town."""
    return group(f"translate({x} 0) scale(-1 1)", *children)


def landmarks() -> list[str]:
    return [
        place(170, 400, dome("lapis", 100, ribbed=True), scale=0.72),
        place(170, STREET, arcade(8, 200)),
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
            place(0, 390, dome("lapis", 110), scale=0.76),
            place(0, STREET, arcade(8, 206)),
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
        linear("far", (0, 190), (0, 430), (0, "#53275C"), (1, "#B5585A")),
        linear("middle", (0, 240), (0, 480), (0, "#351B4C"), (0.6, "#562553"), (1, "#8C3F50")),
        linear("near", (0, 380), (0, HEIGHT), (0, "#241439"), (0.6, "#2B153B"), (1, "#3D1B39")),
        quarter(3, 372, 440, 0.7, "url(#far)", 0.45),
        quarter(8, 424, 500, 0.95, "url(#middle)", 0.7),
        quarter(5, 492, HEIGHT + 2, 1.15, "url(#near)", 0.85),
        *landmarks(),
        *(festoon(*string) for string in strings),
        *market(),
        rect(-4, STREET, WIDTH + 8, 16, SHADE),
    )


def sprites() -> dict[str, str]:
    return {"title/skyline": skyline()}
