"""A game's stars and time, as every list and result writes them."""

from game.text.formats import clock
from game.text.messages import _, ngettext


def star_count(stars: int) -> str:
    return ngettext("{count} star", "{count} stars", stars)


def time_taken(ms: float, untimed: bool) -> str:
    return _("untimed") if untimed else clock(ms)
