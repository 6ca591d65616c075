"""A nomad's gabbeh: camels and palms in coarse knots, with heavy tassels."""

import math
import re
from itertools import pairwise

from sprites.draw.bazaar.rugs import FRINGE
from sprites.draw.bazaar.shapes import box
from sprites.draw.cards.pen import line
from sprites.draw.looks.motifs import spaced
from sprites.draw.looks.rugs.cloth import BAND, END, SIDE, Cloth
from sprites.draw.svg import circle, number, path, place, rect

DYES = {"d": "#24141A", "r": "#A5302C", "t": "#1E7A7C", "w": "#D9C49A", "y": "#D29A38"}
RUST, OCHRE, INDIGO = "#7E3520", "#A96B28", "#232452"

_CAMEL = """
    ..................c....
    .................cccc..
    .................cc.ccc
    .......rrr.......cccccc
    ......rryrr......ccc...
    ....ccrrrrrcc....ttt...
    ...cctttttttcc...ccc...
    ..cccryrrryrccc.cccc...
    .ccccrrryrrrccccccc....
    .ccccrrrrrrrcccccc.....
    c.cccycycycyccccc......
    c.ccccccccccccc........
    c.cccc.....cccc........
    ..cc.c.....cc.cc.......
    ..c..c.....c...c.......
    .cc..cc....cc..cc......
    .c....c....c....c......
    .c....c....c....c......
    .c....c....c....c......
    .cc...cc...cc...cc.....
"""
_PALM = """
    ...ttt...ttt...
    ..ttttt.ttttt..
    .t...ttttt...t.
    ...ttttttttt...
    .tttt.ttt.tttt.
    ttt..ttctt..ttt
    t...ttrcrtt...t
    t...t.rcr.t...t
    ....t..c..t....
    .......c.......
    .......c.......
    ......cc.......
    ......c........
    ......c........
    ......cc.......
    .....cccc......
"""
_EYE = """
    ...w...
    ..wrw..
    .wrrrw.
    wrryrrw
    .wrrrw.
    ..wrw..
    ...w...
"""


def _knotted(chart: str, coat: str = "") -> str:
    """A chart, one unit to a knot, standing on the origin. `c` is dyed with `coat`."""
    rows = chart.split()
    left, top = len(rows[0]) // 2, len(rows)
    shapes = []
    for letter, dye in {**DYES, "c": coat}.items():
        data = "".join(
            f"M{run.start() - left} {y - top}h{len(run[0])}v1.1h-{len(run[0])}z"
            for y, row in enumerate(rows)
            for run in re.finditer(f"{letter}+", row)
        )
        shapes.append(path(data, dye) if data else "")
    return "".join(shapes)


def _desert(cloth: Cloth) -> str:
    """Stepped dunes under a setting sun, and the caravan crossing them."""
    x, height = cloth.centre[0], cloth.height
    sky = (INDIGO, "#40234E", "#6C2846", "#96382F")
    shapes = [cloth.stripe(height * n * 0.11, height * 0.3, dye) for n, dye in enumerate(sky)]
    for radius, dye in ((21, "#B95A28"), (17, DYES["y"])):
        spans = ((y, round(math.sqrt(radius**2 - (y + 0.5) ** 2))) for y in range(-radius, radius))
        sun = "".join(f"M{-half} {y}h{2 * half}v1.1H{-half}z" for y, half in spans)
        shapes.append(place(x, height * 0.42, path(sun, dye), scale=height / 110))
    for index, dye in enumerate((RUST, OCHRE, "#5C2A1E", "#8E5222")):
        level = height * (0.53 + 0.11 * index)
        steps = "".join(
            f"V{round(level / 6 + 4 * math.sin(at / 95 + index * 2.2)) * 6}h18"
            for at in range(END - 12, cloth.width - END, 18)
        )
        shapes.append(path(f"M{END - 12} {height}{steps}V{height}Z", dye))
    camel = _knotted(_CAMEL, DYES["d"])
    line_up = spaced(END + 10, cloth.width - END - 10, 200)
    return "".join(shapes) + "".join(place(at, height * 0.7, camel, scale=7.5) for at in line_up)


def _tassel(dye: str) -> str:
    return (
        line("M31 0H21", DYES["w"], 2.4)
        + path("M18-4L1-10L4-6L0-4L3 0L0 4L4 6L1 10L18 4Z", dye)
        + line("M16-2L4-5M16 2L4 5", DYES["d"], 0.8)
        + circle(19, 0, 5, dye)
        + rect(13.5, -5, 2.5, 10, DYES["w"])
    )


def _end(cloth: Cloth) -> str:
    ys = spaced(SIDE, cloth.height - SIDE, 94)
    tall = ys[1] - ys[0]
    blocks = (
        (OCHRE, _CAMEL, DYES["d"]),
        (INDIGO, _CAMEL, DYES["w"]),
        ("#BFA064", _PALM, DYES["d"]),
    )
    shapes = []
    for index, y in enumerate(ys):
        dye, chart, coat = blocks[index % 3]
        foot = y + tall / 2
        teeth = f"M{FRINGE} {number(foot)}" + "v-4h3v-4h4v4h3v4h5" * 6 + "z"
        shapes += [
            rect(FRINGE, y - tall / 2, END - FRINGE, tall, dye),
            place(BAND - 2, foot - 12, _knotted(chart, coat), scale=3.3 if chart == _CAMEL else 4),
            path(teeth, DYES["r"]),
        ]
    dyes = DYES["r"], DYES["y"], DYES["t"]
    tassels = spaced(0, cloth.height, 27)
    return "".join(
        [
            *shapes,
            *(place(0, y, _tassel(dyes[index % 3])) for index, y in enumerate(tassels)),
            cloth.post(FRINGE, 4, DYES["d"]),
            cloth.post(END - 2, 7, DYES["d"]),
            path(
                f"M{END + 1.5} 0V{cloth.height}",
                stroke=DYES["w"],
                stroke_width=3,
                stroke_dasharray="6 6",
            ),
        ]
    )


def rug(cloth: Cloth) -> str:
    xs = spaced(FRINGE, cloth.width - FRINGE, 44)
    eyes = (place(x - 1.5, 27, _knotted(_EYE), scale=3.1) for x in xs)
    knots = "".join(box((a + b) / 2 - 3, y, 6, 6) for a, b in pairwise(xs) for y in (7, 19))
    return cloth.woven(
        cloth.ground(RUST),
        _desert(cloth),
        cloth.ends(_end(cloth)),
        cloth.sides(
            cloth.stripe(0, SIDE, "#6E2022"),
            cloth.stripe(0, 3, DYES["y"]),
            path(knots, "#2F9A96"),
            *eyes,
            cloth.stripe(SIDE - 3, 3, DYES["y"]),
        ),
    )
