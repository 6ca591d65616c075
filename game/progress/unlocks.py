"""How many stars unlock which design. Whatever isn't listed here is free."""

from enum import Enum
from typing import NamedTuple

from game.progress import journey
from game.progress.career import Career
from game.progress.puzzles import milestones


class Kind(str, Enum):
    """What a design is for."""

    RUG = "rug"
    BOARD = "board"
    BACK = "back"
    DEAL = "deal"
    SHOW = "show"


class Unlock(NamedTuple):
    """A design, by its name in its kind's registry, and the stars at which it is the player's."""

    stars: int
    kind: Kind
    name: str


RUG, BOARD, BACK, DEAL, SHOW = Kind

# Close together at first, and each near the street of its trade.
UNLOCKS = (
    Unlock(3, RUG, "caravan"),
    Unlock(7, BACK, "fishes"),
    Unlock(11, SHOW, "peacock"),
    Unlock(16, DEAL, "fan"),
    Unlock(21, BOARD, "pool"),
    Unlock(27, RUG, "garden"),
    Unlock(33, BACK, "maze"),
    Unlock(40, SHOW, "palace"),
    Unlock(47, BOARD, "spices"),
    Unlock(54, DEAL, "serpent"),
    Unlock(62, RUG, "pomegranate"),
    Unlock(70, BACK, "moth"),
    Unlock(78, SHOW, "lanterns"),
    Unlock(87, BOARD, "windows"),
    Unlock(96, RUG, "tiger"),
    Unlock(105, BACK, "teapot"),
    Unlock(115, DEAL, "rain"),
    Unlock(125, SHOW, "genie"),
    Unlock(136, BACK, "khamsa"),
    Unlock(147, RUG, "moons"),
    Unlock(159, BOARD, "astrolabe"),
    Unlock(171, BACK, "sun"),
    Unlock(185, RUG, "peacock"),
)


def stars(career: Career) -> int:
    """The Journey's, those of the best win in each mode, and the puzzles' milestones."""
    played = journey.total_stars(career.earned) + sum(career.mode_stars.values())
    return played + len(milestones.reached(career))


def stars_for(kind: Kind, name: str) -> int:
    """0 for a design that is free."""
    return next((each.stars for each in UNLOCKS if (each.kind, each.name) == (kind, name)), 0)


def locked(kind: Kind, stars: int) -> set[str]:
    return {each.name for each in UNLOCKS if each.kind is kind and each.stars > stars}


def gained(before: int, after: int) -> list[Unlock]:
    """What going from one total of stars to another unlocks."""
    return [each for each in UNLOCKS if before < each.stars <= after]


def next_unlock(stars: int) -> Unlock | None:
    return next((each for each in UNLOCKS if each.stars > stars), None)


def share_of_the_way(stars: int, to: Unlock) -> float:
    """From the unlock before it."""
    start = max((each.stars for each in gained(0, stars)), default=0)
    return (stars - start) / (to.stars - start)
