"""What goods leave on a card, as layers over any face, and the small signs that cards wear.

A face-up stock shows only a card's top or its left side, so there a card also wears seals.
"""

from sprites.draw.cards import index
from sprites.draw.cards.paints import LINE, OLD_GOLD, PALE_GOLD, WHITE
from sprites.draw.cards.pen import HEIGHT, WIDTH, around, line, petal, polygons, rounded
from sprites.draw.cards.pips import pip
from sprites.draw.cards.stock import EDGE
from sprites.draw.palette import GOLD, INK, IVORY, PLUM
from sprites.draw.svg import Point, circle, document, gradient, path, place, rect, star

_AXIS = 37  # of the column under the index
_DYE_AT, _FINISH_AT, _RANK_AT = 143, 205, 270
_DYES = {"H": "#B81F36", "D": "#C9620A", "C": "#0E7A66", "S": "#2A4BB0"}
_ENAMEL, _DEEP_ENAMEL = "#E8618C", "#9C1F52"
_ICE, _DEEP_ICE = "#BFEBFA", "#2F86B8"
_VELVET, _EMBER = "#6E3A94", "#FF963C"


def _rim(colour: str, width: float, inset: float = 0) -> str:
    edge = inset + width / 2
    size = WIDTH - 2 * edge, HEIGHT - 2 * edge
    return rect(edge, edge, *size, rx=max(18 - edge, 4), stroke=colour, stroke_width=width)


def _along_the_edge(pitch: float, inset: float) -> list[tuple[Point, float]]:
    """Evenly spaced places clear of the corners, each with the turn that points it inward."""

    def spread(length: float) -> list[float]:
        count = round((length - 50) / pitch)
        return [25 + (length - 50) * step / count for step in range(count + 1)]

    across = [((x, y), turn) for x in spread(WIDTH) for y, turn in _ends(HEIGHT, inset, 180, 0)]
    down = [((x, y), turn) for y in spread(HEIGHT) for x, turn in _ends(WIDTH, inset, 90, 270)]
    return across + down


def _ends(length: float, inset: float, near: float, far: float) -> list[tuple[float, float]]:
    return [(inset, near), (length - inset, far)]


def _border(shape: str, pitch: float, inset: float) -> str:
    return "".join(place(*at, shape, turn=turn) for at, turn in _along_the_edge(pitch, inset))


def _leaf() -> str:
    return place(
        0,
        27,
        path(petal(56, 34), GOLD, stroke=LINE, stroke_width=2.6),
        line("M0 0V-42M0-12L-9-21M0-12L9-21M0-25L-7-33M0-25L7-33", "#8A5A14", 2.2),
    )


def _flower() -> str:
    petals = around(6, circle(0, -15, 10, _ENAMEL, stroke=LINE, stroke_width=2.2))
    return petals + circle(0, 0, 9, PALE_GOLD, stroke=LINE, stroke_width=2.2)


def _stone() -> str:
    return rounded(
        path("M-14-21H14L26-6L0 26L-26-6Z", _ICE, stroke=LINE, stroke_width=2.6)
        + path("M10-6H24L0 23Z", _DEEP_ICE)
        + path("M-10-6L0-19L10-6Z", WHITE)
        + line("M-25-6H25M-14-20L-10-6L0 24L10-6L14-20", LINE, 1.5)
    )


def _coin() -> str:
    return (
        circle(0, 0, 24, GOLD, stroke=LINE, stroke_width=2.6)
        + circle(0, 0, 17, OLD_GOLD)
        + path(star(0, 0, 15, 0.66), PALE_GOLD)
    )


def _gilt() -> str:
    """All over, in a plain frame."""
    stops = (0, GOLD, 0.1), (0.3, GOLD, 0.1), (0.55, GOLD, 0.26), (1, OLD_GOLD, 0.2)
    sheen = gradient("linear", "sheen", *stops, x1="0%", y1="0%", x2="100%", y2="100%")
    return sheen + path(EDGE, "url(#sheen)") + _rim("#8A5A14", 10) + _rim(GOLD, 6.5, 1.5)


def _scallops() -> str:
    scallops = _border(circle(0, 0, 6.5, _DEEP_ENAMEL), 15, 6.5)
    return path(EDGE, _ENAMEL, opacity=0.07) + scallops + _rim(_ENAMEL, 7)


def _teeth() -> str:
    teeth = _border(path(polygons([[(-10, 0), (0, -11), (10, 0)]]), _DEEP_ICE), 20, 4)
    return path(EDGE, _DEEP_ICE, opacity=0.08) + teeth + _rim(_DEEP_ICE, 5)


def _braid() -> str:
    """With discs sewn on it."""
    return _rim(_VELVET, 9) + _border(
        circle(0, 0, 5.6, GOLD, stroke=LINE, stroke_width=1.2), 22, 6.4
    )


# Each one's border and emblem
_FINISHES = {
    "gold-leaf": (_gilt, _leaf),
    "enamel": (_scallops, _flower),
    "crystal": (_teeth, _stone),
    "sequin": (_braid, _coin),
}


def _seal(ground: str, emblem: str) -> str:
    disc = circle(32, 32, 30, ground, stroke=IVORY, stroke_width=3)
    return disc + place(32, 32, emblem, scale=0.92)


def _dye(suit: str) -> str:
    """A dipped corner, and the second suit again under the first."""
    corner = "M170 0H232A18 18 0 0 1 250 18V84C204 84 170 50 170 0Z"
    return (
        path(corner, _DYES[suit])
        + pip(suit, 215, 35, 44, WHITE)
        + circle(_AXIS, _DYE_AT, 26, _DYES[suit], stroke=IVORY, stroke_width=3)
        + pip(suit, _AXIS, _DYE_AT, 33, WHITE)
    )


def _old_rank(rank: str) -> str:
    """A ticket with the rank in the card's name, struck out."""
    return place(
        _AXIS,
        _RANK_AT,
        rect(-24, -28, 48, 56, PLUM, rx=8, stroke=IVORY, stroke_width=3),
        place(-12.6, -18, index.glyph(rank, IVORY), scale=0.6),
        line("M-20 17L20-17", PLUM, 7) + line("M-20 17L20-17", "#FF8084", 3.6),
    )


_SIGNS = {
    "landed": "M32 8V40M17 27L32 42L47 27M11 56H53",
    "fell": "M15 12L32 29L49 12M15 34L32 51L49 34",
    "swapped": "M10 20H52M41 8L53 20L41 32M54 44H12M23 32L11 44L23 56",
}


def sprites() -> dict[str, str]:
    layers = {
        **{
            name: border() + place(_AXIS, _FINISH_AT, emblem())
            for name, (border, emblem) in _FINISHES.items()
        },
        **{f"dye-{suit}": _dye(suit) for suit in _DYES},
        **{f"was-{rank}": _old_rank(rank) for rank in index.RANKS},
    }
    signs = {name: rounded(line(d, "#FFFFFF", 8)) for name, d in _SIGNS.items()}
    signs["knack"] = rounded(path(star(32, 32, 30, 0.8), _EMBER, stroke=INK, stroke_width=3))
    signs |= {f"seal-{name}": _seal(INK, emblem()) for name, (_, emblem) in _FINISHES.items()}
    signs |= {f"seal-dye-{it}": _seal(dye, pip(it, 0, 0, 42, WHITE)) for it, dye in _DYES.items()}
    return {
        **{f"marks/{name}": document(WIDTH, HEIGHT, layer) for name, layer in layers.items()},
        **{f"marks/{name}": document(64, 64, sign) for name, sign in signs.items()},
    }
