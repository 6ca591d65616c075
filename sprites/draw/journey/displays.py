"""Wares set out in a booth 170 wide and 110 high, which stands on the origin."""

from collections.abc import Callable

from sprites.draw.bazaar import stalls
from sprites.draw.bazaar.shapes import mirrored, trace
from sprites.draw.bazaar.stalls import SHADE, counter, hanging_rug
from sprites.draw.journey.tools import TOOLS
from sprites.draw.journey.trades import TIMBER, line
from sprites.draw.journey.wares import (
    DYES,
    armillary,
    astrolabe,
    bolt,
    cauldron,
    chart,
    chillies,
    ewer,
    heap,
    heavenly,
    jar,
    lamp,
    loom,
    pan,
    plate,
    sack,
    scales,
    skein,
    telescope,
    tile,
    tray,
    vase,
)
from sprites.draw.svg import place, rect


def row(y: float, pitch: float, *things: str, scale: float = 1) -> str:
    first = -pitch * (len(things) - 1) / 2
    return "".join(place(first + n * pitch, y, it, scale=scale) for n, it in enumerate(things))


def hung(pitch: float, *things: str, drop: float = 16, scale: float = 1) -> str:
    """Things on cords of two lengths."""
    first = -pitch * (len(things) - 1) / 2
    hooks = [(first + n * pitch, -78 + n % 2 * drop) for n in range(len(things))]
    cords = line("".join(trace("M", x, "-112V", y - 8) for x, y in hooks), SHADE, 1.2)
    return cords + "".join(
        place(*at, it, scale=scale) for at, it in zip(hooks, things, strict=True)
    )


def shelf(y: float) -> str:
    return rect(-86, y, 172, 3.5, TIMBER)


# What hangs, and what stands, beside a twist's tool in each street.
_HANGING = skein, plate, chillies, lamp, pan, heavenly
_STANDING = bolt, vase, sack, jar, ewer, armillary


def round_a_tool(street: int, twist: str, n: int, cloth: str) -> str:
    """A twist's stall, dressed in one of three ways."""
    tool, hanging, standing = TOOLS[twist](n), _HANGING[street - 1], _STANDING[street - 1]
    above = hung(132, hanging(n), hanging(n + 1), drop=0, scale=0.85)
    return (
        above
        + row(0, 134, standing(n + 1), standing(n + 2), scale=0.8)
        + place(0, 0, tool, scale=1.25),
        counter(cloth) + above + place(0, -35, tool, scale=0.88),
        row(-52, 136, standing(n), standing(n + 3), scale=0.7)
        + mirrored(0, rect(50, -52, 36, 3.5, TIMBER))
        + row(0, 136, standing(n + 1), standing(n + 2), scale=0.7)
        + rect(-46, -10, 92, 10, cloth)
        + place(0, -10, tool, scale=1.12),
    )[n % 3]


def displays(street: int, n: int, cloth: str) -> tuple[str, ...]:
    """Five ways to dress a stall of this street; `n` shifts their colours."""

    def some(ware: Callable[[int], str], count: int) -> list[str]:
        return [ware(n + index) for index in range(count)]

    table = counter(cloth)
    if street == 1:
        rugs = (
            hanging_rug(x, 88, DYES[(n + x) % 4], DYES[(n + x + 1) % 4]) for x in (-61, -20, 21, 62)
        )
        return (
            "".join(rugs),
            hung(22, *some(skein, 7), drop=7) + table + row(-35, 25, *some(bolt, 6), scale=0.9),
            loom() + hung(126, *some(skein, 2), drop=0) + row(0, 126, *some(bolt, 2), scale=1.5),
            table
            + row(-35, 28, *some(bolt, 5), scale=1.25)
            + row(-59, 28, *some(bolt, 6)[2:], scale=1.25),
            stalls.rugs() + row(0, 24, *some(bolt, 7)),
        )
    if street == 2:
        wall = "".join(
            row(-86 + 26 * r, 26, *(tile(n + (c + r) % 2) for c in range(6))) for r in range(2)
        )
        return (
            wall + table,
            row(-80, 40, *some(plate, 4)) + table + row(-35, 40, *some(vase, 3), scale=0.95),
            place(0, -56, plate(n, 40)) + row(0, 124, *some(vase, 2), scale=1.8),
            shelf(-66)
            + row(-80, 30, *some(tile, 5), scale=0.9)
            + table
            + row(-35, 25, *some(vase, 6), scale=0.72),
            table + row(-35, 52, *some(vase, 3), scale=1.6),
        )
    if street == 3:
        return (
            table
            + row(-35, 32, *some(heap, 5), scale=1.1)
            + hung(48, *some(chillies, 4), drop=0, scale=0.8),
            hung(25, *some(chillies, 6), drop=5) + row(0, 41, *some(sack, 4), scale=1.1),
            shelf(-68)
            + row(-68, 23, *some(jar, 7))
            + table
            + row(-35, 30, *some(heap, 5), scale=0.85),
            table + place(0, -35, scales()) + row(-35, 126, *some(jar, 2), scale=1.3),
            row(-34, 48, *some(heap, 3), scale=1.7)
            + rect(-76, -34, 152, 34, TIMBER)
            + row(2, 40, *some(sack, 4), scale=0.85),
        )
    if street == 4:
        return (
            table + hung(31, *some(lamp, 5), drop=20),
            hung(54, *some(lamp, 3), scale=1.5, drop=8)
            + row(-18, 32, *some(lamp, 7)[2:], scale=0.9),
            place(0, -52, lamp(n), scale=2.6)
            + hung(124, *some(lamp, 2), drop=0)
            + row(-20, 124, *some(lamp, 4)[2:]),
            table
            + row(-52, 38, *some(lamp, 4), scale=0.9)
            + row(-86, 38, *some(lamp, 5)[2:], scale=0.8),
            hung(25, *some(lamp, 6), drop=42, scale=1.1),
        )
    if street == 5:
        return (
            table + row(-35, 52, *some(ewer, 3), scale=1.25),
            hung(31, *some(pan, 5), drop=6) + row(0, 54, *some(cauldron, 3), scale=1.3),
            place(0, -58, tray(n), scale=1.8) + row(0, 120, *some(ewer, 2), scale=1.15),
            row(-78, 52, *some(tray, 3)) + table + row(-35, 52, *some(cauldron, 2), scale=0.85),
            hung(122, *some(pan, 2), drop=0)
            + place(0, 0, ewer(n), scale=2)
            + row(0, 120, *some(cauldron, 2)),
        )
    return (
        table + hung(50, *some(astrolabe, 3), drop=12, scale=1.2),
        place(-6, 0, telescope(), scale=1.45) + hung(124, *some(heavenly, 2), drop=34),
        chart() + table + row(-35, 130, *some(armillary, 2), scale=0.8),
        place(0, 0, armillary(), scale=1.75) + hung(122, *some(astrolabe, 2), drop=18),
        table + hung(28, *some(heavenly, 6), drop=24),
    )
