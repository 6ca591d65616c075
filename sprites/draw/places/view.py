"""What every street's backdrop shares.

A table hides the middle of a wide window, and a tall window shows nothing but the middle. So the
trade stands large at `LEFT` and `RIGHT`, and its great building between them.
"""

import random
from collections.abc import Callable, Sequence
from itertools import pairwise

from sprites.draw.bazaar import street
from sprites.draw.bazaar.paints import NIGHT, glow, linear, pool, radial
from sprites.draw.bazaar.shapes import box, pointed_arch, trace
from sprites.draw.bazaar.stalls import SHADE
from sprites.draw.journey.landmarks import landmarks
from sprites.draw.journey.trades import TRADES, line, picture
from sprites.draw.palette import GOLD, mix
from sprites.draw.svg import Point, document, path, place, rect

WIDTH, HEIGHT, OVERHEAD = 2560, 760, 420
GROUND = HEIGHT - 12
LEFT, RIGHT = -760, 760  # from the middle
_HALF = WIDTH // 2

Roof = Callable[[int], str]  # the nth shape for a roof about 100 wide, on the origin, as path data


def sky(zenith: str, middle: str, horizon: str) -> str:
    return document(
        320,
        180,
        linear("dusk", (0, 0), (0, 180), (0, zenith), (0.45, middle), (0.9, horizon)),
        glow("town", mix(horizon, GOLD, 0.3), 0.45),
        radial("vignette", (160, 105), 200, (0.5, NIGHT, 0), (1, NIGHT, 0.4)),
        rect(-4, -4, 328, 188, "url(#dusk)"),
        pool("town", 160, 160, 190, 75),
        rect(-4, -4, 328, 188, "url(#vignette)"),
    )


def _rooftops(roof: Roof, level: float, depth: float, size: float, fill: str) -> str:
    """A layer of the town in silhouette, which climbs away from the middle."""
    chance, houses = random.Random(level).random, []
    for n, x in enumerate(range(-_HALF, _HALF + 99, round(110 * size))):
        climb = 110 * min(1, abs(x) / 900) ** 1.6
        top = level + climb + 44 * chance() * size
        foot = (top - level - climb + depth) / size
        panes = (pointed_arch(dx, 34, 7, 15) for dx in (-28, 0, 28) if chance() < 0.4)
        walls = path(box(-56, 0, 112, foot), fill) + path(roof(n), fill)
        houses.append(place(x, -top, walls, path("".join(panes), GOLD, opacity=0.7), scale=size))
    return "".join(houses)


def skyline(number: int, roof: Roof, *foreground: str) -> str:
    """`foreground` stands on the origin, which is the middle of the street."""
    trade, (great, lesser) = TRADES[number - 1], landmarks(number)
    far, near = mix(trade.wall, trade.haze, 0.12), mix(trade.wall, SHADE, 0.55)
    folk = (
        (-905, street.water_carrier()),
        (-470, street.camel()),
        (480, street.lamplighter()),
        (930, street.merchant()),
    )
    return picture(
        (-_HALF, -GROUND, WIDTH, HEIGHT),
        _rooftops(roof, 250, 150, 0.75, mix(far, SHADE, 0.2)),
        _rooftops(roof, 130, 250, 1.1, near),
        place(0, 0, great, scale=1.15),
        *(place(x, 0, lesser, scale=1.3) for x in (-1130, 1130)),
        *foreground,
        *(place(x, 1, figure, scale=1.3) for x, figure in folk),
        rect(-_HALF - 4, 0, WIDTH + 8, 16, SHADE),
    )


def overhead(*shapes: str) -> str:
    """What hangs from the top of the window. The origin is the middle of that edge."""
    return picture((-_HALF, 0, WIDTH, OVERHEAD), *shapes)


def garland(
    posts: Sequence[Point], sag: float, pitch: float, hang: Callable[[int], str], cord: str
) -> str:
    """A cord that sags from post to post, with the nth thing hung from it every `pitch`."""
    cords = ""
    things: list[str] = []
    for (x1, y1), (x2, y2) in pairwise(posts):
        cords += trace("M", x1, y1, "Q", (x1 + x2) / 2, (y1 + y2) / 2 + 2 * sag, x2, y2)
        count = round((x2 - x1) / pitch)
        for t in ((step + 0.5) / count for step in range(count)):
            y = y1 + (y2 - y1) * t + 4 * sag * t * (1 - t)
            things.append(place(x1 + (x2 - x1) * t, y, hang(len(things))))
    return line(cords, cord, 3) + "".join(things)


def swags(pitch: float, hang: Callable[[int], str], cord: str) -> str:
    """Garlands right across the street, which dip under the corners where a stall's name goes."""
    posts = (-_HALF, 20), (-1010, 120), (-500, 70), (0, -10), (500, 70), (1010, 120), (_HALF, 20)
    stays = line("".join(trace("M", x, 0, "V", y) for x, y in posts), cord, 3)
    return stays + garland(posts, 56, pitch, hang, cord)
