"""Every keepsake. Its drawing is the function that bears its name."""

from sprites.draw.enamel import icons
from sprites.draw.keepsakes import crafts, household, travels


def sprites() -> dict[str, str]:
    return icons("keepsakes", (*household.DRAWINGS, *crafts.DRAWINGS, *travels.DRAWINGS))
