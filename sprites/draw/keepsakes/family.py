"""Every keepsake. Its drawing is the function that bears its name."""

from sprites.draw.enamel import icons
from sprites.draw.keepsakes import crafts, household, puzzling, travels


def sprites() -> dict[str, str]:
    families = household, crafts, travels, puzzling
    return icons("keepsakes", [each for family in families for each in family.DRAWINGS])
