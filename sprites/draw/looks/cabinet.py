"""The Collection's cabinet: carved walnut and brass, with its niches, drawers and padlock."""

from game.ui.cabinet_plan import CABINETS
from sprites.draw.bazaar.paints import (
    BRASS,
    BRONZE,
    NIGHT,
    PALE_GOLD,
    POLISH,
    UMBER,
    across,
    downward,
    glow,
    pool,
)
from sprites.draw.bazaar.shapes import in_corners, lozenge, mirrored, pointed_arch, trace
from sprites.draw.cards.pen import line, polar, polygons
from sprites.draw.looks.motifs import dots, petals, spaced
from sprites.draw.palette import GOLD, MADDER, TURQUOISE, mix
from sprites.draw.svg import circle, document, path, place, rect, star

WALNUT, DARK, LIGHT, BONE = "#4A2419", "#26110F", "#6E3A22", "#D8C49C"


def _inlay(width: int, y: float) -> str:
    """A strip of marquetry across the whole cabinet."""
    xs = spaced(30, width - 30, 22)
    return (
        rect(22, y - 8, width - 44, 16, DARK, stroke=BRASS, stroke_width=1.5)
        + path("".join(lozenge(x, y, 8, 5) for x in xs[::2]), BONE)
        + path("".join(star(x, y, 6, 0.5, 4) for x in xs[1::2]), TURQUOISE)
    )


def _crown(width: int) -> str:
    shift = width / 2 - 720  # of the pediment, from where it is drawn
    merlons = "".join(
        trace("M", x - 17, 76, "v-12h6v-10h6l5-12l5 12h6v10h6v12z")
        for x in spaced(24, 430 + shift, 40)
    )
    scroll = "M440 96C470 96 462 58 486 62C504 66 496 88 484 80"
    pediment = "M400 112C400 70 440 72 452 44C470 10 560 26 640 14Q700 8 720 2Q740 8 800 14"
    pediment += "C880 26 970 10 988 44C1000 72 1040 70 1040 112Z"
    fret = "".join(star(x, 94, 12) for x in spaced(30, 400 + shift, 27))
    return (
        mirrored(width / 2, path(merlons, LIGHT, stroke=BRASS, stroke_width=1.5))
        + rect(12, 74, width - 24, 42, "url(#wood)", rx=4, stroke=BRASS, stroke_width=2)
        + mirrored(width / 2, path(fret, DARK, stroke=BRONZE, stroke_width=1.5))
        + place(
            shift,
            0,
            path(pediment, "url(#wood)", stroke=GOLD, stroke_width=3),
            rect(508, 32, 424, 74, "#1C1030", rx=37, stroke=BRASS, stroke_width=3),
            mirrored(720, line(scroll, GOLD, 3), path(star(434, 98, 8, 0.5), GOLD)),
        )
    )


def case() -> str:
    """The lit arch in which the chosen piece stands."""
    width, height = 440, 380
    arch = pointed_arch(width / 2, height + 100, width - 8, height + 96)
    rosette = place(42, 42, path(petals(8, 0, 30, 26), BRASS), circle(0, 0, 7, TURQUOISE))
    return document(
        width,
        height,
        downward("velvet", (0, "#40184E"), (0.8, "#1E1034")),
        downward("polish", *POLISH),
        glow("lamp", GOLD, 0.4),
        rect(1, 1, width - 2, height - 2, "#123E48", stroke=BRONZE, stroke_width=2),
        mirrored(width / 2, rosette, dots(((98, 22), (20, 98)), 9, BRASS)),
        path(arch, "url(#velvet)", stroke=GOLD, stroke_width=4),
        pool("lamp", width / 2, 230, 210, 200),
        rect(0, height - 12, width, 12, "url(#polish)"),
    )


def cabinet(width: int, height: int) -> str:
    twists = "".join(trace("M28", y + 7, "l22-14") for y in spaced(150, height - 120, 16))
    foot = "M30 990H150Q140 1004 118 1006L112 1020H56L50 1006Q34 1004 30 990Z"
    return document(
        width,
        height,
        downward("wood", (0, LIGHT), (1, WALNUT)),
        downward("polish", *POLISH),
        rect(40, height - 30, width - 80, 30, NIGHT),
        rect(22, 112, width - 44, height - 220, WALNUT),
        rect(60, 142, width - 120, height - 364, DARK),
        mirrored(
            width / 2,
            rect(26, 136, 26, height - 250, DARK),
            path(twists, stroke=mix(LIGHT, BRASS, 0.4), stroke_width=8),
            rect(22, 134, 34, 14, "url(#polish)", rx=3),
            place(0, height - 1020, path(foot, LIGHT, stroke=BRASS, stroke_width=2)),
        ),
        _crown(width),
        _inlay(width, 124),
        rect(12, height - 122, width - 24, 96, "url(#wood)", rx=5, stroke=BRASS, stroke_width=2),
    )


def niche(lit: bool) -> str:
    """Cut in thirds each way, so that only its corners have any detail."""
    top, foot = ("#5A2A58", "#3A1A48") if lit else ("#1E1436", "#150E28")
    bracket = "M2 2H28Q26 11 17 11Q18 18 11 17Q11 26 2 28Z"
    return document(
        96,
        96,
        downward("velvet", (0, top), (1, foot)),
        rect(0, 0, 96, 96, "url(#velvet)"),
        rect(0, 0, 96, 7, NIGHT, opacity=0.4),
        mirrored(48, path(bracket, GOLD if lit else LIGHT, stroke=UMBER, stroke_width=0.8)),
        rect(1.5, 1.5, 93, 93, stroke=GOLD if lit else LIGHT, stroke_width=3),
        rect(0, 89, 96, 7, BRASS if lit else "#8A4E28"),
        rect(0, 89, 96, 1.5, PALE_GOLD, opacity=0.6),
    )


def drawer(opened: bool) -> str:
    face, edge = ("#E8B04C", PALE_GOLD) if opened else ("#5A2C1C", BRONZE)
    return document(
        96,
        96,
        rect(1, 1, 94, 94, face, rx=5, stroke=DARK, stroke_width=2),
        rect(8, 8, 80, 80, rx=3, stroke=edge, stroke_width=2),
        rect(3, 90, 90, 4, DARK, opacity=0.45),
        in_corners(96, 96, path("M3 3H24L19 9H9V19L3 24Z", BRONZE if opened else BRASS)),
    )


def padlock() -> str:
    return document(
        100,
        100,
        downward("polish", *POLISH),
        line("M30 48V32C30 4 70 4 70 32V48", UMBER, 14),
        line("M30 48V32C30 4 70 4 70 32V48", BONE, 8),
        path("M16 42H84V66Q84 90 50 98Q16 90 16 66Z", "url(#polish)", stroke=UMBER, stroke_width=3),
        circle(50, 62, 8, UMBER),
        path("M47 64H53L56 82H44Z", UMBER),
    )


def seal() -> str:
    """Marks the piece that is in use."""
    return document(
        100,
        100,
        path(star(50, 50, 48, 0.84, 12), TURQUOISE, stroke=NIGHT, stroke_width=3),
        path(
            "M28 52L44 67L73 35",
            stroke=NIGHT,
            stroke_width=11,
            stroke_linecap="round",
            stroke_linejoin="round",
        ),
    )


def rays() -> str:
    beams = [[(0.0, 0.0), polar(100, turn - 6), polar(100, turn + 6)] for turn in range(0, 360, 24)]
    return document(
        200, 200, glow("light", "#FFFFFF"), place(100, 100, path(polygons(beams), "url(#light)"))
    )


def curtain() -> str:
    """The left one of the pair that part on a new piece."""
    folds = "".join(rect(x, 0, 40, 400, "url(#fold)") for x in range(0, 280, 40))
    shades = (0, mix(MADDER, NIGHT, 0.55)), (0.45, "#C23448"), (1, mix(MADDER, NIGHT, 0.45))
    return document(
        280,
        420,
        across("fold", *shades),
        folds,
        rect(0, 384, 280, 16, GOLD),
        path("".join(lozenge(x, 392, 6, 5) for x in range(10, 280, 20)), MADDER),
        line("".join(f"M{x} 400v18" for x in range(3, 280, 5)), BRASS, 2.5),
    )


def pelmet() -> str:
    """Hides the curtains' rail."""
    xs = spaced(20, 780, 22)
    return document(
        800,
        40,
        downward("wood", (0, LIGHT), (1, WALNUT)),
        rect(1, 1, 798, 38, "url(#wood)", rx=5, stroke=BRASS, stroke_width=2),
        path("".join(lozenge(x, 20, 9, 7) for x in xs[::2]), BONE),
        path("".join(star(x, 20, 8, 0.5, 4) for x in xs[1::2]), TURQUOISE),
    )


def switch(on: bool) -> str:
    """A lit star at the right of its slot, or a dull stud at the left."""
    slot = rect(
        2,
        6,
        92,
        36,
        "#14565C" if on else NIGHT,
        rx=18,
        stroke=BRASS if on else BRONZE,
        stroke_width=2,
    )
    if not on:
        return document(96, 48, slot, circle(21, 24, 13, "#6C628A"))
    tick = line("M19 24L27 32L40 17", PALE_GOLD, 4)
    knob = path(star(72, 24, 23), "url(#polish)", stroke=UMBER, stroke_width=1.5)
    return document(
        96, 48, downward("polish", *POLISH), slot, tick, knob, circle(72, 24, 6, TURQUOISE)
    )


def sprites() -> dict[str, str]:
    return {
        **{name: cabinet(*size) for name, size in CABINETS.items()},
        "collection/case": case(),
        "collection/niche": niche(lit=False),
        "collection/niche-lit": niche(lit=True),
        "collection/drawer": drawer(opened=False),
        "collection/drawer-open": drawer(opened=True),
        "collection/padlock": padlock(),
        "collection/seal": seal(),
        "collection/rays": rays(),
        "collection/curtain": curtain(),
        "collection/pelmet": pelmet(),
        "ui/switch-on": switch(on=True),
        "ui/switch-off": switch(on=False),
    }
