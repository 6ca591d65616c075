"""The Bold deck: one big suit over a huge rank, and an index for when the card is overlapped.

Nothing but the index and the ribbon enters the left 27%, which is all that the waste shows.
"""

from sprites.draw.cards import courts, index, stock
from sprites.draw.cards.paints import OLD_GOLD, PALE_GOLD, glow, ground
from sprites.draw.cards.pen import line
from sprites.draw.cards.pips import pip
from sprites.draw.palette import GOLD
from sprites.draw.svg import circle, path, place, star

_AXIS = 157
_WIDE = "ATQK"


def corner(rank: str, suit: str, ink: str) -> str:
    return place(14.5, 9, index.glyph(rank, ink)) + pip(suit, 35.5, 94, 42, ink)


def signs(rank: str, suit: str, ink: str) -> str:
    scale = 3.05 if rank in _WIDE else 3.15
    top = 322 if rank == "Q" else 330  # the queen's tail hangs below the line
    huge = place(_AXIS - 21 * scale, top - 60 * scale, index.glyph(rank, ink), scale=scale)
    return pip(suit, _AXIS, 70, 116, ink) + huge


def ribbon(rank: str, suit: str, field: str) -> str:
    """A bookmark in the suit's colour, which for a court carries its portrait."""
    cloth = path("M11 140Q11 132 35.5 124Q60 132 60 140V336L35.5 320L11 336Z", field)
    braid = line("M15 142Q15 135 35.5 128.5Q56 135 56 142V328L35.5 315L15 328Z", GOLD, 1.4)
    if rank not in "JQK":
        stars = "".join(star(35.5, y, 12, 0.6) for y in (164, 224, 284))
        sparks = "".join(star(35.5, y, 6, 0.4, 4) for y in (194, 254))
        return cloth + braid + path(stars, GOLD) + path(sparks, PALE_GOLD)
    return (
        cloth
        + braid
        + path(star(35.5, 152, 9, 0.6) + star(35.5, 294, 9, 0.6), GOLD)
        + circle(35.5, 226, 28, glow(field), stroke=OLD_GOLD, stroke_width=2.4)
        + place(35.5, 230, courts.portrait(rank + suit), scale=0.7)
    )


def face(rank: str, suit: str, ink: str) -> str:
    card = stock.mat("", "#FFF3CE", "#F3D994") if rank in "JQK" else stock.mat()
    return card + ribbon(rank, suit, ground(ink)) + signs(rank, suit, ink) + corner(rank, suit, ink)
