"""The logo and its lanterns, which are shown while the game is still loading."""

from game.engine.graphics.rasteriser import ImageSource
from game.ui.art import sprite_source
from game.ui.context import UiContext, unit_for
from game.ui.lanterns import Hook, Lanterns
from game.ui.layout import FILL, At, Box
from game.ui.theme import GAP

TALL_SIZE = 940, 1560  # of the whole title
_LOGO, _LOGO_SIZE = "title/logo", (880, 336)
_TALLEST = 1180  # a taller window has more sky above the logo
# From the middle, in design units. The outer ones show only in a wide window.
_HOOKS = (
    Hook(-632, 190, 230, 1),
    Hook(632, 150, 230, 3),
    Hook(-830, 60, 190, 2),
    Hook(835, 250, 180, 2),
    Hook(-1090, 200, 210, 3),
    Hook(1100, 90, 210, 1),
)
_TALL_SPREAD = 0.6  # they hang closer in a tall window
_CLEARANCE = 70  # from a hook to the window's edge


def logo_source(size: tuple[int, int]) -> ImageSource:
    return sprite_source(_LOGO, *(round(side * unit_for(size, TALL_SIZE)) for side in _LOGO_SIZE))


class Heading:
    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self.lanterns = Lanterns(ui)
        self.arrange()

    def arrange(self) -> None:
        size = self._ui.size
        unit, middle = unit_for(size, TALL_SIZE), size[0] / 2
        window = Box((0, 0, *size), unit)
        area = window.sized(height=min(window.units[1], _TALLEST), at=At.BOTTOM)
        _sky, logo, self.below = area.column(GAP, _LOGO_SIZE[1], FILL, gap=0)
        self._logo = logo.sized(*_LOGO_SIZE)
        spread = unit * (_TALL_SPREAD if unit > unit_for(size) else 1)
        self.lanterns.hooks = [
            Hook(middle + x * spread, drop * unit, height * unit, kind)
            for x, drop, height, kind in _HOOKS
            if abs(x) * spread + _CLEARANCE * unit < middle
        ]

    def draw(self) -> None:
        self.lanterns.draw()
        self._ui.sprite(_LOGO, self._logo)
