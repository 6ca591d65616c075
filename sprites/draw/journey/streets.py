"""The map behind the stalls: sky, town and the winding way, cut into opaque strips."""

import math
import random
from itertools import pairwise

from game.ui import street_plan as plan
from sprites.draw.bazaar.buildings import dome_outline
from sprites.draw.bazaar.paints import BRASS, GLINT, NIGHT, glow, linear, pool
from sprites.draw.bazaar.shapes import box, crescent, normal, pointed_arch, twinkle
from sprites.draw.bazaar.skyline import spire
from sprites.draw.bazaar.stalls import SHADE
from sprites.draw.journey import gates, landmarks
from sprites.draw.journey.houses import oval
from sprites.draw.journey.town import Thing, town
from sprites.draw.journey.trades import TRADES, line, picture
from sprites.draw.palette import GOLD, INDIGO, PLUM, mix
from sprites.draw.svg import outline, path, place, rect

HORIZON = 545
ZENITH = "#0C0C2A"
_WAY = 36  # half its width


def _sky(number: int) -> list[Thing]:
    chance, middle = random.Random(number).random, plan.WIDTH / 2
    things = [Thing(middle, middle, pool(f"haze{number}", middle, HORIZON - 40, middle, 470))]
    for left in range(0, plan.WIDTH, 256):
        count = 22 if number == 6 else 10
        stars = (
            twinkle(left + 256 * chance(), 110 + 280 * chance() ** 1.4, 2 + 5 * chance() ** 3)
            for _ in range(count)
        )
        things.append(Thing(left + 128, 140, path("".join(stars), GLINT, opacity=0.75)))
    if number == 4:
        for _ in range(56):
            x, size = 400 + 3200 * chance(), 0.5 + chance()
            flame = pool("lamp", 0, 0, 22) + path("M-6 -8Q0 -12 6 -8L4 8H-4Z", "url(#lit)")
            things.append(Thing(x, 40, place(x, 135 + 200 * chance(), flame, scale=size)))
    if number == 6:
        for x in (500, 1400, 1950, 3150):
            stars_at = [(x + 44 * n + 30 * chance(), 110 + 130 * chance()) for n in range(6)]
            figure = line(outline(stars_at)[:-1], "#8FA4F0", 1.2, opacity=0.6)
            things.append(
                Thing(
                    x + 130, 170, figure + path("".join(twinkle(*at, 10) for at in stars_at), GLINT)
                )
            )
    if number in (1, 3, 5):
        moon = pool("moonlight", 0, 0, 120) + path(crescent(0, 0, 40), GLINT)
        x = 1700 if number == 1 else 600
        things.append(Thing(x, 130, place(x, 220, moon, turn=-28)))
    return things


def _rooftops(number: int, roofline: float, size: float, shade: float) -> list[Thing]:
    """One layer of the far town, in silhouette."""
    chance, things = random.Random(number * roofline).random, []
    count = round(plan.WIDTH / (76 * size))
    width = plan.WIDTH / count
    for index in range(count):
        x, swell = (index + 0.5) * width, math.sin(math.pi * (index + 0.5) / count)
        top = roofline - 40 * chance() * size - 36 * swell
        shape = box(x - width / 2 - 1, top, width + 2, roofline + 76 - top)
        if index % 3 == 1:
            shape += dome_outline(x, top + 1, width * 0.34)
        elif index % 7 == 2:
            shape += spire(x, top + 1, (60 + 50 * chance()) * size)
        panes = (
            pointed_arch(x + dx * width, top + 26, 5 * size, 11 * size)
            for dx in (-0.25, 0, 0.25)
            if chance() < 0.4
        )
        fill = mix(mix("#6A2D5A", TRADES[number - 1].haze, 0.42 * swell**2), INDIGO, shade)
        lights = "".join(panes)
        things.append(
            Thing(x, width, path(shape, fill) + (path(lights, GOLD, opacity=0.6) if lights else ""))
        )
    return things


def _way(number: int) -> list[Thing]:
    paving = TRADES[number - 1].paving
    bed, chance = mix(paving, SHADE, 0.55), random.Random(number).random
    kerbs, roads, squares = [], [], []
    legs = [plan.way(number, leg, 16) for leg in range(plan.STALLS + 1)]
    plinths = list(plan.spots(number))
    if number == 1:
        legs.insert(0, plan.haggle_way(16))
        plinths.append(plan.HAGGLE)
    for points in legs:
        spine, x = outline(points)[:-1], points[8][0]
        kerb = place(0, 7, line(spine, NIGHT, 2 * _WAY + 10)) + line(
            spine, mix(paving, SHADE, 0.12), 2 * _WAY + 8
        )
        stones = ["", ""]
        for index, (a, b) in enumerate(pairwise(points)):
            (nx, ny), (dx, dy) = normal(a, b), ((b[0] - a[0]) * 0.08, (b[1] - a[1]) * 0.08)
            joints = (-34, -17, 0, 17, 34) if index % 2 else (-34, -24, -8, 8, 24, 34)
            for near, far in pairwise(joints):
                corners = (a, near + 1, 1), (b, near + 1, -1), (b, far - 1, -1), (a, far - 1, 1)
                stones[chance() < 0.4] += outline(
                    (round(px + nx * off + dx * way), round(py + ny * off + dy * way))
                    for (px, py), off, way in corners
                )
        cobbles = path(stones[0], mix(paving, SHADE, 0.36)) + path(
            stones[1], mix(paving, SHADE, 0.24)
        )
        kerbs.append(Thing(x, 260, kerb))
        roads.append(Thing(x, 260, line(spine, bed, 2 * _WAY) + cobbles))
    for index, (x, y) in enumerate(plinths):
        rx, ry = (216, 58) if index == plan.STALLS - 1 else (118, 42)
        square = (
            oval(x, y + 11, rx + 2, ry + 2, NIGHT)
            + oval(x, y + 2, rx, ry, mix(paving, SHADE, 0.4), stroke=paving, stroke_width=4)
            + oval(
                x,
                y + 2,
                rx - 11,
                ry - 8,
                "none",
                stroke=BRASS,
                stroke_width=3,
                stroke_dasharray="3 7",
            )
        )
        squares.append(Thing(x, rx + 6, square))
    return kerbs + roads + squares


def _layers(number: int) -> list[list[Thing]]:
    great, lesser = landmarks.landmarks(number)
    spots, middle = plan.spots(number), plan.WIDTH / 2
    # Buildings stand behind the dips in the way, where no stall is in front of them.
    dips = sorted(spots[1:-2], key=lambda spot: -spot[1])
    first = min(max(dips[0][0], 950), 2900)
    second = next(x for x, _ in dips if abs(x - first) > 900)
    third = next(
        x for x in range(3100, 560, -40) if min(abs(x - first) - 150, abs(x - second)) > 520
    )
    tower = landmarks.grove(number)
    return [
        _sky(number),
        _rooftops(number, 420, 0.8, 0.25),
        _rooftops(number, 484, 1.1, 0.66),
        [
            Thing(
                middle,
                middle,
                rect(-2, HORIZON, plan.WIDTH + 4, 540, "url(#ground)")
                + pool(f"floor{number}", middle, 760, middle, 330),
            )
        ],
        [
            Thing(x, landmarks.REACH, place(x, HORIZON + 4, drawing))
            for x, drawing in ((first, great), (second, lesser), (third, tower))
        ],
        _way(number),
        [Thing(plan.GATE[0], landmarks.REACH, place(*plan.GATE, gates.gate(number)))],
        town(number, first),
    ]


def sprites() -> dict[str, str]:
    defs = linear(
        "sky", (0, 0), (0, HORIZON), (0, ZENITH), (0.3, INDIGO), (0.62, PLUM), (1, "#8A3658")
    )
    defs += linear("ground", (0, HORIZON), (0, plan.HEIGHT), (0, "#311B40"), (1, "#140E28"))
    defs += glow("moonlight", "#D9CCFF", 0.36)
    for number, trade in enumerate(TRADES, 1):
        defs += glow(f"haze{number}", trade.haze, 1) + glow(f"floor{number}", trade.wall, 0.6)
    streets = [_layers(number) for number in range(1, plan.STREETS + 1)]
    width = plan.WIDTH // plan.STRIPS
    drawn = {
        "journey/doors-shut": picture(plan.DOORS_BOX, gates.doors(shut=True)),
        "journey/doors-open": picture(plan.DOORS_BOX, gates.doors(shut=False)),
    }
    for strip in range(plan.STREETS * plan.STRIPS):
        left = strip * width
        shapes = [rect(left - 4, -4, width + 8, HORIZON + 8, "url(#sky)")]
        for layer in zip(*streets, strict=True):
            for index, things in enumerate(layer):
                start = index * plan.WIDTH
                shown = [
                    t.drawing
                    for t in things
                    if abs(start + t.x - left - width / 2) < t.reach + width / 2 + 2
                ]
                if shown:
                    shapes.append(place(start, 0, *shown))
        drawn[f"streets/{strip + 1}"] = picture((left, 0, width, plan.HEIGHT), *shapes, defs=defs)
    return drawn
