"""The Journey: its map, its stalls, and the dailies' calendar."""

from sprites.draw.journey import festival, ornaments, stalls, streets


def sprites() -> dict[str, str]:
    return stalls.sprites() | streets.sprites() | festival.sprites() | ornaments.sprites()
