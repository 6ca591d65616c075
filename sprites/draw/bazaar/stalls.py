"""The market in the foreground. Each stall stands on the origin."""

from sprites.draw.bazaar.paints import BRASS, BRONZE, GLINT, PALE_GOLD, downward, pool
from sprites.draw.bazaar.shapes import box, disc, lozenge, pointed_arch, trace
from sprites.draw.palette import GOLD, MADDER, mix
from sprites.draw.svg import Point, outline, path, place, rect

SHADE = "#150C24"
CANVAS = "#EBC795"
TEAL = "#17787C"
SAFFRON = "#D9822B"
VIOLET = "#63307D"
JAR = "M-5 0C-15 -10 -14 -22 -4 -27V-33L-7 -37H7L4 -33V-27C14 -22 15 -10 5 0Z"


def paints() -> str:
    return downward("booth", (0, "#F6A548"), (0.45, "#B04A2E"), (1, "#43182C")) + downward(
        "canopy", (0, SHADE, 0.8), (1, SHADE, 0.15)
    )


def hanging_rug(x: float, height: float, ground: str, motif: str) -> str:
    top = -100
    middle = top + height / 2
    fringe = "".join(box(x - 17 + 4 * index, top + height, 1.6, 4) for index in range(9))
    return "".join(
        [
            rect(x - 18, top, 36, height, mix(ground, SHADE, 0.45)),
            path(box(x - 15, top + 3, 30, height - 6) + fringe, mix(GOLD, ground, 0.35)),
            rect(x - 13.5, top + 4.5, 27, height - 9, ground),
            path("".join(lozenge(x, middle + dy, 11, 11) for dy in (-15, 0, 15)), motif),
            path("".join(lozenge(x, middle + dy, 4, 4) for dy in (-15, 0, 15)), PALE_GOLD),
        ]
    )


def rugs() -> str:
    hung = (-54, 70, MADDER, "#24204F"), (-10, 78, TEAL, MADDER), (54, 72, "#2C2A6B", SAFFRON)
    return "".join(hanging_rug(*rug) for rug in hung)


def counter(cloth: str) -> str:
    trim = "".join(lozenge(x, -22, 4, 5) for x in range(-72, 73, 12))
    return (
        rect(-80, -32, 160, 32, mix(cloth, SHADE, 0.62))
        + path(trim, mix(GOLD, SHADE, 0.45))
        + rect(-83, -35, 166, 4, BRONZE)
    )


def spices() -> str:
    colours = "#F7C544", "#C92F2F", "#7E9B3C", "#F08A2B", "#8E2447"
    heaps = (
        place(
            x,
            -35,
            path("M-12 -8Q-4 -18 0 -28Q4 -18 12 -8Z", colour),
            path("M0 -28Q4 -18 12 -8H3Z", SHADE, opacity=0.25),
            path("M-14 -9H14Q12 0 6 0H-6Q-12 0 -14 -9Z", "#4A2322"),
        )
        for x, colour in zip(range(-60, 61, 30), colours, strict=True)
    )
    strings = "".join(lozenge(x, y, 3.5, 6) for x in (-68, -45, 45, 68) for y in (-92, -83, -74))
    return path(strings, "#7A1B28") + counter(TEAL) + "".join(heaps)


def pots() -> str:
    wares = (-60, 1.15, TEAL), (-31, 0.8, "#2C2A6B"), (0, 1.3, SHADE), (32, 0.9, TEAL)
    jars = (
        place(x, -35, path(JAR, glaze), rect(-11, -18, 22, 2.5, GOLD), scale=size)
        for x, size, glaze in (*wares, (60, 1.1, "#6B1C30"))
    )
    return counter(MADDER) + "".join(jars)


def lamps() -> str:
    hung = (-60, -66, "#7CF0DC"), (-31, -54, GLINT), (0, -68, "#FF8FA0"), (31, -52, "#7CF0DC")
    lit = (
        place(
            x,
            y,
            path(box(-0.6, -100 - y, 1.2, 100 + y) + "M0 -17L10 -5L7 9L0 14L-7 9L-10 -5Z", SHADE),
            path("M-7.5 -4H-1V7H-5.5ZM7.5 -4H1V7H5.5Z", glass),
        )
        for x, y, glass in (*hung, (60, -65, GLINT))
    )
    return counter(VIOLET) + "".join(lit)


def awning(colour: str, *, tented: bool) -> str:
    """Stripes that fan out from a ridge or from a tent pole, and end in scallops."""
    ridge, peak = (3, -172) if tented else (70, -146)
    stripes = ["", ""]
    for index in range(11):
        left, right = (index - 5.5) / 5.5, (index - 4.5) / 5.5
        stripes[index % 2] += trace(
            *("M", left * ridge, peak, "Q", left * (ridge + 22), -126, left * 99, -112),
            *("v7a9 8 0 0 0 18 0v-7", "Q", right * (ridge + 22), -126, right * ridge, peak, "Z"),
        )
    roof = trace(
        *("M", -ridge, peak, "Q", -ridge - 22, -126, -99, -112, "H", 99),
        *("Q", ridge + 22, -126, ridge, peak, "Z"),
    )
    cap = (
        pointed_arch(0, peak + 2, 7, 14) if tented else box(-ridge - 3, peak - 2, 2 * ridge + 6, 3)
    )
    return (
        path(stripes[0], colour)
        + path(stripes[1], CANVAS)
        + path(roof, "url(#canopy)")
        + path(cap, BRASS if tented else SHADE)
    )


def stall(wares: str, colour: str, *, tented: bool = False) -> str:
    return "".join(
        [
            rect(-86, -112, 172, 112, "url(#booth)"),
            wares,
            path(box(-90, -112, 5, 112), SHADE),
            path(box(85, -112, 5, 112), SHADE),
            awning(colour, tented=tented),
        ]
    )


def festoon(start: Point, end: Point, sag: float) -> str:
    """A string of lights."""
    (x1, y1), (x2, y2) = start, end
    count = round(abs(x2 - x1) / 24)
    shares = [index / count for index in range(count + 1)]
    spots = [(x1 + (x2 - x1) * t, y1 + (y2 - y1) * t + 4 * sag * t * (1 - t)) for t in shares]
    wire = path(outline(spots)[:-1], stroke=SHADE, stroke_width=1.3)
    halos = "".join(pool("lamp", x, y + 3, 14) for x, y in spots[1:-1])
    return wire + halos + path("".join(disc(x, y + 3, 2.7) for x, y in spots[1:-1]), GLINT)
