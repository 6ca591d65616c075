"""The courts again, as the stone and brass blockers of Four by Ten."""

import re

from sprites.draw.cards import bold, courts, field, index, stock
from sprites.draw.cards.paints import LINE, NAVY, OLD_GOLD, PALE_GOLD
from sprites.draw.cards.pen import line
from sprites.draw.palette import GOLD, mix
from sprites.draw.svg import place

_PAINT = re.compile("#[0-9A-F]{6}")
_SHAPE = re.compile("<(?:path|circle) [^>]*/>")
_FIXED = {GOLD: "#977D4B", PALE_GOLD: "#A89263", OLD_GOLD: "#75603C", LINE: "#262233"}
_SHADOW, _GLINT = "#131120", "#8E889C"


def _carved(art: str, darkest: str, lightest: str) -> str:
    """Gold turns to brass, and every other paint to stone of a like lightness."""

    def stone(paint: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(paint[0][1:])
        lightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
        return _FIXED.get(paint[0], mix(darkest, lightest, lightness))

    return _PAINT.sub(stone, art)


def _silhouette(art: str, colour: str) -> str:
    """Only the inked shapes, all in one colour."""
    return _PAINT.sub(colour, _SHAPE.sub(lambda shape: shape[0] if LINE in shape[0] else "", art))


def _slab(window: str = "") -> str:
    return (
        stock.mat(window, "#4B465B", "#353144")
        + line("M2.5 330V18A15.5 15.5 0 0 1 18 2.5H230", mix(_GLINT, "#4B465B", 0.5), 2)
        + line("M247.5 20V332A15.5 15.5 0 0 1 232 347.5H20", "#232030", 2.5)
    )


def bold_relief(rank: str, suit: str, ink: str) -> str:
    """Only the index is in full ink: a blocker must not shout as the playable cards do."""
    return "".join(
        (
            _slab(),
            _carved(bold.ribbon(rank, suit, NAVY), "#262233", "#827C8E"),
            place(1.5, 4, bold.signs(rank, suit, _SHADOW), bold.corner(rank, suit, _SHADOW)),
            bold.signs(rank, suit, mix(ink, "#4B465B", 0.55)),
            bold.corner(rank, suit, ink),
        )
    )


def relief(rank: str, suit: str, ink: str) -> str:
    figures = courts.figures(rank + suit, NAVY)
    return "".join(
        (
            _carved(field.backdrop(NAVY), "#171523", "#625C74"),
            place(1.5, 4, _silhouette(figures, _SHADOW)),
            _carved(figures, "#3F3A50", "#827C8E"),
            place(1, 3, line(field.WINDOW, _SHADOW, 4)),
            _slab(field.WINDOW),
            _carved(field.frame(), _SHADOW, _GLINT),
            place(0.8, 2, index.corners(rank, suit, _SHADOW)),
            index.corners(rank, suit, ink),
        )
    )
