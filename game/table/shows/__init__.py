"""The registry of win shows."""

import random
from collections.abc import Container

from game.table.shows.calm import Calm
from game.table.shows.cascade import Cascade
from game.table.shows.dance import Dance
from game.table.shows.flying_carpet import FlyingCarpet
from game.table.shows.show import Show
from game.table.shows.star import Star
from game.table.table import Table

__all__ = ["SHOWS", "Show", "next_show"]

SHOWS: dict[str, type[Show]] = {
    show.name: show for show in (FlyingCarpet, Dance, Cascade, Star, Calm)
}


def next_show(table: Table, last: str, rng: random.Random, locked: Container[str] = ()) -> Show:
    """Never the same twice running. A player's first win gets the game's own show."""
    if table.ui.reduced_motion:
        return Calm(table)
    own = table.spec.first_show
    names = [
        name
        for name, show in SHOWS.items()
        if (show.for_any_game or name == own) and name != last and name not in locked
    ]
    return SHOWS[rng.choice(names) if last else own](table)
