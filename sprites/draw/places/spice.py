"""The Spice Sellers: printed sacking, striped awnings, and cones of saffron and pepper."""

from sprites.draw.bazaar.paints import pool
from sprites.draw.bazaar.shapes import trace
from sprites.draw.bazaar.slab import MARGIN, Slab
from sprites.draw.bazaar.stalls import SHADE
from sprites.draw.cards.pen import beads
from sprites.draw.journey import wares
from sprites.draw.journey.trades import TIMBER, line
from sprites.draw.looks.motifs import dots, petals, ring_of, spaced
from sprites.draw.looks.rugs.cloth import Cloth
from sprites.draw.palette import mix
from sprites.draw.places import mats, view
from sprites.draw.svg import path, place, rect

SKY = "#2A1226", "#94461E", "#FFBE3C"
SACK, DEEP = "#44260C", "#1C0F06"
SAFFRON, CHILLI, BAY, CREAM = "#E0A028", "#B4301F", "#6C8A2E", "#E0C896"
_BOTEH = "M2 62C-46 62-54 6-22-22C-4-38 4-52-14-66C34-62 50-14 46 20C44 46 26 62 2 62Z"
_POD = "M0-5C-10-7-22-3-29 7C-18 2-8 6 0 5Z"


def _print(odd: int, ground: str, light: float) -> str:
    """A boteh, stamped from a block, with a star of anise in its belly."""
    ink, heart = (mix(ground, dye, light) for dye in ((SAFFRON, CHILLI), (BAY, SAFFRON))[odd])
    return place(
        0,
        0,
        place(0, 2, beads(_BOTEH, ink, 3.5, 9), scale=1.2),
        path(_BOTEH, mix(ground, DEEP, 0.45), stroke=ink, stroke_width=4),
        place(2, 22, path(petals(8, 0, 31, 27), heart), dots(ring_of(8, 17), 5, ink)),
        dots(((14, -22), (14, -36), (8, -48)), 6, ink),
        turn=180 * odd,
    )


def _valance(left: float, right: float, pitch: float, drop: float, dyes: tuple[str, str]) -> str:
    """The scalloped edge of a striped awning."""
    xs = spaced(left, right, pitch)
    step = (right - left) / len(xs)
    flap = trace("v", drop, "a", step / 2, step / 2.6, "0 0 0", step, "0V0Z")
    return "".join(
        path("".join(trace("M", x - step / 2, 0) + flap for x in xs[n::2]), dye)
        for n, dye in enumerate(dyes)
    )


def board(slab: Slab) -> str:
    threads = "".join(f"M{MARGIN} {MARGIN + y}h{slab.long}" for y in range(3, slab.tall, 7))
    threads += "".join(f"M{MARGIN + x} {MARGIN}v{slab.tall}" for x in range(3, slab.long, 7))
    field = (
        slab.ground(SACK),
        *(place(*at, _print((x + y) % 2, SACK, 0.27)) for x, y, at in slab.cells()),
        line(threads, DEEP, 1.4, opacity=0.25),
        slab.grid(6, DEEP),
    )
    anise = rect(-18, -18, 36, 36, "#4A2410", rx=5) + path(petals(8, 0, 18, 27), SAFFRON)
    return mats.framed(
        slab,
        "".join(field),
        DEEP,
        "#4A2410",
        lambda length: _valance(36, length - 36, 23, 12, (SAFFRON, CHILLI)),
        anise + dots(ring_of(8, 10), 3, DEEP),
    )


def rug(cloth: Cloth) -> str:
    ys = spaced(0, cloth.height, 15)
    pods = (
        place(29, y, path(_POD, (CHILLI, CHILLI, SAFFRON)[n % 3]), rect(-3, -4, 6, 8, BAY, rx=2))
        for n, y in enumerate(ys[:-1])
    )
    ground = "#5E3C10"
    field = "".join(place(*at, _print(odd, ground, 0.6)) for odd, at in cloth.cells())
    return mats.bordered(
        cloth,
        field,
        (ground, "#2E2A10", SAFFRON),
        "".join(pods),
        lambda n: place(0, 38, wares.heap(n), scale=2.3),
        _valance(30, cloth.width - 30, 27, 16, (SAFFRON, CHILLI)),
    )


def roof(n: int) -> str:
    return ("M-52 1Q-14-20 0-62Q14-20 52 1Z", "", "M-40 1Q-10-14 0-44Q10-14 40 1Z")[n % 3]


def _pitch(first: int, dyes: tuple[str, str]) -> str:
    """A tented stall, with tiers of cones."""
    stripes = (
        path(
            trace("M0-620Q", x * 0.4, -500, x, "-450h50Q", x * 0.4 + 20, "-500 0-620Z"), dyes[n % 2]
        )
        for n, x in enumerate(range(-225, 225, 50))
    )
    tiers = ((-190, (-62, 62), 5.6), (-84, (-130, 0, 130), 4.4))
    return "".join(
        (
            rect(-200, -450, 400, 450, "url(#booth)", opacity=0.55),
            pool("lamp", 0, -320, 220),
            line("M-204 0V-450M204 0V-450M0-600V-650", TIMBER, 12),
            *(place(x, -384, wares.chillies(0), scale=2.4) for x in (-166, 166)),
            *stripes,
            place(0, -451, _valance(-225, 225, 50, 12, dyes)),
            rect(-150, -190, 300, 110, TIMBER),
            *(
                place(x, y, wares.heap(first + 2 * row + n), scale=size)
                for row, (y, xs, size) in enumerate(tiers)
                for n, x in enumerate(xs)
            ),
            rect(-214, -84, 428, 84, mix(dyes[0], SHADE, 0.55)),
            *(place(x, 0, wares.sack(first + x), scale=1.8) for x in (-72, 1, 74)),
        )
    )


def foreground() -> list[str]:
    return [
        place(view.LEFT, 0, _pitch(0, (CHILLI, CREAM)), scale=0.92),
        place(view.RIGHT, 0, _pitch(3, (BAY, SAFFRON)), scale=0.92),
    ]


def overhead() -> list[str]:
    def hung(n: int) -> str:
        return place(0, 36, wares.chillies((0, 1, 0, 0, 1)[n % 5]), scale=1.9)

    half = view.WIDTH / 2
    return [view.swags(62, hung, "#8A5A28"), _valance(-half, half, 64, 6, (SAFFRON, CHILLI))]
