"""The Journey: its map, its stalls and masters, and the dailies' calendar."""

from sprites.draw.journey import festival, masters, ornaments, stalls, streets


def sprites() -> dict[str, str]:
    families = stalls, streets, masters, festival, ornaments
    return {name: text for family in families for name, text in family.sprites().items()}
