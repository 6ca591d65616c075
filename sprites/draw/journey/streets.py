"""The map behind the stalls: sky, town and the winding way, cut into opaque strips."""

import math
import random
from collections.abc import Callable
from itertools import pairwise

from game.progress.stalls import STREETS, Street
from game.scenes.base import street_plan as plan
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
from sprites.draw.svg import Point, outline, path, place, rect

HORIZON = 545
_GREAT = 1400  # where the great landmark stands, clear of the master's welcome
ZENITH = "#0C0C2A"
_LEG = 400  # the most that a way between two stalls spreads from its middle
_ROAD, _ALLEY = 36, 13  # half their widths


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
            x, size = 400 + (plan.WIDTH - 640) * chance(), 0.5 + chance()
            flame = pool("lamp", 0, 0, 22) + path("M-6 -8Q0 -12 6 -8L4 8H-4Z", "url(#lit)")
            things.append(Thing(x, 40, place(x, 135 + 200 * chance(), flame, scale=size)))
    if number == 6:
        for x in (500, 1500, 2300, 3150, 3900):
            stars_at = [(x + 44 * n + 30 * chance(), 110 + 130 * chance()) for n in range(6)]
            figure = line(outline(stars_at)[:-1], "#8FA4F0", 1.2, opacity=0.6)
            things.append(
                Thing(
                    x + 130, 170, figure + path("".join(twinkle(*at, 10) for at in stars_at), GLINT)
                )
            )
    if number in (1, 3, 5):
        moon = pool("moonlight", 0, 0, 120) + path(crescent(0, 0, 40), GLINT)
        x = 820 if number == 1 else 640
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


def _road(points: list[Point], paving: str, chance: Callable[[], float]) -> str:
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
    return (
        line(outline(points)[:-1], mix(paving, SHADE, 0.55), 2 * _ROAD)
        + path(stones[0], mix(paving, SHADE, 0.3))
        + path(stones[1], mix(paving, SHADE, 0.16))
    )


def _alley(points: list[Point], paving: str) -> str:
    """Bare earth, with stepping stones."""
    spine = outline(points)[:-1]
    return line(spine, mix(paving, SHADE, 0.66), 2 * _ALLEY + 6) + line(
        spine, mix(paving, SHADE, 0.36), 2 * _ALLEY - 8, stroke_dasharray="13 7"
    )


def _plinth(x: float, y: float, rx: float, ry: float, paving: str) -> Thing:
    square = (
        oval(x, y + 11, rx + 2, ry + 2, NIGHT)
        + oval(x, y + 2, rx, ry, mix(paving, SHADE, 0.4), stroke=paving, stroke_width=4)
        + oval(
            x, y + 2, rx - 11, ry - 8, "none", stroke=BRASS, stroke_width=3, stroke_dasharray="3 7"
        )
    )
    return Thing(x, rx + 6, square)


def _ways(street: Street) -> list[Thing]:
    paving, chance = TRADES[street.number - 1].paving, random.Random(street.number).random
    alleys, kerbs, roads, plinths = [], [], [], []
    lanes = [plan.way_to(stall, 12) for stall in street.stalls if not stall.on_road]
    if street.number == 1:
        lanes.append(plan.haggle_way(12))
        plinths.append(_plinth(*plan.HAGGLE, 118, 42, paving))
    for points in lanes:
        alleys.append(Thing(points[6][0], _LEG, _alley(points, paving)))
    for points in (*(plan.way_to(stall, 18) for stall in street.road), plan.way_out(street, 18)):
        spine, x = outline(points)[:-1], points[9][0]
        kerb = place(0, 7, line(spine, NIGHT, 2 * _ROAD + 10)) + line(spine, paving, 2 * _ROAD + 8)
        kerbs.append(Thing(x, _LEG, kerb))
        roads.append(Thing(x, _LEG, _road(points, paving, chance)))
    for stall in street.stalls:
        x, y = plan.spots(street)[stall.id]
        if stall.on_road:
            rx, ry = (216, 58) if stall.is_showpiece else (118, 42)
            plinths.append(_plinth(x, y, rx, ry, paving))
        else:
            alleys.append(Thing(x, 80, oval(x, y + 2, 72, 22, mix(paving, SHADE, 0.6))))
    return alleys + kerbs + roads + plinths


def _layers(street: Street) -> list[list[Thing]]:
    number = street.number
    great, lesser = landmarks.landmarks(number)
    spots, middle = [plan.spots(street)[stall.id] for stall in street.road], plan.WIDTH / 2
    # Buildings stand behind the dips in the way, where no stall is in front of them.
    first = _GREAT
    second = max(spots[3:-2], key=lambda spot: spot[1] - abs(spot[0] - middle) / 4)[0]
    second = max(second, first + 1000)
    third = (second + spots[-1][0]) / 2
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
        _ways(street),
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
    streets = list(map(_layers, STREETS))
    width = plan.WIDTH // plan.STRIPS
    drawn = {
        "journey/doors-shut": picture(plan.DOORS_BOX, gates.doors(shut=True)),
        "journey/doors-open": picture(plan.DOORS_BOX, gates.doors(shut=False)),
    }
    for strip in range(len(STREETS) * plan.STRIPS):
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
