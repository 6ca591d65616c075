"""The registry of deal animations. However one goes, `dealing.py` sees every card to its place."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.rules import Card
from game.table.cards.pose import arc
from game.table.layout import Layout
from game.table.table import Table
from game.text import N_
from game.ui import motion

INSTANT = 0.001


class Deal(NamedTuple):
    """How the cards go from the shuffled deck to their places."""

    title: str
    order: Callable[[Layout, Rect], float]  # cells with lower values are dealt to first
    fly: Callable[[Table, Card, float], None]  # sends one card, after a delay


def _from_the_corner(layout: Layout, cell: Rect) -> float:
    return cell.x + cell.y * 0.45


def _from_centre(layout: Layout, cell: Rect) -> float:
    """A spiral: outward first, and round by a little."""
    dx, dy = cell.centerx - layout.mat.centerx, cell.centery - layout.mat.centery
    return math.hypot(dx, dy) + math.atan2(dy, dx) * cell.width * 0.25


def _toss(table: Table, card: Card, delay: float, spin: float = 0) -> None:
    track = table.tracks[card]
    if spin:
        track.to(track.target._replace(angle=-spin), INSTANT, delay=delay - 2 * INSTANT)
    table.send(card, motion.DEAL_FLIGHT, delay, arc(table.layout.card_height, 0.45, 14))


DEALS = {
    "wave": Deal(N_("Wave"), _from_the_corner, _toss),
    "spiral": Deal(N_("Spiral"), _from_centre, partial(_toss, spin=180)),
}
