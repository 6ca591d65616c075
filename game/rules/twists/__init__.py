"""Twists: each changes one rule of a game, and is played face up on a small table."""

from game.rules.gravity import Fell
from game.rules.twists.blend import Blend
from game.rules.twists.falling import Comets, Tiles
from game.rules.twists.hammer import Broken, Hammer
from game.rules.twists.jar import JAR, Jar, Jarred, Unjarred
from game.rules.twists.mirrors import Beam, Mirrors
from game.rules.twists.small import SmallBlockade, SmallCarpet
from game.rules.twists.swap import SWAP, Swap, Swapped, swap_with
from game.rules.twists.turn import TURN, Turn, Turned

__all__ = [
    "JAR",
    "SWAP",
    "TURN",
    "Beam",
    "Blend",
    "Broken",
    "Comets",
    "Fell",
    "Hammer",
    "Jar",
    "Jarred",
    "Mirrors",
    "SmallBlockade",
    "SmallCarpet",
    "Swap",
    "Swapped",
    "Tiles",
    "Turn",
    "Turned",
    "Unjarred",
    "swap_with",
]
