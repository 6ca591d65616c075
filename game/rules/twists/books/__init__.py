"""Each twist's layouts, the easiest first. `python -m game.tools.books` writes them, once."""

from game.rules.twists.books import (
    blend,
    comets,
    hammer,
    jar,
    mirrors,
    paths,
    sampler,
    steer,
    swap,
    tiles,
    turn,
)

__all__ = [
    "blend",
    "comets",
    "hammer",
    "jar",
    "mirrors",
    "paths",
    "sampler",
    "steer",
    "swap",
    "tiles",
    "turn",
]
