"""The aces: four medallions with pendants, as on the cover of a Persian book."""

from sprites.draw.cards.paints import JADE, OLD_GOLD, PALE_GOLD, ROSE, WHITE, ground
from sprites.draw.cards.pen import CENTRE, around, beads, line, mirrored, petal, rounded, scallops
from sprites.draw.cards.pips import pip
from sprites.draw.palette import GOLD, TURQUOISE
from sprites.draw.svg import circle, path, place, star


def _gilt(d: str, fill: str, width: float = 2) -> str:
    return path(d, fill, stroke=OLD_GOLD, stroke_width=width)


def _star(field: str) -> str:
    return (
        around(8, place(0, -62, _gilt(petal(30, 17), TURQUOISE, 1.5)), start=22.5)
        + around(1, _gilt(star(0, 0, 91), GOLD, 1.5))
        + path(star(0, 0, 85), field)
        + around(8, path(star(0, -71, 6.5, 0.42, 4), PALE_GOLD))
        + _gilt(scallops(56, 16), WHITE, 2.5)
    )


def _rose(field: str) -> str:
    return (
        around(12, place(0, -60, _gilt(petal(35, 16), GOLD, 1.2)), start=15)
        + _gilt(scallops(73, 12), field, 3)
        + around(12, place(0, -62, path(petal(18, 9), ROSE)), circle(0, -68, 2, WHITE))
        + circle(0, 0, 60, WHITE, stroke=GOLD, stroke_width=3.5)
    )


def _sun(field: str) -> str:
    return (
        _gilt(star(0, 0, 92, 0.72, 16), GOLD, 1.2)
        + around(16, path("M0-88L9-64L0-58L-9-64Z", field), start=11.25)
        + circle(0, 0, 66, TURQUOISE, stroke=OLD_GOLD, stroke_width=2)
        + around(24, path("M0-65L3-61L0-57L-3-61Z", WHITE))
        + circle(0, 0, 56, WHITE, stroke=OLD_GOLD, stroke_width=2)
    )


def _garden(field: str) -> str:
    vine = mirrored(line("M0-60C4-76 22-80 26-68C28-60 18-58 17-65", GOLD, 2))
    return (
        around(4, place(0, -52, _gilt(petal(38, 26), JADE)), start=45)
        + around(
            4,
            _gilt("M-42-42C-54-82-14-78 0-101C14-78 54-82 42-42Z", field, 3),
            vine,
            place(0, -71, path(petal(19, 8), PALE_GOLD)),
        )
        + circle(0, 0, 59, WHITE, stroke=GOLD, stroke_width=3.5)
    )


_MEDALLIONS = {"C": _garden, "D": _sun, "H": _rose, "S": _star}


def _pendant(field: str) -> str:
    scroll = line("M0-98C12-112 30-114 36-104C40-96 30-91 27-98", OLD_GOLD, 1.8)
    return (
        mirrored(scroll, place(22, -110, path(petal(17, 7), OLD_GOLD), turn=48))
        + beads("M0-94V-112", OLD_GOLD, 4, 5.5)
        + _gilt("M0-112C-26-118-16-140 0-156C16-140 26-118 0-112Z", field, 2.4)
        + path(star(0, -129, 8, 0.5), PALE_GOLD)
    )


def _inlay(suit: str) -> str:
    """Goldwork inside the pip, fitted to its shape."""
    leaf = path(petal(19, 9), GOLD)
    if suit == "C":
        sprig = line("M0 0V-16", GOLD, 1.6) + place(0, -14, leaf)
        sprig += mirrored(place(0, -17, path(petal(12, 5), GOLD), turn=58))
        return "".join(place(0, 0, sprig, turn=turn) for turn in (0, 106, -106))
    if suit == "D":
        return around(4, place(0, -5, leaf)) + around(4, circle(0, -13, 2, GOLD), start=45)
    scroll = line("M0 0C4-10 12-20 20-16C26-12 21-4 16-8", GOLD, 1.8)
    bud = place(0, -8, path(petal(30 if suit == "S" else 22, 10), GOLD))
    return place(0, 13, mirrored(scroll), bud, circle(0, 4, 2.4, GOLD))


def medallion(suit: str, colour: str) -> str:
    field = ground(colour)
    return rounded(
        place(
            *CENTRE,
            around(2, _pendant(field)),
            _MEDALLIONS[suit](field),
            pip(suit, 0, {"H": 4, "D": 0}.get(suit, -2), 90, colour),
            _inlay(suit),
        )
    )
