"""The logo, apart from the scene so that it can be painted while the scenes are still loading."""

from game.engine.rasteriser import ImageSource
from game.scenes.base.tall import tall_unit
from game.ui.art import sprite_source

LOGO, LOGO_SIZE = "title/logo", (880, 336)


def logo_source(size: tuple[int, int]) -> ImageSource:
    return sprite_source(LOGO, *(round(side * tall_unit(size)) for side in LOGO_SIZE))
