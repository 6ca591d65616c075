"""Each street's colours, and the paints that the map's drawings share."""

import re
from typing import NamedTuple

from sprites.draw.bazaar import buildings, stalls
from sprites.draw.bazaar.paints import GLINT, TURNED, across, glow
from sprites.draw.palette import MADDER
from sprites.draw.svg import document, path, place

COPPER = "#D9773F"
VERDIGRIS = "#3FA58C"
SILVER = "#D5DEF5"
LAPIS = "#2F3F9E"
TIMBER = "#3A1C22"


class Trade(NamedTuple):
    name: str
    haze: str
    wall: str
    paving: str
    cloths: tuple[str, str, str]


TRADES = (
    Trade("weavers", "#E0566A", "#6E2C4E", "#A8606A", (MADDER, "#17787C", "#D9822B")),
    Trade("tilers", "#2FB5B8", "#2B4C7E", "#4F8CA6", ("#159C9C", LAPIS, "#2C77C4")),
    Trade("spice", "#F59A38", "#83462F", "#B98048", ("#E08A1E", "#BE3A26", "#6C8A2E")),
    Trade("lanterns", "#D955C4", "#4F2A78", "#8D62AE", ("#8438A8", "#CE3578", "#1C8F9A")),
    Trade("copper", "#F2602E", "#63302E", "#96604E", ("#B9552A", "#237F6E", "#7C2431")),
    Trade("stars", "#6C86F5", "#30387E", "#6A74B8", ("#2A3496", "#5B3CA8", "#1F6FA6")),
)


def paints() -> str:
    return "".join(
        [
            buildings.paints(),
            stalls.paints(),
            across("brass", *TURNED),
            across("copper", (0, "#6E2A1C"), (0.3, "#FFC08A"), (0.55, COPPER), (1, "#5E2218")),
            across("verdigris", (0, "#17474A"), (0.68, VERDIGRIS), (1, "#26756A")),
            across("silver", (0, "#39407E"), (0.68, SILVER), (1, "#7F8AC4")),
            glow("shine", GLINT, 0.8),
            glow("shadow", stalls.SHADE, 0.9),
        ]
    )


def picture(box: tuple[float, float, float, float], *shapes: str, defs: str = "") -> str:
    """What lies in `box`, with only the gradients that it uses."""
    left, top, width, height = box
    drawn = "\n".join(shapes)
    gradients = re.findall(r'(<defs><\w+ id="(\w+)".*?</defs>)', paints() + defs)
    used = {name: text for text, name in gradients if f"#{name})" in drawn}
    return document(width, height, *used.values(), place(-left, -top, drawn))


def line(data: str, colour: str, width: float = 2, **style: str | float) -> str:
    return path(data, "none", stroke=colour, stroke_width=width, **style)
