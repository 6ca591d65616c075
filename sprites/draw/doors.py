"""The title's ribbon, and its doors, each at rest and lit. A door stands on the origin."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from sprites.draw import deck
from sprites.draw.bazaar import buildings
from sprites.draw.bazaar.paints import BRASS, EMBER, GLINT, PALE_GOLD, downward, glow, pool, radial
from sprites.draw.bazaar.shapes import (
    bezier,
    box,
    disc,
    lozenge,
    mirrored,
    pointed_arch,
    polar,
    trace,
)
from sprites.draw.enamel import (
    AMBER,
    GOLD,
    IVORY,
    LINE,
    RED,
    STRAW,
    TEAL,
    VIOLET,
    WOOD,
    ball,
    coin,
    inked,
    line,
    picture,
    rod,
    shade,
    slab,
    solid,
    sparkle,
    tassel_at,
    turned,
)
from sprites.draw.haggle import merchants
from sprites.draw.haggle.charms import counts
from sprites.draw.palette import mix
from sprites.draw.svg import Point, outline, path, place, rect, star

WIDTH, HEIGHT = 340, 440
SILL = -26  # the top of the steps
CREAM = mix(IVORY.mid, AMBER.mid, 0.22)


def _room(d: str, centre: Point, reach: float, dark: str, lit: bool) -> str:
    """What is seen through a door: dusk round a lamp, or a blaze with rays that end at `reach`."""
    dusk = (0, "#F0A04C"), (0.35, "#B0483E"), (0.7, mix(dark, "#B0483E", 0.25)), (1, dark)
    blaze = (0, "#FFFFFF"), (0.3, GLINT), (0.65, GOLD.mid), (1, "#E0682C")
    rays = "".join(
        outline([centre, polar(reach, at - 4, centre), polar(reach, at + 4, centre)])
        for at in range(-100, 101, 20)
    )
    return (
        radial("room", centre, 190, *(blaze if lit else dusk))
        + path(d, "url(#room)")
        + path(rays, GLINT, opacity=0.55 if lit else 0.07)
    )


def _steps(stone: str, lit: bool) -> str:
    steps = "".join(
        inked(box(-half, top, 2 * half, 13), stone, 2)
        + rect(1 - half, top + 1, 2 * half - 2, 3, BRASS)
        for half, top in ((152, SILL), (166, SILL + 12))
    )
    light = outline([(-84, SILL), (84, SILL), (140, -1), (-140, -1)])
    return steps + path(light, PALE_GOLD, opacity=0.85 if lit else 0.16)


def _road() -> str:
    """It winds up to the palace, with a stall at each bend."""
    bends: Sequence[Sequence[Point]] = (
        ((0, SILL), (-96, -70), (110, -84), (16, -122)),
        ((16, -122), (-50, -146), (6, -152), (0, -172)),
    )
    spine = [bezier(bend, step / 12) for bend in bends for step in range(12)] + [(0, -172)]
    widths = [4 + 48 * (1 - at / len(spine)) ** 1.7 for at in range(len(spine))]
    left, right = (
        [(x + side * half, y) for (x, y), half in zip(spine, widths, strict=True)]
        for side in (-1, 1)
    )
    marks = "".join(star(*spine[at], 10 - at * 0.4, 0.55) for at in (2, 6, 10, 15))
    stall = (
        inked(box(-17, -24, 34, 24), "#FFC864")
        + inked(box(-19, -8, 38, 8), WOOD.dark)
        + inked("M-16 -38H16L23 -22H-23Z", CREAM)
        + path(
            "M-16 -38h6.4l-4.2 16h-9.2ZM-3.2 -38h6.4l1.4 16h-9.2ZM9.6 -38h6.4l7 16h-9.2Z", RED.mid
        )
    )
    stalls = (40, -142, 0.5), (-42, -106, 0.75), (58, -40, 1.05)
    return (
        path(outline([*left, *reversed(right)]), "url(#road)", stroke=LINE, stroke_width=1.5)
        + path(marks, RED.mid)
        + "".join(
            pool("lamp", x, y - 12 * size, 52 * size) + place(x, y, stall, scale=size)
            for x, y, size in stalls
        )
    )


def journey(lit: bool) -> list[str]:
    """A tiled gate under a dome, and the road beyond it."""
    arch, wall = pointed_arch(0, SILL, 184, 262), box(-126, -326, 252, 326 + SILL)
    far = (
        buildings.dome_outline(0, -194, 19)
        + box(-17, -195, 34, 26)
        + "".join(buildings.dome_outline(x, -182, 10) + box(x - 9, -183, 18, 20) for x in (-28, 28))
        + "".join(buildings.dome_outline(x, -208, 5) + box(x - 3, -209, 6, 50) for x in (-46, 46))
    )
    tower = (
        inked(box(-15, -340, 30, 340 + SILL), "#17506E", 2)
        + path("".join(lozenge(0, y, 8, 11) for y in range(-304, -40, 26)), TEAL.mid)
        + path("".join(disc(0, y, 2.5) for y in range(-304, -40, 26)), GLINT)
        + rect(-15, -340, 30, 340 + SILL, "url(#round)")
        + inked(box(-11, -366, 22, 28), "#17506E")
        + path(buildings.windows(-344, 6, 17, 2, 10), PALE_GOLD)
        + rod("M0 -392V-402", GOLD, 2)
        + solid(buildings.dome_outline(0, -366, 17), GOLD)
        + turned(slab(0, -334, 42, 12), GOLD)
        + turned(slab(0, SILL - 7, 38, 14), GOLD)
    )
    return [
        place(0, -324, path(buildings.dome_outline(0, -12, 103), LINE), scale=0.52),
        place(0, -324, buildings.dome("turquoise", 14), scale=0.52),
        _room(wall, (0, -186), 124, "#1B1650", lit),
        *(sparkle(x, y, r) for x, y, r in ((-52, -222, 5), (56, -214, 4), (-24, -252, 3.5))),
        solid(star(0, -254, 13, 0.5), GOLD, 1),
        path(far, "#2A1748"),
        path(buildings.windows(-172, 9, 18, 1, 0) + buildings.windows(-170, 5, 9, 2, 56), GLINT),
        path("M-100 -146Q-50 -176 0 -172Q50 -176 100 -150V-26H-100Z", "#34205C"),
        path("M-100 -112Q-40 -140 20 -116Q60 -132 100 -124V-26H-100Z", "#2A184C"),
        path("M-100 -70Q-40 -96 10 -72Q60 -92 100 -84V-26H-100Z", "#20123C"),
        downward("road", (0, GLINT), (1, PALE_GOLD if lit else "#E09A3C")),
        _road(),
        path(wall + arch, "#1E2A66", fill_rule="evenodd", stroke=LINE, stroke_width=2),
        line(arch[:-1], LINE, 24),
        line(arch[:-1], TEAL.mid, 20),
        path(
            arch[:-1],
            stroke=TEAL.dark,
            stroke_width=12,
            stroke_dasharray="3 9",
            stroke_linecap="butt",
        ),
        rod(pointed_arch(0, SILL, 166, 250)[:-1], GOLD, 3),
        mirrored(
            0,
            solid(star(92, -274, 21, 0.62), GOLD),
            ball(92, -274, 6, RED),
            path(lozenge(52, -292, 9, 5) + lozenge(113, -232, 5, 9), TEAL.mid),
            path("".join(lozenge(114, y, 4, 7) for y in range(-204, -34, 20)), GOLD.mid),
        ),
        buildings.frieze(-324, 125, 18),
        rod("M-124 -326H124M-124 -305H124", GOLD, 2.5),
        mirrored(0, place(139, 0, tower)),
        _steps("#23306E", lit),
    ]


def haggle(lit: bool) -> list[str]:
    """A striped tent, with a merchant at his counter."""
    hem, edges = -286, [step * 36 - 162 for step in range(10)]
    roof, flaps = [], []
    for index, (left, right) in enumerate(pairwise(edges)):
        colour = CREAM if index % 2 else RED.mid
        slope = trace("M0 -404Q", left * 0.22, -330, left, hem, "H", right)
        roof.append(inked(slope + trace(" Q", right * 0.22, -330, "0 -404Z"), colour, 1.5))
        flap = trace("M", left, hem, "v14q0 14 18 22q18 -8 18 -22v-14Z")
        flaps += [
            place(0, 8, shade(flap, 0.35)),
            inked(flap, mix(colour, VIOLET.dark, 0.12), 2),
            path(star(left + 18, hem + 16, 7.5, 0.6), RED.dark if index % 2 else GOLD.mid),
            ball(left + 18, hem + 39, 3.6, GOLD),
        ]
    parted = 96 if lit else 58  # where the curtain hangs from
    folds = "".join(
        trace("M", top, hem, "Q", top + 2, -190, tie, -132, "Q", tie - 8, -80, tie - 12, SILL)
        for top, tie in ((parted + 20, 128), (parted + 40, 135))
    )
    curtain = trace("M", parted, hem, "Q", parted + 6, -180, "122 -132Q104 -84 102", SILL)
    stacks = (-78, 3), (-56, 5), (-34, 2)
    return [
        _room(box(-144, hem, 288, SILL - hem), (0, -160), 124, "#3A1038", lit),
        place(-4, -176, *merchants.spice_seller()[:-1], scale=1.02),
        inked(box(-122, -78, 244, 52), VIOLET.dark, 2),
        path("".join(star(x, -48, 12, 0.6) for x in range(-84, 85, 42)), GOLD.mid),
        path("".join(lozenge(x, -48, 5, 8) for x in range(-63, 64, 42)), TEAL.mid),
        solid(slab(0, -74, 250, 13), WOOD),
        *(
            turned(slab(x, -84 - 6.5 * level, 23, 6.5, 3), GOLD, 1.1)
            for x, count in stacks
            for level in range(count)
        ),
        mirrored(
            0,
            turned(curtain + trace(" H150V", hem, "Z"), RED, 2),
            line(folds, RED.dark, 2.5),
            rod(curtain, GOLD, 3),
            rod("M120 -134L148 -126", GOLD, 5),
            tassel_at(132, -128, TEAL, 1.7),
            turned(box(146, hem, 10, SILL - hem), WOOD, 2),
        ),
        place(66, -114, *counts.scales(), scale=0.76),
        rod("M0 -404V-434", GOLD, 3),
        solid("M2 -434Q18 -440 26 -430T52 -428Q36 -412 24 -418T2 -416Z", TEAL),
        *roof,
        shade("M0 -404Q35.6 -330 162 -286H54Q12 -330 0 -404Z", 0.2),
        *flaps,
        rod(trace("M-162", hem, "H162"), GOLD, 5),
        ball(0, -403, 7, GOLD),
        coin(0, -322, 23),
        _steps("#54203C", lit),
    ]


def play(lit: bool) -> list[str]:
    """A horseshoe arch, a fan of cards, and a rug down the steps."""
    centre, inner, outer, spread = (0, -232), 116, 156, 126
    (x, y), count = polar(inner, spread, centre), 17
    keyhole = trace("M", -x, SILL, "V", y, "A", inner, inner, "0 1 1", x, y, "V", SILL)
    angles = [spread * (2 * step / count - 1) for step in range(count + 1)]
    stones, lobes = [], []
    for index, (start, end) in enumerate(pairwise(angles)):
        corners = (inner, start), (outer, start), (outer, end), (inner, end)
        middle, paint = (start + end) / 2, STRAW if index % 2 else VIOLET
        stone = outline(polar(*corner, centre) for corner in corners)
        jewel = star(*polar(137, middle, centre), 9, 0.6)
        stones += [solid(stone, paint), path(jewel, RED.mid if index % 2 else GOLD.mid)]
        lobes.append(ball(*polar(outer - 4, middle, centre), 15, GOLD))
    faces = deck.sprites()
    fan = (
        place(0, -32, place(-125, -620, _inside(faces[f"cards/{name}"])), scale=0.42, turn=turn)
        for name, turn in zip(
            ("KS", "JC", "QH"), (-15, 0, 15) if lit else (-12, 0, 12), strict=True
        )
    )
    column = (
        turned(box(-19, -150, 38, 150 + SILL), VIOLET, 2)
        + line(
            "".join(trace("M-17", top, "l17 10l17 -10") for top in range(-136, -50, 15)),
            GOLD.mid,
            2,
        )
        + turned("M-31 -166H31L21 -138H-21Z", GOLD)
        + path(buildings.windows(-143, 7, 17, 4, 11), GOLD.dark)
        + turned(slab(0, SILL - 8, 52, 16), GOLD)
    )
    rug = [(-44, -84), (44, -84), (78, SILL), (88, -1), (-88, -1), (-78, SILL)]
    return [
        *lobes,
        solid(star(0, -412, 24, 0.58), GOLD),
        ball(0, -412, 7, TEAL),
        _room(keyhole, centre, inner, "#24124A", lit),
        rect(-x, -84, 2 * x, 84 + SILL, "#B8602C" if lit else "#2A1440"),
        *stones,
        rod(keyhole, GOLD, 4),
        mirrored(0, place(x + 21, 0, column)),
        *fan,
        _steps("#352A72", lit),
        inked(outline(rug), RED.mid if lit else mix(RED.mid, RED.dark, 0.5), 2),
        line("M-37 -80L-68 -26L-77 -4M37 -80L68 -26L77 -4", GOLD.mid, 3),
        path(lozenge(0, -46, 40, 20) + lozenge(0, -12, 26, 8), GOLD.mid),
        path(lozenge(0, -46, 29, 14), TEAL.dark),
        path(lozenge(0, -46, 12, 6), CREAM),
    ]


def _inside(document: str) -> str:
    """A whole sprite's shapes, to be placed in another."""
    return document[document.index(">") + 1 : document.rindex("</svg>")]


def _door(draw: Callable[[bool], list[str]], lit: bool) -> str:
    paints = buildings.paints() + glow("spill", EMBER, 0.9)
    spill = pool("spill", 0, SILL, 160, 26) if lit else ""
    return picture(WIDTH, HEIGHT, paints, place(WIDTH / 2, HEIGHT, *draw(lit), spill))


def ribbon() -> str:
    """The game leaves out its middle row, and stretches its middle column between the tails."""
    cloth = "M1.5 2H94.5L80 32V64L94.5 94H1.5L16 64V32Z"
    return picture(
        96,
        96,
        downward("silk", (0, "#5E1730"), (1, "#340F26")),
        path(cloth, "url(#silk)", stroke=LINE, stroke_width=3),
        path("M3 3H93L79 32V64L93 93H3L17 64V32Z", stroke=BRASS, stroke_width=1.5),
    )


def sprites() -> dict[str, str]:
    return {"title/ribbon": ribbon()} | {
        f"doors/{draw.__name__}{'-lit' if lit else ''}": _door(draw, lit)
        for draw in (journey, haggle, play)
        for lit in (False, True)
    }
