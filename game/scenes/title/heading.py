"""The logo and its lanterns, which are shown while the game is still loading."""

from game.engine.graphics.rasteriser import ImageSource
from game.ui.art import sprite_source
from game.ui.context import UiContext, unit_for
from game.ui.lanterns import Hook, Lanterns
from game.ui.theme import DESIGN_WIDTH

TALL_SIZE = 940, 1560  # of the whole title
_LOGO, _LOGO_SIZE = "title/logo", (880, 336)
_WIDE_TOP, _TALL_TOP = 12, -215
# From the middle, in design units. The outer ones show only in a wide window.
_HOOKS = (
    Hook(-632, 190, 230, 1),
    Hook(632, 150, 230, 3),
    Hook(-830, 60, 190, 2),
    Hook(835, 250, 180, 2),
    Hook(-1090, 200, 210, 3),
    Hook(1100, 90, 210, 1),
)


def logo_source(size: tuple[int, int]) -> ImageSource:
    return sprite_source(_LOGO, *(round(side * unit_for(size, TALL_SIZE)) for side in _LOGO_SIZE))


class Heading:
    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self.lanterns = Lanterns(ui)
        self.arrange()

    def arrange(self) -> None:
        ui = self._ui
        unit, middle = unit_for(ui.size, TALL_SIZE), ui.size[0] / 2
        is_tall = unit > unit_for(ui.size)
        with ui.zoomed(unit):
            left = (DESIGN_WIDTH - _LOGO_SIZE[0]) / 2
            self._logo = ui.box(left, _TALL_TOP if is_tall else _WIDE_TOP, *_LOGO_SIZE)
            top = 0 if is_tall else ui.box(0, 0, 1, 1).top
        self.lanterns.hooks = [
            Hook(middle + x * unit, top + drop * unit, height * unit, kind)
            for x, drop, height, kind in _HOOKS
            if (abs(x) + 70) * unit < middle
        ]

    def draw(self) -> None:
        self.lanterns.draw()
        self._ui.sprite(_LOGO, self._logo)
