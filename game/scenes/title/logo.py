"""The logo, apart from the scene so that it can be painted while the scenes are still loading."""

from game.engine.graphics.rasteriser import ImageSource
from game.ui.art import sprite_source
from game.ui.context import unit_for

LOGO, LOGO_SIZE = "title/logo", (880, 336)
TALL_SIZE = 940, 1560  # of the whole title


def logo_source(size: tuple[int, int]) -> ImageSource:
    return sprite_source(LOGO, *(round(side * unit_for(size, TALL_SIZE)) for side in LOGO_SIZE))
