"""Small inked and shaded objects, lit from the upper left: charms, keepsakes and wares.

Each is drawn round the origin, in a square of 100. A paint is a ramp of three colours.
"""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from sprites.draw.bazaar.paints import glow, pool
from sprites.draw.bazaar.shapes import disc, trace
from sprites.draw.cards.pips import pip
from sprites.draw.palette import mix
from sprites.draw.svg import Point, document, element, gradient, path, place, star

Drawing = Callable[[], list[str]]


class Paint(NamedTuple):
    name: str
    light: str
    mid: str
    dark: str


LINE = "#1E1024"
WHITE = "#FFFDF4"
GOLD = Paint("gold", "#FFF0B0", "#F2B84B", "#A5621E")
BRONZE = Paint("bronze", "#F0CB84", "#B98238", "#66401C")
COPPER = Paint("copper", "#FFC79A", "#D9793F", "#7E351E")
SILVER = Paint("silver", "#FFFFFF", "#BFCADF", "#646C98")
IVORY = Paint("ivory", "#FFFFFA", "#FBF0D6", "#C4A887")
WOOD = Paint("wood", "#D39656", "#9C582C", "#582A1C")
STRAW = Paint("straw", "#F9E0A4", "#DDAA5E", "#96602E")
CLAY = Paint("clay", "#F5A979", "#CF6A40", "#803326")
RED = Paint("red", "#FF7A6E", "#D02C42", "#741436")
ROSE = Paint("rose", "#FFA6CE", "#E5478F", "#8A1C66")
AMBER = Paint("amber", "#FFE08A", "#FA962A", "#B8441A")
GREEN = Paint("green", "#B0EC88", "#3DAE5E", "#14604A")
TEAL = Paint("teal", "#A4F5E2", "#2BB3A8", "#125E72")
BLUE = Paint("blue", "#8EBBFF", "#3A68D8", "#212A82")
VIOLET = Paint("violet", "#D0A0F0", "#8748B8", "#45206E")
NIGHT = Paint("night", "#484088", "#272058", "#141233")
FLAME = Paint("flame", "#FFFFFF", "#FFDD85", "#FF8F3A")
PAINTS = {paint.name: paint for paint in globals().values() if isinstance(paint, Paint)}


def _shading(kind: str, paint: Paint) -> str:
    name, (_, light, mid, dark) = f"{kind}-{paint.name}", paint
    if kind == "halo":
        return glow(name, mid, 0.85)
    if kind == "domed":
        stops = (0, light), (0.45, mid), (1, dark)
        return gradient("radial", name, *stops, cx="36%", cy="30%", r="75%")
    if kind == "turned":
        bands = (0, mix(mid, dark, 0.4)), (0.28, light), (0.56, mid), (1, dark)
        return gradient("linear", name, *bands, x1="0%", y1="0%", x2="100%", y2="0%")
    slope = (0, mix(light, mid, 0.15)), (0.48, mid), (1, mix(dark, mid, 0.2))
    return gradient("linear", name, *slope, x1="25%", y1="0%", x2="75%", y2="100%")


def picture(width: float, height: float, *shapes: str) -> str:
    """A document with round strokes, and only the gradients that its shapes use."""
    body = element("g", "\n".join(shapes), stroke_linecap="round", stroke_linejoin="round")
    used = sorted(set(re.findall(r"url\(#(\w+)-(\w+)\)", body)))
    return document(width, height, *(_shading(kind, PAINTS[name]) for kind, name in used), body)


def icon(*shapes: str) -> str:
    return picture(100, 100, place(50, 50, "\n".join(shapes)))


def icons(folder: str, drawings: Iterable[Drawing]) -> dict[str, str]:
    """Each drawing under its function's name: `mint_tea` is `folder/mint-tea`."""
    return {f"{folder}/{draw.__name__.replace('_', '-')}": icon(*draw()) for draw in drawings}


def _filled(kind: str, d: str, paint: Paint, ink: float) -> str:
    fill = f"url(#{kind}-{paint.name})"
    return path(d, fill, stroke=LINE, stroke_width=ink) if ink else path(d, fill)


def solid(d: str, paint: Paint, ink: float = 1.6) -> str:
    return _filled("solid", d, paint, ink)


def turned(d: str, paint: Paint, ink: float = 1.6) -> str:
    """Shaded as an upright cylinder."""
    return _filled("turned", d, paint, ink)


def domed(d: str, paint: Paint, ink: float = 1.6) -> str:
    return _filled("domed", d, paint, ink)


def ball(x: float, y: float, r: float, paint: Paint, ink: float = 1.3) -> str:
    return domed(disc(x, y, r), paint, ink)


def inked(d: str, colour: str, ink: float = 1.3) -> str:
    return path(d, colour, stroke=LINE, stroke_width=ink)


def line(d: str, colour: str = LINE, width: float = 1.3) -> str:
    return path(d, stroke=colour, stroke_width=width)


def rod(d: str, paint: Paint, width: float) -> str:
    """A wire, cord or handle."""
    lit = place(-width * 0.14, -width * 0.18, line(d, paint.light, width * 0.3))
    return line(d, LINE, width + 2.6) + line(d, paint.mid, width) + lit


def shine(d: str, width: float = 2.2) -> str:
    return path(d, stroke=WHITE, stroke_width=width, opacity=0.7)


def shade(d: str, opacity: float = 0.3) -> str:
    return path(d, LINE, opacity=opacity)


def halo(x: float, y: float, r: float, paint: Paint = AMBER) -> str:
    return pool(f"halo-{paint.name}", x, y, r)


def sparkle(x: float, y: float, r: float, colour: str = WHITE) -> str:
    return path(star(x, y, r, 0.28, 4), colour)


def dots(points: Iterable[Point], r: float, colour: str) -> str:
    return path("".join(disc(x, y, r) for x, y in points), colour)


def suit(letter: str, x: float, y: float, size: float, colour: str) -> str:
    return pip(letter, x, y, size, colour, stroke=LINE, stroke_width=120 / size)


def coin(x: float, y: float, r: float) -> str:
    face = path(disc(x, y, r * 0.74), GOLD.dark) + solid(star(x, y, r * 0.66, 0.66), GOLD, 0)
    return solid(disc(x, y, r), GOLD, 1.3) + face


def tassel_at(x: float, y: float, paint: Paint, scale: float = 1, turn: float = 0) -> str:
    skirt = solid("M-2 2L-5 15Q0 17 5 15L2 2Z", paint, 1.1) + line(
        "M-1.5 9V15M2 9V15", paint.dark, 0.8
    )
    return place(x, y, skirt, ball(0, 2, 3, GOLD, 1.1), scale=scale, turn=turn)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return trace(
        "M", x - rx, y, "a", rx, ry, "0 1 1", 2 * rx, 0, "a", rx, ry, "0 1 1", -2 * rx, "0Z"
    )


def slab(x: float, y: float, w: float, h: float, r: float = 2) -> str:
    """Path data for a rounded box, by its centre."""
    return trace(
        *("M", x - w / 2 + r, y - h / 2, "h", w - 2 * r, "q", r, 0, r, r, "v", h - 2 * r),
        *("q", 0, r, -r, r, "h", 2 * r - w, "q", -r, 0, -r, -r, "v", 2 * r - h),
        *("q", 0, -r, r, -r, "Z"),
    )


def lathe(profile: str) -> str:
    """Path data for a shape symmetric about x = 0, from its right side in absolute M, L, Q, C."""
    back: list[str] = []
    last = ""
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", profile):
        values = [float(value) for value in re.findall(r"-?[\d.]+", text)]
        *controls, end = (trace(-x, y) for x, y in zip(values[::2], values[1::2], strict=True))
        if last:
            back.insert(0, command + " ".join((*reversed(controls), last)))
        last = end
    return f"{profile}L{last}{''.join(back)}Z"
