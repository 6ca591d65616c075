"""The tool that stands for each twist, in the middle of its stalls. Each stands on the origin."""

from sprites.draw.bazaar.paints import BRASS, GLINT, PALE_GOLD, UMBER, pool
from sprites.draw.bazaar.shapes import disc, lozenge, mirrored, polar, twinkle
from sprites.draw.bazaar.stalls import SHADE
from sprites.draw.journey import wares
from sprites.draw.journey.trades import COPPER, LAPIS, SILVER, TIMBER, line
from sprites.draw.palette import GOLD, IVORY, MADDER, TURQUOISE
from sprites.draw.svg import circle, outline, path, place, rect, star


def spinning_wheel(n: int) -> str:
    spokes = "".join(f"M-8 -40L{x:.1f} {y:.1f}" for x, y in _round((-8, -40), 26, 10))
    return (
        line("M-28 0L-8 -40L10 0M-22 -11H30V-34M30 -11L35 0", TIMBER, 4)
        + line(spokes, IVORY, 1.6)
        + circle(-8, -40, 26, stroke=TIMBER, stroke_width=5)
        + line("M-8 -69A29 29 0 0 0 -8 -11M-8 -69Q14 -68 30 -48", wares.DYES[n % 4], 2.4)
        + circle(-8, -40, 4.5, GOLD)
        + place(30, -42, wares.skein(n % 4), scale=0.75)
    )


def _round(middle: tuple[float, float], radius: float, count: int) -> list[tuple[float, float]]:
    return [polar(radius, 360 * step / count, middle) for step in range(count)]


def hoop(n: int) -> str:
    stitches = "".join(lozenge(x, y, 2.6, 2.6) for x, y in _round((0, -42), 21, 12))
    return (
        line("M-20 0L0 -30L20 0", TIMBER, 4)
        + circle(0, -42, 28, IVORY, stroke=TIMBER, stroke_width=4)
        + path(stitches, wares.DYES[(n + 1) % 4])
        + path(star(0, -42, 15, 0.6), wares.DYES[n % 4])
        + line("M10 -34Q30 -10 36 -30T32 -58", MADDER, 1.6)
        + line("M32 -56L27 -72", SILVER, 2)
    )


def falling_tiles(n: int) -> str:
    stack = ((-26, -13), (0, -13), (26, -13), (-26, -39), (26, -39))
    laid = (place(x, y, wares.tile(n + index)) for index, (x, y) in enumerate(stack))
    dropped = place(1, -66, wares.tile(n + 2), turn=18) + line("M-8 -84V-92M9 -82V-92", IVORY, 1.5)
    return place(0, 0, *laid, dropped, scale=0.8)


def mortar(n: int) -> str:
    heaps = (
        path(f"M{x - 14} -34Q{x} {top} {x + 14} -34Z", wares.SPICES[(n + index) % 5])
        for index, (x, top) in enumerate(((-15, -62), (15, -60), (0, -70)))
    )
    bowl = "M-31 -36H31Q30 -12 13 -7L19 0H-19L-13 -7Q-30 -12 -31 -36Z"
    return (
        line("M6 -36L28 -68", TIMBER, 9, stroke_linecap="round")
        + "".join(heaps)
        + path(bowl, "url(#brass)", stroke=UMBER)
        + path(star(0, -22, 9, 0.55), MADDER)
    )


def great_jar(n: int) -> str:
    glass = "M-14 -60H14V-54Q28 -50 28 -34V-8Q28 0 20 0H-20Q-28 0 -28 -8V-34Q-28 -50 -14 -54Z"
    return (
        path(glass, "#CDEBDD", stroke=UMBER, stroke_width=1.5)
        + rect(-25, -24, 50, 21, wares.SPICES[n % 5], rx=5)
        + place(0, -30, rect(-10, -14, 20, 28, IVORY, rx=2, stroke=UMBER), turn=10)
        + place(0, -30, path(lozenge(0, 0, 5, 7), MADDER), turn=10)
        + rect(-16, -70, 32, 11, TIMBER, rx=3)
    )


def mirror(n: int) -> str:
    glass = path("M-22 0a22 9 0 1 0 44 0a22 9 0 1 0 -44 0Z", SILVER, stroke=TIMBER, stroke_width=3)
    beam = "M-30 -58H14V-16"
    return (
        line("M38 -40V0M28 -1H46", TIMBER, 4)
        + line("M38 -40L20 -60", TIMBER, 4)
        + place(17, -60, glass, turn=45)
        + line(beam, wares.GLASSES[n % 5], 8, opacity=0.6)
        + line(beam, GLINT, 3)
        + place(-30, -58, wares.lamp(n), scale=0.95)
        + pool("shine", 14, -14, 22)
        + path(twinkle(14, -14, 14), GLINT)
    )


def anvil(n: int) -> str:
    block = "M-38 -36H30V-25Q14 -24 12 -12L22 0H-20L-10 -12Q-12 -22 -22 -25Q-32 -28 -38 -36Z"
    hammer = line("M0 0H42", TIMBER, 5) + rect(-8, -14, 16, 28, "url(#silver)", stroke=SHADE)
    return (
        path(block, "#39345C", stroke=SHADE, stroke_width=1.5)
        + rect(-20, -41, 34, 5, (GOLD, COPPER)[n % 2], rx=2)
        + place(-2, -60, hammer, turn=-14)
        + path(twinkle(-22, -52, 9) + twinkle(-31, -66, 5), GLINT)
    )


def tongs(n: int) -> str:
    arm = line("M-17 -2Q-14 -20 0 -36Q20 -52 11 -64", "#39345C", 5, stroke_linecap="round")
    return (
        pool("shine", 0, -62, 30)
        + place(0, -62, wares.tray(n), scale=0.62)
        + mirrored(0, arm)
        + circle(0, -36, 4, GOLD, stroke=UMBER)
    )


def orrery(n: int) -> str:
    colours = TURQUOISE, COPPER, SILVER
    planets = (
        line(f"M0 {y}H{x}V{top}", BRASS, 2) + circle(x, top, size, colours[(n + index) % 3])
        for index, (x, y, top, size) in enumerate(
            ((-36, -16, -46, 7), (22, -28, -50, 5), (39, -22, -66, 8))
        )
    )
    return (
        line("M0 0V-52", BRASS, 4)
        + path("M-18 0Q0 -16 18 0Z", GOLD)
        + "".join(planets)
        + pool("shine", 0, -56, 28)
        + path(star(0, -56, 16, 0.7, 12), PALE_GOLD)
    )


def sandglass(n: int) -> str:
    glass = "M-19 -66H19Q19 -44 3 -36Q19 -28 19 -6H-19Q-19 -28 -3 -36Q-19 -44 -19 -66Z"
    sand = "M-14 -52H14Q9 -42 1 -37V-22L17 -7H-17L-1 -22V-37Q-9 -42 -14 -52Z"
    return (
        path(glass, LAPIS, stroke=SILVER, stroke_width=1.5)
        + path(sand, (GOLD, TURQUOISE, IVORY)[n % 3])
        + line("M-24 -68V-4M24 -68V-4", BRASS, 3)
        + "".join(rect(-29, y, 58, 7, "url(#brass)", rx=2) for y in (-72, -7))
    )


def comet(n: int) -> str:
    tails = (
        path(
            outline([(-22 - wide, -26 - wide), (44, -76 + 9 * wide / 4), (-22 + wide, -26 + wide)]),
            colour,
        )
        for wide, colour in ((9, "#5F7CE8"), (6, "#8FD8FF"), (3, GLINT))
    )
    dust = "".join(twinkle(x, y, 5) for x, y in ((-26, -62), (26, -26), (4, -12)))
    return (
        "".join(tails)
        + pool("shine", -22, -26, 28)
        + path(disc(-22, -26, 9) + dust, GLINT)
        + path(star(-22, -26, 17, 0.4, (4, 8)[n % 2]), PALE_GOLD)
    )


# By the name of the mode.
TOOLS = {
    "paths": spinning_wheel,
    "sampler": hoop,
    "tiles": falling_tiles,
    "blend": mortar,
    "jar": great_jar,
    "mirrors": mirror,
    "hammer": anvil,
    "swap": tongs,
    "steer": orrery,
    "turn": sandglass,
    "comets": comet,
}
