"""Colours, spacing and type. Sizes are in design units, which are pixels at 1920×1080."""

from typing import NamedTuple

from game.engine.graphics.canvas import Colour

NIGHT = (10, 8, 28)
INK = (28, 26, 43)
IVORY = (251, 244, 226)
MIST = (205, 194, 222)
DIM = (142, 132, 168)
GOLD = (242, 184, 75)
PALE_GOLD = (255, 226, 150)
BRASS = (150, 108, 48)
TURQUOISE = (84, 222, 208)
ROSE = (255, 128, 132)
EMBER = (255, 150, 60)
SHADE = (66, 52, 98)
FESTIVE = (GOLD, TURQUOISE, ROSE, PALE_GOLD, (190, 140, 255))

DESIGN_SIZE = DESIGN_WIDTH, DESIGN_HEIGHT = 1440, 1080  # centred in the window

# Spacing
HAIR, TIGHT, GAP, PAD, MARGIN = 2, 6, 12, 24, 40
# Heights of buttons, and sides of icons
SMALL_BUTTON, BUTTON_HEIGHT, LARGE_BUTTON = 60, 80, 104
SMALL_ICON, ICON, LARGE_ICON = 24, 34, 48
# Type sizes
SMALLEST_TEXT, FINE, SMALL, REGULAR, LARGE, HUGE, DISPLAY, GIANT = 18, 20, 24, 28, 34, 46, 56, 96
LEADING = 1.18
# Opacities
FAINT, HALF, STRONG = 0.3, 0.55, 0.85


class Face(NamedTuple):
    """A typeface."""

    family: str
    weight: int


SERIF = Face("DM Serif Display", 400)
SANS = Face("Barlow Condensed", 500)
BOLD = Face("Barlow Condensed", 700)


class Style(NamedTuple):
    """How a piece of text is set."""

    face: Face
    size: float
    colour: Colour = IVORY
    outlined: bool = False  # for text that floats over cards

    @property
    def line(self) -> float:
        """The height of a box for one line of it."""
        return self.lines(1)

    def lines(self, count: int) -> float:
        return self.size * LEADING * count + TIGHT

    def coloured(self, colour: Colour) -> "Style":
        return Style(self.face, self.size, colour, self.outlined)

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour, self.outlined)


TITLE = Style(SERIF, 64, GOLD)
HEADING = Style(SERIF, 38, GOLD)
BODY = Style(SANS, 28)
NOTE = Style(SANS, 24, MIST)
TAG = Style(BOLD, 20, GOLD)
BUTTON = Style(BOLD, 30)
NUMBER = Style(BOLD, 46)
POPUP = Style(BOLD, 44, PALE_GOLD, outlined=True)
POPUPS = tuple(POPUP.sized(size) for size in (54, 68, 84))  # they grow with a chain
