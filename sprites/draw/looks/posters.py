"""A small picture for each way to deal and each win show, since those can't stand on a shelf."""

import math

from sprites.draw.bazaar.paints import PALE_GOLD, downward
from sprites.draw.bazaar.shapes import crescent, polar, twinkle
from sprites.draw.cards.paints import LAPIS, RED, ROSE
from sprites.draw.cards.pen import line
from sprites.draw.cards.pips import pip
from sprites.draw.looks import props
from sprites.draw.looks.motifs import dots, petals, ring_of
from sprites.draw.looks.rugs import peacock
from sprites.draw.palette import GOLD, INK, IVORY, MADDER, TURQUOISE
from sprites.draw.svg import document, path, place, rect, star

WIDTH, HEIGHT = 300, 200
_SKY = ((-126, -76, 5), (-84, -58, 3), (120, -70, 4), (132, 20, 3), (-132, 44, 3), (84, -84, 3))


def _card(x: float, y: float, turn: float = 0, size: float = 1, suit: int | None = None) -> str:
    """Face down without a suit."""
    if suit is None:
        art = rect(-10, -15, 20, 30, LAPIS, rx=2) + path(star(0, 0, 8, 0.55), GOLD)
    else:
        art = pip("SHCD"[suit % 4], 0, 0, 17, (INK, RED)[suit % 2])
    card = rect(-12.5, -17.5, 25, 35, IVORY, rx=3, stroke="#8A7450", stroke_width=0.8)
    return place(x, y, card, art, turn=turn, scale=size)


def _firework(x: float, y: float, colour: str) -> str:
    return place(x, y, path(petals(12, 6, 26, 7), colour), dots(ring_of(12, 30, 15), 3, colour))


def _wave() -> str:
    flying = (
        _card(-90 + 36 * n, 30 - 78 * math.sin(n * 0.55), n * 14 - 30, 1.5, n if n > 2 else None)
        for n in range(6)
    )
    return "".join(_card(-100 - n * 2, 48 - n * 2, 0, 1.5) for n in range(3)) + "".join(flying)


def _spiral() -> str:
    turns = range(60, 720, 44)
    return "".join(
        _card(*polar(8 + turn / 9.6, turn), turn + 90, 0.55 + turn / 1100, n if n > 8 else None)
        for n, turn in enumerate(turns)
    )


def _serpent() -> str:
    bends = [(-118 + 19.5 * n, 46 * math.sin(n * 0.72), 52 * math.cos(n * 0.72)) for n in range(13)]
    return "".join(_card(x, y, 90 + lean, 1.15, 0 if x > 110 else None) for x, y, lean in bends)


def _fan() -> str:
    return "".join(_card(*polar(112, n * 11, (0, 88)), n * 11, 1.9, n + 5) for n in range(-5, 6))


def _rain() -> str:
    drops = ((-100, 10), (-50, -38), (0, -4), (50, -42), (100, -20))
    streaks = "".join(f"M{x + dx} {y - 26}v-18" for x, y in drops for dx in (-8, 8))
    landed = (_card(x, 62, 0, 1.25, n) for n, (x, _) in enumerate(drops))
    falling = (_card(x, y, (-1) ** n * 14, 1.25) for n, (x, y) in enumerate(drops))
    return line(streaks, TURQUOISE, 2) + "".join((*landed, *falling))


def _flying_carpet() -> str:
    rug = "M-62-14C-30-40 10 6 62-24L78 10C24 42-16-4-48 22Z"
    tail = (
        _card(-122 + 20 * n, 60 - 9 * n + 9 * math.sin(n * 1.3), n * 9 - 30, 1, n) for n in range(6)
    )
    carpet = path(rug, MADDER, stroke=GOLD, stroke_width=4) + path(star(8, 0, 13, 0.6), TURQUOISE)
    return path(crescent(108, -56, 24), PALE_GOLD) + "".join(tail) + place(44, 0, carpet, turn=-10)


def _dance() -> str:
    ring = sorted(ring_of(10, 1, 18), key=lambda at: at[1])
    dancers = (
        _card(x * 108, 32 + y * 30, x * 12, 1.3 + y * 0.3, n) for n, (x, y) in enumerate(ring)
    )
    return _firework(-70, -56, ROSE) + _firework(66, -58, TURQUOISE) + "".join(dancers)


def _cascade() -> str:
    heights = (abs(math.cos(n * 0.17)) * 122 * (0.62 if n > 9 else 1) for n in range(28))
    return "".join(_card(-116 + 8.6 * n, 64 - up, 0, 1.3, 1) for n, up in enumerate(heights))


def _star() -> str:
    rings = ((72, 0), (52, 22.5))
    cards = (
        _card(*polar(radius, turn + start), turn + start, 1, turn // 45)
        for radius, start in rings
        for turn in range(0, 360, 45)
    )
    return "".join(cards) + path(star(0, 0, 30), GOLD) + path(star(0, 0, 20, 0.55), MADDER)


def _lanterns() -> str:
    sky = (
        (-112, -30, 0.25),
        (-40, -62, 0.22),
        (104, -48, 0.28),
        (-72, 26, 0.5),
        (78, 34, 0.45),
        (6, -4, 0.8),
    )
    return "".join(place(x, y, props.sky_lantern(), scale=size, turn=x / 14) for x, y, size in sky)


def _palace() -> str:
    storeys = (3, 1, 2, 2, 2, 1, 3)
    walls = (
        _card(26 * (column - 3), 74 - 35 * row, 0, 1, column + row)
        for column, count in enumerate(storeys)
        for row in range(count)
    )
    domes = ((-78, -13, 0.22), (78, -13, 0.22), (0, 22, 0.46))
    return "".join((*walls, *(place(x, y, props.dome(), scale=size) for x, y, size in domes)))


def _genie() -> str:
    whirl = (
        _card(-4 + math.sin(n * 1.9) * (4 + n * 5), 58 - n * 4, n * 25, 0.4 + n * 0.05, n)
        for n in range(11)
    )
    return (
        place(46, 94, props.lamp(), scale=0.26)
        + "".join(whirl)
        + place(-4, 18, props.genie(), scale=0.31)
    )


def _peacock() -> str:
    turns = range(-90, 91, 18)
    plumes = (
        place(*polar(104, turn, (0, 44)), peacock.feather("#22A078"), turn=turn, scale=0.6)
        for turn in turns
    )
    cards = (_card(*polar(58, turn, (0, 44)), turn, 1.1, turn // 18) for turn in turns)
    return "".join((*plumes, *cards)) + place(0, 26, peacock.bird(), scale=0.37)


def _either() -> str:
    """For leaving the choice to the game."""
    return place(-68, -6, _wave(), scale=0.56) + place(76, 6, _spiral(), scale=0.66)


_DEALS = {
    "own": _either,
    "wave": _wave,
    "spiral": _spiral,
    "serpent": _serpent,
    "fan": _fan,
    "rain": _rain,
}
_SHOWS = {
    "flying-carpet": _flying_carpet,
    "dance": _dance,
    "cascade": _cascade,
    "star": _star,
    "lanterns": _lanterns,
    "palace": _palace,
    "genie": _genie,
    "peacock": _peacock,
}


def _poster(picture: str, top: str, foot: str) -> str:
    return document(
        WIDTH,
        HEIGHT,
        props.PAINTS,
        downward("sky", (0, top), (1, foot)),
        rect(2, 2, WIDTH - 4, HEIGHT - 4, "url(#sky)", rx=10),
        place(
            WIDTH / 2, HEIGHT / 2, path("".join(twinkle(*at) for at in _SKY), PALE_GOLD), picture
        ),
        rect(2, 2, WIDTH - 4, HEIGHT - 4, rx=10, stroke=GOLD, stroke_width=3),
    )


def sprites() -> dict[str, str]:
    return {
        **{
            f"posters/deal-{name}": _poster(draw(), "#0C2C3C", "#14565C")
            for name, draw in _DEALS.items()
        },
        **{
            f"posters/show-{name}": _poster(draw(), "#141233", "#5A2258")
            for name, draw in _SHOWS.items()
        },
    }
