"""Each street from its own pavement, and the whole bazaar on its hill."""

import math
import random

from game.progress.stalls import STREETS
from game.scenes.finale import plan
from sprites.draw.bazaar import street
from sprites.draw.bazaar.buildings import minaret
from sprites.draw.bazaar.paints import BRASS, EMBER, GLINT, NIGHT, PALE_GOLD, downward, glow, pool
from sprites.draw.bazaar.shapes import box, disc, mirrored, pointed_arch
from sprites.draw.bazaar.stalls import SHADE
from sprites.draw.journey import wares
from sprites.draw.journey.booths import booth
from sprites.draw.journey.houses import house
from sprites.draw.journey.landmarks import GLAZES, landmarks
from sprites.draw.journey.showpieces import showpiece
from sprites.draw.journey.trades import TRADES, line, picture
from sprites.draw.palette import GOLD, mix
from sprites.draw.svg import Point, outline, path, place, rect

_EDGE = 1300
LIGHT = glow("spill", PALE_GOLD, 0.9) + glow("lamp", EMBER, 1)
LIGHT += downward("night", (0, "#2A2C8A"), (0.6, "#5A48B0"), (1, "#E09A78"))


def _garland(start: Point, end: Point, sag: float, size: float) -> str:
    (x1, y1), (x2, y2) = start, end
    count = round(math.dist(start, end) / (7 * size))
    shares = (step / count for step in range(count + 1))
    spots = [(x1 + (x2 - x1) * t, y1 + (y2 - y1) * t + 4 * sag * t * (1 - t)) for t in shares]
    drawn = line(outline(spots)[:-1], SHADE, size / 2.5)
    for index, colour in enumerate(wares.GLASSES):
        own = spots[index :: len(wares.GLASSES)]
        drawn += path("".join(disc(*at, 2.4 * size) for at in own), colour, opacity=0.2)
        drawn += path("".join(disc(*at, size) for at in own), colour)
    return drawn


def _street(number: int) -> str:
    trade, chance = TRADES[number - 1], random.Random(number).random
    great, lesser = landmarks(number)
    drawn = []
    for foot, shade, size in ((-120, 0.5, 1.0), (-30, 0.28, 1.15)):
        for x in range(-_EDGE + foot // 2, _EDGE + 80, 150):
            home = house(number, 60 + int(14 * chance()), 84 + int(44 * chance()), shade, chance)
            drawn.append(place(x, foot, home, scale=size))
        if foot < -100:
            tower = place(1080, -60, minaret(400, GLAZES[number - 1]))
            drawn += [mirrored(0, tower), place(-570, -92, great), place(590, -92, lesser)]
            drawn.append(rect(-_EDGE, -92, 2 * _EDGE, 64, mix(trade.wall, SHADE, 0.7)))
    flags = "".join(
        box(x + row % 2 * wide // 2, top, wide - 5, deep - 4)
        for row, (top, deep, wide) in enumerate(((-30, 18, 52), (-12, 24, 66), (12, 32, 86)))
        for x in range(-_EDGE - wide, _EDGE, wide)
    )
    drawn += [
        rect(-_EDGE, -32, 2 * _EDGE, 200, mix(trade.paving, SHADE, 0.75)),
        path(flags, mix(trade.paving, SHADE, 0.42)),
        rect(-_EDGE, 46, 2 * _EDGE, 120, mix(trade.wall, SHADE, 0.8)),
        line(f"M{-_EDGE} 46H{_EDGE}", BRASS, 3),
        line(f"M{-_EDGE} 55H{_EDGE}", BRASS, 4, stroke_dasharray="4 10"),
    ]
    for side in (-1, 1):
        for start, end in ((100, 430), (430, 760), (760, 1080), (1080, 1400)):
            ends = (side * start, -214), (side * end, -214)
            drawn.append(_garland(*ends, 34, 3.6))
        for place_in_row in range(5):
            stall = booth(STREETS[number - 1].stalls[2 * place_in_row + (side + 1) // 2], lit=True)
            drawn.append(place(side * (300 + 232 * place_in_row), 14, stall, scale=0.94))
    drawn.append(place(0, 22, showpiece(number, lit=True), scale=0.9))
    return "".join(drawn)


def _slope(x: float) -> float:
    """How high the hill is."""
    return 40 + 290 * math.exp(-((x / 400) ** 2)) + 50 * math.exp(-(((abs(x) - 900) / 260) ** 2))


def _hill() -> str:
    chance = random.Random(7).random
    brow = [(x, -_slope(x)) for x in range(-_EDGE, _EDGE + 1, 20)]
    standing: list[tuple[float, str]] = []
    for foot in range(-310, -10, 36):
        for x in range(-_EDGE + foot % 50, _EDGE, 56):
            if -foot < _slope(x):
                near = min(plan.QUARTERS, key=lambda spot: math.dist(spot, (x, foot)))
                number = plan.QUARTERS.index(near) + 1 if abs(x) < 640 else 1 + x // 220 % 6
                home = house(number, 58, 70 + int(36 * chance()), 0.2 * chance(), chance)
                standing.append((foot, place(x, foot + round(8 * chance()), home, scale=0.44)))
    for number, (x, y) in enumerate(plan.QUARTERS, 1):
        great, lesser = landmarks(number)
        halo = pool("lamp", 0, -190, 420, 340)
        standing.append((y + 40, place(x, y, halo, great, scale=0.54)))
        aside = (-1) ** number * (440 + 250 * ((number + 1) // 2))
        standing.append((-30, place(aside, -52, lesser, scale=0.46)))
        tower = minaret(380, GLAZES[number - 1])
        standing.append((-90, place(aside - math.copysign(120, aside), -40, tower, scale=0.55)))
    swags = ((330, -230), (570, -190)), ((570, -190), (820, -190))
    arches = "".join(pointed_arch(x, 0, 14, 17) for x in range(-_EDGE, _EDGE, 26))
    stalls = (
        place(x, -22, showpiece(number, lit=True), scale=0.24)
        for number, x in enumerate((-520, -250, -84, 84, 250, 520), 1)
    )
    return "".join(
        [
            path(outline([(-_EDGE, 0), *brow, (_EDGE, 0)]), "#311B40"),
            *(drawing for _foot, drawing in sorted(standing)),
            mirrored(0, *(_garland(*swag, 36, 2.4) for swag in swags)),
            mirrored(0, *(place(x, -20, street.palm("#1E1434"), scale=0.5) for x in (640, 1060))),
            *stalls,
            rect(-_EDGE, -22, 2 * _EDGE, 22, "#4A2440", stroke=BRASS, stroke_width=1.5),
            path(arches, GOLD),
            line(f"M{-_EDGE} -24H{_EDGE}", GLINT, 4, stroke_dasharray="4 9"),
        ]
    )


def _tower() -> str:
    """It passes close by, between two streets."""
    palms = place(-66, 0, street.palm(NIGHT), scale=1.15) + place(70, 0, street.palm(NIGHT))
    return place(0, 0, minaret(330, "gilt")) + palms


def sprites() -> dict[str, str]:
    return {
        "tower": picture(plan.TOWER_BOX, _tower()),
        "hill": picture(plan.HILL_BOX, _hill(), defs=LIGHT),
        **{
            f"street-{number}": picture(plan.STREET_BOX, _street(number), defs=LIGHT)
            for number in range(1, plan.STREETS + 1)
        },
    }
