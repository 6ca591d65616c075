"""Every good. Its drawing is the function that bears its name."""

from sprites.draw.enamel import icons
from sprites.draw.haggle import finishes, supplies


def sprites() -> dict[str, str]:
    return icons("goods", (*finishes.DRAWINGS, *supplies.DRAWINGS))
