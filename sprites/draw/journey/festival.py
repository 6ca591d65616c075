"""Lights for the title's skyline. Each step holds the steps before it, so one picture is drawn."""

import random

from sprites.draw.bazaar import skyline
from sprites.draw.bazaar.buildings import PROFILE
from sprites.draw.bazaar.paints import EMBER, GLINT, glow, pool
from sprites.draw.bazaar.shapes import disc, polar, trace
from sprites.draw.journey.trades import line, picture
from sprites.draw.journey.wares import GLASSES
from sprites.draw.svg import Point, document, path, place

_SKY = 440  # how far above the skyline's picture the lights reach
# Where the skyline's domes and minarets are: x, the foot or the gallery, and the size.
_DOMES = (170, 300, 0.72), (640, 258, 1.02), (1930, 254, 0.88), (2400, 288, 0.76)
_SMALL_DOMES = (1792, 346, 0.42), (2068, 346, 0.42)
_GALLERIES = (40, 198), (470, 118), (810, 178), (1705, 260), (2155, 108), (2525, 188)


def _bulbs(spots: list[Point], colours: tuple[str, ...] = (GLINT,)) -> str:
    halos = "".join(pool("lamp", x, y, 15) for x, y in spots)
    return halos + "".join(
        path("".join(disc(x, y, 2.9) for x, y in spots[index :: len(colours)]), colour)
        for index, colour in enumerate(colours)
    )


def _string(start: Point, end: Point, sag: float, colours: tuple[str, ...] = (GLINT,)) -> str:
    (x1, y1), (x2, y2) = start, end
    count = round((abs(x2 - x1) + abs(y2 - y1) * 0.7) / 21)
    shares = (index / count for index in range(count + 1))
    return _bulbs(
        [(x1 + (x2 - x1) * t, y1 + (y2 - y1) * t + 4 * sag * t * (1 - t)) for t in shares], colours
    )


def _outlined(x: float, foot: float, size: float) -> str:
    rim = PROFILE[:: 1 if size > 0.8 else 2]
    spots = [(x + side * r * size, foot + y * size) for r, y in rim for side in (-1, 1)]
    return pool("shine", x, foot - 60 * size, 105 * size) + _bulbs(spots)


def _sky_lanterns(seed: int, count: int, top: float) -> str:
    chance, drawn = random.Random(seed).random, ""
    paper = pool("lamp", 0, 0, 26) + path("M-7 -9Q0 -14 7 -9L4.5 9H-4.5Z", "url(#lit)")
    for index in range(count):
        # They keep to the sides, clear of the logo and the cards.
        x = skyline.WIDTH / 2 + (-1) ** index * (480 + 780 * (index + chance()) / count)
        drawn += place(x, top + (170 - top) * chance(), paper, scale=0.55 + 0.7 * chance())
    return drawn


def _firework(x: float, y: float, radius: float, colour: str) -> str:
    shells = (1, 24, 0), (0.66, 18, 7), (0.34, 10, 15)
    rays = [(radius * r, turn + 360 * n / count) for r, count, turn in shells for n in range(count)]
    streaks = "".join(trace("M", *polar(r * 0.66, at), "L", *polar(r, at)) for r, at in rays)
    heads = "".join(disc(*polar(r, at), 2.2) for r, at in rays)
    name = f"burst{colour[1:]}"
    light = glow(name, colour, 0.5) + pool(name, 0, 0, radius * 1.2) + line(streaks, colour, 2.6)
    return place(x, y, light, path(heads, GLINT))


def _steps() -> list[str]:
    eaves = (-20, 326, 346), (426, 554, 334), (726, 856, 334), (1716, 1850, 350), (2010, 2146, 350)
    gates = (640, 310, 84), (1930, 320, 77)
    swags = ((470, 124), (810, 184), 30), ((1705, 266), (2155, 114), 20)
    return [
        "".join(_string((left, y), (right, y), 0) for left, right, y in (*eaves, (2242, 2580, 340)))
        + "".join(_string((x - half, y), (x + half, y), 0) for x, y, half in gates),
        "".join(pool("lamp", x, y - 18, 90) + pool("shine", x, y - 18, 44) for x, y in _GALLERIES)
        + "".join(_string((x, y + 8), (x - 96, 346), 14) for x, y in _GALLERIES[1::3])
        + "".join(_string((x, y + 8), (x + 96, 346), 14) for x, y in _GALLERIES[1::3]),
        "".join(_outlined(*dome) for dome in (*_DOMES, *_SMALL_DOMES)),
        "".join(_string(*swag, GLASSES) for swag in swags)
        + _string((810, 186), (1705, 268), 110, GLASSES)
        + _string((40, 204), (470, 124), 50, GLASSES)
        + _string((2155, 114), (2525, 194), 40, GLASSES),
        _sky_lanterns(1, 22, -60),
        _sky_lanterns(2, 44, -400),
        _firework(560, -10, 92, "#30E8C8") + _firework(2010, -20, 100, "#FF5A8A"),
        _firework(420, -250, 70, EMBER)
        + _firework(720, -130, 58, "#FF5A8A")
        + _firework(1850, -120, 56, EMBER)
        + _firework(2190, -10, 60, "#B070FF")
        + _firework(170, -90, 104, "#B070FF")
        + _firework(2420, -200, 96, "#30E8C8"),
    ]


def sprites() -> dict[str, str]:
    steps, frame = _steps(), (0, -_SKY, skyline.WIDTH, skyline.HEIGHT + _SKY)
    soft = glow("shine", GLINT, 0.5)
    return {
        "title/glow": document(
            320, 180, glow("town", EMBER, 0.9), pool("town", 160, 150, 300, 110)
        ),
        **{
            f"title/lights-{count}": picture(frame, *steps[:count], defs=soft)
            for count in range(1, len(steps) + 1)
        },
    }
