"""Crowns, veils and caps, in the same coordinates as the faces.

Rank is in the silhouette: a king is wide and spiked, a queen is a bell of veil under a diadem, and
a jack is narrow with a plume.
"""

from sprites.draw.cards.paints import (
    JADE,
    LAPIS,
    LINEN,
    OLD_GOLD,
    PALE_GOLD,
    RED,
    SAFFRON,
    STEEL,
    TEAL,
    VERMILION,
    WHITE,
    shade,
    tint,
)
from sprites.draw.cards.pen import band, bead, beads, inked, line, mirrored, petal
from sprites.draw.palette import GOLD, TURQUOISE
from sprites.draw.svg import circle, path, place, star


def _jewel(x: float, y: float, colour: str, size: float = 7) -> str:
    return inked(star(x, y, size), GOLD, 1.1) + bead(x, y, size * 0.48, colour)


def _circlet(colour: str, dots: str, width: float = 7) -> str:
    d = "M-25-20Q1-28 25-20"
    return band(d, colour, width) + beads(d, dots, 3.2, 5.9)


def _great_turban(cloth: str, stripe: str) -> str:
    left = "M4-25C-8-19-20-15-27-7C-46-12-50-36-34-45C-20-52 0-46 16-40Z"
    right = "M-14-30C0-24 16-20 26-10C45-14 49-36 34-45C20-52-2-44-14-30Z"
    return (
        inked(right, shade(cloth, 0.08))
        + line("M6-31Q22-26 33-16M14-38Q30-34 40-24", stripe, 2.2)
        + inked(left, cloth)
        + line("M6-32Q-18-27-34-14M2-39Q-24-36-41-23M-14-44Q-32-42-42-32", stripe, 2.2)
    )


def spiked_crown() -> str:
    spikes = "M-25-40L-34-64L-18-53L-15-68L-6-55L0-72L6-55L15-68L18-53L34-64L25-40Z"
    return (
        inked(spikes, GOLD)
        + path("M0-69L5-54V-42H0ZM15-65L17-52L15-42H12ZM-15-65L-8-54V-42H-12Z", OLD_GOLD)
        + mirrored(bead(34, -64, 2.8, WHITE))
        + _great_turban(WHITE, LAPIS)
        + _jewel(2, -32, RED, 10)
    )


def domed_crown() -> str:
    return (
        inked("M-24-40C-30-60-8-62 0-71C8-62 30-60 24-40Z", TURQUOISE)
        + mirrored(inked("M0-40C8-52 14-46 16-58C22-52 28-54 36-62C36-50 30-44 28-38Z", GOLD))
        + place(0, -38, inked(petal(28, 15), GOLD))
        + _great_turban(WHITE, RED)
        + _jewel(2, -32, TURQUOISE, 10)
    )


def sun_crown() -> str:
    wall = "M-27-16L-42-54H-33V-47H-26L-25-40H-16V-50H-9V-59H9V-50H16V-40H25L26-47H33V-54H42L27-16Z"
    return (
        inked("M-30-36C-34-76 34-76 30-36Z", LAPIS)
        + beads("M-22-50C-16-66 16-66 22-50", WHITE, 3, 6)
        + inked(wall, GOLD)
        + mirrored(path("M31-42L35-48H37L26-20H21Z", OLD_GOLD), bead(18, -32, 3.2, TURQUOISE))
        + inked(star(0, -41, 12, 0.55), WHITE, 1)
        + bead(0, -41, 4.5, RED)
        + _circlet(RED, WHITE, 8)
    )


def leaf_crown() -> str:
    leaf = inked(petal(42, 15), GOLD) + place(0, -14, path(petal(20, 7), JADE))
    leaves = (place(turn * 0.3, -30, leaf, turn=turn) for turn in (-44, 44, -22, 22, 0))
    return "".join(leaves) + _great_turban(tint(JADE, 0.1), PALE_GOLD) + _jewel(2, -32, WHITE, 10)


def veil(cloth: str, dots: str) -> str:
    """Goes behind the head and over the shoulders."""
    hem = "M-27-26C-42-4-36 24-50 50M27-26C40-4 36 24 47 52"
    return (
        inked(
            "M0-44C-28-44-37-26-41-2C-44 18-46 34-58 50Q-44 62-24 52H24Q42 64 55 53"
            "C44 36 43 18 40-2C36-26 28-44 0-44Z",
            cloth,
        )
        + path("M-28-10C-32 14-32 34-38 55L-24 51H24L36 56C31 34 32 14 28-10Z", shade(cloth, 0.22))
        + beads(hem, dots, 3.2, 6.5)
    )


def _pearl_strings() -> str:
    return mirrored(beads("M27-17Q30-4 28 10", WHITE, 3.4, 4)) + "".join(
        place(x, 24, inked(petal(13, 7), GOLD, 1)) for x in (-28, 28)
    )


def _diadem(top: str, colour: str) -> str:
    circlet = "M-26-23Q1-34 26-23"
    return (
        top
        + _pearl_strings()
        + band(circlet, GOLD, 5.5)
        + beads(circlet, colour, 2.8, 5.6)
        + place(4, -13, inked(petal(12, 6), colour, 0.9))
    )


def crescent_diadem() -> str:
    moon = inked(
        "M-9-70C-26-60-16-40 0-40C16-40 26-60 9-70C16-60 10-50 0-50C-10-50-16-60-9-70Z", WHITE, 1.3
    )
    base = inked("M-26-24L-28-39L-18-34L-13-44L-6-38L0-44L6-38L13-44L18-34L28-39L26-24Z", GOLD)
    return _diadem(moon + base + path(star(0, -61, 7, 0.45), PALE_GOLD), LAPIS)


def lotus_diadem() -> str:
    leaves = (
        place(
            turn * 0.36,
            -26,
            inked(petal(34, 15), GOLD),
            place(0, -9, path(petal(17, 7), RED)),
            turn=turn,
            scale=1.15 - abs(turn) / 110,
        )
        for turn in (-48, 48, -26, 26, 0)
    )
    return _diadem("".join(leaves), RED)


def arch_diadem() -> str:
    return _diadem(
        inked("M-26-24C-34-50-10-52 0-68C10-52 34-50 26-24Z", GOLD)
        + inked("M-19-27C-24-45-7-47 0-58C7-47 24-45 19-27Z", TURQUOISE, 1)
        + inked("M0-50L7-41L0-32L-7-41Z", WHITE, 1)
        + mirrored(circle(13, -37, 2, WHITE)),
        TURQUOISE,
    )


def blossom_diadem() -> str:
    stems = (
        place(
            turn * 0.45,
            -26,
            band("M0 0V-20", GOLD, 2.4),
            _jewel(0, -25, colour, 8.5),
            turn=turn,
            scale=1.12 - abs(turn) / 130,
        )
        for turn, colour in ((-44, RED), (44, RED), (-22, WHITE), (22, WHITE), (0, RED))
    )
    return _diadem("".join(stems) + inked("M-26-24Q0-54 26-24Z", GOLD), JADE)


def _plume(x: float, y: float, colour: str, turn: float = 0) -> str:
    feather = (
        "M0 0C8-18 0-36-20-35C-32-34-40-27-42-16Q-36-22-30-22L-32-17Q-26-22-20-20L-22-15"
        "Q-16-17-12-14L-13-10Q-4-8 0 0Z"
    )
    quill = "M0-4C0-24-18-33-35-24"
    return place(x, y, inked(feather, colour, 1.3), line(quill, shade(colour, 0.3)), turn=turn)


def helmet() -> str:
    return (
        _plume(-2, -46, WHITE, -16)
        + inked("M-27-20C-30-44-8-46 0-62C8-46 30-44 27-20Z", STEEL)
        + path("M0-59C-8-45-28-43-26-21H-15C-17-40-5-45 0-59Z", shade(STEEL, 0.22))
        + line("M0-56Q-6-40-5-26M1-56Q10-42 12-26", shade(STEEL, 0.5), 1)
        + bead(0, -60, 3.2, GOLD)
        + _circlet(GOLD, RED)
        + place(5, -12, inked(petal(26, 9), GOLD, 1.1))
    )


def mail() -> str:
    """The helmet's curtain, to go behind the face."""
    return inked(
        "M-27-22C-35 0-34 22-39 38Q0 52 35 38C31 20 33 0 27-22Z", shade(STEEL, 0.3)
    ) + beads(
        "M-29-6Q-30 18-34 36M-25 16Q-26 28-27 39M-20 30V41M28-4Q28 20 30 36M23 24V39", STEEL, 3, 4.6
    )


def poet_turban() -> str:
    return (
        _plume(-6, -36, TURQUOISE, -8)
        + inked("M-2-40L1-68Q5-71 9-68L11-40Z", GOLD)
        + inked("M-27-11C-38-26-26-50 3-50C28-50 36-28 26-14Q4-28-27-11Z", WHITE)
        + line("M-29-21Q-6-42 20-43M-26-32Q-12-46 6-48", LINEN, 2.4)
        + line("M-21-15Q2-35 27-34", RED, 2.4)
        + line("M8-27Q20-28 29-22", LINEN, 2.4)
        + _jewel(-7, -37, RED, 6.5)
    )


def felt_cap() -> str:
    return (
        inked("M-21-24L-14-58Q4-68 21-58L24-24Z", LAPIS)
        + line("M-13-53Q4-62 20-53", GOLD, 2.4)
        + beads("M-13-46Q2-52 18-46", WHITE, 3, 5.6)
        + _plume(-10, -35, WHITE, 0)
        + inked("M-28-11C-36-20-32-34-22-37Q2-44 23-37C33-33 34-20 27-13Q2-27-28-11Z", SAFFRON)
        + line(
            "M-26-15Q-24-30-10-39M-14-18Q-10-32 3-40M-1-21Q4-32 15-38M12-20Q17-29 26-34", RED, 2.2
        )
        + _jewel(-11, -34, TURQUOISE, 7.5)
    )


def brimmed_hat() -> str:
    brim = "M-27-11Q-35-22-35-33Q-14-32 3-43Q17-33 34-34Q34-22 26-13Q2-27-27-11Z"
    return (
        _plume(-9, -39, WHITE, 0)
        + inked("M-24-28C-26-52-7-55 1-63C9-55 27-52 25-28Z", VERMILION)
        + line("M1-61Q-12-50-13-36M1-61Q13-50 14-36M1-61V-40", GOLD, 1.6)
        + bead(1, -63, 3.8, GOLD)
        + inked(brim, GOLD)
        + path("M-25-16Q-30-23-31-29Q-13-29 3-38Q16-30 30-30Q29-23 25-18Q2-30-25-16Z", TEAL)
        + beads("M-25-23Q2-34 26-24", WHITE, 2.8, 5.8)
        + _jewel(3, -31, RED, 7.5)
    )
