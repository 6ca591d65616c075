"""The registry of deal animations. However one goes, `dealing.py` sees every card to its place."""

import math
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import Rect

from game.engine.easing import clamp, ease_in, ease_in_out, linear
from game.rules import Card
from game.table.cards.pose import AIRBORNE, Pose, arc
from game.table.layout import Layout
from game.table.table import Table
from game.text import N_
from game.ui import motion
from game.ui.theme import TURQUOISE

INSTANT = 0.001
LAST_LEAVES = motion.RIFFLE + motion.DEAL_WAVE  # in every deal, so that none costs a race time
_FAN_OPENS, _FAN_PEELS, _FAN_STEPS = 0.42, 0.78, 6
_FAN_DEGREES, _FAN_CARD = 150, 1.25
_SERPENT_STEP, _SERPENT_SHEDS = 0.05, 0.8  # a step is from one point of its path to the next
_SERPENT_BENDS = 3 * math.pi
_SERPENT_CROSSES, _SERPENT_LENGTH = 0.86, 0.72  # shares of the mat, and of that way
_SERPENT_TAIL, _SERPENT_TAPER = 0.55, 0.4  # in card heights
_RAIN_THROW, _RAIN_THROWN_OVER, _RAIN_FALL = 0.22, 0.18, 0.24
_RAIN_DEGREES, _RAIN_BOUNCE, _RAIN_SPLASH = 24, 0.09, 1.7


class Deal(NamedTuple):
    """How the cards go from the shuffled deck to their places."""

    title: str
    order: Callable[[Layout, Rect], float]  # cells with lower values are dealt to first
    # Moves one card, given its turn from 0 to 1. It leaves for its place after the delay.
    fly: Callable[[Table, Card, float, float], None]
    start: float = motion.RIFFLE  # the first card's delay
    riffles: bool = True


def _from_the_corner(layout: Layout, cell: Rect) -> float:
    return cell.x + cell.y * 0.45


def _from_centre(layout: Layout, cell: Rect) -> float:
    """A spiral: outward first, and round by a little."""
    dx, dy = cell.centerx - layout.mat.centerx, cell.centery - layout.mat.centery
    return math.hypot(dx, dy) + math.atan2(dy, dx) * cell.width * 0.25


def _from_the_left(layout: Layout, cell: Rect) -> float:
    return cell.x + cell.y / 100


def _scattered(layout: Layout, cell: Rect) -> float:
    return Random(layout.cells.index(cell)).random()


def _toss(table: Table, card: Card, turn: float, delay: float, spin: float = 0) -> None:
    track = table.tracks[card]
    if spin:
        track.to(track.target._replace(angle=-spin), INSTANT, delay=delay - 2 * INSTANT)
    table.send(card, motion.DEAL_FLIGHT, delay, arc(table.layout.card_height, rise=0.45, turn=14))


def _fan(table: Table, card: Card, turn: float, delay: float) -> None:
    """The deck opens into one great fan, and the cards peel off it."""
    mat, track = table.layout.mat, table.tracks[card]
    reach = min(mat.width * 0.36, mat.height * 0.52)
    pivot, height = (mat.centerx, mat.centery + reach * 0.62), table.layout.card_height * _FAN_CARD

    def blade(share: float) -> Pose:
        degrees = (share - 0.5) * _FAN_DEGREES
        return Pose.fanned(pivot, reach, degrees, height)._replace(z=AIRBORNE + turn)

    track.to(blade(0), *motion.GATHER)
    for step in range(1, _FAN_STEPS + 1):
        opened = ease_in_out(step / _FAN_STEPS)
        track.then(blade(min(turn, opened)), _FAN_OPENS / _FAN_STEPS, linear)
    table.send(card, motion.DEAL_FLIGHT, delay)


def _slither(table: Table, card: Card, turn: float, delay: float) -> None:
    """The cards wind out of the deck nose to tail, and drop out of the line as it crosses."""
    layout, track = table.layout, table.tracks[card]
    mat, deck = layout.mat.clip((0, 0), table.ui.size), track.target
    sway, way = min(mat.height * 0.3, mat.width * 0.19), mat.width * _SERPENT_CROSSES
    height = layout.card_height * (_SERPENT_TAIL + _SERPENT_TAPER * turn)
    for step in range(1, int(delay / _SERPENT_STEP) + 1):
        along = 1 - (1 - step * _SERPENT_STEP / LAST_LEAVES) ** 1.7 - (1 - turn) * _SERPENT_LENGTH
        bend = along * _SERPENT_BENDS
        heading = math.atan2(sway * _SERPENT_BENDS * math.cos(bend), way)
        x, y = mat.centerx - way / 2 + way * along, mat.centery + sway * math.sin(bend)
        coil = Pose(x, y, height, 90 + math.degrees(heading), face=0, z=AIRBORNE + turn)
        track.then(deck.toward(coil, clamp(along * 14)), _SERPENT_STEP, linear)
    table.send(card, motion.DEAL_FLIGHT, delay)


def _fall(table: Table, card: Card, turn: float, delay: float) -> None:
    """The deck is thrown out of sight, and each card drops into its place with a splash."""
    track, rest, height = table.tracks[card], table.rest[card], table.layout.card_height
    landed = rest._replace(stone=0, z=AIRBORNE + turn)
    aloft = landed._replace(y=-height, angle=_RAIN_DEGREES * math.sin(turn * 97))
    track.to(aloft._replace(face=0), _RAIN_THROW, ease_in, turn * _RAIN_THROWN_OVER)
    track.then(aloft, INSTANT)
    track.to(landed, _RAIN_FALL, ease_in, delay)
    bounce = motion.Pace(motion.DEAL_FLIGHT.seconds - _RAIN_FALL, linear)
    table.send(card, bounce, delay + _RAIN_FALL, Pose(0, -height * _RAIN_BOUNCE, face=0, alpha=0))
    table.effects.ring((rest.x, rest.y), height * _RAIN_SPLASH, TURQUOISE, delay + _RAIN_FALL)


DEALS = {
    # Translators: these five name patterns in which the cards are dealt. A fan is a hand fan.
    "wave": Deal(N_("Wave"), _from_the_corner, _toss),
    "spiral": Deal(N_("Spiral"), _from_centre, partial(_toss, spin=180)),
    "fan": Deal(N_("Fan"), _from_the_left, _fan, _FAN_PEELS, riffles=False),
    "serpent": Deal(N_("Serpent"), _from_the_left, _slither, _SERPENT_SHEDS, riffles=False),
    "rain": Deal(N_("Rain"), _scattered, _fall, riffles=False),
}
