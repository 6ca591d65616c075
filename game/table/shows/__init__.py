"""The registry of win shows."""

import random
from collections.abc import Container

from game.table.shows.calm import Calm
from game.table.shows.cascade import Cascade
from game.table.shows.dance import Dance
from game.table.shows.flying_carpet import FlyingCarpet
from game.table.shows.genie import Genie
from game.table.shows.palace import Palace
from game.table.shows.peacock import Peacock
from game.table.shows.show import Show
from game.table.shows.sky_lanterns import SkyLanterns
from game.table.shows.star import Star
from game.table.table import Table

__all__ = ["SHOWS", "Show", "next_show"]

SHOWS: dict[str, type[Show]] = {
    show.name: show
    for show in (FlyingCarpet, Dance, Cascade, Star, Peacock, Palace, SkyLanterns, Genie, Calm)
}


def next_show(table: Table, last: str, rng: random.Random, left_out: Container[str] = ()) -> Show:
    """Not the last one, unless no other is left. A player's first win gets the game's own show."""
    if table.ui.reduced_motion:
        return Calm(table)
    own = table.setup.first_show
    names = [
        name
        for name, show in SHOWS.items()
        if (show.for_any_game or name == own) and name not in left_out
    ]
    fresh = [name for name in names if name != last] or names
    return SHOWS[rng.choice(fresh) if last and fresh else own](table)
