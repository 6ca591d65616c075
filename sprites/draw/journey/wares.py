"""What the stalls sell. `n` picks a colour or a variety."""

import re

from sprites.draw.bazaar import lanterns
from sprites.draw.bazaar.paints import BRASS, BRONZE, GLINT, PALE_GOLD, UMBER, pool
from sprites.draw.bazaar.shapes import box, crescent, disc, lozenge, polar, twinkle
from sprites.draw.bazaar.stalls import CANVAS, JAR, SHADE, TEAL, hanging_rug
from sprites.draw.journey.trades import COPPER, LAPIS, SILVER, TIMBER, line
from sprites.draw.palette import GOLD, IVORY, MADDER, TURQUOISE, mix
from sprites.draw.svg import circle, group, outline, path, place, rect, star

DYES = MADDER, TEAL, "#F2C14A", LAPIS, IVORY, "#8438A8"
SPICES = "#F7C544", "#C92F2F", "#7E9B3C", "#F08A2B", "#8E2447"
GLASSES = "#7CF0DC", GLINT, "#FF8FA0", "#C9A0FF", "#FFC04D"
GLAZES = TURQUOISE, LAPIS, IVORY, "#2C77C4"


def skein(n: int) -> str:
    dye = DYES[n % 6]
    return path("M0 -16C9 -8 9 16 0 20C-9 16 -9 -8 0 -16Z", dye) + line(
        "M-2 -8Q-5 5 -2 16M2 -8Q5 5 2 16M-4 -9H4", mix(dye, SHADE, 0.45), 1.2
    )


def bolt(n: int) -> str:
    dye = DYES[n % 6]
    return circle(0, -11, 11, dye) + line(
        "M0 -11a2 2 0 0 1 4 0a4.5 4.5 0 0 1 -9 0a6.5 6.5 0 0 1 13 0",
        mix(dye, SHADE, 0.55),
        1.5,
    )


def loom() -> str:
    warp = "".join(f"M{x} -92V-50" for x in range(-30, 31, 4))
    motifs = "".join(lozenge(x, -34, 10, 13) for x in (-21, 0, 21))
    return "".join(
        [
            line(warp, IVORY, 1.2),
            rect(-32, -56, 64, 44, MADDER),
            path(motifs + box(-32, -54, 64, 3) + box(-32, -17, 64, 3), GOLD),
            path("".join(lozenge(x, -34, 4, 6) for x in (-21, 0, 21)), LAPIS),
            line("M-37 0V-100M37 0V-100M-44 -93H44M-44 -10H44M-41 -68H41", TIMBER, 5),
        ]
    )


def tile(n: int) -> str:
    ground, motif = GLAZES[n % 4], GLAZES[(n + 1) % 4]
    return (
        rect(-13, -13, 26, 26, ground, stroke=SHADE, stroke_width=1.2)
        + path(star(0, 0, 11, 0.62, 8 if n % 2 else 4), motif)
        + circle(0, 0, 2.6, GOLD)
    )


def plate(n: int, radius: float = 17) -> str:
    return (
        circle(0, 0, radius, IVORY, stroke=LAPIS, stroke_width=radius / 6)
        + path(star(0, 0, radius * 0.8, 0.6, 8 + n % 2 * 4), (TURQUOISE, LAPIS)[n % 2])
        + circle(0, 0, radius / 4, GOLD)
    )


def vase(n: int) -> str:
    motif = "".join(lozenge(x, -15, 3, 5) for x in (-7, 0, 7))
    return path(JAR, GLAZES[n % 4], stroke=SHADE) + path(motif, GLAZES[(n + 1) % 4])


def heap(n: int) -> str:
    return (
        path("M-13 -8Q-4 -20 0 -34Q4 -20 13 -8Z", SPICES[n % 5])
        + path("M0 -34Q4 -20 13 -8H3Z", SHADE, opacity=0.25)
        + path("M-15 -9H15Q13 0 6 0H-6Q-13 0 -15 -9Z", "url(#brass)")
    )


def sack(n: int) -> str:
    return (
        path("M-15 -28Q0 -52 15 -28Z", SPICES[n % 5])
        + path("M-15 -26H15Q21 -8 15 0H-15Q-21 -8 -15 -26Z", "#B98B5A", stroke=UMBER)
        + rect(-18, -30, 36, 7, CANVAS, rx=3.5)
        + path(lozenge(0, -12, 5, 6), SPICES[n % 5])
    )


def chillies(n: int) -> str:
    pods = "".join(lozenge(3 - y % 2 * 6, y, 4, 8) for y in range(-12, 20, 7))
    return path(pods, ("#B3161F", "#4F7428", IVORY)[n % 3], stroke=UMBER, stroke_width=0.6)


def jar(n: int) -> str:
    return (
        rect(-9, -24, 18, 24, "#F4DDB0", rx=4, stroke=UMBER)
        + rect(-7, -17, 14, 15, SPICES[n % 5], rx=3)
        + rect(-6, -28, 12, 5, TIMBER)
    )


def scales() -> str:
    pans = "".join(place(x, -12, heap(x), scale=0.8) for x in (-27, 27))
    cords = "M-27 -56L-38 -19M-27 -56L-16 -19M27 -56L38 -19M27 -56L16 -19"
    return pans + line(cords, UMBER, 1) + line("M0 -64V0M-12 -1H12M-29 -56H29", TIMBER, 4)


def lamp(n: int) -> str:
    shape, leads = (
        ("M-11 -8H11L8 12H-8Z", "M-4 -8L-3 12M4 -8L3 12"),
        (disc(0, 2, 12), "M-12 2L-6 -5L0 2L6 -5L12 2L6 9L0 2L-6 9Z"),
        (star(0, 2, 17, 0.55), disc(0, 2, 5)),
        ("M-4 -10C-16 4 -13 13 0 14C13 13 16 4 4 -10Z", "M-2 -9Q-8 6 -3 14M2 -9Q8 6 3 14"),
    )[n % 4]
    return (
        pool("shine", 0, 2, 30)
        + path(shape, GLASSES[n % 5], stroke=UMBER, stroke_width=1.5)
        + line(leads, UMBER, 1)
        + path("M0 -20L9 -8H-9ZM-6 12H6L0 20Z", UMBER)
    )


def grand_lantern(kind: int) -> str:
    """One of the title's lanterns, 260 high, with its flame on the origin."""
    drawn = lanterns.sprites()[f"title/lantern-{kind}"]
    inside = "".join(drawn.splitlines()[1:-1])
    return place(-60, -150, re.sub(r"(metal|glass|flame)", rf"\g<1>{kind}", inside))


def ewer(n: int = 0) -> str:
    metal = ("url(#copper)", "url(#brass)")[n % 2]
    body = "M-10 0L-6 -5C-18 -12 -13 -22 -5 -28L-7 -38L0 -48L7 -38L5 -28C13 -22 18 -12 6 -5L10 0Z"
    spout = "M-10 -11C-22 -14 -16 -28 -25 -35C-12 -34 -16 -22 -9 -21Z"
    handle = "M6 -35C24 -38 22 -16 11 -13"
    chased = "".join(lozenge(x, -15, 1.5, 2) for x in range(-10, 11, 4))
    return (
        line(handle, UMBER, 3)
        + line(handle, COPPER, 1.8)
        + "".join(path(part, metal, stroke=UMBER, stroke_width=0.6) for part in (spout, body))
        + line("M-7 -38H7M-5 -28H5M-12 -18H12M-12 -12H12M-6 -5H6", UMBER, 0.6)
        + path(chased, TEAL)
    )


def pan(n: int) -> str:
    radius = 11 + n % 3 * 2
    return (
        line("M0 -20V0", UMBER, 3.5)
        + circle(0, 7, radius, "url(#copper)", stroke=UMBER, stroke_width=1.2)
        + circle(0, 7, radius - 4, stroke=UMBER, stroke_width=0.8)
    )


def tray(n: int) -> str:
    return (
        path(star(0, 0, 22, 0.9, 16), (GOLD, COPPER)[n % 2], stroke=UMBER)
        + circle(0, 0, 16, ("url(#brass)", "url(#copper)")[n % 2], stroke=UMBER)
        + line(star(0, 0, 13, 0.6) + disc(0, 0, 4), UMBER, 0.9)
    )


def cauldron(_: int = 0) -> str:
    return (
        line(disc(-19, -18, 4) + disc(19, -18, 4), UMBER)
        + path("M-14 -24C-26 -6 -12 0 0 0C12 0 26 -6 14 -24Z", "url(#copper)", stroke=UMBER)
        + rect(-17, -27, 34, 4, "url(#copper)", rx=2, stroke=UMBER)
    )


def astrolabe(n: int) -> str:
    return (
        circle(0, 0, 16, "#1A2060", stroke=GOLD, stroke_width=4)
        + line(disc(0, -3, 9) + disc(0, -21, 3), PALE_GOLD, 1.3)
        + place(0, 0, path(lozenge(0, 0, 2.5, 17), IVORY), turn=35 + 50 * n)
    )


def armillary(_: int = 0) -> str:
    hoop = "M-20 0a20 7 0 1 0 40 0a20 7 0 1 0 -40 0Z"
    rings = "".join(place(0, -33, line(hoop, GOLD, 1.8), turn=turn) for turn in (-25, 25, 100))
    return (
        path("M-12 0Q-2 -4 -2 -13H2Q2 -4 12 0Z", BRASS)
        + circle(0, -33, 20, stroke=PALE_GOLD, stroke_width=2.4)
        + pool("shine", 0, -33, 18)
        + circle(0, -33, 5, GLINT)
        + rings
    )


def telescope(_: int = 0) -> str:
    tubes = (
        rect(-half, top, 2 * half, 26, "url(#brass)", stroke=UMBER, stroke_width=0.8)
        for half, top in ((3.5, 4), (5.5, -16), (7.5, -38))
    )
    return line("M-17 0L0 -36L17 0M0 -36V0", BRONZE, 3) + place(
        0, -39, *tubes, rect(-9, -41, 18, 5, SILVER), turn=58
    )


def heavenly(n: int) -> str:
    shape = (crescent(0, 0, 12), star(0, 0, 13, 0.45), disc(0, 0, 8), twinkle(0, 0, 14))[n % 4]
    return pool("shine", 0, 0, 20) + path(shape, (GLINT, GOLD, "#8FD8FF", SILVER)[n % 4])


def chart() -> str:
    stars = (-34, -62), (-20, -80), (-3, -70), (10, -84), (32, -76), (24, -56), (4, -52)
    return (
        rect(-44, -96, 88, 54, "#141A55", stroke=GOLD, stroke_width=2.5)
        + line(outline(stars)[:-1], "#8FA4F0", 1)
        + path("".join(twinkle(x, y, 6) for x, y in stars), GLINT)
    )


def emblem(street: int) -> str:
    """The trade's sign, about 40 across and centred on the origin."""
    rug = place(0, 72, hanging_rug(0, 56, MADDER, LAPIS))
    return (
        group("scale(0.8 0.68)", rug),
        place(0, 0, tile(1), turn=45, scale=1.2),
        place(0, 20, heap(3), scale=1.25),
        lamp(4),
        place(1, 22, ewer(), scale=0.95),
        place(0, 2, astrolabe(0)),
    )[street - 1]


def rays(radius: float, count: int) -> str:
    """Path data for a sunburst."""
    step = 360 / count
    return "".join(
        outline([(0, 0), polar(radius, n * step), polar(radius, (n + 0.5) * step)])
        for n in range(count)
    )
