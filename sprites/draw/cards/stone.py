"""The courts again, as the stone and brass blockers of Four by Ten."""

import re

from sprites.draw.cards import courts, index, stock
from sprites.draw.cards.paints import NAVY, OLD_GOLD, PALE_GOLD
from sprites.draw.palette import GOLD, mix

_STONE = ("#1B1927", "#807B8E")
_BRASS = {GOLD: "#8D774C", PALE_GOLD: "#9D895E", OLD_GOLD: "#64533A"}


def _carved(paint: re.Match[str]) -> str:
    """Gold turns to brass, and every other paint to stone of the same lightness."""
    red, green, blue = bytes.fromhex(paint[0][1:])
    lightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    return _BRASS.get(paint[0], mix(*_STONE, lightness))


def relief(rank: str, suit: str) -> str:
    picture = courts.picture(rank + suit, NAVY)
    return (
        re.sub("#[0-9A-F]{6}", _carved, picture)
        + stock.mat(courts.WINDOW, "#474357", "#322F41")
        + re.sub("#[0-9A-F]{6}", _carved, courts.frame())
        + index.corners(rank, suit, "#D9A08C" if suit in "DH" else "#B9B4C6")
    )
