"""The map's signs, and the calendar's niches, frame and trophy."""

import random

from sprites.draw.bazaar import buildings
from sprites.draw.bazaar.paints import (
    BRASS,
    BRONZE,
    EMBER,
    GLINT,
    NIGHT,
    PALE_GOLD,
    POLISH,
    UMBER,
    WHITE,
    downward,
    glow,
    pool,
)
from sprites.draw.bazaar.shapes import (
    box,
    crescent,
    disc,
    in_corners,
    lozenge,
    mirrored,
    pointed_arch,
    tapered,
)
from sprites.draw.bazaar.stalls import festoon
from sprites.draw.journey import wares
from sprites.draw.journey.stalls import moonlit
from sprites.draw.journey.trades import TRADES, picture
from sprites.draw.palette import GOLD, MADDER, TURQUOISE
from sprites.draw.svg import circle, group, outline, path, place, rect, star

_POLISH = downward("polish", *POLISH)


def trophy() -> str:
    """A cup that holds the moon, 300 high."""
    bowl = "M-66 -206H66C68 -150 44 -122 12 -112V-96H-12V-112C-44 -122 -68 -150 -66 -206Z"
    handle = outline(tapered("M60 -186C104 -236 132 -160 76 -140C56 -132 44 -122 52 -106", 13))
    gems = "".join(lozenge(x, -193, 5, 6) for x in range(-54, 55, 18))
    edged: dict[str, str | float] = {"stroke": UMBER, "stroke_width": 1.5}
    return "".join(
        [
            pool("shine", 0, -240, 60),
            place(0, -246, path(crescent(0, 0, 40), "url(#polish)", **edged), turn=-90),
            path(star(0, -266, 17, 0.5), GLINT),
            mirrored(0, path(handle, "url(#polish)", **edged)),
            path("M-8 -100C-8 -66 -22 -58 -44 -50H44C22 -58 8 -66 8 -100Z", "url(#brass)", **edged),
            path(bowl, "url(#brass)", **edged),
            rect(-66, -203, 132, 20, "#17405E", **edged),
            path(gems, TURQUOISE),
            rect(-73, -211, 146, 9, "url(#brass)", rx=4, **edged),
            path(star(0, -151, 25), MADDER, stroke=GLINT, stroke_width=2),
            path(star(0, -151, 13, 0.55), PALE_GOLD),
            rect(-20, -102, 40, 12, "url(#brass)", rx=6, **edged),
            rect(-62, -46, 124, 36, "#35184A", **edged),
            buildings.frieze(-36, 56, 16),
            rect(-67, -52, 134, 8, "url(#brass)", rx=3, **edged),
            rect(-76, -12, 152, 10, "url(#brass)", rx=3, **edged),
            path(star(-40, -172, 15, 0.18, 4), WHITE),
        ]
    )


def niche(top: str, bottom: str, rim: str) -> str:
    """A day of the calendar."""
    shape = "M-46 -2V-62C-46 -84 -14 -82 0 -94C14 -82 46 -84 46 -62V-2Z"
    ground = downward("ground", (0, top), (1, bottom))
    drawn = path(shape, "url(#ground)", stroke=rim, stroke_width=2) + rect(-49, -5, 98, 5, rim)
    return picture((-50, -96, 100, 96), drawn, defs=ground)


def alcove() -> str:
    """A tiled arch for the trophy to stand in."""
    studs = "".join(lozenge(166, y, 6, 9) for y in range(-430, -10, 22))
    return (
        rect(-178, -468, 356, 466, "#17405E", stroke=BRASS, stroke_width=3)
        + rect(-154, -442, 308, 440, "#232458", stroke=BRASS)
        + buildings.frieze(-464, 174, 20)
        + mirrored(
            0,
            path(studs, TURQUOISE),
            path(star(120, -406, 22, 0.6), GOLD),
            circle(120, -406, 6, MADDER),
        )
        + path(pointed_arch(0, -2, 284, 428), TURQUOISE)
        + path(pointed_arch(0, -2, 268, 416), "url(#depth)", stroke=BRASS, stroke_width=2)
        + rect(-184, -16, 368, 15, "url(#polish)", rx=3, stroke=UMBER)
    )


def sign(fill: str, rim: str) -> str:
    """A stall's name board."""
    board = "M-104 -19H104L112 -9L120 0L112 9L104 19H-104L-112 9L-120 0L-112 -9Z"
    drawn = path(board, fill, stroke=rim, stroke_width=2) + mirrored(
        0, path(lozenge(111, 0, 3.5, 3.5), rim)
    )
    return picture((-122, -21, 244, 42), drawn)


def crest() -> str:
    """The top of a stall's sign, with a socket for each star."""
    sockets = star(-42, 4, 14, 0.6) + star(0, 0, 14, 0.6) + star(42, 4, 14, 0.6)
    board = "M-70 26V2Q-70 -15 -46 -17Q-16 -19 0 -26Q16 -19 46 -17Q70 -15 70 2V26Z"
    return picture(
        (-72, -28, 144, 54),
        path(board, "#150E2A", stroke=BRASS, stroke_width=2),
        path(sockets, "#2E2348", stroke="#75609A", stroke_width=1.5),
    )


def seal() -> str:
    """Gilt wax on two ribbons, for a stall won with no help."""
    ribbon = path("M2 10L20 6L30 46L19 41L13 50Z", MADDER, stroke=UMBER, stroke_width=1.5)
    return picture(
        (-44, -36, 88, 88),
        mirrored(0, ribbon),
        path(star(0, 0, 34, 0.87, 16), "url(#polish)", stroke=UMBER, stroke_width=2),
        circle(0, 0, 23, GOLD, stroke=BRONZE, stroke_width=2.5),
        path("M-15 11L-17 -9L-8 -1L0 -15L8 -1L17 -9L15 11Z", GLINT, stroke=UMBER, stroke_width=2),
        defs=_POLISH,
    )


def parchment() -> str:
    """The ground of a stall's card. Its middle thirds are stretched."""
    curl = path(lozenge(15, 15, 5, 5), MADDER)
    return picture(
        (0, 0, 96, 96),
        rect(1, 1, 94, 94, "#F8EBCB", rx=8, stroke=UMBER, stroke_width=2),
        rect(7, 7, 82, 82, rx=4, stroke=BRASS, stroke_width=1.5),
        in_corners(96, 96, curl),
    )


def awning(cloth: str) -> str:
    """The scalloped top of a stall's card."""
    stripes = ""
    for index in range(13):
        top, foot = 16 + 34 * index, 3 + 36 * index
        shape = f"M{top} 8h34L{foot + 36} 34v6a18 14 0 0 1 -36 0v-6Z"
        stripes += place(0, 4, path(shape, UMBER, opacity=0.3))
        stripes += path(shape, "#FBF4E2" if index % 2 else cloth, stroke=UMBER, stroke_width=1)
    shade = path("M16 8H458L471 34H3Z", UMBER, opacity=0.16)
    rail = rect(10, 2, 454, 8, "url(#polish)", rx=4, stroke=UMBER)
    return picture((0, 0, 474, 60), stripes, shade, rail, defs=_POLISH)


def wall() -> str:
    """The calendar's brick wall, in a tiled border."""
    chance, bricks = random.Random(3).random, ["", "", ""]
    for row in range(33):
        for left in range(24 - 30 * (row % 2), 876, 60):
            start, end = max(left, 24), min(left + 58, 876)
            bricks[int(3 * chance())] += box(start, 24 + 28 * row, end - start, 26)
    down = "".join(lozenge(x, y, 6, 9) for x in (13, 887) for y in range(45, 940, 22))
    along = "".join(lozenge(x, y, 9, 6) for y in (13, 957) for x in range(43, 870, 22))
    shades = ("#351C48", "#3B1F4C", "#301A44")
    return picture(
        (0, 0, 900, 970),
        rect(1.5, 1.5, 897, 967, "#17405E", stroke=BRASS, stroke_width=3),
        rect(24, 24, 852, 922, "#24133A"),
        *map(path, bricks, shades),
        pool("warmth", 450, 150, 420, 124),
        rect(24, 24, 852, 922, stroke=BRASS, stroke_width=2),
        path(down + along, TURQUOISE),
        in_corners(900, 970, path(star(14, 14, 12, 0.6), GOLD), circle(14, 14, 4, MADDER)),
        defs=glow("warmth", EMBER, 0.3),
    )


def arrow(facing: str) -> str:
    """A round button that points along the map."""
    return picture(
        (-42, -42, 84, 84),
        circle(0, 0, 41, NIGHT, opacity=0.6),
        circle(0, 0, 37, "#2A1744", stroke="url(#polish)", stroke_width=3.5),
        group(facing, path("M-20 -6H0V-18L23 0L0 18V6H-20L-15 0Z", "url(#polish)", stroke=UMBER)),
        defs=_POLISH,
    )


def sprites() -> dict[str, str]:
    cup = picture((-120, -300, 240, 300), trophy(), defs=_POLISH)
    depth = downward("depth", (0, NIGHT), (0.6, "#35184A"), (1, "#7A3050"))
    pointer = "M0 0C-8 -14 -24 -26 -24 -44A24 24 0 0 1 24 -44C24 -26 8 -14 0 0Z"
    pin = (
        path(pointer, "url(#polish)", stroke=UMBER, stroke_width=2.5)
        + path(disc(0, -44, 16), MADDER, stroke=UMBER)
        + path(star(0, -44, 12, 0.55), GLINT)
    )
    garland = festoon((0, 6), (300, 6), 22) + festoon((300, 6), (600, 6), 22)
    drawn = {
        "calendar/trophy": cup,
        "calendar/trophy-dark": moonlit(cup),
        "calendar/alcove": picture((-186, -470, 372, 470), alcove(), defs=_POLISH + depth),
        "calendar/day": niche("#171233", "#281A48", "#54406E"),
        "calendar/day-won": niche("#5A2038", "#C9642F", GOLD),
        "calendar/garland": picture((0, 0, 600, 50), garland),
        "journey/sign": sign("#1A1232", BRONZE),
        "journey/sign-lit": sign("#4A1830", GOLD),
        "journey/sign-next": sign("#FFD470", UMBER),
        "journey/parchment": parchment(),
        "calendar/wall": wall(),
        "calendar/carpet": picture((-24, -24, 48, 48), wares.emblem(1)),
        "calendar/rotating": picture(
            (-24, -24, 48, 48),
            place(0, 0, path(crescent(0, 0, 21), "url(#polish)"), turn=-28),
            path(star(9, -5, 8, 0.5), GLINT),
            defs=_POLISH,
        ),
        "journey/arrow-right": arrow("scale(1)"),
        "journey/arrow-left": arrow("scale(-1 1)"),
        "journey/seal": seal(),
        "journey/crest": crest(),
        "journey/pin": picture((-28, -72, 56, 74), pin, defs=_POLISH),
        "journey/lamp": picture(
            (-20, -20, 40, 40), pool("lamp", 0, 0, 20), circle(0, 0, 4.5, GLINT)
        ),
    }
    for number, trade in enumerate(TRADES, 1):
        medal = (
            path(star(0, 0, 39, 0.84, 12), "url(#polish)", stroke=UMBER)
            + circle(0, 0, 29, trade.wall, stroke=UMBER, stroke_width=1.5)
            + wares.emblem(number)
        )
        drawn[f"journey/awning-{number}"] = awning(trade.cloths[0])
        drawn[f"journey/street-{number}"] = picture((-40, -40, 80, 80), medal, defs=_POLISH)
    return drawn
