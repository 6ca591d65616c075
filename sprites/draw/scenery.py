"""Every sprite but the cards."""

from sprites.draw import race
from sprites.draw.bazaar import (
    arch,
    awards,
    board,
    icons,
    lanterns,
    logo,
    panels,
    particles,
    rugs,
    sky,
    skyline,
    tools,
)

FAMILIES = (sky, skyline, lanterns, logo, rugs, arch, tools, board, panels, awards, icons, particles, race)


def sprites() -> dict[str, str]:
    """SVG text by sprite name, such as `title/logo`."""
    return {name: text for family in FAMILIES for name, text in family.sprites().items()}
