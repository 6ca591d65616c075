"""The design area of scenes that lay themselves out afresh in a tall window."""

from game.ui.context import unit_for

_WIDTH, _HEIGHT = 940, 1560  # about the same centre as the usual area


def is_tall(size: tuple[int, int]) -> bool:
    return size[1] > 1.2 * size[0]


def tall_unit(size: tuple[int, int]) -> float:
    return min(size[0] / _WIDTH, size[1] / _HEIGHT) if is_tall(size) else unit_for(size)
