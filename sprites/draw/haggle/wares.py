"""What the merchants sell, each standing on y = 0."""

from sprites.draw.bazaar.shapes import lozenge, pointed_arch
from sprites.draw.cards.pen import beads, mirrored
from sprites.draw.enamel import (
    AMBER,
    COPPER,
    GOLD,
    GREEN,
    IVORY,
    RED,
    TEAL,
    VIOLET,
    WHITE,
    Paint,
    ball,
    domed,
    halo,
    inked,
    lathe,
    line,
    oval,
    rod,
    shine,
    slab,
    solid,
    sparkle,
    turned,
)
from sprites.draw.svg import path, place, star


def spices() -> str:
    def heap(x: float, paint: Paint, scale: float) -> str:
        cone = turned(lathe("M0-52Q3-52 19-14"), paint)
        return place(x, 0, cone, turned(lathe("M22-15Q20-2 10 0"), GOLD), scale=scale)

    return heap(0, RED, 1.2) + heap(-26, AMBER, 0.8) + heap(20, GREEN, 0.65)


def jar(paint: Paint = TEAL) -> str:
    return "".join(
        (
            mirrored(rod("M8-58C26-62 26-48 19-40", paint, 3.4)),
            domed(lathe("M12-66L7-59L7-50C34-44 24-14 10-4L13 0"), paint),
            line("M-20-37Q0-32 20-37M-17-18Q0-13 17-18", IVORY.mid, 1.8),
            path("".join(lozenge(x, -25 - abs(x) / 9, 4.5, 6) for x in (-13, 0, 13)), IVORY.mid),
        )
    )


def ewer() -> str:
    return "".join(
        (
            rod("M8-50C34-58 32-24 16-18", GOLD, 3.4),
            solid("M-14-16C-32-22-20-44-33-52L-27-54C-14-44-22-32-12-30Z", COPPER),
            turned(lathe("M10-55C2-38 20-34 21-17Q20-7 12-4L15 0"), COPPER),
            turned(lathe("M0-72Q2-62 11-58L11-54"), GOLD),
            line("M-18-25Q0-20 18-25", GOLD.mid, 2.2),
            path(star(0, -13, 6, 0.6), GOLD.light),
        )
    )


def flask(paint: Paint) -> str:
    return "".join(
        (
            domed(lathe("M3-40C3-28 16-28 16-15Q15-5 6-3L9 0"), paint),
            solid(lathe("M0-58Q9-47 2-41"), GOLD, 1.2),
            turned(slab(0, -39, 11, 4, 1), GOLD, 1.1),
            path(star(0, -15, 6, 0.55), GOLD.light),
            shine("M-11-14Q-11-21-6-23", 1.6),
        )
    )


def skein(paint: Paint) -> str:
    """Yarn, twisted into a hank."""
    twists = (
        place(
            0, y, domed(oval(0, 0, 11, 6), paint, 1.1), line("M-7 0H7", paint.dark, 0.8), turn=-38
        )
        for y in range(-8, -50, -9)
    )
    return rod(oval(0, -55, 4.5, 7), paint, 3.4) + "".join(twists)


def rolled_rug(paint: Paint) -> str:
    return "".join(
        (
            turned(slab(0, -45, 26, 90), paint),
            line("M-12-74Q0-70 12-74M-12-12Q0-8 12-12", GOLD.mid, 3),
            path("".join(lozenge(0, y, 9, 8) for y in (-57, -40, -23)), IVORY.mid),
            path("".join(lozenge(0, y, 4, 3.6) for y in (-57, -40, -23)), paint.dark),
            inked(oval(0, -90, 13, 6), IVORY.mid),
            line("M0-90c6-3 5 3-1 2c-10-1-4-6 3-5c8 1 7 5 3 7", paint.mid, 1.4),
        )
    )


def casket() -> str:
    return "".join(
        (
            solid(pointed_arch(0, -20, 50, 32), VIOLET),
            halo(0, -34, 30, TEAL),
            solid("M-9-48H9L16-39L0-20L-16-39Z", TEAL),
            line("M-15-39H15M-6-39L0-22L6-39L0-47Z", TEAL.light, 1),
            turned(slab(0, -11, 56, 22), GOLD),
            ball(0, -11, 5, RED),
            beads("M-24-22Q-17 6-9-22", WHITE, 4, 4),
            sparkle(12, -49, 8),
        )
    )
