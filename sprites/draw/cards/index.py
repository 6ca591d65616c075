"""The corner index: a bold condensed rank over its suit."""

from sprites.draw.cards.pips import pip
from sprites.draw.svg import path, place

RANKS = "A23456789TJQK"
PIP = 28  # well under the body's pips, so that it isn't counted with them

# Glyphs stand in a box of 42 by 60. Curves are centre lines to stroke; diagonals are filled
# outlines, because a stroke cannot end level with the baseline.
_SIX = (
    "M34.5 9C31 6 27 4.7 22.5 4.7C11 4.7 5.5 14 5.5 33C5.5 48 10 55.3 21 55.3"
    "C31 55.3 36.5 49 36.5 40C36.5 31 31.5 26 22.5 26C14 26 8 31 6 38"
)
_STROKED = {
    "2": "M6 19C6 9 12 4.7 21 4.7C30 4.7 35.5 9.5 35.5 17.5C35.5 32 7 37 7 54.7H41",
    "3": "M6.5 16C7.5 8 13 4.7 21 4.7C29 4.7 34.5 9 34.5 16.5C34.5 24 28 28.5 16 28.5"
    "M16 28.5C29 28.5 36 32 36 41.5C36 50.5 30 55.3 21 55.3C12 55.3 6.5 51 5.5 42.5",
    "5": "M38 5.3H10.5L8.5 32M8 31C12 26.5 17 24.5 22 24.5C31 24.5 36.5 30 36.5 39.5"
    "C36.5 49.5 30.5 55.3 21 55.3C12.5 55.3 7 51 5.5 43.5",
    "6": _SIX,
    "8": "M21 28C12 28 7.5 23 7.5 16.5C7.5 9 13 4.7 21 4.7C29 4.7 34.5 9 34.5 16.5"
    "C34.5 23 30 28 21 28C11 28 5.5 33.5 5.5 41.5C5.5 50 11 55.3 21 55.3"
    "C31 55.3 36.5 50 36.5 41.5C36.5 33.5 31 28 21 28Z",
    "T": "M32 4.7C40.5 4.7 43 12 43 30C43 48 40.5 55.3 32 55.3"
    "C23.5 55.3 21 48 21 30C21 12 23.5 4.7 32 4.7Z",
    "J": "M15 5.3H41M30.5 5V41C30.5 51 26 55.3 18.5 55.3C11 55.3 6.5 51 6.5 40",
    "Q": "M21 4.7C33 4.7 37.5 13 37.5 30C37.5 47 33 55.3 21 55.3"
    "C9 55.3 4.5 47 4.5 30C4.5 13 9 4.7 21 4.7Z",
}
_FILLED = {
    "A": "M14.5 0H27.5L43 53H47V60H26V53H31L29 46H12.5L10.5 53H16V60H-5V53H-1Z"
    "M20.7 14.5L14.8 37H26.7Z",
    "4": "M21 0H36V38H43V47.5H36V60H25V47.5H-1V38ZM25 13.5L10.5 38H25Z",
    "7": "M1 0H41V9C31 24 25 40 23.5 60H11C13 41 19 25 29 10.5H10V17H1Z",
    "T": "M2.5 0H11V60H0.5V14L-5 16.5V7Z",
    "Q": "M16 42L24 36L47 61L38 67Z",
    "K": "M-2 0H18V7H14V27L27.5 7H24V0H44V7H40L27 25L41 53H46V60H24V53H28.5L19.5 34.5"
    "L14 42V53H18V60H-2V53H3V7H-2Z",
}


def glyph(rank: str, colour: str) -> str:
    """A rank, in a box of 42 by 60 that the widest overhang by 5 on each side."""
    if rank == "9":
        return place(42, 60, glyph("6", colour), turn=180)
    parts = []
    if rank in _STROKED:
        parts.append(path(_STROKED[rank], stroke=colour, stroke_width=10.6))
    if rank in _FILLED:
        parts.append(path(_FILLED[rank], colour, fill_rule="evenodd"))
    return "".join(parts)


def corners(rank: str, suit: str, colour: str) -> str:
    """Both indices. Each keeps to 27% of the width and 33% of the height: all a strip shows.

    The lower one is upright too, since a screen is never turned round and a 9 would read as a 6.
    """
    return "".join(
        place(x, y, glyph(rank, colour)) + pip(suit, x + 21, y + 79, PIP, colour)
        for x, y in ((14.5, 12.5), (193.5, 242))
    )
