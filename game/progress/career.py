"""What a player's games add up to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum


class Mark(IntEnum):
    """How a daily deal went. Of several tries, the greatest stands."""

    UNPLAYED = 0
    LOST = 1
    LATE = 2  # won after its day, which counts for the month but not for a streak
    ON_THE_DAY = 3


@dataclass(frozen=True, slots=True)
class Career:
    """Nothing in it ever falls. Stalls count only in `earned` and `seals`."""

    deals_won: int = 0  # different ones, as far as any keepsake asks
    mode_stars: Mapping[str, int] = field(default_factory=dict)  # of each won mode's best win
    feats: Mapping[str, int] = field(default_factory=dict)  # the best of each
    days: Mapping[date, Mark] = field(default_factory=dict)  # those with a daily deal won
    earned: Mapping[str, int] = field(default_factory=dict)  # each stall's goals, as bits
    seals: frozenset[str] = frozenset()  # the stalls whose three stars came before any help
    puzzles_solved: int = 0  # at the first try
    puzzle_run: int = 0  # the most in a row


@dataclass(frozen=True, slots=True)
class Effort:
    """At one stall: the games with a move in them that were won, lost or left, and their time."""

    tries: int
    ms: int


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended, as it was stored."""

    id: str  # of the game
    deal: int
    initials: str
    score: int
    ms: int
    assisted: bool
    won: bool
    untimed: bool = False
