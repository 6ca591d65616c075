"""Where a game is played: at the player's own table, or in a street of the Journey."""

from typing import NamedTuple

from game.ui.backdrop import CITY


class Place(NamedTuple):
    """What a table has under it, behind it and in the air."""

    mats: str = ""  # with fields for the kind, columns and rows; if empty, the player chooses
    skyline: str = CITY
    music: str = "table"


HOME = Place()
STREET_PLACES = tuple(
    Place(f"places/{trade}-{{}}-{{}}x{{}}", f"places/{trade}", trade)
    for trade in ("weavers", "tilers", "spice", "lanterns", "copper", "stars")
)
