"""What the courts hold. The origin is the grip, and each thing rises beside the head."""

from sprites.draw.cards.paints import (
    JADE,
    LAPIS,
    LINE,
    LINEN,
    NAVY,
    PALE_GOLD,
    RED,
    ROSE,
    SAFFRON,
    SKY,
    STEEL,
    VERMILION,
    WHITE,
    WOOD,
    shade,
    tint,
)
from sprites.draw.cards.pen import (
    around,
    band,
    bead,
    beads,
    inked,
    line,
    mirrored,
    moved,
    pairs,
    petal,
    polar,
    scallops,
)
from sprites.draw.palette import GOLD, TURQUOISE
from sprites.draw.svg import circle, path, place, star

_RAYS = (50, 75, 100, 125, -50, -75, -100, -125)


def _leaf(x: float, y: float, turn: float, length: float = 25) -> str:
    vein = line(f"M0-3V{-length * 0.7:g}", tint(JADE, 0.5), 1)
    return place(x, y, inked(petal(length, length * 0.45), JADE, 1.2), vein, turn=turn)


def _handle(top: float) -> str:
    return band(f"M0 18V{top:g}", GOLD, 5) + bead(0, -19, 5, GOLD)


def _lamplight(x: float, y: float) -> str:
    return line(
        "".join(f"M{pairs(*moved([polar(25, a), polar(32, a)], x, y))}" for a in _RAYS),
        PALE_GOLD,
        1.6,
    )


def scimitar() -> str:
    return (
        inked("M-6-20C-8-52-4-76 2-96L-3-101C6-110 15-119 25-124C25-90 8-62 6-20Z", WHITE)
        + path("M-5-21C-7-52-3-76 3-96L-1-101L22-120C12-92 0-62 0-21Z", STEEL)
        + band("M0 16V-16", RED, 7)
        + band("M-17-13Q-19-21-10-20H10Q19-20 17-27", GOLD, 4.5)
        + inked("M0-33L7-20L0-11L-7-20Z", GOLD, 1.2)
        + circle(0, -21, 2.4, RED)
    )


def pomegranate() -> str:
    return (
        _handle(-50)
        + _leaf(0, -32, -48)
        + _leaf(0, -32, 48)
        + inked("M-6-90L-11-105L-3-100L0-108L3-100L11-105L6-90Z", GOLD)
        + inked("M0-93C30-94 32-48 0-47C-32-48-30-94 0-93Z", SAFFRON)
        + inked("M0-87C17-78 17-60 0-52C-17-60-17-78 0-87Z", WHITE, 1.1)
        + beads("M0-80V-56M-6.5-73V-62M6.5-73V-62", RED, 5.6, 6.6)
        + line("M-17-76Q-20-68-17-61", PALE_GOLD, 2)
    )


def astrolabe() -> str:
    plate = (
        bead(0, 0, 27, GOLD)
        + beads("M0-23A23 23 0 1 1-4-22.6", LINE, 1.8, 5.7)
        + bead(0, 0, 19, NAVY)
        + circle(0, -5, 12, stroke=GOLD, stroke_width=2)
        + line("M-19 0H19M0-19V19M-15 11Q0 2 15 11", GOLD, 1.2)
        + place(0, 0, inked("M0-26L3.5 0L0 26L-3.5 0Z", WHITE, 1), turn=40)
        + bead(0, 0, 3, RED)
    )
    return (
        _handle(-46)
        + circle(0, -112, 6, stroke=GOLD, stroke_width=2.6)
        + inked("M-15-90Q-13-101-6-100Q0-113 6-100Q13-101 15-90Z", GOLD)
        + place(0, -69, plate)
    )


def key() -> str:
    return (
        inked("M0-60H24V-53H19V-49H26V-41H19V-37H24V-30H0Z", GOLD)
        + inked(star(11, -45, 6.5, 0.5, 4), JADE, 1)
        + band("M0 18V-78", GOLD, 6.5)
        + band("M-6-71H6", PALE_GOLD, 3.5)
        + place(
            0,
            -98,
            inked(scallops(15, 4, 0.5), GOLD),
            inked(star(0, 0, 13), JADE, 1.1),
            bead(0, 0, 4.5, WHITE),
            around(4, circle(0, -17, 1.7, RED)),
        )
    )


def lantern() -> str:
    return band("M0 18V-14C0-26 25-24 25-44V-104C25-126-2-126-2-108", GOLD, 3) + place(
        -2,
        0,
        inked("M-15-84C-15-96-4-96 0-107C4-96 15-96 15-84Z", GOLD),
        inked("M-15-84H15L19-66L12-50H-12L-19-66Z", SAFFRON),
        inked("M-7-84H7L9-66L6-50H-6L-9-66Z", PALE_GOLD, 1.1),
        place(0, -55, path(petal(23, 9), WHITE)),
        band("M-16-84H16M-13-50H13", GOLD, 3),
        inked("M-9-47H9L0-35Z", GOLD, 1.2),
    )


def rose() -> str:
    bloom = (
        inked(scallops(19, 7), ROSE)
        + inked(scallops(12.5, 5), tint(ROSE, 0.4), 1.1)
        + bead(0, 0, 8, tint(ROSE, 0.7))
        + line("M-4 2C-5-5 5-6 4 0Q2 4-1 1", RED, 1.4)
    )
    return (
        band("M0 18V-14C0-36 6-50 2-76M1-30Q18-36 20-52", JADE, 2.8)
        + _leaf(1, -26, -48)
        + _leaf(3, -48, -56, 22)
        + _leaf(4, -100, 28, 22)
        + place(20, -48, inked(petal(17, 10), ROSE, 1.2), turn=10)
        + place(2, -86, bloom)
    )


def mirror() -> str:
    return (
        _handle(-44)
        + inked("M0-38C-36-50-28-92 0-114C28-92 36-50 0-38Z", GOLD)
        + inked("M0-47C-25-56-19-86 0-102C19-86 25-56 0-47Z", SKY, 1.2)
        + line("M-9-66L6-84M-5-59L9-76", WHITE, 2.8)
        + mirrored(beads("M4-44C27-55 24-84 3-105", RED, 2.4, 6.5))
        + bead(0, -116, 3.4, WHITE)
    )


def peacock_fan() -> str:
    feather = (
        inked("M0 0C-4-24-15-44-13-60Q-10-74 0-80Q10-74 13-60C15-44 4-24 0 0Z", TURQUOISE, 1.2)
        + line("M0-4V-46M0-28L-6-39M0-28L6-39", PALE_GOLD, 1)
        + place(0, -46, path(petal(28, 16), GOLD))
        + circle(0, -57, 5, LAPIS)
        + circle(0, -56, 2.4, LINE)
    )
    return (
        "".join(place(0, -28, feather, turn=turn, scale=0.86) for turn in (-19, 19))
        + place(0, -36, feather, scale=1.08)
        + _handle(-30)
        + inked("M-11-42Q0-36 11-42L4-25H-4Z", GOLD, 1.2)
    )


def spear() -> str:
    return (
        inked("M0-86C12-90 18-80 31-84L21-72L31-60C18-56 12-66 0-60Z", VERMILION)
        + path(star(12, -73, 6, 0.5), PALE_GOLD)
        + band("M0 18V-94", LINEN, 4)
        + place(0, -92, inked(petal(38, 15), WHITE), path("M0-3C-11-12-5-24 0-35Z", STEEL))
        + bead(0, -92, 4.4, GOLD)
        + line("M-2-52l4-3M-2-44l4-3M-2-36l4-3M-2-28l4-3", RED, 2)
    )


def lute() -> str:
    return (
        band("M-8-112H10M-8-104H10", GOLD, 2.4)
        + inked("M-4-96V-118Q1-125 6-118L4-96Z", SAFFRON)
        + band("M0 18V-20", WOOD, 6)
        + band("M0-80V-96", SAFFRON, 6)
        + inked("M0-84C6-68 25-58 25-39C25-14-25-14-25-39C-25-58-6-68 0-84Z", WOOD)
        + path("M0-78C6-64 21-56 21-39C21-19-21-19-21-39C-21-56-6-64 0-78Z", PALE_GOLD)
        + inked(star(0, -49, 9.5), RED, 1)
        + line("M-2-98V-31M2-98V-31", LINE, 0.7)
        + line("M-8-31H8", LINE, 3)
    )


def torch() -> str:
    return (
        _lamplight(0, -84)
        + inked(
            "M-11-60C-28-74-15-88-15-100Q-8-96-6-90C-9-106 2-112 3-126C18-112 11-100 12-92"
            "Q17-95 19-102C27-84 24-70 11-60Z",
            SAFFRON,
        )
        + path("M-6-60C-17-74-3-82 1-101C5-86 19-76 7-60Z", PALE_GOLD)
        + place(0, -59, path(petal(20, 8), WHITE))
        + _handle(-44)
        + inked("M-18-61H18Q15-44 4-39H-4Q-15-44-18-61Z", GOLD)
        + beads("M-10-54H12", LAPIS, 3.6, 6.4)
    )


def falcon() -> str:
    dark = shade(WOOD, 0.45)
    bird = (
        inked("M6-34L24-6Q19 0 12-1L-2-24Z", WOOD),
        line("M10-15L17-18M13-8L20-11", PALE_GOLD, 1.8),
        band("M-6-26L-5-11M3-26V-11", GOLD, 2.6),
        inked(
            "M-13-78C-14-92 8-94 9-76C22-64 16-34 5-19L1-22L-3-17L-9-22C-14-34-23-52-12-69Z", WHITE
        ),
        line("M-12-56l2 3l2-3M-11-45l2 3l2-3M-7-35l2 3l2-3M-6-63l2 3l2-3M-5-50l2 3l2-3", WOOD, 1.3),
        inked("M8-71C26-70 26-40 25-14C8-26-6-54 8-71Z", SAFFRON),
        path("M7-45Q15-39 24-45L24-16Q13-26 7-45Z", WOOD),
        line("M6-59q4 5 7 0q3 4 6 0M7-51q4 5 8 0q3 4 7 0M13-39L21-24M19-39L22-30", dark, 1.3),
        inked("M-14-83C-8-93 10-91 10-73Q4-71 1-76L-2-67L-8-78Z", WOOD, 1),
        inked("M-13-84Q-24-83-20-71Q-18-77-11-75Z", GOLD, 1.1),
        circle(-6, -81, 3.1, PALE_GOLD),
        circle(-6.4, -81, 1.9, LINE),
        line("M-12-83L-1-84.5", LINE, 1.7),
    )
    return place(0, 0, *bird, scale=1.14)
